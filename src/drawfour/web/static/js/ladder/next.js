// The way to the ladder from other pages.

import "../art/avatar.js";
import { request } from "../net/api.js";
import { address } from "../net/server.js";
import { draw, h } from "../ui/view.js";
import { t } from "../words/i18n.js";

/** @import { Rung } from "../net/protocol.js" */

const FIRST_LOOK = 20;

/** @returns {Promise<Rung[]>} from the foot up */
export const fetchRivals = async () => (await request("/api/ladder")).rivals;

/** A link that shows who is next to beat. It is still a link if the server does not say who. */
export async function nextRival() {
  const rivals = await fetchRivals().catch(() => []);
  const next = rivals.find((rival) => !rival.beaten);
  const beaten = rivals.filter((rival) => rival.beaten).length;
  const link = Object.assign(document.createElement("a"), {
    className: "next",
    href: address("/ladder"),
  });
  draw(
    link,
    h("player-avatar", { look: (next ?? rivals.at(-1))?.look ?? FIRST_LOOK, mood: "idle" }),
    h(
      "span",
      {},
      h("b", {}, next ? t("Next rival: {name}", { name: next.name }) : t("The ladder")),
      " ",
      rivals.length > 0 &&
        h(
          "span.next-steps",
          {
            role: "img",
            "aria-label": t("{done} of {all} beaten", { done: beaten, all: rivals.length }),
          },
          rivals.map((rival) => h("i", { class: { done: rival.beaten, now: rival === next } })),
        ),
    ),
  );
  return link;
}
