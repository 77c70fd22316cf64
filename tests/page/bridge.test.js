// The host's end of the relay, with stand-ins for the socket and for Python.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Bridge } from "../../src/drawfour/web/static/js/relay/bridge.js";

function bridged(t) {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const [sockets, sent, heard, asked, says] = [[], [], [], [], []];
  globalThis.WebSocket = class {
    constructor() {
      sockets.push(this);
    }
    send(text) {
      if (text === "ping") this.onmessage({ data: "pong" });
      else sent.push(JSON.parse(text));
    }
    close() {}
  };
  const python = {
    answer: async (request, _, guest) => asked.push([request, guest]) && [404, {}],
    converse: (_, say, [, secret]) => says.push(say) && ((text) => heard.push([secret, text])),
  };
  new Bridge(python, { code: "ABCDEF", url: "", key: "", greeting: {} }, { postMessage() {} });
  const receive = (message) => sockets[0].onmessage({ data: JSON.stringify(message) });
  receive({ type: "new_host" });
  const from = (name, said) =>
    receive({
      type: "guest",
      name,
      address: "home",
      text: said?.trim ? said : JSON.stringify(said),
    });
  for (const name of ["ben", "cy"]) {
    from(name, { type: "hello", secret: name });
    from(name, { type: "open", id: "1" });
  }
  return { sockets, sent, heard, asked, says, from };
}

test("whatever a guest sends reaches Python only as texts, and as that guest", (t) => {
  const { heard, asked, from } = bridged(t);
  for (const junk of ["{", "null", "7", "[[]]", { type: "say", id: "2", text: "stale" }]) {
    from("ben", junk);
  }
  from("stranger", { type: "ask", id: "1", path: "/healthz" });
  from("ben", { type: "ask", id: "2", method: 1, path: {}, body: [], secret: "cy" });
  from("ben", { type: "say", id: "1", text: "hello", secret: "cy" });
  assert.deepEqual(heard, [["ben", "hello"]]);
  assert.deepEqual(asked, [[{ method: "GET", path: "", body: "" }, ["ABCDEF", "ben", "home"]]]);
});

test("what one change tells several guests leaves as one message", async (t) => {
  const { sent, says } = bridged(t);
  await null;
  sent.length = 0;
  for (const [seat, say] of says.entries()) say(`hand ${seat}`);
  await null;
  const told = sent.map((batch) => batch.map(([name, text]) => [name, JSON.parse(text).text]));
  assert.deepEqual(told.flat().flat(), ["ben", "hand 0", "cy", "hand 1"]);
  assert.equal(told.length, 1);
});

test("a guest who falls silent is taken for gone, and one who pings is not", (t) => {
  const { sockets, heard, from } = bridged(t);
  for (let second = 0; second < 21; second++) {
    t.mock.timers.tick(1000);
    sockets[0].onmessage({ data: "pong" });
    from("cy", { type: "say", id: "1", text: "ping" });
  }
  const gone = heard.filter(([, text]) => text === null);
  assert.deepEqual(gone, [["ben", null]]);
});

test("a code that another device holds is not asked for again", (t) => {
  const { sockets } = bridged(t);
  sockets[0].onclose({ code: 4000, reason: "code_taken" });
  t.mock.timers.tick(60_000);
  assert.equal(sockets.length, 1);
});
