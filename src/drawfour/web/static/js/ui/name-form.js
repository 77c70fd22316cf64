// Asking a player's name, and which face is theirs.

import "../art/avatar.js";
import { itemName } from "../profile/words.js";
import { myProfile } from "../saved/me.js";
import { ownName } from "../saved/seats.js";
import { recall, remember } from "../saved/storage.js";
import { t } from "../words/i18n.js";
import { refusal } from "../words/refusals.js";
import { problem } from "./controls.js";
import { newId } from "./sheet.js";
import { draw, h } from "./view.js";

export const FREE_LOOKS = Array.from({ length: 12 }, (_, look) => look);

/** `picked` if the face was chosen to keep: not just offered, nor standing in for one that is taken. @typedef {{name: string, look: number, picked: boolean}} Who */

/**
 * The name is remembered once it is accepted. A refusal is shown under the box.
 * @param {string} action what the button says
 * @param {(who: Who) => Promise<unknown>} submit
 * @param {{name?: string, look?: number, taken?: () => number[], faceless?: boolean, guest?: boolean}} [known]
 *   `taken` gives others' faces. A `guest` is not this browser's owner, and is not remembered
 */
export function nameForm(action, submit, known = {}) {
  const root = document.createElement("div");
  const id = newId();
  /** @param {number} each */
  const isTaken = (each) => FREE_LOOKS.includes(each) && Boolean(known.taken?.().includes(each));
  const free = FREE_LOOKS.filter((each) => !isTaken(each));
  const { guest } = known;
  let usual = guest ? -1 : recall("look", -1);
  let { name = guest ? "" : ownName(), look = usual } = known;
  if (look < 0 || isTaken(look)) look = free[Math.floor(Math.random() * free.length)];
  let looks = [...new Set([...FREE_LOOKS, look])];
  let typed = false;
  let chosen = false;
  let busy = false;
  /** @type {import("../net/protocol.js").Refusal | undefined} */
  let error;

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (busy) return;
    busy = true;
    error = undefined;
    show();
    try {
      await submit({ name: name.trim(), look, picked: chosen && !isTaken(usual) });
      if (!guest) remember("name", name.trim());
    } catch (/** @type {any} */ refused) {
      error = refused;
      show();
    }
    busy = false;
  }

  /** @param {number} each */
  const face = (each) =>
    h(
      "label",
      { key: each },
      h("input", {
        type: "radio",
        name: id,
        checked: each === look,
        disabled: isTaken(each),
        "aria-label": itemName({ kind: "look", item: each }),
        onchange() {
          [look, chosen] = [each, true];
          show();
        },
      }),
      h("player-avatar", { look: each, mood: each === look ? "cheer" : null }),
    );

  function show() {
    const input = h("input", {
      id,
      value: name,
      oninput(/** @type {any} */ event) {
        [name, typed] = [event.target.value, true];
      },
      required: true,
      // On a phone the keyboard would cover the faces.
      autofocus: matchMedia("(pointer: fine)").matches,
      autocomplete: guest ? "off" : "nickname",
      enterkeyhint: "go",
      "aria-invalid": error?.code === "bad_name",
    });
    const legend = isTaken(usual) ? t("Pick a face for this table") : t("Pick a face");
    const parts = [
      !known.faceless &&
        h("fieldset", {}, h("legend", {}, legend), h("div.looks", {}, looks.map(face))),
      h("div.field", {}, h("label", { for: id }, t("Your name")), input),
      problem(error && refusal(error)),
      h("button.button.primary.big", {}, action),
    ];
    draw(root, h("form.name-form", { onsubmit }, parts));
  }

  show();
  myProfile().then((profile) => {
    if (!profile || guest) return;
    const earned = profile.unlocks.filter(({ kind, open }) => kind === "look" && open);
    usual = profile.look;
    if (!typed) name = known.name ?? ownName();
    if (!chosen && known.look === undefined && !isTaken(usual)) look = usual;
    // Once seated, an earned face can be put on only for good.
    if (known.look === undefined || !isTaken(usual)) {
      looks = [...new Set([...FREE_LOOKS, ...earned.map(({ item }) => Number(item))])];
    }
    show();
  });
  return root;
}
