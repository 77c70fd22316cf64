// For someone who has followed the link and has no seat yet.

import { joinForm, seatForm } from "../room/door.js";
import { avatar, staying } from "../room/members.js";
import { h } from "../ui/view.js";
import { t } from "../words/i18n.js";
import { editionName } from "../words/names.js";
import { tableName } from "./players.js";

/**
 * @param {import("../room/room.js").Room} room
 * @returns {Promise<import("../room/room.js").Scene>}
 */
export async function welcome(room) {
  const form = await joinForm(room);
  return () => {
    const { table } = room;
    const edition = editionName(table.rules.edition);
    return h(
      "section.welcome.site-main",
      {},
      h(
        "div.crowd",
        { "aria-hidden": true },
        staying(table).map((player) => h("span", {}, avatar(player, "idle"))),
      ),
      h("h1", { tabindex: -1 }, tableName(table)),
      h("p.lead", {}, t("You are invited to a game of {edition}.", { edition })),
      h("div.panel", {}, form()),
      h("a.button.quiet", { href: `/t/${room.code}/screen` }, t("Use this as the TV")),
    );
  };
}

/**
 * While the phone that holds the table sleeps, as it does when its owner is sending the link.
 * @param {import("../room/room.js").Room} room
 * @returns {Promise<import("../room/room.js").Scene>}
 */
export async function earlyWelcome(room) {
  const form = await seatForm(room);
  const seated = t("You get your seat as soon as the game is open there again.");
  const waiting = () => room.wantsSeat || Boolean(room.seat);
  return () =>
    h(
      "section.welcome.site-main",
      {},
      h("div.crowd", { "aria-hidden": true }, h("player-avatar", { look: 2, mood: "think" })),
      h("h1", { tabindex: -1 }, t("Table {code}", { code: room.code })),
      h("p.lead", { role: "status" }, waiting() ? seated : t("You are invited to a game.")),
      h("div.panel", { hidden: waiting() }, form),
    );
}
