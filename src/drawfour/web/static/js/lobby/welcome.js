// For someone who has followed the link and has no seat yet.

import { avatar, staying } from "../room/members.js";
import { h } from "../ui/view.js";
import { t } from "../words/i18n.js";
import { editionName } from "../words/names.js";
import { tableName } from "./players.js";
import { joinForm, seatForm } from "./seat-form.js";

/** @import { Child } from "../ui/view.js" */

/** @type {(crowd: Child, title: string, ...rest: Child[]) => Child} */
const page = (crowd, title, ...rest) =>
  h(
    "section.welcome.stack.site-main",
    {},
    h("div.crowd", { "aria-hidden": true }, crowd),
    h("h1.blocks.clamped", { tabindex: -1 }, title),
    rest,
  );

/** @param {import("../room/room.js").Room} room */
export function welcome(room) {
  const form = joinForm(room);
  return () => {
    const edition = editionName(room.table.rules.edition);
    return page(
      staying(room.table).map((player) => h("span", {}, avatar(player, "idle"))),
      tableName(room.table),
      h("p.lead", {}, t("You are invited to a game of {edition}.", { edition })),
      h("div.panel", {}, form()),
      h("a.button.quiet", { href: `/t/${room.code}/screen` }, t("Use this as the TV")),
    );
  };
}

/**
 * While the phone that holds the table sleeps, as it does when its owner is sending the link.
 * @param {import("../room/room.js").Room} room
 */
export function earlyWelcome(room) {
  const form = seatForm(room);
  const seated = t("You get your seat as soon as the game is open there again.");
  const waiting = () => room.wantsSeat || Boolean(room.seat);
  return () =>
    page(
      h("player-avatar", { look: 2, mood: "think" }),
      t("Table {code}", { code: room.code }),
      h("p.lead", { role: "status" }, waiting() ? seated : t("You are invited to a game.")),
      h("div.panel", { hidden: waiting() }, form),
    );
}
