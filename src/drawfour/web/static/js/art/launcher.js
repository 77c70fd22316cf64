/**
 * `<card-launcher>`: Attack's machine, a little monster that spits cards out, in a card's box.
 * The class `whirring` shakes it for as long as it is set; `firing` and `blank` each play once,
 * in 600 ms. Under reduced motion each is a still pose.
 */

import { both, group, inked, light, limb, line, paint, patch, place, times } from "./draw.js";
import { defineArt, svg } from "./element.js";
import { box, burst, circle, DAY } from "./shapes.js";

const BODY = "M26 46H74Q91 46 93 64L97 122Q98 141 79 141H21Q2 141 3 122L7 64Q9 46 26 46Z";

const CARD =
  inked("paper", box(-15, -52, 30, 45, 5)) + patch("#6c30cc", box(-11.5, -48.5, 23, 38, 2.5));
const BUTTON = inked("yellow", circle(0, 0, 15)) + patch("red", burst(8, 10.5, 5.5));
const FLASH = inked("yellow", burst(12, 46, 32)) + patch("#fff", burst(12, 34, 22));

/** @type {import("./draw.js").Grouping} One that the sheet moves or hides. */
const part = (name, ...parts) => group(`class="launcher-${name}"`, ...parts);

const EYE =
  inked("#fff", circle(-17, 0, 12)) +
  part("pupil", patch("ink", circle(-15, 1, 6)), patch("#fff", circle(-13, -1.5, 2))) +
  part("lid", inked("#c41d38", "M-29 1a12 12.5 0 1 1 24 0Z")) +
  part("brow", line("M-30-14L-6-7", 5));

const MACHINE = paint(
  "ink",
  part("flash", place(FLASH, 50, 32)),
  part("cards", ...[-16, 16, 0].map((degrees) => place(CARD, 50, 60, 1, degrees))),
  inked("#8aa6c7", box(12, 134, 28, 14, 6) + box(60, 134, 28, 14, 6)),
  part(
    "body",
    inked("red", BODY),
    inked("#3a2a66", "M4.5 100Q50 90 95.5 100L97 122Q98 141 79 141H21Q2 141 3 122Z"),
    light("round", BODY),
    paint("#ffffff99", line("M13 72Q13 60 19 56", 3)),
    inked("yellow", box(16, 38, 68, 14, 6)),
    times(5, (i) => line(`M${25 + i * 13} 40l-5 10`, 4)),
    place(both(EYE), 50, 73),
    limb("#dfe8f5", circle(50, 115, 18), 3),
    part("button", place(BUTTON, 50, 115)),
    times(4, (i) => {
      const [x, y] = [i % 2 ? 83 : 17, i < 2 ? 111 : 127];
      return light("glow", circle(x, y, 9)) + inked(DAY[i], circle(x, y, 4.6), 1.6);
    }),
  ),
);

defineArt("card-launcher", [], () => svg("0 0 100 150", MACHINE));
