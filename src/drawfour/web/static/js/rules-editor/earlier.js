// Whose rules a table plays by, and the ways back to what was replaced.

import { only, optionsInForce } from "../game.js";
import { isOn } from "../net/offer.js";
import { recallHouseRules } from "../saved/choices.js";
import {
  forgetEarlier,
  isEmpty,
  keepEarlierSet,
  lastReplaced,
  recallEarlier,
} from "../saved/earlier-rules.js";
import { putRuleSet } from "../saved/rule-sets.js";
import { list } from "../ui/blocks.js";
import { button, fold, help, iconButton, problem } from "../ui/controls.js";
import { badgeLine } from "../ui/pickers.js";
import { confirmed, toast } from "../ui/sheet.js";
import { h } from "../ui/view.js";
import { language, t, tn } from "../words/i18n.js";
import { editionName } from "../words/names.js";
import { designOf } from "./own-cards.js";

/** @import { Game } from "../game.js" */
/** @import { Earlier } from "../saved/earlier-rules.js" */
/** @import { RulesDraft } from "./rules-draft.js" */

export const CAN_BE_UNDONE = t("You can bring it back under “Saved rule sets”.");

/** @param {string} name */
export const mayDelete = (name, detail = CAN_BE_UNDONE) =>
  confirmed(t("Delete “{name}”?", { name }), detail, t("Delete"));

const dates = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });

/**
 * @param {RulesDraft} draft
 * @param {Earlier} entry
 */
async function bringBack(draft, entry) {
  const { game, own, set } = entry;
  if (game && !(await draft.change(game, "earlier", own ? "own" : "borrow"))) {
    return toast(draft.problem("earlier"));
  }
  if (set) {
    const stored = keepEarlierSet(draft.code, set.name) && putRuleSet(set);
    draft.unstored = !stored;
    if (stored) forgetEarlier(entry);
    draft.room.refresh();
  }
  toast(t("Brought back."));
}

/** It outlasts a reload, until the next change at this table. @param {RulesDraft} draft */
export function undoButton(draft) {
  const entry = lastReplaced(draft.code);
  return entry && button(t("Undo"), () => draft.busy || bringBack(draft, entry), { key: "undo" });
}

/** Nothing, at a table that plays by the host's house rules. @param {RulesDraft} draft */
export function whoseRules(draft) {
  const { game } = draft;
  const mine = () => recallHouseRules(game.edition);
  const [have, has] = [!isEmpty(mine()), !isEmpty(game)];
  const use = () => draft.change({ ...draft.game, ...mine() }, "whose", "own");
  function adopt() {
    const { game } = draft;
    // The decks of editions that this table says nothing of stay.
    const decks = only(game.cards, (edition, deck) => isOn(deck) || edition === game.edition);
    draft.change({ ...game, cards: { ...mine().cards, ...decks } }, "whose", "own");
  }
  const note = have
    ? t("These rules are for this table only. Your house rules are kept as they were.")
    : t("These rules are for this table only.");
  const ways = [
    have && button(t("Use my house rules"), use),
    has && button(t("Make these my house rules"), adopt),
  ];
  return [
    !draft.own && (have || has) && h("div.earlier.whose", {}, help(note), ways),
    problem(draft.problem("whose")),
    draft.unstored && problem(t("This browser cannot keep rule sets. Export a file instead.")),
  ];
}

/** @param {RulesDraft} draft */
export function earlierLine(draft) {
  const { length } = recallEarlier(draft.code);
  return length ? tn("{count} earlier version", "{count} earlier versions", length) : "";
}

/** Its own cards and words by name, since that is what a family knows it by. @param {Game} game */
function contents(game) {
  const own = Object.values(game.cards)
    .flatMap((deck) => Object.entries(deck))
    .filter(([, entry]) => entry.effect)
    .map(([symbol, entry]) => designOf(symbol, entry).name);
  const typed = [...own, ...game.words].filter(Boolean);
  const rules = badgeLine(game, { ...game.options, ...optionsInForce(game) });
  return [typed.map((text) => [h("q", {}, h("bdi", {}, text)), " · "]), rules];
}

/** @param {RulesDraft} draft */
export function earlierList(draft) {
  /** @param {Earlier} entry */
  function row(entry) {
    const { at, game, own, set } = entry;
    const kind = own ? t("Your house rules") : t("One table’s rules");
    const name = set?.name ?? kind;
    const edition = editionName(game?.edition ?? set?.rules.edition ?? "");
    async function forget() {
      if (await mayDelete(name, t("This cannot be undone."))) forgetEarlier(entry);
      draft.room.refresh();
    }
    const about = [
      h("span.help", {}, `${edition} · ${dates.format(at)}`),
      " ",
      h("span.help", {}, game ? contents(game) : set && badgeLine(set.rules, set.rules)),
    ];
    const onclick = () => bringBack(draft, entry);
    return h(
      "li",
      { key: at },
      h("button", { onclick }, h("bdi", {}, name), " ", about),
      iconButton("close", t("Delete “{name}” for good", { name }), forget),
    );
  }
  const rows = recallEarlier(draft.code).map(row);
  const note = help(t("What was replaced or deleted stays here. Tap to bring it back."));
  return rows.length > 0 && fold(t("Earlier versions"), note, list(rows));
}
