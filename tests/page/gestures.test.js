import assert from "node:assert/strict";
import { test } from "node:test";
import { followPress } from "../../src/drawfour/web/static/js/table/hand/gestures.js";

/**
 * What comes of a press on a card. A number is the pointer's height above where it went down, and a
 * pair is an event and its fields. The click is the one that a browser sends after a release.
 */
function outcome(t, steps, { clickAfter = 0 } = {}) {
  t.mock.timers.reset();
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const [page, done] = [new EventTarget(), []];
  globalThis.addEventListener = page.addEventListener.bind(page);
  const at = { pointerId: 1, x: 0, y: 0 };
  const send = (type, more) => page.dispatchEvent(Object.assign(new Event(type), at, more));
  const currentTarget = { classList: { add() {}, remove() {} }, style: { setProperty() {} } };
  followPress(
    { ...at, button: 0, isPrimary: true, currentTarget },
    { hold: () => done.push("hold"), flick: () => done.push("flick") },
  );
  for (const step of steps) {
    if (step === "wait") t.mock.timers.tick(1000);
    else if (Array.isArray(step)) send(...step);
    else send("pointermove", Object.assign(at, { y: -step }));
  }
  send("pointerup");
  t.mock.timers.tick(clickAfter);
  page.addEventListener("click", () => done.push("tap"));
  send("click");
  return done.join();
}

test("a tap, a rolled finger and a flick each play once", (t) => {
  assert.equal(outcome(t, []), "tap");
  assert.equal(outcome(t, [8, 15]), "tap");
  assert.equal(outcome(t, [30, 120]), "flick");
  assert.equal(outcome(t, [300, "wait", 200]), "flick");
});

test("a card that is lifted and put back is not played", (t) => {
  for (const path of [[25, 0], [120, 0], [120, 5], [120, -30], [30], [300, 60]]) {
    assert.equal(outcome(t, path), "", `${path}`);
  }
});

test("a drag can be called off", (t) => {
  for (const event of [["keydown", { key: "Escape" }], ["contextmenu"], ["blur"]]) {
    assert.equal(outcome(t, [120, event, 150]), "", event[0]);
  }
});

test("another finger neither moves the card nor lets go of it", (t) => {
  const other = { pointerId: 2, y: -300 };
  assert.equal(outcome(t, [30, ["pointermove", other], ["pointerup", other], 0]), "");
});

test("a card that was held is not played, however late a busy phone brings the click", (t) => {
  assert.equal(outcome(t, ["wait"], { clickAfter: 300 }), "hold");
  assert.equal(outcome(t, ["wait", 120]), "hold");
});
