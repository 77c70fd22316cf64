// The line that says why the table does not answer.

import { find } from "../ui/dom.js";
import { draw, h } from "../ui/view.js";
import { t } from "../words/i18n.js";

/** A connection that comes back this quickly is not worth a word. */
const DELAY_MS = 700;

let timer = 0;

/**
 * @param {import("./room.js").Room} room
 * @param {boolean} online
 */
export function showOnline(room, online, linkClosed = false) {
  const banner = find("#banner");
  if (online) {
    clearTimeout(timer);
    timer = 0;
    draw(banner);
  } else if (linkClosed) {
    clearTimeout(timer);
    const text = t("The host’s internet link is closed. If it stays so, ask them for a new one.");
    draw(banner, h("p", {}, text));
  } else {
    const show = () =>
      draw(banner, h("p", {}, room.whyOffline() || t("Connection lost. Reconnecting…")));
    if (banner.textContent && room.whyOffline()) show();
    timer ||= setTimeout(show, DELAY_MS);
  }
}
