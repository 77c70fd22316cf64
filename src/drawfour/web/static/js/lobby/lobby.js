// What a table shows its players before the deal.

import { only, optionsInForce, optionsSetAside } from "../game.js";
import { FRIENDS } from "../net/server.js";
import { staying } from "../room/members.js";
import { addPerson } from "../room/people.js";
import { deckEditor } from "../rules-editor/deck-editor.js";
import { earlierLine, undoButton, whoseRules } from "../rules-editor/earlier.js";
import { DECK_OPTIONS, houseRules } from "../rules-editor/house-rules.js";
import { ruleSets } from "../rules-editor/rule-sets.js";
import { RulesDraft } from "../rules-editor/rules-draft.js";
import { actions, button, icon, opener, problem } from "../ui/controls.js";
import { badgeLine, editionPicker, lengthPicker } from "../ui/pickers.js";
import { openSheet } from "../ui/sheet.js";
import { h } from "../ui/view.js";
import { t } from "../words/i18n.js";
import { editionName, rulebookName } from "../words/names.js";
import { surprises } from "../words/rule-badges.js";
import { invitationStrip } from "./invitation.js";
import { playerList, standings, tableName, waitingForHost } from "./players.js";
import { rulesInForce } from "./rules-in-force.js";
import { settingsInForce, tableSettings } from "./settings.js";

/** @import { Child } from "../ui/view.js" */

/** @param {RulesDraft} draft */
function editor(draft) {
  const { game, room } = draft;
  const aside = badgeLine(game, optionsSetAside(game));
  const ofDeck = only(optionsInForce(game), (name) => DECK_OPTIONS.includes(name));
  const ofRules = only(optionsInForce(game), (name) => !(name in ofDeck));
  const rulebook = rulebookName(surprises({ ...game }).length ? game.rulebook : "official");
  const rules = [rulebook, badgeLine(game, ofRules)].filter(Boolean).join(" · ");
  const deck = badgeLine(game, ofDeck) || t("Cards of your own");
  const settings = settingsInForce(room).join(" · ") || t("Pace, timer, hints");

  /**
   * @param {string} picture
   * @param {string} title
   * @param {string} detail
   * @param {() => () => Child} content
   */
  const page = (picture, title, detail, content, wide = false) =>
    opener(icon(picture), title, detail, () => {
      const done = button(t("Done"), () => dialog.close(), { class: "primary" });
      const dialog = openSheet(title, content(), () => actions(undoButton(draft), done));
      dialog.classList.toggle("wide", wide);
    });

  return [
    editionPicker(game.edition, (edition) => draft.changeEdition(edition)),
    problem(draft.problem("game")),
    h(
      "p.help.aside",
      { role: "status" },
      aside &&
        t("Set aside in {edition}: {rules}", { edition: editionName(game.edition), rules: aside }),
    ),
    lengthPicker(game, (length) => draft.change({ ...game, ...length }, "length")),
    problem(draft.problem("length")),
    whoseRules(draft),
    h(
      "div.pages",
      {},
      page("rules", t("House rules"), rules, () => () => houseRules(draft), true),
      page("shuffle", t("The deck"), deck, () => deckEditor(draft), true),
      page("settings", t("Table settings"), settings, () => () => tableSettings(room)),
      page("download", t("Saved rule sets"), earlierLine(draft), () => ruleSets(draft)),
    ),
  ];
}

/** @param {import("../room/room.js").Room} room */
export function lobby(room) {
  const draft = room.isHost ? new RulesDraft(room) : null;
  const invite = FRIENDS && invitationStrip(room.code, room.isHost);

  if (room.seat?.sofa) {
    room.keep({ sofa: false });
    addPerson(room);
  }

  async function deal() {
    // A number that was just typed is still on its way.
    if (!draft?.busy || (await draft.settled)) room.start();
  }

  return () => {
    const { table } = room;
    const lonely = staying(table).length < 2;
    return h(
      "div.lobby.stack.site-main",
      {},
      h(
        "div.people.stack",
        { class: { inviting: lonely && room.seat?.invite } },
        playerList(room, h("h1.blocks.clamped", { tabindex: -1 }, tableName(table))),
        invite,
        standings(table),
      ),
      h(
        "section.panel.stack.game",
        { "aria-label": t("The game") },
        draft ? editor(draft) : rulesInForce(room),
      ),
      h(
        "div.deal",
        {},
        !draft && h("p", { role: "status" }, waitingForHost(room)),
        draft && button(t("Deal the cards"), deal, { class: lonely ? "big" : "big primary" }),
      ),
    );
  };
}
