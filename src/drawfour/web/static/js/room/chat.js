// Chat and quick reactions, and not hearing them.

import { cue } from "../art/sound.js";
import { recall, remember } from "../saved/storage.js";
import { REACTIONS } from "../table/narrate.js";
import { fold, help, icon, iconButton, setting, toggle } from "../ui/controls.js";
import { openSheet, toast } from "../ui/sheet.js";
import { h } from "../ui/view.js";
import { t, tn } from "../words/i18n.js";
import { refusal } from "../words/refusals.js";
import { staying } from "./members.js";

/** @import { Notice, State } from "../net/protocol.js" */
/** @import { Room } from "./room.js" */

const KEPT_LINES = 200;

/** @param {Notice} notice */
function said({ name, text = "", reaction }) {
  const label = reaction && (REACTIONS[reaction]?.[0] ?? reaction);
  const picture = reaction && h("ui-icon", { name: reaction, role: "img", "aria-label": label });
  return [h("b.speaker", {}, h("bdi", {}, name)), " ", picture || h("bdi", {}, text)];
}

/** @param {number} count */
const news = (count) => tn("Chat, {count} new message", "Chat, {count} new messages", count);

export class Chat {
  #room;
  /** @type {(Notice & {key: number})[]} */
  #lines = [];
  #heard = 0;
  /** Lines that the server has not taken yet. @type {Set<{text: string}>} */
  #sending = new Set();
  /** It outlives the dialog, so that closing that to play a card loses no draft. */
  #draft = "";
  /** @type {HTMLDialogElement | undefined} */
  #dialog;

  /** @param {Room} room */
  constructor(room) {
    this.#room = room;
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

  get #unread() {
    const { seat, you } = this.#room;
    return this.#lines.filter(
      (line) => (line.seq ?? 0) > (seat?.read ?? 0) && line.player !== you && !this.isMuted(line),
    ).length;
  }

  #markRead() {
    if (this.#unread) this.#room.keep({ read: this.#room.state.seq });
  }

  /** @param {State} state */
  hear({ notices, fresh, view, you }) {
    const known = this.#unread;
    const lines = notices
      .filter(({ type }) => type === "chat" || type === "reaction")
      .map((line) => ({ ...line, key: ++this.#heard }));
    this.#lines = [...(fresh ? [] : this.#lines), ...lines].slice(-KEPT_LINES);
    if (this.#dialog?.open) return this.#markRead();
    if (fresh) return void (this.#unread > known && toast(news(this.#unread)));
    for (const line of lines.filter((line) => !this.isMuted(line))) {
      // During play the table shows reactions at the seats.
      if (line.reaction && view) continue;
      toast(h("span.chat.quote", {}, said(line)));
      if (!line.reaction && line.player !== you) cue("chat");
    }
  }

  button() {
    const count = this.#unread;
    const label = count ? news(count) : t("Chat");
    const onclick = () => this.open();
    return h(
      "button.chat.icon-button.quiet",
      { "aria-label": label, "aria-haspopup": "dialog", onclick },
      icon("chat"),
      count > 0 && h("span.unread", {}, count > 9 ? "9+" : count),
    );
  }

  open() {
    this.#markRead();
    this.#dialog = openSheet(t("Chat"), () => this.#sheet());
    this.#room.refresh();
  }

  #sheet() {
    const room = this.#room;
    const { view } = room.state;
    const react = (/** @type {string} */ reaction) => {
      room.act({ type: "react", reaction });
      this.#dialog?.close();
    };
    const reactions = Object.entries(REACTIONS).map(([reaction, [label]]) =>
      iconButton(reaction, label, () => react(reaction)),
    );
    const lines = this.#lines
      .filter((line) => !this.isMuted(line))
      .map((line) => h("p", { key: line.key }, said(line)));
    const sending = [...this.#sending].map(({ text }) =>
      h("p.sending", {}, h("bdi", {}, text), " ", h("small", {}, t("Sending…"))),
    );
    const box = h("input", {
      value: this.#draft,
      oninput: (/** @type {any} */ event) => {
        this.#draft = event.target.value;
        room.refresh();
      },
      // On a phone this would raise the keyboard over the reactions.
      autofocus: matchMedia("(pointer: fine)").matches,
      "aria-label": t("Message"),
      autocomplete: "off",
      enterkeyhint: "send",
    });
    const yours = view && view.turn !== null && view.turn === view.seat;
    const onsubmit = (/** @type {Event} */ event) => this.#send(event);
    const log = { role: "log", tabindex: 0, "aria-label": t("Messages") };
    return h(
      "div.chat.stack",
      {},
      h("p.your-turn", { role: "status" }, yours && t("It is your turn.")),
      h("div.reactions", { role: "group", "aria-label": t("Quick reactions") }, reactions),
      h("div.lines", log, h("div", {}, lines, sending)),
      room.table.chat
        ? h("form", { onsubmit }, box, h("button.button.primary", {}, t("Send")))
        : help(refusal({ code: "no_chat" })),
      this.#muting(),
    );
  }

  /** @param {Event} event */
  async #send(event) {
    event.preventDefault();
    const line = { text: this.#draft.trim() };
    if (!line.text) return;
    this.#draft = "";
    this.#sending.add(line);
    this.#room.refresh();
    if (!(await this.#room.act({ type: "chat", ...line }))) this.#draft ||= line.text;
    this.#sending.delete(line);
    this.#room.refresh();
  }

  #muting() {
    const room = this.#room;
    /**
     * @param {string} label
     * @param {boolean} muted
     * @param {(muted: boolean) => unknown} keep
     */
    function row(label, muted, keep) {
      const flip = toggle(muted, (on) => {
        keep(on);
        room.refresh();
      });
      return setting(label, "", flip);
    }
    const others = staying(room.table).filter(({ id, bot }) => !bot && id !== room.you);
    const all = recall("chat_muted", false);
    return fold(
      [icon("mute"), all ? t("Everyone is muted") : t("Mute")],
      row(t("Mute everyone"), all, (on) => remember("chat_muted", on)),
      others.map(({ id, name }) =>
        row(t("Mute {name}", { name }), this.#mutedPlayers.includes(id), (on) => {
          const rest = this.#mutedPlayers.filter((other) => other !== id);
          room.keep({ muted: on ? [...rest, id] : rest });
        }),
      ),
    );
  }
}
