/** What each moment sounds like. Good news is in C major, and bad news leans on the notes between. */

import { bell, chord, drum, horn, noise, slide, tune, wood } from "./synth.js";

/** @import { Layer } from "./synth.js" */

/** @type {(count: number, layers: (index: number) => Layer[]) => Layer[]} */
const repeat = (count, layers) => Array.from({ length: count }, (_, i) => layers(i)).flat();

/** @type {(at: number) => Layer[]} A card meets the table. */
const snap = (at) => [
  ...noise(at, 0.05, 3200, 1200, 0.6),
  ...slide("triangle", at, 0.07, 0, -12, 0.2),
];

/** @type {(at: number, count: number, gap: number) => Layer[]} */
const riffle = (at, count, gap) =>
  repeat(count, (i) => noise(at + i * gap, 0.05, 1700 + i * 130, 2800, 0.6));

/** @type {(at: number, length: number, from: number, to: number) => Layer[]} */
const whoosh = (at, length, from, to) => noise(at, length, from, to, 0.45, length * 0.6);

/** @type {(at: number, length?: number) => Layer[]} */
const cymbal = (at, length = 0.9) => noise(at, length, 7000, 4500, 0.16);

/** @param {number} step Of the five-note scale, in which any run sounds well. */
const scale = (step) => 12 * Math.floor(step / 5) + [0, 2, 4, 7, 9][step % 5];

/**
 * Each cue's level in decibels, and its layers. `size` is a stack's total, or a place in a series.
 * @type {Record<string, (size: number) => [level: number, ...layers: Layer[][]]>}
 */
export const CUES = {
  tap: () => [-5, wood(0, 12, 0.08), noise(0, 0.02, 2500, 2000, 0.2)],
  deal: () => [-6, repeat(7, (i) => snap(i * 0.075))],
  play: () => [-2, whoosh(0, 0.06, 900, 2400), snap(0.04)],
  draw: () => [-6, whoosh(0, 0.15, 900, 3400), wood(0.12, 0, 0.06)],
  shuffle: () => [-8, riffle(0, 14, 0.03), snap(0.5), snap(0.6)],
  turn: () => [-8, tune(wood, 0, 0.09, [12, 19]), bell(0.09, 31, 0.4)],
  refuse: () => [-5, tune(wood, 0, 0.1, [-3, -4], 0.14), slide("square", 0, 0.2, -15, -16, 0.04)],
  tick: () => [-4, wood(0, 21, 0.06), noise(0, 0.02, 3000, 3000, 0.2)],
  hurry: () => [-14, whoosh(0, 0.16, 800, 4000), tune(wood, 0.04, 0.04, [12, 16, 19], 0.1)],
  skip: () => [-3, slide("square", 0, 0.14, 19, 5, 0.09), drum(0.12, -5, 0.2), wood(0.12, 1, 0.2)],
  reverse: () => [
    -4,
    slide("triangle", 0, 0.17, 16, 0, 0.25, 0.06),
    slide("triangle", 0.16, 0.3, 0, 19, 0.25, 0.1),
    whoosh(0, 0.4, 2500, 600),
  ],
  wild: () => [
    -7,
    whoosh(0, 0.35, 500, 5000),
    tune(bell, 0.05, 0.055, [12, 16, 19, 23, 26, 31], 0.9),
  ],
  penalty: () => [-3, drum(0, -8), tune(horn, 0.02, 0.13, [3, -3], 0.4)],
  slam: () => [
    -2,
    drum(0, -14, 0.7),
    noise(0, 0.5, 1200, 120, 0.6),
    cymbal(0),
    chord(horn, 0.02, [-12, -5, 3, 6], 0.9),
  ],
  hit: (size) => [-2, snap(0), drum(0, -2 - Math.min(size, 10) / 2, 0.12)],
  stack(size) {
    const total = Math.min(size, 24);
    const rising = [-5, -2, 1].map((pitch) => pitch + total * 0.75);
    const dread =
      total >= 10 ? [chord(horn, 0.14, [-17, -11], 0.5 + total / 20), cymbal(0.14)] : [];
    return [1, drum(0, -4 - total / 2, 0.4), tune(horn, 0, 0.07, rising), ...dread];
  },
  deflect: () => [-3, snap(0), bell(0, 30, 0.4), slide("sine", 0.03, 0.35, 36, 14, 0.14)],
  flip: () => [
    -5,
    whoosh(0, 0.5, 200, 3500),
    slide("sawtooth", 0, 0.5, -17, 7, 0.1, 0.35),
    drum(0.45, -12, 0.5),
    chord(bell, 0.45, [9, 16, 20, 23], 1.2),
  ],
  swap: () => [
    -6,
    whoosh(0, 0.3, 500, 3000),
    whoosh(0.15, 0.3, 3000, 500),
    tune(wood, 0, 0.09, [7, 16, 9, 14, 12]),
  ],
  sweep: () => [-9, riffle(0, 7, 0.04), tune(wood, 0, 0.045, [24, 21, 19, 16, 14, 12]), snap(0.3)],
  jump: () => [-1, slide("triangle", 0, 0.2, -5, 22, 0.3, 0.05), snap(0.17), bell(0.17, 24, 0.3)],
  whir: () => [
    -1,
    slide("sawtooth", 0, 0.6, -20, 2, 0.12, 0.45),
    repeat(12, (i) => noise(i * 0.047, 0.03, 900 + i * 110, 900, 0.5)),
  ],
  fire: () => [
    -4,
    drum(0, -4, 0.35),
    noise(0, 0.25, 3000, 300, 0.6),
    riffle(0.08, 8, 0.04),
    slide("sine", 0.05, 0.4, 31, 12, 0.08),
  ],
  blank: () => [
    -2,
    noise(0, 0.1, 700, 300, 0.7),
    noise(0.15, 0.16, 550, 200, 0.7),
    slide("triangle", 0.15, 0.35, 4, -8, 0.2),
  ],
  uno: () => [
    -2,
    drum(0, -5, 0.2),
    chord(horn, 0, [7, 11], 0.2),
    chord(horn, 0.15, [12, 16, 19], 0.7),
    bell(0.15, 36),
  ],
  catch: () => [
    -3,
    repeat(8, (i) => slide("sine", i * 0.035, 0.07, 35 + (i % 2), 34, 0.12)),
    drum(0.3, -7),
    horn(0.3, -2),
  ],
  challenge: () => [
    -1,
    drum(0, -7, 0.15),
    drum(0.17, -7, 0.15),
    chord(horn, 0.34, [-6, 0, 3], 0.8),
  ],
  guilty: () => [-4, drum(0, -10, 0.5), snap(0), tune(horn, 0.05, 0.17, [1, 0, -6], 0.8)],
  innocent: () => [
    -10,
    snap(0),
    tune(bell, 0, 0.08, [12, 19, 24, 28], 1),
    chord(wood, 0.24, [0, 7], 0.6),
  ],
  roulette: (size) => [
    -7,
    snap(0),
    wood(0, 5 + Math.min(size, 20), 0.18),
    horn(0, Math.min(size, 20) - 19, 0.25),
  ],
  danger: () => [
    -6,
    repeat(2, (i) => [...drum(i * 0.55, -12, 0.2), ...drum(i * 0.55 + 0.17, -15)]),
    chord(bell, 0, [23, 24], 1),
  ],
  knockout: () => [
    -3,
    drum(0, -14, 0.8),
    noise(0, 0.6, 1500, 100, 0.6),
    slide("sawtooth", 0, 0.7, 7, -22, 0.14),
    tune(bell, 0.45, 0.16, [27, 27, 27], 1),
  ],
  out: () => [-8, whoosh(0, 0.3, 600, 4000), tune(wood, 0, 0.07, [7, 12, 16, 19]), bell(0.28, 24)],
  count: (size) => [
    -6,
    wood(0, 7 + scale(Math.min(Math.max(Math.round(size), 0), 12)), 0.12),
    noise(0, 0.02, 4000, 4000, 0.15),
  ],
  win: () => [
    -4,
    tune(horn, 0, 0.11, [0, 4, 7, 12, 7], 0.2),
    drum(0.58, -10, 0.5),
    cymbal(0.58, 1.3),
    chord(horn, 0.58, [0, 7, 12, 16], 1.5),
    tune(bell, 0.62, 0.08, [24, 28, 31, 36], 1),
  ],
  lose: () => [
    -9,
    tune(wood, 0, 0.19, [7, 4, 2]),
    chord(wood, 0.6, [-5, 0], 0.9),
    horn(0.6, -12, 0.8),
  ],
  podium: () => [
    -2,
    repeat(12, (i) => noise(i * 0.045, 0.06, 900, 700, 0.2 + i * 0.03)),
    chord(horn, 0.55, [5, 9, 12], 0.4),
    chord(horn, 0.8, [7, 11, 14], 0.4),
    chord(horn, 1.05, [0, 7, 12, 16], 1.6),
    drum(1.05, -10, 0.5),
    cymbal(1.05, 1.4),
  ],
  throw: () => [-6, whoosh(0, 0.25, 600, 2600), slide("sine", 0, 0.25, 7, 21, 0.12, 0.1)],
  splat: () => [-6, noise(0, 0.12, 1600, 300, 0.6), slide("sine", 0, 0.14, 17, -2, 0.3)],
  chat: () => [-8, slide("sine", 0, 0.1, 14, 24, 0.22), wood(0.07, 24, 0.12)],
  join: () => [-10, tune(wood, 0, 0.08, [7, 12, 16]), bell(0.16, 28, 0.4)],
};

/** @type {(name: string, size: number) => [layers: Layer[], gain: number]} */
export function score(name, size) {
  const [level, ...layers] = CUES[name](size);
  return [layers.flat(), 10 ** (level / 20)];
}
