/** The characters that anyone may wear, and parts that others share. */

import { both, inked, limb, line, paint, patch, place, solid, stroke, times } from "./draw.js";
import { circle, oval } from "./shapes.js";

/** @import { Character } from "./avatar.js" */

export const CREAM = "#fff1dc";
export const ROSE = "#ffa3bd";
export const SOOT = "#4f4373";
export const HEADS = {
  round: "M0-25C19-25 31-13 31 3S18 25 0 25S-31 19-31 3S-19-25 0-25Z",
  pear: "M0-26C16-26 23-16 26-5C38 12 24 26 0 26S-38 12-26-5C-23-16-16-26 0-26Z",
  egg: "M0-29C18-29 29-12 29 4S17 26 0 26S-29 20-29 4S-18-29 0-29Z",
};

export const blush = (x = 21, y = 9) => both(patch("#ff7d9c99", oval(-x, y, 5, 3.2)));
export const snout = (color = "ink", y = 7) =>
  inked(
    color,
    `M-4 ${y - 1}Q0 ${y - 3} 4 ${y - 1}Q3 ${y + 3} 0 ${y + 3.5}Q-3 ${y + 3}-4 ${y - 1}Z`,
    1.6,
  );
const whiskers = (color = "ink") => paint(color, both(line("M-23 9L-39 6M-23 13L-38 16", 1.4)));

/** @type {(color: string, inside: string, x: number, y: number, r: number) => string} */
export const roundEars = (color, inside, x, y, r) =>
  both(inked(color, circle(-x, y, r)), patch(inside, circle(-x, y, r * 0.58)));

/** @param {string} color */
const scarf = (color) =>
  inked(color, "M6 28L17 43L8 46L2 30Z", 2) +
  inked(color, "M-19 20Q0 28 19 20L20 27Q0 37-20 27Z", 2);

/** @param {string} color */
export const bowTie = (color) =>
  both(inked(color, "M0 31L-11 25Q-13 31-11 37Z", 2)) + inked(color, circle(0, 31, 3), 2);

const LOCK_OF_MANE = inked("#d4571c", "M-13-24Q-13-38 3-42Q2-37 8-35Q13-31 13-24");

/** @type {Record<string, Character>} */
export const ANIMALS = {
  fox: {
    pose: "sly",
    fur: "#ff8330",
    head: "M0-23C16-23 26-16 29-4L41 6Q28 13 18 19Q8 26 0 26T-18 19Q-28 13-41 6L-29-4C-26-16-16-23 0-23Z",
    ears: both(
      inked("#ff8330", "M-28-6Q-36-28-29-45Q-13-38-6-21Z"),
      patch(SOOT, "M-25-14Q-29-26-26-36Q-18-31-14-21Z"),
    ),
    marks: both(patch(CREAM, "M-40 6Q-14-1 .2 9V26Q-8 26-18 19Z")),
    nose: snout(),
    tail:
      inked("#ff8330", "M14 50C44 56 54 34 45 14C34 22 24 28 16 38Z") +
      inked(CREAM, "M45 14Q50 25 48 34L42 29L38 33L34 23Z", 2),
    belly: CREAM,
    girth: 17,
    lids: [0.3, 10],
    smile: "smirk",
    mouth: [15, 1],
  },
  frog: {
    pose: "wave",
    fur: "#62cf4e",
    head: "M0-15Q3-15 5-16C6-35 31-35 31-15Q31-10 29-7C46 10 30 25 0 25S-46 10-29-7Q-31-10-31-15C-31-35-6-35-5-16Q-3-15 0-15Z",
    marks:
      patch("#dcf7a6", "M-35 10Q0 18 35 10C30 29-30 29-35 10Z") +
      blush(25, 3) +
      both(solid(circle(-3, -2, 1.1))),
    belly: "#dcf7a6",
    wears: bowTie("red"),
    eyes: [18, -17, 1.15],
    mouth: [8, 1.4],
    smile: "wide",
    stature: 0.94,
  },
  panda: {
    fur: "#fffaf5",
    head: HEADS.pear,
    ears: roundEars(SOOT, "#62568a", 22, -22, 11),
    marks: both(place(patch(SOOT, oval(0, 0, 10, 12.5)), -13.5, -1, 1, 28)) + blush(23, 14),
    nose:
      snout("ink", 9) +
      inked("#7ddb5a", "M0-25Q-12-26-13-36Q-1-37 0-25Q2-40 15-39Q13-26 0-25Z", 1.8),
    coat: SOOT,
    belly: "#fffaf5",
    feet: SOOT,
    girth: 29,
    eyes: [12.5, -2, 0.8],
    lid: SOOT,
    lash: "#fff",
    mouth: [16, 0.85],
    smile: "open",
    stature: 1.05,
  },
  owl: {
    pose: "folded",
    fur: "#9a68f0",
    head: "M0-22Q12-22 18-25L36-36Q36-24 30-14Q34-6 33 4C32 20 18 26 0 26S-32 20-33 4Q-34-6-30-14Q-36-24-36-36L-18-25Q-12-22 0-22Z",
    marks:
      both(patch("#efe2ff", circle(-13.5, 1, 15.5))) + stroke("#6b3cc4", "M-4-18L0-14L4-18", 2),
    belly: "#efe2ff",
    wears: stroke("#9a68f0", "M-8 34q2.5 4 5 0M3 34q2.5 4 5 0M-2.5 41q2.5 4 5 0", 1.8),
    arms: "#7545d1",
    girth: 25,
    eyes: [13.5, -1, 1.3],
    lids: [0.42, 0],
    iris: "#ffb020",
    beak: "#ffb020",
    mouth: [13, 0.85],
  },
  rabbit: {
    pose: "eager",
    fur: "#f6eeff",
    head: "M0-22C15-22 22-13 24-3C34 12 22 25 0 25S-34 12-24-3C-22-13-15-22 0-22Z",
    ears:
      inked("#f6eeff", "M-17-16C-30-40-24-56-16-56S-2-40-4-18Z") +
      patch(ROSE, "M-13-22C-21-38-19-49-16-49S-8-38-9-22Z") +
      inked("#f6eeff", "M4-18C2-36 8-48 17-48L22-40Q22-28 17-16Z") +
      patch(ROSE, "M9-22Q8-36 15-41Q17-32 13-22Z") +
      inked("#f6eeff", "M13-47C26-54 42-40 40-29C30-28 20-36 13-47Z"),
    marks: blush(19, 10),
    nose: snout("#ff7d9c"),
    coat: "#4aa8ff",
    arms: "#f6eeff",
    wears: stroke("#fff", "M-16 35Q0 40 16 35M-17 43Q0 48 17 43", 3),
    girth: 19,
    eyes: [11, -3, 1],
    mouth: [13, 1],
    smile: "teeth",
    stature: 0.92,
  },
  lion: {
    pose: "proud",
    fur: "#ffc53d",
    head: "M0-22C17-22 26-12 26 2S16 25 0 25S-26 16-26 2S-17-22 0-22Z",
    ears:
      times(11, (i) => place(LOCK_OF_MANE, 0, -2, 1, i * 28 - 140)) +
      patch("#d4571c", circle(0, -2, 29)) +
      roundEars("#ffc53d", "#d4571c", 20, -19, 7),
    marks: patch(CREAM, oval(0, 14, 14, 10)),
    nose:
      snout("#8a3418") +
      inked("#d4571c", "M-12-22Q-4-32 12-23Q8-13-2-13Q1-18-1-19Q-6-16-12-22Z", 0),
    tail:
      limb("#ffc53d", "M18 47Q38 50 39 36", 3.5) +
      inked("#d4571c", "M39 39C28 34 38 26 42 23C46 30 48 38 39 39Z"),
    belly: CREAM,
    eyes: [11, -3, 0.9],
    smile: "cat",
  },
  pig: {
    pose: "wave",
    fur: "#ffa8c2",
    head: "M0-24C22-24 34-10 34 5S20 27 0 27S-34 20-34 5S-22-24 0-24Z",
    ears: both(inked("#ff86aa", "M-10-22Q-22-38-38-30Q-42-20-36-12Q-30-16-27-10Z")),
    marks: blush(24, 9),
    nose: inked("#ff7aa2", oval(0, 7, 10, 6.8), 2) + both(solid(oval(-3.6, 7, 1.5, 2.5))),
    coat: "#3f7fe8",
    arms: "#ffa8c2",
    wears: both(inked("yellow", circle(-9, 35, 2.6), 1.4)) + line("M-6 41H6V44Q0 49-6 44Z", 1.4),
    girth: 29,
    eyes: [15, -6, 0.85],
    mouth: [18, 0.85],
    stature: 1.03,
  },
  penguin: {
    pose: "flap",
    fur: "#3f55a8",
    head: HEADS.egg,
    marks: both(patch("#fff", "M.2-4C-4-20-24-16-24 4Q-24 24 .2 25Z")) + blush(18, 11),
    nose:
      inked("#fff", circle(6, -41, 6)) +
      inked("red", "M-22-20C-20-42 22-44 23-19Z") +
      inked("#fff", "M-25-22Q0-31 25-21L25-14Q0-23-25-15Z", 2),
    belly: "#fff",
    wears: scarf("red"),
    girth: 27,
    eyes: [11, 0, 0.85],
    lid: "#fff",
    beak: "#ff9a1f",
    mouth: [13, 1],
  },
  bear: {
    pose: "folded",
    fur: "#b9743c",
    head: "M0-26C20-26 29-18 31-2C36 18 20 26 0 26S-36 18-31-2C-29-18-20-26 0-26Z",
    ears: roundEars("#b9743c", "#f3cd9a", 24, -23, 9.5),
    marks: patch("#f3cd9a", oval(0, 13, 15, 11.5)),
    nose: inked("ink", oval(0, 7, 5, 3.2)) + patch("#fff8", oval(-1.5, 5.8, 2, 1)),
    coat: "#e0403f",
    wears: stroke("#1d103344", "M-12 24V50M0 27V51M12 24V50M-24 35H24M-25 44H25", 3.4),
    girth: 31,
    eyes: [14, -5, 0.82],
    smile: "open",
    mouth: [15, 1],
    stature: 1.08,
  },
  cat: {
    pose: "sly",
    fur: "#8478b0",
    head: "M0-21Q8-21 12-20L30-36Q35-20 31-6C38 14 22 24 0 24S-38 14-31-6Q-35-20-30-36L-12-20Q-8-21 0-21Z",
    marks:
      both(patch(ROSE, "M-28-29L-18-19L-28-12Q-30-20-28-29Z")) +
      patch("#f2ecff", "M0-6Q4 6 13 11Q15 23 0 24Q-15 23-13 11Q-4 6 0-6Z"),
    nose: place(snout("#ff7d9c"), 0, 3, 0.75) + whiskers("#f2ecff"),
    tail: limb("#8478b0", "M16 47C46 52 30 26 43 21", 6.5),
    belly: "#f2ecff",
    wears: limb("red", "M-13 25Q0 31 13 25", 2.4) + inked("yellow", circle(0, 32, 4), 1.8),
    girth: 16,
    eyes: [14, -2, 1.08],
    lids: [0.34, 6],
    iris: "#a8e03a",
    smile: "cat",
    mouth: [14, 0.85],
    stature: 0.96,
  },
  chick: {
    pose: "flap",
    fur: "#ffe04a",
    head: "M0-22C17-22 28-10 28 4S16 26 0 26S-28 18-28 4S-17-22 0-22Z",
    ears: limb("#ffe04a", "M0-20Q-1-33 8-36M-2-20Q-5-29-11-30M3-20Q8-27 14-26", 4),
    marks: blush(19, 11),
    wears: inked(
      "#fffaf5",
      "M-25 32L-17 39L-9 31L0 39L9 31L17 39L25 32C27 50 14 53 0 53S-27 50-25 32Z",
    ),
    girth: 20,
    eyes: [12, 0, 1.08],
    beak: "#ff8330",
    mouth: [14, 0.8],
    stature: 0.86,
  },
  koala: {
    pose: "dozy",
    fur: "#aeb8d6",
    head: HEADS.round,
    ears: both(
      inked("#aeb8d6", "M-16-20C-24-38-48-34-47-17L-50-13L-46-11L-47-6C-40 2-30 2-26-2Z"),
      patch("#ffe3ee", circle(-34, -15, 8.5)),
    ),
    marks: patch("#e9edfa", oval(0, 19, 12, 6)) + blush(22, 10),
    nose: inked(SOOT, "M0-4C6-4 8 12 0 12S-6-4 0-4Z", 2) + patch("#fff6", oval(-1.5, 1, 1.3, 2.6)),
    belly: "#e9edfa",
    wears: scarf("green"),
    eyes: [15, -3, 0.85],
    lids: [0.5, -8],
    mouth: [17, 0.75],
  },
};

/** The ladder's first rival, whom the home page shows to a newcomer. @type {Character} */
export const PIP = {
  pose: "wave",
  fur: "#d9c3b8",
  head: "M0-18C16-18 25-8 25 4C25 16 10 26 0 26S-25 16-25 4C-25-8-16-18 0-18Z",
  ears: roundEars("#d9c3b8", ROSE, 28, -18, 17),
  marks: blush(17, 12),
  nose:
    inked("#ff7d9c", circle(0, 10, 3), 1.6) +
    whiskers(CREAM) +
    limb("paper", "M0-28V-36", 1.4) +
    both(inked("yellow", oval(-7, -37, 7, 2.6), 1.8)) +
    inked("blue", "M-14-15C-14-33 14-33 14-15Q0-19-14-15Z") +
    inked("red", "M-5-17Q-5-27 0-28Q5-27 5-17Z", 1.4),
  tail: limb(ROSE, "M14 48C40 54 30 32 44 32", 2),
  coat: "yellow",
  arms: "#d9c3b8",
  girth: 16,
  eyes: [10, 0, 1],
  smile: "teeth",
  mouth: [16, 0.8],
  stature: 0.88,
};
