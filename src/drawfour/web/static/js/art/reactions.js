/** The reactions that players throw, each about 72 across. */

import { both, inked, light, limb, line, moved, patch, place, solid, stroke } from "./draw.js";
import { circle, DROP, oval, SPARKLE } from "./shapes.js";

const [TEAR, THROAT] = ["#7fd4ff", "#6b0f35"];
const TEARDROP = inked(TEAR, DROP, 2);
const HEART = "M0-16C9-36 33-28 33-7C33 10 14 22 0 32C-14 22-33 10-33-7C-33-28-9-36 0-16Z";

/** @type {(color: string, d?: string) => string} */
const ball = (color, d = circle(0, 0, 30)) => inked(color, d, 3) + light("round", d);

/** @type {(x: number, y: number, pupil: number) => string} */
const eyes = (x, y, pupil) =>
  [-11, 11]
    .map((at) => inked("#fff", oval(at, -7, 8, 9.5), 2.2) + solid(circle(at + x, y - 7, pupil)))
    .join("");

const HAND =
  limb("yellow", "M-9 0V-16M-3 0V-21M3 0V-20M9 2V-14M-8 12L-18 2", 6) +
  inked("yellow", "M-14 0V8C-14 26 14 26 14 8V0") +
  stroke("yellow", "M-8 12L-17 3", 6) +
  line("M-6-15V-3M0-19V-4M6-14V-2", 1.6);

/** @type {Record<string, string>} */
export const REACTIONS = {
  laugh: moved(
    "rotate(-14)",
    ball("yellow") +
      both(line("M-18-15L-7-10L-18-6", 3.6), place(TEARDROP, -28, 2, 1.05, 50)) +
      inked(THROAT, "M-18 1Q0 4 18 1C17 29-17 29-18 1Z") +
      patch("#fff", "M-16 3Q0 5 16 3L15 8H-15Z") +
      patch("#ff7d9c", "M-10 18Q0 9 10 18Q0 25-10 18Z"),
  ),
  wow:
    ball("yellow") +
    eyes(0, 0, 3) +
    both(line("M-18-20Q-12-25-6-21", 2.6)) +
    inked(THROAT, oval(0, 15, 7, 9)),
  cry:
    ball("yellow") +
    both(limb(TEAR, "M-16-2Q-20 14-19 29", 6), line("M-21-6Q-13-1-6-8M-20-15Q-12-15-7-20", 3.2)) +
    inked(THROAT, "M-9 20C-11 0 11 0 9 20Q0 16-9 20Z"),
  angry:
    both(inked("paper", "M-24-14Q-34-24-28-34Q-24-25-13-24Z")) +
    ball("#ff5a45") +
    both(
      inked("#fff", "M-20-10L-4-3Q-8 6-16 2Q-21-2-20-10Z", 2),
      solid(circle(-11, -2, 2.8)),
      line("M-22-13L-3-4", 4.4),
    ) +
    inked("#fff", "M-13 13Q0 8 13 13V20Q0 17-13 20Z") +
    line("M-5 11V18M5 11V18", 1.6),
  clap:
    place(HAND, -7, 6, 1.1, -24) +
    place(HAND, 10, 10, 1.1, 12) +
    limb("paper", "M0-27V-33M16-23L20-29M27-14L33-17", 2.4),
  think:
    ball("yellow") +
    eyes(3, -4, 4) +
    line("M-18-19L-6-18M5-21Q12-27 19-20M-2 10L13 12", 3) +
    limb("#ffab1f", "M-18 23V13M-16 22H1", 5.5) +
    inked("#ffab1f", oval(-13, 27, 10, 7)),
  oops:
    ball("yellow") +
    eyes(-3, 1, 3.4) +
    both(patch("#ff7d9c", oval(-21, 7, 5, 3.4))) +
    inked("#fff", "M-13 10Q0 7 14 9Q18 15 13 19Q0 16-12 20Q-17 15-13 10Z") +
    line("M-5 9V18M5 9V17", 1.6) +
    place(TEARDROP, 26, -20, 1.3),
  love:
    ball("#ff4068", HEART) +
    stroke("#fff", "M-25-8Q-25-18-16-19", 3.6) +
    place(inked("#fff6b0", SPARKLE, 1.6), 25, 22),
};
