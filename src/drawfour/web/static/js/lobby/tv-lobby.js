// The shared screen before the deal, to be read from a sofa.

import { staying } from "../room/members.js";
import { cardFan, showpieces } from "../ui/card-fan.js";
import { h } from "../ui/view.js";
import { editionName, lengthName } from "../words/names.js";
import { ruleBadges } from "../words/rule-badges.js";
import { screenInvitation } from "./invitation.js";
import { roster, standings, waitingForHost } from "./players.js";

const MOST_BADGES = 5;
const PODIUM = 3;

/**
 * @param {import("../room/room.js").Room} room
 * @returns {import("../room/room.js").Scene}
 */
export function tvLobby(room) {
  const poster = screenInvitation(room.code, "poster");
  return () => {
    const { table } = room;
    const { edition, target } = table.rules;
    const all = ruleBadges(table.rules, table.changes).map(({ text }) => text);
    const more = all.length - MOST_BADGES;
    const badges = [lengthName({ ...table.settings, target }), ...all.slice(0, MOST_BADGES)];
    if (more > 0) badges.push(`+${more}`);
    return h(
      "div.tv-lobby",
      { class: { crowded: staying(table).length > 5 } },
      h("section.door", {}, poster),
      h(
        "section.show",
        {},
        h(
          "header",
          {},
          cardFan(showpieces(edition), { key: edition }),
          h(
            "div",
            {},
            h("h2", {}, editionName(edition)),
            h(
              "p.chips",
              {},
              badges.map((text) => h("span.chip", {}, text)),
            ),
          ),
        ),
        roster(room),
        standings(table, PODIUM) || h("p.lead", { role: "status" }, waitingForHost(room)),
      ),
    );
  };
}
