/** `<player-avatar look="3" bot>`: an animal, or with `bot` the robot built like it. */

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
  // The rest are unlocked, and wear a golden ring.
  {
    // Dog
    sky: "#7fd0f0",
    fur: "#f3d3a0",
    crown: "",
    face:
      patch("#c98442", circle(9, 1, 7)) +
      both(patch("#7a4420", "M-11-15C-26-18-30 2-25 11C-18 14-15 0-11-15Z")) +
      paint("pink", line("M0 16V19", 6)) +
      EYES +
      SNOUT +
      solid(circle(0, 9.5, 3.2)),
  },
  {
    // Tiger
    sky: "#1d7a5f",
    fur: "#ff9420",
    crown: both(solid(circle(-15, -13, 7)) + patch("paper", circle(-15, -13, 3.3))),
    face:
      line("M0-13V-3M-5-10H5M-4-6H4", 2) +
      both(solid("M-21 1L-13 5L-21 7ZM-21 10L-13 11L-19 15Z")) +
      MUZZLE +
      EYES +
      SNOUT,
  },
  {
    // Hawk
    sky: "#e8544f",
    fur: "paper",
    crown: plump("M-12-8L-13-20L-5-15L-1-24L4-15L13-20L12-8Z", 3),
    face:
      both(
        patch("yellow", circle(-10, 2, 4.6)) +
          solid(circle(-9.5, 2, 2.4)) +
          line("M-16-5L-5-1", 2.8),
      ) + paint("#f0a013", plump("M-5 9Q0 2 5 9Q4 16 0 21Q-4 16-5 9Z", 2.5)),
  },
  {
    // Raccoon
    sky: "#c5e86c",
    fur: "#9a9bb3",
    crown: both(plump("M-19-2L-18-19L-5-12Z", 5) + patch("paper", "M-17-9L-16.5-17L-9-12Z")),
    face:
      both(patch("paper", "M-21 4Q-14-12-1-2V21Q-19 19-21 4Z")) +
      both(solid("M-21 7Q-13-8-2 1Q-3 9-17 13Z") + patch("paper", circle(-9, 3, 2.3))) +
      solid(circle(0, 13, 3)),
  },
  {
    // Bat
    sky: "#33257d",
    fur: "#a385ff",
    crown: both(
      plump("M-18 2Q-27-10-20-21Q-8-19-4-11Z", 2) +
        patch("pink", "M-17-7Q-21-12-18-17Q-12-15-10-11Z"),
    ),
    face:
      both(patch("#ffe27a", circle(-8.5, 2, 5)) + solid(circle(-8, 2, 2.5))) +
      both(paint("paper", plump("M-6.5 13L-4.5 18.5L-2.5 14Z", 1))) +
      line("M-9 11.5Q0 16.5 9 11.5", 2),
  },
  {
    // Phoenix
    sky: "#173182",
    fur: "#f0452f",
    crown:
      paint(
        "orange",
        solid("M-20 2Q-24-8-18-17Q-16-12-11-13Q-12-22 1-26Q0-19 7-17Q10-18 11-22Q23-12 20 2Z"),
      ) + patch("yellow", "M-11-8Q-9-18-2-21Q0-14 8-15Q12-12 11-8Z"),
    face:
      both(patch("yellow", "M-18-3Q-6-5-3 7Q-15 10-18-3Z")) +
      EYES +
      paint("yellow", plump("M-3 11H3L0 18Z", 2.5)),
  },
  {
    // Unicorn
    sky: "#8f6be0",
    fur: "paper",
    crown:
      paint("teal", solid(circle(-19, 3, 7.5))) +
      paint("pink", solid(circle(20, 1, 7.5) + circle(20, 12, 6))) +
      both(plump("M-18-5L-18-18L-8-12Z", 3)),
    face:
      patch("pink", "M-15-9Q-6-20 12-13Q6-2-15-9Z") +
      paint("yellow", plump("M-3.5-11L0-28L3.5-11Z", 2)) +
      patch("#ffd1e8", box(-10, 10, 20, 12, 6)) +
      both(line("M-12 3Q-8.5-1-5 3", 2.2) + solid(circle(-4, 15.5, 1.3))),
  },
  {
    // Dragon
    sky: "#2b1533",
    fur: "#27b38a",
    crown:
      both(
        paint("paper", plump("M-15-7Q-20-14-13-22Q-13-15-7-13Z", 2)) +
          plump("M-19-2L-27-4L-24 3L-27 8L-19 11Z", 1.5),
      ) + paint("orange", plump("M-4-13L0-21L4-13Z", 2)),
    face:
      both(patch("yellow", circle(-9, 0, 4.8)) + line("M-9-2V2", 2.4) + line("M-15-7L-5-4", 2.2)) +
      patch("#a5ecc4", box(-12, 7, 24, 14, 7)) +
      both(solid(circle(-5, 11.5, 1.6))) +
      line("M-6 16.5Q0 19 6 16.5", 1.6),
  },
];
const FIRST_UNLOCKED = 12;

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
  const ring = look < FIRST_UNLOCKED ? "" : paint("#ffc529", line(circle(0, 0, 28.8), 3));
  return paint("ink", patch(sky, disc), ring, paint(fur, crown), head, line(disc, 2));
});
