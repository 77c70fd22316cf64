// A line chart. The drawing stretches, and its labels are ordinary text that does not.

import { el } from "../dom.js";

/** @typedef {{x: number, y: number, margin?: number, marked?: boolean}} Point */

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 */
function svg(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/**
 * @param {object} chart
 * @param {string} chart.label the gist, for those who cannot see it
 * @param {Point[]} chart.points from left to right
 * @param {[number, number]} chart.range of y
 * @param {(y: number) => string} chart.tick
 * @param {[string, string]} chart.ends what the left and right edges stand for
 */
export function lineChart({ label, points, range: [low, high], tick, ends }) {
  const [first, last] = [points[0].x, points[points.length - 1].x];
  /** @param {number} x */
  const across = (x) => (100 * (x - first)) / (last - first || 1);
  /** @param {number} y */
  const down = (y) => Math.min(Math.max((100 * (high - y)) / (high - low), 0), 100);
  /** @param {number} side */
  const edge = (side) =>
    points.map(({ x, y, margin = 0 }) => `${across(x)},${down(y + side * margin)}`);

  const drawing = svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" });
  drawing.append(
    svg("path", { class: "grid", d: "M0 0H100M0 50H100M0 100H100" }),
    svg("path", { class: "under", d: `M0 100L${edge(0).join(" ")}V100Z` }),
    svg("path", { class: "band", d: `M${[...edge(1), ...edge(-1).reverse()].join(" ")}Z` }),
    svg("path", { class: "line", d: `M${edge(0).join(" ")}` }),
  );
  const marks = points
    .filter(({ marked }) => marked)
    .map(({ x, y }, index) => {
      const mark = el("b", { class: "mark" }, index + 1);
      mark.style.left = `${across(x)}%`;
      mark.style.top = `${down(y)}%`;
      return mark;
    });
  return el(
    "div",
    { class: "chart", role: "img", "aria-label": label },
    el(
      "div",
      { class: "ticks" },
      [high, (low + high) / 2, low].map((y) => el("span", {}, tick(y))),
    ),
    el("div", { class: "plot" }, drawing, marks),
    el(
      "div",
      { class: "ends" },
      ends.map((end) => el("span", {}, end)),
    ),
  );
}
