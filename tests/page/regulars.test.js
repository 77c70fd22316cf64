import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import {
  forgetRegulars,
  keepRegulars,
  regulars,
} from "../../src/drawfour/web/static/js/saved/regulars.js";
import { remember } from "../../src/drawfour/web/static/js/saved/storage.js";

/** Player 1 keeps the device, and each of the others sits beside them unless told. */
function play(code, people, host = 1) {
  const others = people.map((one, n) => ({ id: n + 2, look: n + 2, beside: 1, help: [], ...one }));
  keepRegulars({ code, host, players: [{ id: 1, name: "Ada", look: 0 }, ...others] }, 1);
}
const all = (key) => regulars().map((one) => one[key]);

beforeEach(() => remember("regulars", null));

test("a device remembers its own people, the latest first, each once and by their last name", () => {
  play("A", [{ name: "Ben" }, { name: "Mia" }, { name: "Far", beside: null }]);
  play("A", [{ name: "Benny" }, { name: "Mia", left: true }]);
  play("B", []);
  play("C", [{ name: "Zoë" }, { name: "mia" }]);
  assert.deepEqual(all("name"), ["Zoë", "mia", "Benny"]);
  forgetRegulars(regulars().slice(1));
  assert.deepEqual(all("name"), ["Zoë"]);
  for (let n = 0; n < 12; n++) play(`T${n}`, [{ name: `Kid ${n}` }]);
  assert.equal(regulars().length, 9);
});

test("a taken face and another host's table take nothing away", () => {
  play("A", [{ name: "Ben", look: 5, help: ["uno"] }]);
  play("B", [{ name: "Ben" }, { name: "Far", beside: null, look: 5 }], 3);
  assert.deepEqual([all("look"), all("help")], [[5], [["uno"]]]);
  play("C", [{ name: "Ben", look: 7 }]);
  assert.deepEqual([all("look"), all("help")], [[7], [[]]]);
});

test("damaged storage is passed over", () => {
  remember("regulars", [null, 3, { name: 4, help: [] }, { name: "Ben" }]);
  assert.deepEqual(regulars(), []);
});
