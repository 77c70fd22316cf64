// Waiting to be seated with others.

import { request } from "../net/api.js";
import { meter } from "../profile/parts.js";
import { asProfile } from "../saved/me.js";
import { goToSeat } from "../saved/seats.js";
import { button, icon } from "../ui/controls.js";
import { complain, openSheet, redrawSheets } from "../ui/sheet.js";
import { h } from "../ui/view.js";
import { t, tn } from "../words/i18n.js";

/** @import { Wait } from "../net/protocol.js" */

const ASK_EVERY_MS = 1000;

/** @param {number} others */
const company = (others) =>
  others > 0
    ? tn(
        "You and {count} other player are waiting.",
        "You and {count} other players are waiting.",
        others,
      )
    : t("You are the first one here.");

/** @param {number} milliseconds */
const countdown = (milliseconds) =>
  tn(
    "Bots take the empty seats in {count} second.",
    "Bots take the empty seats in {count} seconds.",
    Math.max(Math.ceil(milliseconds / 1000), 1),
  );

/**
 * Joins the queue, and shows the wait until there is a table or the player gives up.
 * @param {{name: string, edition: string, rulebook: string}} wish
 * @param {string} title
 * @param {number} [look] the player's own, if it is known
 */
export async function waitForGame(wish, title, look) {
  const { token } = await request("/api/queue", { ...wish, profile: asProfile(wish.name) });
  /** @type {Wait} */
  let wait = { code: null, waiting: 1, seats: 4, wait_ms: 1 };
  let [longest, seated, progress] = [1, false, t("Looking for players…")];

  /** @param {number} seat */
  const chair = (seat) =>
    h(
      "span",
      { class: { taken: seat < wait.waiting } },
      seat === 0 && look !== undefined
        ? h("player-avatar", { look, mood: "think" })
        : icon("person"),
    );
  const room = () =>
    h(
      "div.queue.centered",
      {},
      h("b", {}, title),
      h("div.chairs", { "aria-hidden": true }, [...Array(wait.seats).keys()].map(chair)),
      h("p", { role: "status" }, company(wait.waiting - 1)),
      meter(1 - wait.wait_ms / longest),
      h("p.help", {}, progress),
    );
  const dialog = openSheet(
    t("Finding a game"),
    room,
    button(t("Cancel"), () => dialog.close()),
  );

  /** @param {{code: string | null}} reply */
  function sit({ code }) {
    if (!code || seated) return;
    seated = true;
    goToSeat(code, { token });
  }

  async function ask() {
    if (!dialog.open) return;
    try {
      wait = await request("/api/queue/wait", { token });
      if (wait.code) return sit(wait);
      longest = Math.max(longest, wait.wait_ms);
      progress = countdown(wait.wait_ms);
    } catch (/** @type {any} */ error) {
      if (error.code === "not_waiting") {
        if (dialog.open) dialog.addEventListener("close", () => complain(error));
        return dialog.close();
      }
      progress = t("Connection lost. Reconnecting…");
    }
    redrawSheets();
    setTimeout(ask, ASK_EVERY_MS);
  }

  // A page that goes without a word could still be seated for a few seconds, and lose that game.
  const vanish = () => {
    if (!seated) navigator.sendBeacon("/api/queue/leave", JSON.stringify({ token }));
    seated = true;
    dialog.close();
  };
  addEventListener("pagehide", vanish, { once: true });
  dialog.addEventListener("close", () => {
    removeEventListener("pagehide", vanish);
    // If the cards were dealt just before, the seat is waiting.
    if (!seated) request("/api/queue/leave", { token }).then(sit, complain);
  });
  ask();
}
