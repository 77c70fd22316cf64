// Asking a player's name.

import { t } from "./i18n.js";
import { refusal } from "./refusals.js";
import { newId } from "./sheet.js";
import { recall, remember } from "./storage.js";
import { draw, h } from "./view.js";

/**
 * The name is remembered once it is accepted. A refusal is shown under the box.
 * @param {string} action what the button says
 * @param {(name: string) => Promise<unknown>} submit
 * @param {string} [name]
 */
export function nameForm(action, submit, name = recall("name", "")) {
  const root = document.createElement("div");
  const id = newId();
  let busy = false;

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (busy) return;
    busy = true;
    show();
    try {
      await submit(name.trim());
      remember("name", name.trim());
    } catch (/** @type {any} */ error) {
      show(error);
    }
    busy = false;
  }

  /** @param {import("./protocol.js").Refusal} [error] */
  function show(error) {
    const input = h("input", {
      id,
      value: name,
      oninput: (/** @type {any} */ event) => (name = event.target.value),
      required: true,
      autofocus: true,
      autocomplete: "nickname",
      enterkeyhint: "go",
      "aria-invalid": error?.code === "bad_name",
      "aria-describedby": `${id}-problem`,
    });
    draw(
      root,
      h(
        "form.name-form",
        { onsubmit },
        h("div.field", {}, h("label", { for: id }, t("Your name")), input),
        h("p.problem", { role: "alert", id: `${id}-problem` }, error && refusal(error)),
        h("button.button.primary", {}, action),
      ),
    );
  }

  show();
  return root;
}
