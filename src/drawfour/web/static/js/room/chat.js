// Chat and quick reactions, and not hearing them.

import { cue } from "../art/sound.js";
import { el, fill } from "../dom.js";
import { checkbox, fold, redraw } from "../forms.js";
import { t, tn } from "../i18n.js";
import { refusal } from "../refusals.js";
import { complain, icon, iconButton, toast } from "../sheet.js";
import { recall, remember } from "../storage.js";
import { staying } from "./players.js";

/** @import { Notice, State } from "../protocol.js" */
/** @import { Room } from "./room.js" */

const KEPT_LINES = 200;

/** @type {Record<string, string>} */
const REACTIONS = {
  laugh: t("Laugh"),
  wow: t("Wow"),
  cry: t("Cry"),
  angry: t("Grr"),
  clap: t("Applause"),
  think: t("Hmm"),
  oops: t("Oops"),
  love: t("Love it"),
};

/** @param {Notice} notice */
const said = ({ name, text = "", reaction }) => [
  el("b", { class: "speaker" }, el("bdi", {}, name)),
  " ",
  reaction
    ? el("ui-icon", { name: reaction, role: "img", "aria-label": REACTIONS[reaction] ?? reaction })
    : el("bdi", {}, text),
];

export class Chat {
  #room;
  /** @type {Notice[]} */
  #lines = [];
  #unread = 0;
  #log = el("div", { class: "chat-log", role: "log", tabindex: 0, "aria-label": t("Messages") });
  #badge = el("span", { class: "badge", hidden: true });
  /** It outlives the dialog, so that closing that to play a card loses no draft. */
  #box = el("input", { "aria-label": t("Message"), autocomplete: "off", enterkeyhint: "send" });

  /** @param {Room} room */
  constructor(room) {
    this.#room = room;
    this.button = iconButton("chat", t("Chat"), () => this.open(), { "aria-haspopup": "dialog" });
    this.button.append(this.#badge);
  }

  /**
   * Whether this player has chosen not to hear it.
   * @param {Notice} notice
   */
  isMuted({ type, player }) {
    if ((type !== "chat" && type !== "reaction") || player === this.#room.you) return false;
    return recall("chat_muted", false) || this.#mutedPlayers.includes(player);
  }

  /** @returns {Notice["player"][]} */
  get #mutedPlayers() {
    return this.#room.seat?.muted ?? [];
  }

  /** @param {State} state */
  hear({ notices, fresh, view, you }) {
    const lines = notices.filter(({ type }) => type === "chat" || type === "reaction");
    this.#lines = [...(fresh ? [] : this.#lines), ...lines].slice(-KEPT_LINES);
    if (fresh) return this.#showLog();
    for (const line of lines.filter((line) => !this.isMuted(line))) {
      this.#log.append(el("p", {}, said(line)));
      this.#log.scrollTop = this.#log.scrollHeight;
      // During play the table shows reactions at the seats.
      if (this.#log.isConnected || (line.reaction && view)) continue;
      toast(el("span", { class: "quote" }, said(line)));
      if (line.reaction || line.player === you) continue;
      cue("chat");
      this.#showUnread(this.#unread + 1);
    }
  }

  open() {
    const room = this.#room;
    const react = (/** @type {string} */ reaction) => {
      room.act({ type: "react", reaction });
      dialog.close();
    };
    const reactions = Object.entries(REACTIONS).map(([reaction, label]) =>
      iconButton(reaction, label, () => react(reaction), { class: "icon-button quiet" }),
    );
    const turn = el("p", { role: "status", class: "your-turn" });
    const form = el(
      "form",
      { class: "row", onsubmit: (event) => this.#send(event) },
      this.#box,
      el("button", { class: "button primary" }, t("Send")),
    );
    const strangers = el("p", { class: "help" }, refusal({ code: "no_chat" }));
    const dialog = room.open(
      t("Chat"),
      {
        element: turn,
        update() {
          const { view } = room.state;
          const yours = view && view.turn !== null && view.turn === view.seat;
          turn.textContent = yours ? t("It is your turn.") : "";
          form.hidden = !room.table.chat;
          strangers.hidden = room.table.chat;
        },
      },
      el(
        "div",
        { class: "reactions", role: "group", "aria-label": t("Quick reactions") },
        reactions,
      ),
      this.#log,
      form,
      strangers,
      this.#muting(),
    );
    this.#showUnread(0);
    this.#showLog();
    // On a phone this would raise the keyboard over the reactions.
    if (matchMedia("(pointer: fine)").matches) this.#box.focus();
  }

  /** @param {Event} event */
  #send(event) {
    event.preventDefault();
    const text = this.#box.value.trim();
    if (!text) return;
    this.#box.value = "";
    this.#room.send({ type: "chat", text }).catch((error) => {
      this.#box.value ||= text;
      complain(error);
    });
  }

  /** @returns {import("./room.js").Part} */
  #muting() {
    const room = this.#room;
    const list = el("div");
    /**
     * @param {string} label
     * @param {string} key
     * @param {boolean} muted
     * @param {(muted: boolean) => unknown} keep
     */
    const row = (label, key, muted, keep) => {
      const box = checkbox((on) => {
        keep(on);
        this.#showLog();
      });
      box.show(muted);
      box.element.dataset.key = key;
      return el("label", { class: "check" }, box.element, label);
    };
    const update = () => {
      const others = staying(room.table).filter(({ id, bot }) => !bot && id !== room.you);
      redraw(
        list,
        row(t("Mute everyone"), "all", recall("chat_muted", false), (on) =>
          remember("chat_muted", on),
        ),
        others.map(({ id, name }) =>
          row(t("Mute {name}", { name }), String(id), this.#mutedPlayers.includes(id), (on) => {
            const rest = this.#mutedPlayers.filter((other) => other !== id);
            room.keep({ muted: on ? [...rest, id] : rest });
          }),
        ),
      );
    };
    const element = fold(t("Mute"), list);
    element.firstElementChild?.prepend(icon("mute"));
    element.open = recall("chat_muted", false);
    return { element, update };
  }

  #showLog() {
    const heard = this.#lines.filter((line) => !this.isMuted(line));
    fill(
      this.#log,
      heard.map((line) => el("p", {}, said(line))),
    );
    this.#log.scrollTop = this.#log.scrollHeight;
  }

  /** @param {number} count */
  #showUnread(count) {
    this.#unread = count;
    this.#badge.hidden = count === 0;
    this.#badge.textContent = count > 9 ? "9+" : String(count);
    const label = tn("Chat, {count} new message", "Chat, {count} new messages", count);
    this.button.setAttribute("aria-label", count ? label : t("Chat"));
  }
}
