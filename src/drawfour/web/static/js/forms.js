// Labelled controls that show a value and report a change, and never decide it themselves.

import { el, fill } from "./dom.js";
import { newId } from "./sheet.js";

/** @import { Child } from "./dom.js" */

/**
 * @template T
 * @typedef {{element: HTMLElement, show: (value: T) => void}} Control
 */

/**
 * A label, a control and a line of help, tied together for screen readers.
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} [help]
 */
export function field(label, control, help) {
  control.id = newId();
  const line = help && el("p", { class: "help", id: newId() }, help);
  if (line) control.setAttribute("aria-describedby", line.id);
  return el("div", { class: "field" }, el("label", { for: control.id }, label), control, line);
}

/**
 * @param {(on: boolean) => unknown} onChange
 * @returns {Control<boolean>}
 */
export function checkbox(onChange) {
  const element = el("input", { type: "checkbox" });
  element.addEventListener("change", () => onChange(element.checked));
  return {
    element,
    show(on) {
      element.checked = on;
    },
  };
}

/**
 * A drop-down list. A value that is not among the choices is added to them.
 * @template T
 * @param {T[]} choices
 * @param {(value: T) => string} nameOf
 * @param {(value: T) => unknown} onChange
 * @returns {Control<T> & {offer: (choices: T[]) => void}}
 */
export function dropDown(choices, nameOf, onChange) {
  const element = el("select");
  element.addEventListener("change", () => onChange(choices[element.selectedIndex]));
  /** @param {T[]} values */
  function offer(values) {
    choices = values;
    const names = values.map(nameOf);
    // Rebuilding the list would close it under a finger.
    if (names.join("\n") === [...element.options].map((option) => option.textContent).join("\n"))
      return;
    fill(
      element,
      names.map((name) => el("option", {}, name)),
    );
  }
  offer(choices);
  return {
    element,
    offer,
    show(value) {
      if (!choices.includes(value)) offer([...choices, value]);
      element.selectedIndex = choices.indexOf(value);
    },
  };
}

/**
 * A box to type in. What is being typed is not overwritten.
 * @param {Record<string, import("./dom.js").Attribute>} attributes
 * @param {(text: string) => unknown} onChange
 * @returns {Control<string | number>}
 */
export function textBox(attributes, onChange) {
  let typing = false;
  const element = el("input", {
    ...attributes,
    oninput() {
      typing = true;
    },
    onblur() {
      typing = false;
    },
    onchange() {
      typing = false;
      onChange(element.value);
    },
  });
  return {
    element,
    show(value) {
      if (!typing) element.value = String(value);
    },
  };
}

/**
 * A group of radio buttons, drawn as tiles.
 * @template T
 * @param {string} legend
 * @param {string} style a class for the group
 * @param {T[]} choices
 * @param {(value: T) => Child | Child[]} draw
 * @param {(value: T) => unknown} onChange
 * @returns {Control<T | undefined>}
 */
export function tiles(legend, style, choices, draw, onChange) {
  const name = newId();
  const inputs = choices.map((value) =>
    el("input", { type: "radio", name, onchange: () => onChange(value) }),
  );
  const labels = choices.map((value, index) => el("label", {}, inputs[index], draw(value)));
  return {
    element: el(
      "fieldset",
      {},
      el("legend", {}, legend),
      el("div", { class: `segmented ${style}` }, labels),
    ),
    show(value) {
      inputs.forEach((input, index) => {
        input.checked = choices[index] === value;
      });
    },
  };
}

/**
 * Fills an element anew, and gives the focus back to the control with the same `data-key`, or to
 * the element itself if that control has gone.
 * @param {HTMLElement} element
 * @param {...(Child | Child[])} children
 */
export function redraw(element, ...children) {
  const focused = element.contains(document.activeElement);
  const key = document.activeElement?.getAttribute("data-key");
  fill(element, ...children);
  if (!focused) return;
  element.tabIndex = -1;
  const controls = /** @type {NodeListOf<HTMLElement>} */ (element.querySelectorAll("[data-key]"));
  ([...controls].find((control) => control.dataset.key === key) ?? element).focus();
}

/**
 * A part that is tucked away until asked for.
 * @param {string} summary
 * @param {...(Child | Child[])} content
 */
export const fold = (summary, ...content) =>
  el(
    "details",
    { class: "fold" },
    el("summary", {}, summary),
    el("div", { class: "stack" }, ...content),
  );
