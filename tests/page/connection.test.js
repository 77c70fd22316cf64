import assert from "node:assert/strict";
import { mock, test } from "node:test";

Object.assign(globalThis, {
  addEventListener() {},
  document: { addEventListener() {} },
  location: new URL("https://a.example.org/"),
  WebSocket: class {
    constructor() {
      queueMicrotask(() => this.onclose());
    }
    close() {}
  },
});
const { Connection } = await import("../../src/drawfour/web/static/js/net/connection.js");

test("a guest is told that the link is closed only when the tunnel's service says so", async () => {
  mock.timers.enable({ apis: ["setTimeout"] });
  for (const [status, closed] of [
    [502, false],
    [530, true],
  ]) {
    globalThis.fetch = async () => ({ status, ok: false });
    const told = [];
    new Connection("ABCDEF", { onOnline: (_, link = false) => told.push(link) }).open();
    for (let step = 0; step < 3; step++) {
      await new Promise(setImmediate);
      mock.timers.tick(1000);
    }
    assert.equal(told.includes(true), closed);
  }
});
