/** The pens that every drawing is made with. Each gives SVG markup, and `d` is path data. */

/** A color is a token's name or a hex value. @param {string} color */
const tone = (color) => `color="${color.startsWith("#") ? color : `var(--${color})`}"`;

/** @typedef {(how: string, ...parts: string[]) => string} Grouping */

/** @type {Grouping} With these attributes. */
export const group = (attributes, ...parts) => `<g ${attributes}>${parts.join("")}</g>`;

/** @type {Grouping} */
export const paint = (color, ...parts) => group(tone(color), ...parts);

/** @type {Grouping} */
export const moved = (transform, ...parts) => group(`transform="${transform}"`, ...parts);

/** @type {(drawing: string, x: number, y: number, scale?: number, degrees?: number) => string} */
export const place = (drawing, x, y, scale = 1, degrees = 0) =>
  moved(`translate(${x} ${y}) scale(${scale}) rotate(${degrees})`, drawing);

/** The left half of something, with its mirror image. @param {...string} half */
export const both = (...half) => half.join("") + moved("scale(-1 1)", ...half);

/** @type {(count: number, draw: (index: number) => string) => string} */
export const times = (count, draw) => Array.from({ length: count }, (_, i) => draw(i)).join("");

/** @param {string} d */
export const solid = (d) => `<path d="${d}" fill="currentColor"/>`;

/** @typedef {(d: string, width: number) => string} Pen */

/** @type {Pen} */
export const line = (d, width) => `<path d="${d}" stroke="currentColor" stroke-width="${width}"/>`;

/** @type {Pen} A filled path, grown by a line that rounds its corners. */
export const plump = (d, width) =>
  `<path d="${d}" fill="currentColor" stroke="currentColor" stroke-width="${width}"/>`;

/** @typedef {(color: string, d: string, width?: number) => string} ColoredPen */

/** @type {ColoredPen} An area. */
export const patch = (color, d) => `<path d="${d}" ${tone(color)} fill="currentColor"/>`;

const INK = "#1d1033";

/** @type {ColoredPen} An area with an ink outline. */
export const inked = (color, d, width = 2.4) =>
  `<path d="${d}" ${tone(color)} fill="currentColor" stroke="${INK}" stroke-width="${width}"/>`;

/** @type {ColoredPen} */
export const stroke = (color, d, width = 2.4) => paint(color, line(d, width));

/** @type {ColoredPen} A thick line with an ink outline. */
export const limb = (color, d, width = 2.4) =>
  stroke(INK, d, width + 4.6) + stroke(color, d, width);

/** @type {(color: string, d: string, ...spots: [x: number, y: number, scale?: number][]) => string} */
export const strew = (color, d, ...spots) =>
  spots.map((at) => place(patch(color, d), ...at)).join("");

/**
 * Light from above on whatever lies under this outline: `round` for a ball, `sheen` for a card,
 * `glow` for a spot of light.
 * @param {"round" | "sheen" | "glow"} kind
 * @param {string} d
 */
export const light = (kind, d) => `<path d="${d}" fill="url(#light-${kind})"/>`;
