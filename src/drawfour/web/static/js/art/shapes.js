/**
 * Outlines, as path data. Among them is each color's own, so that nobody needs to tell hues apart:
 * `<color-shape color="red">`.
 */

import { inked } from "./draw.js";
import { defineArt, pick, svg } from "./element.js";

/** @type {(x: number, y: number, rx: number, ry: number) => string} */
export const oval = (x, y, rx, ry) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0Z`;

/** @type {(x: number, y: number, r: number) => string} */
export const circle = (x, y, r) => oval(x, y, r, r);

/** @type {(x: number, y: number, width: number, height: number, corner: number) => string} */
export function box(x, y, width, height, r) {
  const [across, down, arc] = [width - 2 * r, height - 2 * r, `a${r} ${r} 0 0 1 `];
  return `M${x + r} ${y}h${across}${arc}${r} ${r}v${down}${arc}${-r} ${r}h${-across}${arc}${-r} ${-r}v${-down}${arc}${r} ${-r}Z`;
}

/** @type {(points: number, outer: number, inner: number) => string} */
export function burst(points, outer, inner) {
  const corners = Array.from({ length: points * 2 }, (_, i) => {
    const [angle, r] = [(i * Math.PI) / points, i % 2 ? inner : outer];
    return `${(r * Math.sin(angle)).toFixed(1)} ${(-r * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${corners.join("L")}Z`;
}

export const SPARKLE = "M0-10Q1-1 9 0Q1 1 0 10Q-1 1-9 0Q-1-1 0-10Z";
export const DROP = "M0-9Q6-1 6 3A6 6 0 0 1-6 3Q-6-1 0-9Z";

export const DAY = ["red", "yellow", "green", "blue"];
export const NIGHT = ["pink", "teal", "orange", "purple"];

/**
 * Heart, sun, leaf and diamond; clover, hexagon, triangle and star. Each has room for a numeral
 * at the origin and reaches about 42 from it.
 * @type {Record<string, string>}
 */
export const SHAPES = {
  red: "M0-28C12-42 40-37 40-10C40 13 20 31 4 41Q0 43-4 41C-20 31-40 13-40-10C-40-37-12-42 0-28Z",
  yellow: circle(0, 0, 37),
  green: "M0-35H31Q35-35 35-31V0A35 35 0 0 1 0 35H-31Q-35 35-35 31V0A35 35 0 0 1 0-35Z",
  blue: "M-5-41Q0-45 5-41Q23-24 39-4Q42 0 39 4Q23 24 5 41Q0 45-5 41Q-23 24-39 4Q-42 0-39-4Q-23-24-5-41Z",
  pink: "M0-31A19.5 19.5 0 1 1 31 0A19.5 19.5 0 1 1 0 31A19.5 19.5 0 1 1-31 0A19.5 19.5 0 1 1 0-31Z",
  teal: "M-3-41Q0-43 3-41L34-23Q37-21 37-18V18Q37 21 34 23L3 41Q0 43-3 41L-34 23Q-37 21-37 18V-18Q-37-21-34-23Z",
  orange: "M-5-44Q0-49 5-44Q33-14 41 26Q42 33 36 34Q0 39-36 34Q-42 33-41 26Q-33-14-5-44Z",
  purple:
    "M-3-43Q0-47 3-43L17-24L40-16Q45-14 42-10L28 9L27 34Q27 39 22 37L0 30L-22 37Q-27 39-27 34L-28 9L-42-10Q-45-14-40-16L-17-24Z",
};

defineArt("color-shape", ["color"], (color) => {
  const shape = pick(SHAPES, color);
  return svg("-52 -54 104 104", color && shape ? inked(color, shape, 7) : "");
});
