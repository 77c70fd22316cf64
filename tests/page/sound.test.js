import assert from "node:assert/strict";
import { test } from "node:test";

const [contexts, listeners, stored] = [[], {}, new Map([["drawfour.muted", "true"]])];
class Part {
  connect = (next) => next;
}
class AudioContext {
  state = "running";
  createBuffer = () => ({ getChannelData: () => [] });
  constructor() {
    contexts.push(this);
  }
  async close() {
    this.state = "closed";
  }
}
Object.assign(globalThis, {
  ...{ AudioContext, GainNode: Part, DynamicsCompressorNode: Part, ConvolverNode: Part },
  window: globalThis,
  addEventListener: (type, listener) => Object.assign(listeners, { [type]: listener }),
  localStorage: { getItem: (key) => stored.get(key), setItem: stored.set.bind(stored) },
});
globalThis.navigator ??= {};
const { isMuted, setMuted } = await import("../../src/drawfour/web/static/js/art/sound.js");

test("no audio runs while the game is muted, however the player taps", () => {
  const afterTap = () => {
    listeners.click({ isTrusted: true });
    return contexts.filter(({ state }) => state === "running").length;
  };
  assert.deepEqual([isMuted(), afterTap()], [true, 0]);
  for (const muted of [false, true, false, true]) {
    setMuted(muted);
    assert.deepEqual([afterTap(), stored.get("drawfour.muted")], [muted ? 0 : 1, `${muted}`]);
  }
});
