// The table's rules, for everyone to read.

import { el, fill } from "../dom.js";
import { fold } from "../forms.js";
import { duration, lengthName, rulebookLine, showpieces } from "../game-choices.js";
import { t } from "../i18n.js";
import { optionName, optionSummary, valueName } from "../option-words.js";
import { address } from "../server.js";
import { icon } from "../sheet.js";
import { editionName, rulebookName } from "../words.js";
import { houseRules } from "./rules-draft.js";

/** @import { Child } from "../dom.js" */

/**
 * @param {string} name
 * @param {Child} value
 * @param {Child} [help]
 */
const fact = (name, value, help) =>
  el("div", {}, el("dt", {}, name), el("dd", {}, value), help && el("dd", { class: "help" }, help));

/**
 * @param {import("./room.js").Room} room
 * @returns {import("./room.js").Part}
 */
export function rulesInForce(room) {
  const heading = el("div", { class: "game-name" });
  const chosen = el("dl", { class: "facts" });
  const usual = el("dl", { class: "facts" });
  const guide = el("a", { class: "with-icon", target: "_blank" }, icon("rules"), t("How to play"));

  function update() {
    const { rules, changes, settings } = room.table;
    const { edition, rulebook, target } = rules;
    const { round_seconds, turn_seconds, auto_uno, blank_words } = settings;
    const changed = houseRules(changes);
    /** @param {(name: string) => boolean} wanted */
    const options = (wanted) =>
      room.offer.options
        .filter(({ name, kind }) => kind !== "list" && wanted(name))
        .map((option) =>
          fact(
            optionName(option.name),
            valueName(option.name, rules[option.name]),
            optionSummary(option),
          ),
        );
    fill(
      heading,
      el("card-face", { face: showpieces(edition)[0] }),
      el(
        "p",
        { class: "game-words" },
        el("b", {}, `${editionName(edition)} · ${rulebookName(rulebook)}`),
        " ",
        el("span", { class: "help" }, rulebookLine(rulebook, edition)),
      ),
    );
    fill(
      chosen,
      fact(t("Length"), lengthName({ target, round_seconds })),
      options((name) => name in changed),
      /** @type {string[]} */ (rules.blanks).map((effect, index) =>
        fact(
          t("Blank {number}", { number: index + 1 }),
          valueName("blanks", effect),
          blank_words[index] && el("bdi", {}, blank_words[index]),
        ),
      ),
      round_seconds > 0 && fact(t("Round clock"), duration(round_seconds)),
      turn_seconds > 0 && fact(t("Turn timer"), duration(turn_seconds)),
      auto_uno && fact(t("Call Uno for everyone"), t("On")),
    );
    fill(
      usual,
      options((name) => !(name in changed)),
    );
    guide.href = address(`/how-to-play/${edition}/${rulebook}`);
  }

  const element = el(
    "div",
    { class: "stack" },
    heading,
    chosen,
    fold(t("All other options"), usual),
    guide,
  );
  return { element, update };
}
