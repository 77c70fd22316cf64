// The controls of every page. Each shows a value and reports a change, and never decides it.

import "../art/icon.js";
import { t } from "../words/i18n.js";
import { h } from "./view.js";

/** @import { Child, Props } from "./view.js" */

/** @param {string} name */
export const icon = (name) => h("ui-icon", { name });

/**
 * @param {Child} content
 * @param {() => unknown} onclick
 * @param {Props} [props] a `class` of `primary`, `second`, `quiet` or `big`
 */
export const button = (content, onclick, props) =>
  h("button.button", { type: "button", onclick, ...props }, content);

/**
 * @param {string} name
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {Props} [props]
 */
export const iconButton = (name, label, onclick, props) =>
  h(
    "button.icon-button",
    { type: "button", class: "quiet", "aria-label": label, title: label, onclick, ...props },
    icon(name),
  );

/**
 * Radio buttons. Only one group with this legend may be on show at a time.
 * @template T
 * @param {string} legend
 * @param {T[]} choices
 * @param {T | undefined} chosen
 * @param {(value: T) => Child} show
 * @param {(value: T) => unknown} onChange
 * @param {{style?: string, unlabelled?: boolean}} [look] a class in place of `segmented`, and
 *   whether the legend is for screen readers alone
 */
export function radios(legend, choices, chosen, show, onChange, look = {}) {
  const labels = choices.map((value) => {
    const radio = { type: "radio", name: legend, checked: value === chosen };
    const input = h("input", { ...radio, onchange: () => onChange(value) });
    return h("label", { key: value }, input, show(value));
  });
  return h(
    "fieldset",
    {},
    h("legend", { class: { "visually-hidden": look.unlabelled } }, legend),
    h("div", { class: look.style ?? "segmented" }, labels),
  );
}

/**
 * A line with a name and some help, and a control at its end.
 * @param {string} label
 * @param {Child} detail
 * @param {(named: Props) => Child} control gets the attributes that tie it to the words
 * @param {Child} [picture]
 */
export function setting(label, detail, control, picture) {
  const id = `setting-${encodeURIComponent(label)}`;
  return h(
    "div.controls.setting",
    { key: label },
    h(
      "div.setting-words",
      {},
      h("label", { for: id, id: `${id}-name` }, label),
      detail && h("p.help", { id: `${id}-help` }, detail),
    ),
    // After the words, since some tools read only a control's first label.
    picture && h("label.setting-picture", { for: id, "aria-hidden": true }, picture),
    control({
      id,
      "aria-labelledby": `${id}-name`,
      "aria-describedby": detail ? `${id}-help` : null,
    }),
  );
}

/**
 * @param {boolean} checked
 * @param {(on: boolean) => unknown} onChange
 * @returns {(props: Props) => Child}
 */
export const toggle = (checked, onChange) => (props) => {
  const onchange = (/** @type {any} */ event) => onChange(event.target.checked);
  return h("input", { type: "checkbox", checked, onchange, ...props });
};

/**
 * A value that is not among the choices is added to them.
 * @template T
 * @param {T[]} choices
 * @param {T} chosen
 * @param {(value: T) => string} nameOf
 * @param {(value: T) => unknown} onChange
 * @returns {(props: Props) => Child}
 */
export const dropDown = (choices, chosen, nameOf, onChange) => (props) => {
  const all = choices.includes(chosen) ? choices : [...choices, chosen];
  const onchange = (/** @type {any} */ event) => onChange(all[event.target.selectedIndex]);
  const options = all.map((value) => h("option", { value: String(value) }, nameOf(value)));
  return h("select", { value: String(chosen), onchange, ...props }, options);
};

/**
 * A whole number to type, between a minus and a plus. One out of range is explained, and not sent.
 * @param {number} value
 * @param {{low: number, high: number, step?: number}} range
 * @param {(value: number) => unknown} onChange
 * @returns {(props: Props) => Child}
 */
export const stepper =
  (value, { low, high, step = 1 }, onChange) =>
  (props) => {
    /** @param {1 | -1} way */
    function nudge(way) {
      const next = Math.min(high, Math.max(low, value + way * step));
      const [name, label] = way > 0 ? ["plus", t("More")] : ["minus", t("Fewer")];
      return iconButton(name, label, () => next !== value && onChange(next), {
        "aria-disabled": next === value,
        "aria-describedby": props["aria-labelledby"],
        "data-repeats": true,
        // The arrow keys do the same in the box.
        tabindex: -1,
      });
    }
    /** @param {{target: HTMLInputElement}} event */
    function onchange({ target }) {
      const typed = target.valueAsNumber;
      if (Number.isInteger(typed) && typed >= low && typed <= high) return onChange(typed);
      target.setCustomValidity(t("Enter a whole number from {low} to {high}.", { low, high }));
      target.reportValidity();
    }
    const oninput = (/** @type {any} */ event) => event.target.setCustomValidity("");
    const box = { type: "number", inputmode: "numeric", min: low, max: high, value };
    return h(
      "div.controls.stepper",
      { style: { "--digits": String(high).length } },
      nudge(-1),
      h("input", { ...box, onchange, oninput, ...props }),
      nudge(1),
    );
  };

/**
 * A line that leads to a dialog, and tells what is set there.
 * @param {Child} picture
 * @param {string} label
 * @param {Child} detail
 * @param {() => unknown} onclick
 */
export const opener = (picture, label, detail, onclick) =>
  h(
    "button.controls.opener",
    { type: "button", "aria-haspopup": "dialog", onclick },
    h("span.opener-picture", { "aria-hidden": true }, picture),
    h("span.opener-words", {}, h("b", {}, label), " ", h("span.help", {}, detail)),
    icon("down"),
  );

/**
 * A part that is tucked away until asked for.
 * @param {Child} summary
 * @param {...Child} content
 */
export const fold = (summary, ...content) =>
  h("details.fold", {}, h("summary", {}, summary), h("div.stack", {}, content));

/** @param {Child} text */
export const problem = (text) => h("p.problem", { role: "alert" }, text);

/** @param {Child} text */
export const help = (text) => h("p.help", {}, text);

/** The buttons that end a dialog. @param {...Child} buttons */
export const actions = (...buttons) => h("div.sheet-actions", {}, buttons);
