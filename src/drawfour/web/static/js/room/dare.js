// The table has stopped for a dare: the card, its words, and who must do it.

import { avatar, card } from "../table/bits.js";
import { dareSentence } from "../table/narrate.js";
import { Scene } from "../table/scene.js";
import { button } from "../ui/controls.js";
import { find } from "../ui/dom.js";
import { openSheet } from "../ui/sheet.js";
import { h } from "../ui/view.js";
import { t } from "../words/i18n.js";

/** It rises under a thumb that may be about to play a card. */
const DEAF_MS = 600;

/** @type {{prompt: number, dialog: HTMLDialogElement} | undefined} */
let shown;

/** After each state. @param {import("./room.js").Room} room */
export function followDare(room) {
  const { clock, prompt } = room.state;
  const dare = clock.dare?.ms ? clock.dare : undefined;
  if (dare && shown?.prompt === prompt) return;
  shown?.dialog.close();
  shown = undefined;
  if (!dare) return;
  // Everyone on a shared device reads it, so nobody there is "you".
  const scene = new Scene(room.state, null, room.screen);
  const you = room.sofa.length > 1 ? null : scene.you;
  const ours = dare.seats.some((seat) => room.sofa.some(({ id }) => id === room.table.seats[seat]));
  const mayEnd = ours || room.isHost;
  const cast = dare.seats.slice(0, 4).map((seat) => avatar(scene.player(seat), { mood: "sweat" }));
  const ready = performance.now() + DEAF_MS;
  const done = () => performance.now() > ready && room.act({ type: "dare_done", prompt });
  const dialog = openSheet(
    dareSentence(scene, dare.seats, you),
    h(
      "div.dare",
      { class: { large: room.screen }, style: { "--left": `${dare.ms}ms` } },
      h("div.cast", { "aria-hidden": true }, card(dare.face, scene.view.side), cast),
      h("p.words", {}, h("bdi", {}, scene.dareWords(dare.face))),
      h("i", { "aria-hidden": true }),
      mayEnd && button(t("Got it"), done, { class: "primary big" }),
    ),
  );
  if (mayEnd) dialog.addEventListener("close", () => shown?.dialog === dialog && done());
  find(".sheet-head button", dialog).hidden = mayEnd || room.screen;
  /** @type {HTMLElement} */ (dialog.querySelector(".dare button") ?? dialog).focus();
  shown = { prompt, dialog };
}
