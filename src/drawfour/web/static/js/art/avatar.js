/** `<player-avatar look="3" bot>`: one of twelve animals, or with `bot` the robot built like it. */

import { box, burst, circle, defineArt, line, paint, place, plump, solid } from "./draw.js";

/**
 * The left half of something, with its mirror image.
 * @param {string} half
 */
const both = (half) => `${half}<g transform="scale(-1 1)">${half}</g>`;

/**
 * @param {string} color
 * @param {string} d
 */
const patch = (color, d) => paint(color, solid(d));

const HEAD = "M0-14C13-14 21-6 21 6C21 18 11 23 0 23S-21 18-21 6C-21-6-13-14 0-14Z";
const EYES = both(solid(circle(-8.5, 3, 2.9)));
const SNOUT = plump("M-2 9H2L0 11Z", 2) + both(line("M0 11Q-1 16-5 14", 1.7));
const BEAK = paint("#f07a13", plump("M-4 9H4L0 15Z", 2.5));
const MUZZLE = patch("paper", box(-9, 6, 18, 14, 7));

/**
 * `crown` is what stands out from the head (ears, horns, a mane), which the robot keeps too.
 * @type {{ sky: string, fur: string, crown: string, face: string }[]}
 */
const ANIMALS = [
  {
    // Fox
    sky: "#8fdcd0",
    fur: "#f2701d",
    crown: both(plump("M-19-2L-18-22L-4-12Z", 3) + patch("ink", "M-16-9L-16-18L-9-13Z")),
    face:
      both(patch("paper", "M-21 6Q-6 5 .2 13V23Q-20 22-21 6Z")) + EYES + solid(circle(0, 13, 3.2)),
  },
  {
    // Frog
    sky: "#ffd95e",
    fur: "#3fae5a",
    crown: both(solid(circle(-11, -12, 9))),
    face:
      both(patch("paper", circle(-11, -11, 5.8)) + solid(circle(-10.5, -11, 3))) +
      line("M-12 7Q0 19 12 7", 2.4),
  },
  {
    // Panda
    sky: "#ff8f7d",
    fur: "paper",
    crown: both(patch("ink", circle(-16, -13, 7.5))),
    face: both(line("M-8.5 1L-11 5", 10) + patch("paper", circle(-8.5, 2, 2))) + SNOUT,
  },
  {
    // Owl
    sky: "#ffc9a0",
    fur: "#7b4bc4",
    crown: both(plump("M-19 0L-20-19L-2-12Z", 3)),
    face: both(patch("paper", circle(-8.5, 2, 9))) + both(solid(circle(-8, 2, 4))) + BEAK,
  },
  {
    // Rabbit
    sky: "#5b93f5",
    fur: "paper",
    crown: both(line("M-7-10L-10-23", 10) + paint("pink", line("M-8-15L-10-23", 4))),
    face: both(patch("#ffc2d6", circle(-13, 11, 4))) + EYES + SNOUT,
  },
  {
    // Lion
    sky: "#a5e07d",
    fur: "yellow",
    crown:
      paint("#c4501b", place(plump(burst(12, 25, 20), 5), 0, 1)) + both(solid(circle(-14, -11, 5))),
    face: MUZZLE + EYES + SNOUT,
  },
  {
    // Pig
    sky: "#8f6be0",
    fur: "#ffb3c7",
    crown: both(plump("M-18-3L-21-17L-7-13Z", 4)),
    face: patch("#f2709c", box(-9, 7, 18, 12, 6)) + EYES + both(line("M-3 12V14", 2.6)),
  },
  {
    // Penguin
    sky: "#a8dcff",
    fur: "#2c3566",
    crown: line("M0-12V-20M0-12L-6-18M0-12L6-18", 3.5),
    face: both(patch("paper", "M.2 1C-3-11-17-8-17 6Q-17 21 .2 21Z")) + EYES + BEAK,
  },
  {
    // Bear
    sky: "#ffb0d4",
    fur: "#a8652f",
    crown: both(solid(circle(-15, -13, 7.5)) + patch("#ffd9a8", circle(-15, -13, 3.5))),
    face: patch("#ffd9a8", box(-9, 6, 18, 14, 7)) + EYES + SNOUT,
  },
  {
    // Cat
    sky: "#ffa53d",
    fur: "#4a3d5c",
    crown: both(plump("M-19 0L-17-21L-4-12Z", 3) + patch("pink", "M-16-9L-15.5-17L-9-12Z")),
    face:
      both(patch("#d8f26b", circle(-9, 2, 5)) + line("M-9 0V4", 3)) +
      paint("paper", SNOUT, both(line("M-13 11L-24 9M-13 14L-23 17", 1.3))),
  },
  {
    // Chick
    sky: "#e0454b",
    fur: "#ffdd4f",
    crown: line("M0-12Q-1-20 4-23M-1-12Q-3-18-8-19", 4.5),
    face: both(patch("#ffab6b", circle(-14, 10, 3.5))) + EYES + BEAK,
  },
  {
    // Koala
    sky: "#1f9e74",
    fur: "#cfd3e6",
    crown: both(solid(circle(-18, -8, 10)) + patch("#ffc2d6", circle(-19, -8, 5.5))),
    face: EYES + line("M0 8V12", 8) + line("M-3 19Q0 20.5 3 19", 1.5),
  },
];

const ROBOT_EYES = [
  line("M-8 0V5", 5),
  line("M-12 4Q-8-3-4 4", 3.2),
  line(circle(-8, 2.5, 3), 2.6),
];

const CASING = box(-21, -13, 42, 35, 9);

/** @param {number} look */
const robot = (look) =>
  line("M0-12V-21", 2.5) +
  solid(circle(0, -23, 3.8)) +
  line("M-22 4H22", 9) +
  patch("#dfe4f2", CASING) +
  line(CASING, 2) +
  solid(box(-16.5, -6, 33, 17, 7)) +
  paint(look % 2 ? "yellow" : "teal", both(ROBOT_EYES[look % ROBOT_EYES.length])) +
  line("M-5 15.5Q0 18 5 15.5", 2);

defineArt("player-avatar", "-32 -32 64 64", ["look", "bot"], (value, bot) => {
  const look = Math.abs(Number.parseInt(value ?? "", 10) % ANIMALS.length) || 0;
  const { sky, fur, crown, face } = ANIMALS[look];
  const head = bot === null ? patch(fur, HEAD) + face : robot(look);
  const disc = circle(0, 0, 31);
  return paint("ink", patch(sky, disc), paint(fur, crown), head, line(disc, 2));
});
