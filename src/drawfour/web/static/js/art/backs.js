/** The card backs that are earned. Each is a field's color and a picture to crop to it. */

import { both, inked, light, paint, patch, place, plump, strew, stroke, times } from "./draw.js";
import { box, burst, circle, DAY, SPARKLE } from "./shapes.js";

const GOLD = "#f2c14e";
const HEXAGON = "M0-11L9.5-5.5V5.5L0 11L-9.5 5.5V-5.5Z";
const SEED = "M0-5Q4 1 3 3A3.2 3.2 0 0 1-3 3Q-4 1 0-5Z";
const PINE = "M0-32L8-18H4L12-5H2V2H-2V-5H-12L-4-18H-8Z";
const SAILS = inked("red", "M-2-2V-40Q-20-22-23-2Z") + inked("paper", "M3-2V-46Q22-26 21-2Z");
const HULL = inked("#a8652f", "M-25 2H25Q21 18 10 18H-10Q-21 18-25 2Z");
const BEE =
  inked("#e6f7ff", "M-2-10C-24-22-12-40-3-28ZM3-10C22-26 8-40 1-27Z") +
  paint("ink", plump("M-28 2L-18-2V6Z", 2)) +
  inked("#ffe14d", box(-21, -13, 44, 29, 14.5)) +
  stroke("ink", "M-10-9V12M2-10V13", 6) +
  patch("ink", circle(14, -2, 2.3)) +
  stroke("ink", "M12 6Q16 8 19 4", 1.5);
const ROCKET =
  patch("orange", "M-9 26Q-12 44 0 60Q12 44 9 26Z") +
  patch("yellow", "M-5 26Q-6 38 0 47Q6 38 5 26Z") +
  paint("red", plump("M-13 6L-24 20V32L-9 25ZM13 6L24 20V32L9 25Z", 2)) +
  patch("paper", "M0-46C20-28 18 8 11 27H-11C-18 8-20-28 0-46Z") +
  patch("red", "M0-46Q9-38 12.5-25H-12.5Q-9-38 0-46Z") +
  inked("teal", circle(0, -8, 7.5));
const CROWN =
  paint(GOLD, plump("M-18-8L-9 1L0-13L9 1L18-8L14 10H-14Z", 2)) +
  stroke(GOLD, "M-13 16H13", 3.4) +
  patch(GOLD, circle(-19, -11, 3) + circle(0, -17, 3) + circle(19, -11, 3)) +
  patch("red", circle(0, 4, 3));

/** @type {(x: number, y: number) => string} One on the left, which leans to the middle. */
const seed = (x, y) => place(patch("ink", SEED), -x, y, 1.25, x * 0.7);

/** @type {Record<string, () => [field: string, ...picture: string[]]>} */
export const BACKS = {
  sunrise: () => [
    "#e8466b",
    times(9, (i) => place(patch("#ff8a5c", "M0 0L-17-120H17Z"), 50, 88, 1, i * 32 - 128)),
    light("glow", circle(50, 84, 60)),
    patch("#ffe9a0", circle(50, 84, 31)),
    patch("yellow", circle(50, 84, 25)),
    patch("#c93d6b", "M0 100Q22 82 50 98T100 94V150H0Z"),
    patch("#8c2a6b", "M0 112Q30 126 58 110T110 116V150H0Z"),
    patch("#521c55", "M0 132Q24 118 52 132T104 128V150H0Z"),
    stroke("#521c55", "M17 32q5-5 8 1q4-6 9-3M62 24q4-4 6.5 1q3-5 7.5-2", 2),
  ],
  waves: () => [
    "#27308f",
    light("glow", circle(72, 30, 44)),
    patch("#fff6c9", circle(72, 30, 12)),
    strew("#fff6c9", SPARKLE, [18, 20, 0.5], [40, 12, 0.3], [14, 44, 0.3]),
    place(SAILS + HULL, 42, 66, 1, -5),
    ...["#62cfe6", "#2fa5dc", "#1f74cc", "#1a4aa8", "#173182"].map((color, i) => {
      const swell = `M${i % 2 ? -18 : -30} ${77 + i * 13}${"q12 13 25 0".repeat(6)}V150H-30Z`;
      return patch(color, swell) + stroke("paper", swell, 1.5);
    }),
  ],
  melon: () => [
    "#0c5c38",
    patch("#8fdc6a", circle(50, 62, 76)),
    patch("#f4ffd9", circle(50, 58, 72)),
    patch("#e02a55", circle(50, 53, 70)),
    patch("#f7486a", circle(50, 20, 58)),
    strew("ink", SEED, [50, 26, 1.25], [50, 84, 1.25]),
    place(both(seed(26, 36), seed(13, 60), seed(34, 72), seed(21, 97)), 50, 0),
  ],
  honey: () => [
    "#6b2f05",
    times(54, (i) => {
      const [row, column] = [Math.floor(i / 6), i % 6];
      const color = ["#e8920c", "#c46d08", "#f7b21c"][(i * 7 + row * 2) % 3];
      return place(patch(color, HEXAGON), column * 22 - (row % 2 ? 5 : 16) + 11, row * 19 - 1);
    }),
    light("glow", circle(50, 76, 50)),
    place(BEE, 52, 82, 1.15, -14),
  ],
  rocket: () => [
    "#1d1a55",
    patch("#2c2878", "M0 96Q50 70 100 18V74Q56 118 0 134Z"),
    strew("#ffe9a0", SPARKLE, [20, 22, 0.7], [84, 96, 0.55], [14, 70, 0.4]),
    strew("#ffe9a0", SPARKLE, [46, 14, 0.3], [58, 134, 0.35]),
    patch("pink", circle(82, 130, 11)),
    stroke("#ffd1e8", "M64 135Q84 134 99 121", 2.2),
    place(ROCKET, 53, 68, 1, 24),
  ],
  peaks: () => [
    "#2b1a6b",
    stroke("#1fe0d055", "M-5 50C25 0 55 62 105 14", 20),
    stroke("#ff5cb855", "M-5 68C25 22 55 80 105 34", 14),
    strew("paper", SPARKLE, [20, 16, 0.55], [58, 14, 0.3], [86, 58, 0.35]),
    patch("#9d8ae0", "M-10 100L20 58L46 96Z"),
    patch("#5d52b8", "M8 116L60 36L116 116Z"),
    patch("#47409c", "M60 36L116 116H70L56 78Z"),
    patch("paper", "M60 36L77 60L67 57L61 68L53 58L42 64Z"),
    patch("#1f8a74", "M0 112Q40 98 100 116V150H0Z"),
    strew("#0f5550", PINE, [16, 132, 1.1], [36, 140, 0.85], [68, 138, 0.9], [86, 130, 1.15]),
  ],
  harlequin: () => [
    "ink",
    times(25, (i) => {
      const [row, column] = [Math.floor(i / 5), i % 5];
      const diamond = patch(DAY[(column + row * 2) % 4], "M0-17.75L11.5 0L0 17.75L-11.5 0Z");
      const pearl = patch("paper", circle(11.5, 17.75, 2.4));
      return place(diamond + pearl, 4 + column * 23, 4 + row * 35.5);
    }),
  ],
  royal: () => [
    "#123f38",
    place(patch("#1b5a4e", burst(18, 110, 30)), 50, 75),
    stroke(GOLD, box(11, 11, 78, 128, 4), 1.6),
    strew(GOLD, SPARKLE, [50, 27, 0.8], [50, 123, 0.8]),
    strew(GOLD, SPARKLE, [21, 21, 0.4], [79, 21, 0.4], [21, 129, 0.4], [79, 129, 0.4]),
    patch("#0c2b27", circle(50, 75, 31)),
    stroke(GOLD, circle(50, 75, 31)),
    place(CROWN, 50, 75),
  ],
};
