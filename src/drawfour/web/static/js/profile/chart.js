// A line chart. The drawing stretches, and its labels are ordinary text that does not.

import { h } from "../ui/view.js";

/** @typedef {{x: number, y: number, margin?: number, marked?: boolean}} Point */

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
  /** @param {string[]} texts */
  const spans = (texts) => texts.map((text) => h("span", {}, text));

  const drawing = h(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
    h("path.grid", { d: "M0 0H100M0 50H100M0 100H100" }),
    h("path.under", { d: `M0 100L${edge(0).join(" ")}V100Z` }),
    h("path.band", { d: `M${[...edge(1), ...edge(-1).reverse()].join(" ")}Z` }),
    h("path.curve", { d: `M${edge(0).join(" ")}` }),
  );
  const marks = points
    .filter(({ marked }) => marked)
    .map(({ x, y }, index) =>
      h("b.mark", { style: { left: `${across(x)}%`, top: `${down(y)}%` } }, index + 1),
    );
  return h(
    "div.chart",
    { role: "img", "aria-label": label },
    h("div.ticks", {}, spans([high, (low + high) / 2, low].map(tick))),
    h("div.plot", {}, drawing, marks),
    h("div.ends", {}, spans(ends)),
  );
}
