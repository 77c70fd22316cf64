// What a table shows its players before the deal.

import { button, icon, opener, problem } from "../controls.js";
import { only, optionsInForce, optionsSetAside, withEdition } from "../game.js";
import { t } from "../i18n.js";
import { badgeLine, editionPicker, lengthPicker } from "../pickers.js";
import { surprises } from "../rule-badges.js";
import { SERVERLESS } from "../server.js";
import { openSheet } from "../sheet.js";
import { h } from "../view.js";
import { editionName, rulebookName } from "../words.js";
import { deckEditor } from "./deck-editor.js";
import { DECK_OPTIONS, houseRules } from "./house-rules.js";
import { invitationStrip } from "./invitation.js";
import {
  askForPerson,
  playerList,
  standings,
  staying,
  tableName,
  waitingForHost,
} from "./players.js";
import { ruleSets } from "./rule-sets.js";
import { RulesDraft } from "./rules-draft.js";
import { rulesInForce } from "./rules-in-force.js";
import { settingsInForce, tableSettings } from "./settings.js";

/** @import { Child } from "../view.js" */
/** @import { Room } from "./room.js" */

/**
 * @param {Room} room
 * @param {RulesDraft} draft
 */
function editor(room, draft) {
  const { game } = draft;
  const options = optionsInForce(game);
  const aside = badgeLine(game, optionsSetAside(game));
  const ofRules = badgeLine(
    game,
    only(options, (name) => !DECK_OPTIONS.includes(name)),
  );
  const ofDeck = badgeLine(
    game,
    only(options, (name) => DECK_OPTIONS.includes(name)),
  );
  const official = game.rulebook === "official" || !surprises({ ...game }).length;

  /**
   * @param {string} picture
   * @param {string} title
   * @param {string} detail
   * @param {() => () => Child} content
   */
  const page = (picture, title, detail, content, wide = false) =>
    opener(icon(picture), title, detail, () => {
      const done = button(t("Done"), () => dialog.close(), { class: "primary" });
      const dialog = openSheet(title, content(), h("div.sheet-actions", {}, done));
      dialog.classList.toggle("wide", wide);
    });

  return [
    editionPicker(game.edition, (edition) => draft.change(withEdition(game, edition), "game")),
    problem(draft.problem("game")),
    h(
      "p.help.aside",
      { role: "status" },
      aside &&
        t("Set aside in {edition}: {rules}", { edition: editionName(game.edition), rules: aside }),
    ),
    lengthPicker(game, (length) => draft.change({ ...game, ...length }, "length")),
    problem(draft.problem("length")),
    h(
      "div.pages",
      {},
      page(
        "rules",
        t("House rules"),
        [rulebookName(official ? "official" : game.rulebook), ofRules].filter(Boolean).join(" · "),
        () => () => houseRules(draft),
        true,
      ),
      page(
        "shuffle",
        t("The deck"),
        ofDeck || t("Cards of your own"),
        () => deckEditor(room, draft),
        true,
      ),
      page(
        "settings",
        t("Table settings"),
        settingsInForce(room).join(" · ") || t("Pace, timer, hints"),
        () => () => tableSettings(room),
      ),
      page("download", t("Saved rule sets"), "", () => ruleSets(draft)),
    ),
  ];
}

/**
 * @param {Room} room
 * @returns {import("./room.js").Scene}
 */
export function lobby(room) {
  const draft = room.isHost ? new RulesDraft(room) : null;
  const invite = !SERVERLESS && invitationStrip(room.code, room.isHost);

  if (room.seat?.sofa) {
    room.keep({ sofa: false });
    askForPerson(room);
  }

  async function deal() {
    // A number that was just typed is still on its way.
    if (!draft?.busy || (await draft.settled)) room.start();
  }

  return () => {
    const { table } = room;
    const lonely = staying(table).length < 2;
    return h(
      "div.lobby.site-main",
      {},
      h(
        "div.people",
        {},
        playerList(room, h("h1", { tabindex: -1 }, tableName(table))),
        invite,
        standings(table),
      ),
      h(
        "section.panel.stack.game",
        { "aria-label": t("The game") },
        draft ? editor(room, draft) : rulesInForce(room),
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
