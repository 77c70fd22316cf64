// Opening the game to the internet, which only the computer that runs it is offered.

import { request } from "../net/api.js";
import { actions, button } from "../ui/controls.js";
import { complain, confirmed, openSheet } from "../ui/sheet.js";
import { h } from "../ui/view.js";
import { t } from "../words/i18n.js";

/** @typedef {{state: "closed" | "missing" | "opening" | "open" | "failed" | "lost", detail: string}} Tunnel */

const LOST = t("The internet link has stopped working. Open a new one, and send that.");
const WARNING = t(
  "Anyone who gets the link can then play on this computer's game, until you close it or stop the game. It passes through Cloudflare, by their program cloudflared.",
);
const WATCH_MS = 5000;

/** Whether it is being watched, has been reported lost, or is not this page's to watch. */
let watched = false;

/**
 * Tells the host if the link dies while no invitation is on show.
 * @param {string} code
 * @param {() => void} invite
 */
export async function watchLink(code, invite) {
  if (watched) return;
  watched = true;
  const invitation = await request(`/api/tables/${code}/invitation`).catch(() => null);
  const state = invitation ? invitation.internet?.state : "closed";
  watched = state === undefined || state === "lost";
  if (state === "open") setTimeout(watchLink, WATCH_MS, code, invite);
  if (state !== "lost" || document.querySelector(".internet")) return;
  const again = button(t("Invite friends"), () => dialog.close("again"), { class: "primary" });
  const dialog = openSheet(t("Invite over the internet"), h("p", {}, LOST), actions(again));
  dialog.addEventListener("close", () => dialog.returnValue && invite());
}

/**
 * @param {Tunnel} tunnel
 * @param {() => void} reload
 */
export function internetChoice({ state, detail }, reload) {
  const set = (/** @type {boolean} */ open) =>
    request("/api/share", { open }).catch(complain).then(reload);
  const open = async () =>
    (await confirmed(t("Open to the internet?"), WARNING, t("Open it"))) && set(true);
  if (state === "open") watched = false;
  const news = {
    closed: "",
    missing: t("This needs Cloudflare's free program cloudflared. Install it, and try again:"),
    opening: t("Opening to the internet…"),
    open: t(
      "Open to the internet. The link is new each time, so guests' profiles do not follow by themselves.",
    ),
    failed: t("It could not be opened to the internet."),
    lost: LOST,
  }[state];
  const page = detail.replace(/^https:\/\//, "");
  return h(
    "div.internet.stack",
    {},
    h("p.help", { role: "status" }, news),
    page !== detail
      ? h("a", { href: detail, target: "_blank", rel: "noreferrer" }, page)
      : detail && h("code", { translate: "no" }, detail),
    state === "opening" || state === "open"
      ? button(t("Close to the internet"), () => set(false))
      : button(t("Invite over the internet"), open),
  );
}
