// Waiting to be seated with others.

import { request } from "../api.js";
import { el, fill } from "../dom.js";
import { t, tn } from "../i18n.js";
import { goToSeat } from "../seats.js";
import { button, complain, icon, openSheet } from "../sheet.js";

const ASK_EVERY_MS = 1000;
const SEATS = 4;

/**
 * Joins the queue, and shows the wait until there is a table or the player gives up.
 * @param {string} name
 * @param {{edition: string, rulebook: string}} game
 * @param {string} title
 */
export async function waitForGame(name, { edition, rulebook }, title) {
  const { token } = await request("/api/queue", {
    name,
    edition,
    rulebook,
    profile: { rename: true },
  });
  const chairs = el("div", { class: "chairs", "aria-hidden": true });
  const count = el("p", { role: "status" });
  const time = el("p", { class: "help" }, t("Looking for players…"));
  const bar = el("progress", { "aria-hidden": true, max: 1, value: 0 });
  const dialog = openSheet(
    t("Finding a game"),
    el("div", { class: "centered waiting-room" }, el("b", {}, title), chairs, count, bar, time),
    button(t("Cancel"), () => dialog.close()),
  );
  let [longest, seated] = [0, false];

  /** @param {{code: string | null}} reply */
  function sit({ code }) {
    if (!code || seated) return;
    seated = true;
    goToSeat(code, { token });
  }

  /** @param {{waiting: number, seats: number}} queue */
  function showChairs({ waiting, seats }) {
    const line =
      waiting > 1
        ? tn(
            "You and {count} other player are waiting.",
            "You and {count} other players are waiting.",
            waiting - 1,
          )
        : t("You are the first one here.");
    if (count.textContent === line) return;
    count.textContent = line;
    const chair = (/** @type {boolean} */ taken) =>
      el("span", { class: taken ? "taken" : null }, taken && icon("smile"));
    fill(
      chairs,
      Array.from({ length: seats }, (_, seat) => chair(seat < waiting)),
    );
  }

  async function ask() {
    if (!dialog.open) return;
    try {
      const queue = await request("/api/queue/wait", { token });
      if (queue.code) return sit(queue);
      showChairs(queue);
      longest = Math.max(longest, queue.wait_ms, 1);
      bar.value = 1 - queue.wait_ms / longest;
      time.textContent = tn(
        "Bots take the empty seats in {count} second.",
        "Bots take the empty seats in {count} seconds.",
        Math.max(Math.ceil(queue.wait_ms / 1000), 1),
      );
    } catch (/** @type {any} */ error) {
      if (error.code === "not_waiting") {
        if (dialog.open) dialog.addEventListener("close", () => complain(error));
        return dialog.close();
      }
      time.textContent = t("Connection lost. Reconnecting…");
    }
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
  showChairs({ waiting: 1, seats: SEATS });
  ask();
}
