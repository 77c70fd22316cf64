/**
 * `<ui-icon name="menu">`: 1em wide and in the text's color, but for the quick reactions,
 * which have colors of their own.
 */

import { line, moved, paint, place, plump, solid } from "./draw.js";
import { defineArt, pick, svg } from "./element.js";
import { REACTIONS } from "./reactions.js";
import { box, circle } from "./shapes.js";
import { MARKS } from "./symbols.js";

/** @param {string} d */
const pen = (d) => line(d, 2.3);
/** @param {[x: number, y: number][]} points */
const dots = (...points) => solid(points.map(([x, y]) => circle(x, y, 1.35)).join(""));

const SOMEONE = `${circle(9, 7.5, 4)}M2.5 20.5C2.5 13 15.5 13 15.5 20.5`;
const RING = circle(12, 12, 9.5);
const SPEAKER = plump("M3 10H6L11 5.5V18.5L6 14H3Z", 2.3);
const TURN = pen("M19.5 15A8 8 0 1 1 18 6.7L20 9M20.5 3.5V9.5H14.5");

/** @type {Record<string, string>} */
const ICONS = {
  menu: pen("M4 6H20M4 12H20M4 18H20"),
  close: pen("M6 6L18 18M18 6L6 18"),
  sound: SPEAKER + pen("M15.3 9Q17.3 12 15.3 15M18.8 6Q23.3 12 18.8 18"),
  mute: SPEAKER + pen("M16 9.3L21.4 14.7M21.4 9.3L16 14.7"),
  pause: plump("M7 5H9V19H7ZM15 5H17V19H15Z", 2.3),
  play: plump("M7.5 5L19 12L7.5 19Z", 2.3),
  previous: plump("M18 6L9.5 12L18 18Z", 2.3) + pen("M5.5 5.5V18.5"),
  next: plump("M6 6L14.5 12L6 18Z", 2.3) + pen("M18.5 5.5V18.5"),
  person: pen(`${circle(12, 7.5, 4.2)}M4.5 20.5C4.5 12.5 19.5 12.5 19.5 20.5`),
  clock: pen(`${RING}M12 7V12L15.5 14`),
  plus: pen("M12 5V19M5 12H19"),
  minus: pen("M5 12H19"),
  chat: pen("M7 4H17Q21 4 21 8V13Q21 17 17 17H12L7 21V17Q3 17 3 13V8Q3 4 7 4ZM8 10.5H16"),
  smile: pen(`${RING}M8 14.5Q12 18.5 16 14.5`) + dots([9, 9.5], [15, 9.5]),
  hint: pen("M9 17C9 14 5.5 13.5 5.5 9A6.5 6.5 0 0 1 18.5 9C18.5 13.5 15 14 15 17ZM10 21H14"),
  log: pen("M9 6H20M9 12H20M9 18H16") + dots([4.5, 6], [4.5, 12], [4.5, 18]),
  rules: pen("M12 6.5Q8 3.5 2.5 4.5V18Q8 17 12 20Q16 17 21.5 18V4.5Q16 3.5 12 6.5V20"),
  home: pen("M4 10.5L12 3L20 10.5V20.5H15V14H9V20.5H4Z"),
  share: pen("M12 15V3M8 7L12 3L16 7M5 12V18Q5 21 8 21H16Q19 21 19 18V12"),
  copy: pen(`${box(9, 8, 11.5, 13, 2.5)}M4.5 16V6Q4.5 3.5 7 3.5H15`),
  screen: pen(`${box(2.5, 4, 19, 12.5, 2.5)}M8 20.5H16M12 17V20`),
  lock: pen(`${box(4.5, 11, 15, 10, 2.5)}M12 15V17`) + pen("M8 11V7A4 4 0 0 1 16 7V11"),
  crown: plump("M3 8L8 12L12 5L16 12L21 8L19 18.5H5Z", 2.3),
  down: pen("M5 8.5L12 15.5L19 8.5"),
  clockwise: TURN,
  anticlockwise: moved("matrix(-1 0 0 1 24 0)", TURN),
  settings: pen(`M3 7H5M12 7H21M3 17H12M19 17H21${circle(8.5, 7, 3)}${circle(15.5, 17, 3)}`),
  edit: pen("M4 20L5 15L16.5 3.5L20.5 7.5L9 19ZM13.5 6.5L17.5 10.5"),
  check: pen("M4.5 13L9.5 18L19.5 6.5"),
  language: line(`${RING}M3 12H21M12 2.5Q4 12 12 21.5Q20 12 12 2.5`, 2),
  trophy:
    plump("M7.5 4H16.5V10A4.5 4.5 0 0 1 7.5 10Z", 2.3) +
    line("M7 6H3Q3 12 8 12M17 6H21Q21 12 16 12M12 15V20M8 20.5H16", 2),
  remove: pen(`${SOMEONE}M17 11H22`),
  people: pen(`${SOMEONE}M17 4Q21.5 7.5 17 11M18.5 15.5Q21.5 17 21.5 20.5`),
  download: pen("M12 3.5V15M7 10.5L12 15.5L17 10.5M4.5 20.5H19.5"),
  upload: pen("M12 15.5V4M7 8.5L12 3.5L17 8.5M4.5 20.5H19.5"),
  leave: pen("M10 3.5H7Q4 3.5 4 6.5V17.5Q4 20.5 7 20.5H10M10 12H21M16.5 7.5L21 12L16.5 16.5"),
  eye: pen("M2 12C7 3 17 3 22 12C17 21 7 21 2 12Z") + solid(circle(12, 12, 3.2)),
  help:
    line(RING + circle(12, 12, 4), 1.6) +
    line("M6.8 6.8L7.8 7.8M17.2 6.8L16.2 7.8M6.8 17.2L7.8 16.2M17.2 17.2L16.2 16.2", 4.6),
  keyboard:
    pen(box(1.5, 4.5, 21, 15, 2.5)) +
    line(
      "M6 9h.5m3.3 0h.5m3.4 0h.5m3.3 0h.5M6 12h.5m3.3 0h.5m3.4 0h.5m3.3 0h.5M6 15.5h.5M10 15.5h8",
      1.8,
    ),
};

for (const name of ["skip", "reverse", "swap", "shuffle", "flip", "bolt"]) {
  ICONS[name] = place(MARKS[name](0), 12, 12, 0.44);
}
ICONS["no-bolt"] = line("M14 3L6 13.5H11L10 21L18 10.5H13Z", 1.5) + pen("M3.5 3.5L20.5 20.5");

defineArt("ui-icon", ["name"], (name) => {
  const reaction = pick(REACTIONS, name);
  const drawing = reaction ? paint("ink", place(reaction, 12, 12, 0.33)) : pick(ICONS, name);
  return svg("0 0 24 24", drawing ?? "");
});
