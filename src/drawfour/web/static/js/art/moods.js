/** The eyes and mouth of each mood, fitted to any character's head. */

import { both, inked, line, moved, paint, patch, place, solid, stroke, times } from "./draw.js";
import { pick } from "./element.js";
import { burst, circle, DROP, oval, SPARKLE } from "./shapes.js";

/**
 * @typedef {object} Features
 * @property {string} fur
 * @property {number[]} [eyes] how far from the middle, how low, and how large
 * @property {number[]} [lids] at rest: how far closed, from 0 to 1, and how cross, in degrees
 * @property {string} [lid] the lids' color, if not the fur's
 * @property {string} [lash] the color of brows and shut eyes, where ink would not show
 * @property {string} [iris]
 * @property {number[]} [mouth] how low, and how large
 * @property {keyof typeof SMILES} [smile] the mouth at rest
 * @property {string} [beak] its color, for those who have one in place of a mouth
 */

const [THROAT, TONGUE] = ["#6b0f35", "#ff7d9c"];
/** @param {string} d */
const pen = (d) => line(d, 2.2);
const LAUGH =
  inked(THROAT, "M-9-2Q0 0 9-2C9 13-9 13-9-2Z", 2) + patch(TONGUE, "M-5 6Q0 1 5 6Q0 11-5 6Z");

const SMILES = {
  soft: pen("M-6 0Q0 6 6 0"),
  cat: pen("M-8 0Q-4 5 0-1Q4 5 8 0"),
  smirk: pen("M-6 1Q2 5 8-2"),
  wide: pen("M-12-1Q0 8 12-1"),
  open: place(LAUGH, 0, 0, 0.7),
  teeth: inked("#fff", "M-3.5 1V7H3.5V1", 1.6) + pen("M-8 0Q-4 4 0 0Q4 4 8 0"),
  fangs: both(inked("#fff", "M-7 1L-5 7L-2 2", 1.4)) + pen("M-9-1Q0 5 9-1"),
  tongue: inked(TONGUE, "M-4 2V6A4 4 0 0 0 4 6V2L0 0Z", 1.8) + pen("M-8 0Q-4 5 0-1Q4 5 8 0"),
  jaws:
    inked("#fff", "M-13-3Q0 1 13-3C9 10-9 10-13-3Z", 1.8) +
    line("M-11 0L-8 3L-5 0L-2.5 5L0 1L2.5 5L5 0L8 3L11 0", 1),
};

const MOUTHS = {
  think: pen("M-1 3Q3 0 7 1"),
  wince: inked(THROAT, "M-9 7C-10-5 10-5 9 7Q0 4-9 7Z", 2) + patch("#fff", "M-6 0Q0-3 6 0L5 2H-5Z"),
  gloat: inked("#fff", "M-9 0Q2 2 11-4C10 9-5 10-9 0Z", 2) + line("M-2 1V6M4 0V5", 1.1),
  sweat: inked("#fff", "M-8 0Q0-2 8 0Q11 4 8 6Q0 4-8 6Q-11 4-8 0Z", 2) + line("M-3-1V5M3-1V5", 1.1),
  cheer: LAUGH,
  out: inked(TONGUE, "M0 2V7A3.5 3.5 0 0 0 7 7V2Z", 1.8) + pen("M-7 3Q0 0 8 2"),
};

/** @type {(color: string, gape: number) => string} */
const bill = (color, gape) =>
  (gape
    ? inked(color, `M-6-3Q-6 ${gape + 4} 0 ${gape + 6}Q6 ${gape + 4} 6-3Z`, 2) +
      patch(THROAT, oval(0, gape / 2, 3.6, gape / 2 + 2))
    : "") +
  inked(color, `M-8-4Q0-11 8-4Q4 ${gape ? 0 : 3} 0 ${gape ? 2 : 6}Q-4 ${gape ? 0 : 3}-8-4Z`, 2);

/** @type {Record<string, number>} */
const GAPES = { wince: 5, gloat: 3, sweat: 2, cheer: 7, out: 4 };
const STAR = inked("yellow", burst(5, 6, 3), 1.4);

/** What floats about the head. */
const SIGNS = {
  think: inked("#fff", circle(33, -22, 2.4) + circle(39, -30, 3.6) + circle(45, -41, 5.5), 1.4),
  wince: paint("yellow", both(line("M-36-18L-44-24M-39-7L-48-8M-29-28L-33-36", 3))),
  gloat:
    place(inked("#fff6b0", SPARKLE, 1.4), 35, -17) + place(patch("#fff6b0", SPARKLE), 43, -4, 0.5),
  sweat: place(inked("#9fe0ff", DROP, 1.8), 29, -15),
  cheer: both(place(STAR, -42, -24, 1, 20)),
  out: place(STAR, -22, -33) + place(STAR, 2, -40, 0.8, 30) + place(STAR, 24, -32, 1.1, 10),
};

/** @type {(mood: string | null, features: Features) => string} */
export function expression(mood, features) {
  const { fur, lid = fur, lash = "ink", iris, smile = "soft", beak } = features;
  const [apart, low, size] = features.eyes ?? [12.5, -2, 1];
  const [drowsy, cross] = features.lids ?? [0, 0];
  const [chin, width] = features.mouth ?? [14, 1];

  /** @type {(left: string, right?: string) => string} Both are drawn as the left one. */
  const pair = (left, right = left) =>
    place(left, -apart, low, size) + moved("scale(-1 1)", place(right, -apart, low, size));

  /** @type {(x: number, y: number, pupil: number) => string} */
  const eyeballs = (x, y, pupil) =>
    times(2, (i) => {
      const side = i ? 1 : -1;
      const cx = x - side * 0.7;
      const ball =
        inked("#fff", circle(0, 0, 7.5), 1.8) +
        (iris && pupil > 3 ? patch(iris, circle(cx, y, pupil + 0.7)) : "") +
        solid(circle(cx, y, iris ? pupil * 0.74 : pupil)) +
        (pupil > 3 ? patch("#fff", circle(cx + 1.6, y - 1.9, 1.7)) : "");
      return place(ball, side * apart, low, size);
    });

  /** @type {(closed: number, degrees: number) => string} */
  const eyelid = (closed, degrees) => {
    const y = closed * 15 - 7.5;
    const x = Math.sqrt(7.5 ** 2 - y ** 2).toFixed(1);
    const d = `M-${x} ${y}A7.5 7.5 0 0 1 ${x} ${y}Z`;
    return closed ? place(inked(lid, d, 1.8), 0, 0, 1, degrees) : "";
  };

  const looks = {
    idle: eyeballs(0, 0.4, 4.9) + pair(eyelid(drowsy, cross)),
    think:
      eyeballs(2.4, -2.4, 4.2) + pair(stroke(lash, "M-5-10L5-9"), stroke(lash, "M-6-11Q0-16 5-12")),
    wince: pair(stroke(lash, "M-6-5L5 0L-6 5", 3.2)),
    gloat:
      eyeballs(-1.6, 1.8, 4.4) +
      pair(eyelid(0.5, 8), eyelid(0.42, 4) + stroke(lash, "M-6-11Q-1-15 5-10")),
    sweat: eyeballs(0, 0, 2.1) + pair(stroke(lash, "M-7-9Q0-10 4-14")),
    cheer: pair(stroke(lash, "M-6 3Q0-8 6 3", 3.2)),
    out: pair(stroke(lash, "M-5-5L5 5M5-5L-5 5", 3)),
  };

  const lips = beak ? bill(beak, pick(GAPES, mood) ?? 0) : (pick(MOUTHS, mood) ?? SMILES[smile]);
  return (
    (pick(looks, mood) ?? looks.idle) + place(lips, 0, chin, width) + (pick(SIGNS, mood) ?? "")
  );
}
