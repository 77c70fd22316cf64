// A box for a player's own words. It shows its limit, and never cuts or wipes what is typed.

import { t } from "../words/i18n.js";
import { h } from "./view.js";

/**
 * @param {string} label
 * @param {string} value
 * @param {{used: number, limit: number, help?: string}} room
 * @param {import("./view.js").Props} props
 */
export function textBox(label, value, { used, limit, help }, props) {
  const id = `text-${encodeURIComponent(label)}`;
  const over = used > limit;
  return h(
    "div.field",
    {},
    h("label", { for: id }, label),
    h("input", {
      id,
      value,
      autocomplete: "off",
      "aria-invalid": over,
      "aria-describedby": `${id}-help`,
      ...props,
    }),
    h(
      "p",
      { id: `${id}-help`, class: over ? "problem" : "help" },
      [t("{used} of {limit} characters", { used, limit }), help].filter(Boolean).join(" · "),
    ),
  );
}
