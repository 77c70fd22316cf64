/** The characters that are earned: by feats, and then the ladder's rivals from the lowest rung up. */

import { blush, bowTie, CREAM, HEADS, PIP, ROSE, roundEars, SOOT, snout } from "./animals.js";
import { both, inked, limb, line, patch, place, solid, stroke, times } from "./draw.js";
import { box, circle, oval } from "./shapes.js";

/** @import { Character } from "./avatar.js" */

const TUFTED =
  "M0-24C16-24 26-17 29-4L38 4L32 7L36 13Q20 25 0 25T-36 13L-32 7L-38 4L-29-4C-26-17-16-24 0-24Z";

/** @type {Record<string, Character>} */
export const EARNED = {
  dog: {
    pose: "eager",
    fur: "#f5d29a",
    head: HEADS.pear,
    marks: patch("#cf8a45", oval(13, -5, 11, 13)) + patch(CREAM, oval(0, 14, 15, 11)),
    nose:
      both(inked("#8a4d24", "M-15-25C-34-30-46-4-41 9C-36 17-28 8-26-4Q-24-18-15-25Z")) +
      inked("ink", oval(0, 8, 4.6, 3)),
    tail: limb("#8a4d24", "M18 46Q36 46 38 30", 5.5),
    belly: CREAM,
    wears: inked("blue", "M-18 22Q0 30 18 22L0 42Z", 2),
    eyes: [11.5, -4, 1],
    smile: "tongue",
  },
  tiger: {
    pose: "proud",
    fur: "#ff9420",
    head: TUFTED,
    ears: roundEars("#ff9420", "#fff", 22, -22, 9),
    marks:
      both(
        patch("#fff", "M-36 12Q-18 2 .2 7V25Q-20 25-36 12Z"),
        solid("M-30-5L-21 1L-33 1ZM-33 7L-21 8L-30 13Z"),
      ) +
      solid("M-10-22L0-17L10-22L0-21ZM-7-16L0-11L7-16L0-15Z") +
      line("M0-23V-10", 2),
    nose: snout("#ff7d9c"),
    tail:
      limb("#ff9420", "M18 47C44 52 34 30 43 24", 6) +
      line("M29 44L31 51M35 37L42 39M36 27L42 31", 2.4),
    belly: "#fff",
    girth: 24,
    lids: [0.24, 16],
    iris: "#3fbf7a",
    smile: "fangs",
  },
  hawk: {
    pose: "folded",
    fur: "#fffaf5",
    head: "M0-25Q8-34 22-35L19-28L31-28L25-20Q31-8 30 6L33 20L22 18L19 28L9 24L0 31L-9 24L-19 28L-22 18L-33 20L-30 6C-31-14-18-25 0-25Z",
    marks: both(patch("#d8c7b8", "M-27-8L-4-2L-8 6Q-22 10-27-8Z")),
    tail: both(inked("#6e4224", "M-16 26Q-36 18-46 24Q-44 32-38 34Q-40 42-32 43Q-30 50-18 48Z")),
    coat: "#94592e",
    lids: [0.34, 22],
    iris: "#ffc21a",
    beak: "#ffb020",
    mouth: [13, 1.25],
  },
  raccoon: {
    pose: "sly",
    fur: "#a3a6c2",
    head: TUFTED,
    ears: both(
      inked("#a3a6c2", "M-28-8Q-36-26-28-35Q-14-33-8-22Z"),
      patch(SOOT, "M-26-16Q-29-24-26-29Q-19-27-16-21Z"),
    ),
    marks: both(
      patch("#fff", "M-31-2Q-16-22 .2-8V25Q-16 24-26 18Z"),
      patch(SOOT, "M-35 5Q-18-20 .2-5V1Q-8 5-12 9Q-24 13-35 5Z"),
    ),
    nose: snout("ink", 9),
    tail:
      inked("#a3a6c2", "M16 50C42 56 52 36 44 20C32 22 28 34 16 38Z") +
      stroke(SOOT, "M36 27L45 33M30 35L40 43M24 41L29 49", 4),
    coat: "#fff",
    arms: SOOT,
    wears: stroke(SOOT, "M-17 30Q0 35 17 30M-19 38Q0 43 19 38M-17 46Q0 50 17 46", 3.6),
    girth: 20,
    eyes: [13.5, -2, 0.85],
    lid: SOOT,
    lash: "#fff",
    smile: "smirk",
    mouth: [16, 0.9],
  },
  bat: {
    pose: "eager",
    fur: "#8f72e8",
    head: "M0-19L4-25L6-19C20-18 28-8 28 4S16 24 0 24S-28 16-28 4S-18-19-5-19L-3-24Z",
    ears: both(
      inked("#8f72e8", "M-25 0C-44-12-42-32-37-43C-20-38-10-28-8-16Z"),
      patch(ROSE, "M-25-9Q-37-18-34-35Q-20-29-16-17Z"),
    ),
    marks: blush(19, 11),
    nose: place(snout("#ff7d9c"), 0, 3, 0.7),
    tail: both(
      inked("#5b3fb5", "M-14 28Q-32 10-49 20Q-52 32-48 42Q-42 35-37 45Q-30 38-24 48L-14 44Z"),
    ),
    belly: "#cdbcff",
    girth: 17,
    eyes: [12, -1, 1.1],
    iris: "#ff5c8a",
    smile: "fangs",
    stature: 0.92,
  },
  phoenix: {
    pose: "proud",
    fur: "#f5492f",
    head: HEADS.round,
    ears:
      inked(
        "orange",
        "M-28 4Q-44-8-38-26Q-34-18-27-19Q-30-36-16-44Q-16-34-9-33Q-8-48 8-53Q4-40 13-34Q19-36 20-43Q32-32 27-19Q34-19 38-26Q44-8 28 4Z",
      ) +
      patch("yellow", "M-18-18Q-20-28-16-32Q-12-26-5-26Q-5-37 1-42Q2-30 12-27L18-31Q22-24 18-18Z"),
    marks: both(patch("yellow", "M-29-10Q-8-16-2 4Q-22 16-29-10Z")),
    tail: both(inked("orange", "M-14 46Q-44 52-47 22Q-40 30-35 28L-34 20Q-26 32-14 30Z")),
    belly: "yellow",
    girth: 19,
    beak: "#ffe9a0",
    mouth: [14, 0.9],
  },
  unicorn: {
    pose: "wave",
    fur: "#fffaff",
    head: "M0-24C17-24 25-14 25-2C25 6 22 9 22 15C22 24 12 28 0 28S-22 24-22 15C-22 9-25 6-25-2C-25-14-17-24 0-24Z",
    ears:
      inked("teal", "M16-4C44-4 30 18 42 26C28 36 14 26 14 14Z") +
      inked("purple", "M6-26C34-32 34-6 40 4C30 12 18 4 16-6Z") +
      both(
        inked("#fffaff", "M-23-10Q-32-24-27-34Q-15-30-11-20Z"),
        patch(ROSE, "M-22-17L-24-28L-16-21Z"),
      ),
    marks: patch("#ffd1e8", oval(0, 18, 21, 10)) + both(solid(oval(-6, 13, 1.2, 1.7))),
    nose:
      inked("yellow", "M-6-23L0-53L6-23Z") +
      line("M-4-31L4-35M-2.5-40L2-43", 1.4) +
      inked("pink", "M14-22C6-32-20-30-25-8Q-14-10-9-16Q2-12 14-22Z"),
    girth: 20,
    belly: "#ffd1e8",
    eyes: [12, -1, 0.95],
    mouth: [19, 0.8],
  },
  dragon: {
    pose: "proud",
    fur: "#22bf94",
    head: "M0-25C16-25 25-17 26-4C36 8 30 26 0 26S-36 8-26-4C-25-17-16-25 0-25Z",
    ears:
      both(
        inked(CREAM, "M-21-16C-34-24-32-38-24-45Q-24-30-10-23Z"),
        inked("orange", "M-24-10L-42-14L-37-5L-43 2L-28 6Z"),
      ) + inked("orange", "M-7-23L0-36L7-23Z"),
    marks: patch("#b3f2cf", oval(0, 15, 23, 10.5)) + both(solid(oval(-6, 9, 1.8, 1.3))),
    tail: limb("#22bf94", "M18 46Q40 50 41 34", 6) + inked("orange", "M33 35L43 20L49 37Z"),
    belly: "#ffe9a0",
    wears: line("M-11 34H11M-11 41H11", 1.2),
    girth: 24,
    eyes: [12.5, -6, 0.98],
    lids: [0.28, 16],
    iris: "#ffc21a",
    smile: "fangs",
    mouth: [15, 1.1],
  },
  pipMouse: PIP,
  wafflesWalrus: {
    pose: "proud",
    fur: "#c98d6b",
    head: "M0-24C18-24 26-14 28-2C40 16 26 28 0 28S-40 16-28-2C-26-14-18-24 0-24Z",
    nose:
      both(
        inked("#fff", "M-15 14Q-17 30-11 39Q-7 28-7 14Z", 2),
        inked("#f0cfae", oval(-9.5, 9, 11.5, 7.5), 2),
      ) +
      both(solid(circle(-14, 8, 0.9) + circle(-9, 12, 0.9) + circle(-15, 12, 0.9))) +
      inked("ink", oval(0, 3, 4, 2.6)) +
      inked("#fff", "M-16-26C-34-34-22-52-10-46C-6-56 10-56 13-46C28-50 32-32 16-26Z") +
      inked("#fff", "M-17-28Q0-32 17-28V-19Q0-23-17-19Z"),
    coat: "#fff",
    wears: solid(circle(0, 37, 1.6) + circle(0, 44, 1.6)),
    girth: 30,
    eyes: [13, -8, 0.75],
    mouth: [19, 0.7],
  },
  bongoMonkey: {
    pose: "flap",
    fur: "#9c5a30",
    head: "M0-25L-2-34L6-28L11-35L13-24C23-19 27-10 27 2C27 18 16 26 0 26S-27 18-27 2C-27-14-16-25 0-25Z",
    ears: roundEars("#9c5a30", "#ffcfa0", 33, 0, 11),
    marks:
      both(patch("#ffcfa0", circle(-10, -4, 12))) +
      patch("#ffcfa0", oval(0, 13, 20, 12)) +
      both(solid(circle(-2, 6, 1.1))),
    tail: limb("#9c5a30", "M16 47C50 54 50 22 38 24S36 38 41 34", 3.5),
    coat: "#19c2c9",
    arms: "#9c5a30",
    wears: times(5, (i) =>
      inked(["pink", "yellow"][i % 2], circle(i * 7.5 - 15, 33 - (i - 2) ** 2 * 1.6, 4.4), 1.4),
    ),
    girth: 19,
    eyes: [10, -4, 0.95],
    smile: "open",
    mouth: [13, 1.25],
  },
  ottoOctopus: {
    pose: "sly",
    fur: "#f06ab8",
    head: "M0-28C22-28 33-14 31 2C30 16 20 25 0 25S-30 16-31 2C-33-14-22-28 0-28Z",
    marks: patch("#ffa8dc", circle(-22, -12, 3) + circle(24, -9, 2.2) + circle(20, -16, 3)),
    nose:
      inked("#5b4a8a", "M-15-26L-19-51Q0-56 16-52L14-26Z") +
      inked("red", "M-16-34H15L14-26H-15Z", 2) +
      limb("#5b4a8a", "M-25-24Q0-28 24-25", 2.6),
    tail: both(limb("#f06ab8", "M-12 46C-34 56-46 44-40 38M-14 34C-34 40-48 26-41 16", 6.5)),
    wears: bowTie("#5b4a8a"),
    girth: 18,
    eyes: [13, -1, 1.08],
    lids: [0.36, -4],
    smile: "smirk",
  },
  sprocketRobot: {
    fur: "#b9d3e8",
    head: box(-30, -24, 60, 49, 11),
    ears:
      both(inked("orange", box(-38, -8, 12, 20, 4))) +
      limb("#b9d3e8", "M0-24V-37", 2) +
      inked("red", circle(0, -40, 5)),
    marks: inked("#5fe8d8", box(-24, -15, 48, 24, 9), 1.8) + both(solid(circle(-23, 18, 1.4))),
    coat: "#8aa6c7",
    wears:
      inked("ink", box(-11, 32, 22, 12, 3)) +
      times(3, (i) => patch(["red", "yellow", "green"][i], circle(i * 6.5 - 6.5, 38, 2.4))),
    eyes: [12, -3, 0.95],
    iris: "orange",
    mouth: [15, 0.85],
    smile: "wide",
  },
  lunaMoth: {
    pose: "dozy",
    fur: "#e6dcff",
    head: "M0-21C18-21 28-10 28 3S16 24 0 24S-28 16-28 3S-18-21 0-21Z",
    ears: both(
      stroke(
        "teal",
        "M-6-20Q-10-36-26-42M-9-29L-17-27M-9-29L-6-37M-14-35L-23-33M-14-35L-13-43M-20-39L-28-37M-20-39L-20-46",
        2.6,
      ),
    ),
    marks: patch("purple", "M3-19A6 6 0 1 0 5-9A5.2 5.2 0 0 1 3-19Z") + blush(20, 12),
    tail: both(
      inked("pink", "M-10 34C-44 26-46 56-28 53Q-16 52-10 40Z"),
      inked("teal", "M-10 30C-24-4-52-10-50 12S-32 40-10 36Z"),
      inked("#2b1470", circle(-39, 15, 5), 1.4),
    ),
    coat: "#6b4ad1",
    wears: inked("#fff", "M-19 20Q-24 30-14 30Q-12 37-5 33Q0 39 5 33Q12 37 14 30Q24 30 19 20Z", 2),
    girth: 16,
    eyes: [12.5, 1, 1.1],
    lids: [0.4, -6],
    lid: "purple",
    iris: "#e83ea0",
    mouth: [15, 0.7],
  },
  billyGoat: {
    pose: "eager",
    fur: "#f4ead8",
    head: "M0-25C16-25 24-16 24-4C24 8 18 24 7 26L0 38L-7 26C-18 24-24 8-24-4C-24-16-16-25 0-25Z",
    ears: both(
      inked("#d99a4e", "M-6-22C-10-48-42-46-40-22Q-34-34-26-30Q-20-27-19-16Z"),
      line("M-13-35L-19-27M-24-40L-25-31", 1.4),
      inked("#f4ead8", "M-22-10Q-38-12-45 0Q-32 7-22 0Z"),
    ),
    marks: patch("#e8c9b0", oval(0, 15, 13, 10)) + line("M-3 8L0 11L3 8", 2),
    nose: inked("red", "M-21-19Q0-25 21-19L24-12Q0-18-24-12Z", 2),
    coat: "#2fae62",
    wears: both(stroke("#fff", "M-11 27L-13 49", 2.6)),
    eyes: [12, -3, 0.92],
    lids: [0.2, 16],
    iris: "#ffb020",
    smile: "teeth",
    mouth: [16, 0.85],
  },
  slickCrocodile: {
    pose: "folded",
    fur: "#4fa84a",
    head: "M0-22C14-22 23-18 24-4C42-2 42 26 0 26S-42-2-24-4C-23-18-14-22 0-22Z",
    marks:
      patch("#d3e89a", "M-33 15Q0 22 33 15C24 30-24 30-33 15Z") +
      both(solid(oval(-6, 5, 1.8, 1.3)), line("M-11 4Q-7-1-2 2", 1.4)),
    nose:
      inked("#5b4a8a", "M-19-22L-16-41Q-6-44 0-39Q8-45 17-41L20-25Z") +
      inked("yellow", "M-18-29L19-32L20-25L-19-21Z", 1.8) +
      inked("#5b4a8a", "M-35-17Q-4-27 35-28Q30-19 0-18T-35-17Z"),
    tail: inked("#4fa84a", "M16 51Q48 52 48 24L42 31L38 27L35 36L29 33L26 40L18 37Z"),
    coat: "#5b4a8a",
    wears:
      inked("#fff", "M-9 25L0 46L9 25Z", 1.6) + inked("red", "M0 27L3.5 38L0 45L-3.5 38Z", 1.4),
    girth: 24,
    eyes: [11.5, -9, 0.9],
    lids: [0.48, 6],
    iris: "#ffc21a",
    smile: "jaws",
    mouth: [14, 1.3],
  },
  gnashShark: {
    pose: "proud",
    fur: "#5d8fc9",
    head: "M0-28C20-28 35-6 35 9S18 28 0 28S-35 24-35 9S-20-28 0-28Z",
    ears: inked("#4672ad", "M-11-24Q-6-46 15-51Q9-42 11-39L8-36L12-34L14-22Z"),
    marks:
      patch("#f0f6ff", "M-35 10Q0-4 35 10C34 34-34 34-35 10Z") +
      both(line("M-30-2L-26 1M-28-7L-24-4", 1.4)) +
      stroke("#ffb3c7", "M15-21L21-13M15-16L21-18", 1.8),
    tail: inked("#4672ad", "M20 48Q34 50 38 44L49 47Q44 38 48 24Q38 28 35 37L22 36Z"),
    coat: "#5b4a8a",
    arms: "#5d8fc9",
    belly: "#f0f6ff",
    girth: 27,
    eyes: [15, -7, 0.85],
    lids: [0.36, 24],
    iris: "red",
    smile: "jaws",
    mouth: [13, 1.55],
    stature: 1.04,
  },
  duchessElephant: {
    pose: "sly",
    fur: "#b3a6d9",
    head: HEADS.egg,
    ears: both(
      inked("#b3a6d9", "M-20-16C-36-38-54-22-49 0S-34 28-22 12Z"),
      patch("#f0bfe0", "M-26-10C-36-26-47-16-43 0S-33 16-27 8Z"),
      inked("teal", circle(-35, 23, 3), 1.6),
    ),
    marks: blush(20, 10),
    nose:
      stroke("ink", "M0 5C-2 20 12 22 17 13", 12.6) +
      stroke("#b9adde", "M0 1V5C-2 20 12 22 17 13", 8.4) +
      line("M-2 7H2M-1 12L3 11", 1.1) +
      inked("yellow", "M-14-24L-17-38L-7-33L0-45L7-33L17-38L14-24Q0-28-14-24Z", 2) +
      inked("teal", circle(0, -33, 2.6), 1.2) +
      stroke("yellow", `${circle(13, -5, 9.4)}M22-2Q27 10 24 22`, 1.6),
    coat: "#b3205c",
    wears: times(7, (i) => inked("#fff", circle(i * 5.4 - 16.2, 34 - (i - 3) ** 2 * 0.9, 3), 1.2)),
    girth: 27,
    eyes: [13, -5, 0.88],
    lids: [0.46, 0],
    lid: "#7f5fd1",
    mouth: [19, 0.6],
    stature: 1.04,
  },
};
