/** Sound and vibration: when they are allowed, and the switch that turns them off. */

import { recall, remember } from "../saved/storage.js";
import { CUES, score } from "./cues.js";
import { perform, studio } from "./synth.js";

/** A burst of events must not pile one sound on itself. */
const REPEAT_SECONDS = 0.05;
const AHEAD_SECONDS = 0.08;
/** Longer than any sound, and how late one may still start. */
const [QUIET_MS, LATE_SECONDS] = [6000, 0.3];

/** @type {AudioContext | undefined} */
let context;
/** @type {import("./synth.js").Studio | undefined} */
let audio;
let touched = false;
let resting = 0;
let muted = recall("muted", false);
/** @type {Map<string, number>} */
const lastPlayed = new Map();

export const isMuted = () => muted;

/**
 * Turns sound and vibration off or on, and remembers that where the browser lets us.
 * @param {boolean} value
 */
export function setMuted(value) {
  muted = value;
  remember("muted", muted);
  if (!muted) return void wake();
  // Silence still keeps the speaker awake, and a suspended context would finish its sounds later.
  context?.close().catch(() => {});
  context = audio = undefined;
}

/** Browsers allow audio only after a gesture, and phones suspend it again in the background. */
function wake() {
  if (muted || !touched || !window.AudioContext) return null;
  context ??= new AudioContext();
  audio ??= studio(context);
  // With no output device this is refused, and the game goes on in silence.
  const running = context.state === "running" ? null : context.resume().catch(() => {});
  // A silent room still costs the processor as much as a loud one.
  clearTimeout(resting);
  resting = setTimeout(() => context?.suspend().catch(() => {}), QUIET_MS);
  return running;
}

/** Not every event counts as a gesture: Escape and the end of a scroll do not. @param {Event} event */
function touch(event) {
  touched ||= navigator.userActivation?.hasBeenActive ?? event.isTrusted;
  wake();
}
for (const type of ["click", "keydown", "touchend"]) {
  addEventListener(type, touch, { capture: true, passive: true });
}

/** @type {Record<string, number[]>} */
const BUZZES = {
  turn: [30],
  refuse: [15, 50, 15],
  win: [40, 60, 40, 60, 120],
  skip: [50],
  penalty: [90],
  slam: [140, 40, 60],
  stack: [60],
  danger: [40, 110, 40],
  knockout: [250],
  guilty: [120],
  splat: [25],
  fire: [90],
  catch: [50, 50, 50],
};

/**
 * Plays a cue. Does nothing when muted, before the first gesture, or for an unknown name.
 * @param {string} name
 * @param {boolean} aboutYou Whether it happened to this player, whose phone then vibrates too.
 * @param {number} size A stack's total, or this one's place in a series.
 */
export function cue(name, aboutYou = ["turn", "refuse", "win"].includes(name), size = 1) {
  if (muted || !touched || !Object.hasOwn(CUES, name)) return;
  const now = performance.now() / 1000;
  if (now - (lastPlayed.get(name) ?? -1) < REPEAT_SECONDS) return;
  lastPlayed.set(name, now);
  if (aboutYou && BUZZES[name]) navigator.vibrate?.(BUZZES[name]);
  function play() {
    // Sounds queued on a suspended context would all come at once when it wakes.
    if (audio?.context.state !== "running" || performance.now() / 1000 - now > LATE_SECONDS) return;
    const [layers, gain] = score(name, size);
    const [room, start] = [audio, audio.context.currentTime + AHEAD_SECONDS / 4];
    // A long sound is wired up a layer at a time, or that alone would drop a frame.
    for (const layer of layers) {
      const wire = () =>
        room === audio &&
        perform(room, [layer], Math.max(start, room.context.currentTime - layer.at), gain);
      setTimeout(wire, (layer.at - AHEAD_SECONDS) * 1000);
    }
  }
  const waking = wake();
  if (waking) waking.then(play);
  else play();
}
