// Asking a player's name.

import { el } from "./dom.js";
import { field } from "./forms.js";
import { t } from "./i18n.js";
import { newId } from "./sheet.js";
import { recall, remember } from "./storage.js";
import { refusal } from "./words.js";

/**
 * The name is remembered once it is accepted. A refusal is shown under the box.
 * @param {string} action what the button says
 * @param {(name: string) => Promise<unknown>} submit
 * @param {string} [name]
 */
export function nameForm(action, submit, name = recall("name", "")) {
  const problem = el("p", { class: "problem", role: "alert", id: newId() });
  const input = el("input", {
    value: name,
    required: true,
    autofocus: true,
    autocomplete: "nickname",
    enterkeyhint: "go",
    "aria-describedby": problem.id,
  });
  let busy = false;

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (busy) return;
    busy = true;
    const typed = input.value.trim();
    problem.textContent = "";
    input.removeAttribute("aria-invalid");
    try {
      await submit(typed);
      remember("name", typed);
    } catch (/** @type {any} */ error) {
      problem.textContent = refusal(error);
      input.setAttribute("aria-invalid", String(error.code === "bad_name"));
    }
    busy = false;
  }

  return el(
    "form",
    { class: "stack name-form", onsubmit },
    field(t("Your name"), input),
    problem,
    el("button", { class: "button primary" }, action),
  );
}
