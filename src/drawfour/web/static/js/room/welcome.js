// For someone who has followed the link and has no seat yet.

import { t } from "../i18n.js";
import { h } from "../view.js";
import { editionName } from "../words.js";
import { joinForm } from "./door.js";
import { avatar, staying, tableName } from "./players.js";

/**
 * @param {import("./room.js").Room} room
 * @returns {Promise<import("./room.js").Scene>}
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
