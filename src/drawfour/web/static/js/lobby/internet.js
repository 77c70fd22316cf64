// Opening the game to the internet, which only the computer that runs it is offered.

import { request } from "../net/api.js";
import { button } from "../ui/controls.js";
import { complain, confirmed } from "../ui/sheet.js";
import { h } from "../ui/view.js";
import { t } from "../words/i18n.js";

/** @typedef {{state: "closed" | "missing" | "opening" | "open" | "failed" | "lost", detail: string}} Tunnel */

const mayOpen = () =>
  confirmed(
    t("Open to the internet?"),
    t(
      "Anyone who gets the link can then play on this computer's game, until you close it or stop the game. It passes through Cloudflare, by their program cloudflared.",
    ),
    t("Open it"),
  );

/**
 * @param {Tunnel} tunnel
 * @param {() => void} reload
 */
export function internetChoice({ state, detail }, reload) {
  const set = (/** @type {boolean} */ open) =>
    request("/api/share", { open }).catch(complain).then(reload);
  const news = {
    closed: "",
    missing: t(
      "This needs Cloudflare's free program cloudflared. Install it, and start the game again:",
    ),
    opening: t("Opening to the internet…"),
    open: t(
      "Open to the internet. The link is new each time, so guests' profiles do not follow by themselves.",
    ),
    failed: t("It could not be opened to the internet."),
    lost: t("The internet link has stopped working. Open a new one, and send that."),
  }[state];
  return h(
    "div.internet",
    {},
    h("p.help", { role: "status" }, news),
    detail.startsWith("https://")
      ? h(
          "a",
          { href: detail, target: "_blank", rel: "noreferrer" },
          detail.replace("https://", ""),
        )
      : detail && h("code", { translate: "no" }, detail),
    state === "opening" || state === "open"
      ? button(t("Close to the internet"), () => set(false))
      : button(t("Invite over the internet"), async () => (await mayOpen()) && set(true)),
  );
}
