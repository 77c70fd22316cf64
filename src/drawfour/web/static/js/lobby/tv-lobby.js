// The shared screen before the deal, to be read from a sofa.

import { staying } from "../room/members.js";
import { chips } from "../ui/blocks.js";
import { cardFan, showpieces } from "../ui/card-fan.js";
import { h } from "../ui/view.js";
import { editionName, lengthName } from "../words/names.js";
import { ruleBadges } from "../words/rule-badges.js";
import { screenInvitation } from "./invitation.js";
import { roster, standings, waitingForHost } from "./players.js";

const MOST_BADGES = 5;
const PODIUM = 3;

/** @param {import("../room/room.js").Room} room */
export function tvLobby(room) {
  const poster = screenInvitation(room.code, "poster");
  return () => {
    const { table } = room;
    const { edition, target } = table.rules;
    const all = ruleBadges(table.rules, table.changes).map(({ text }) => text);
    const more = all.length - MOST_BADGES;
    const badges = [lengthName({ ...table.settings, target }), ...all.slice(0, MOST_BADGES)];
    if (more > 0) badges.push(`+${more}`);
    const title = h("div", {}, h("h2", {}, editionName(edition)), chips(badges));
    return h(
      "div.tv-lobby",
      { class: { crowded: staying(table).length > 5 } },
      h("section.door", {}, poster),
      h(
        "section.show",
        {},
        h("header", {}, cardFan(showpieces(edition), { key: edition }), title),
        roster(room),
        standings(table, PODIUM) || h("p.lead", { role: "status" }, waitingForHost(room)),
      ),
    );
  };
}
