// Where the host picks the game: ready-made sets first, and every option tucked away.

import { el, fill } from "../dom.js";
import { checkbox, dropDown, field, fold, textBox, tiles } from "../forms.js";
import { editionLine, editionTiles, LENGTHS, lengthTiles, rulebookTiles } from "../game-choices.js";
import { t } from "../i18n.js";
import {
  describeChanges,
  optionName,
  optionSummary,
  presetName,
  valueName,
} from "../option-words.js";
import { savedSets } from "./rule-sets.js";
import { houseRules, RulesDraft } from "./rules-draft.js";

/** @import { Option } from "../api.js" */
/** @import { Part, Room } from "./room.js" */

const problemLine = () => el("p", { class: "problem", role: "alert" });

/**
 * @param {Record<string, any>} a
 * @param {Record<string, any>} b
 */
const alike = (a, b) =>
  JSON.stringify(Object.entries(a).sort()) === JSON.stringify(Object.entries(b).sort());

/**
 * @param {Room} room
 * @param {RulesDraft} draft
 * @param {Option} option
 * @returns {Part}
 */
function optionField(room, draft, option) {
  const { name, kind, values = [], low = 0, high = 0 } = option;
  const problem = problemLine();
  /** @param {unknown} value */
  const set = (value) => draft.change((rules) => ({ ...rules, [name]: value }), problem);

  /** @param {string} text */
  function setNumber(text) {
    const value = text === "" ? Number.NaN : Number(text);
    if (Number.isInteger(value) && value >= low && value <= high) return set(value);
    problem.textContent = t("Enter a whole number from {low} to {high}.", { low, high });
    update();
  }

  /** @type {import("../forms.js").Control<any>} */
  const control =
    kind === "switch"
      ? checkbox(set)
      : kind === "number"
        ? textBox({ type: "number", inputmode: "numeric", min: low, max: high }, setNumber)
        : dropDown(values, (value) => valueName(name, value), set);
  const element = field(optionName(name), control.element, optionSummary(option));
  element.append(problem);

  function update() {
    control.show(room.table.rules[name]);
    element.classList.toggle("changed", name in room.table.changes);
  }

  return { element, update };
}

/**
 * Each blank card has an effect, and the family's own words.
 * @param {Room} room
 * @param {RulesDraft} draft
 * @param {Option} option
 * @returns {Part}
 */
function blankCards(room, draft, option) {
  const problem = problemLine();
  /** @param {string | null} effect */
  const effectName = (effect) => (effect ? valueName("blanks", effect) : t("Not in the deck"));

  const cards = [0, 1, 2].map((index) => {
    const effect = dropDown([null, ...(option.values ?? [])], effectName, (chosen) =>
      draft.change((rules, words) => {
        const blanks = [...(rules.blanks ?? [])];
        blanks.splice(index, 1, ...(chosen ? [chosen] : []));
        if (!chosen) words.splice(index, 1);
        return { ...rules, blanks };
      }, problem),
    );
    const label = t("Words on blank card {number}", { number: index + 1 });
    const text = textBox({ "aria-label": label, placeholder: t("Your own words") }, (typed) =>
      draft.change((rules, words) => {
        while (words.length < index) words.push("");
        words[index] = typed.trim();
        return rules;
      }, problem),
    );
    const element = el(
      "div",
      { class: "blank-card" },
      el("card-face", { face: `wild-blank${index + 1}` }),
      field(t("Blank {number}", { number: index + 1 }), effect.element),
      text.element,
    );
    return { element, effect, text };
  });

  const element = fold(
    optionName("blanks"),
    el(
      "p",
      { class: "help" },
      optionSummary(option),
      " ",
      t("Your words are shown when the card is played."),
    ),
    cards.map((card) => card.element),
    problem,
  );

  function update() {
    const { rules, settings } = room.table;
    cards.forEach(({ element, effect, text }, index) => {
      element.hidden = index > rules.blanks.length;
      effect.show(rules.blanks[index] ?? null);
      text.element.hidden = index >= rules.blanks.length;
      text.show(settings.blank_words[index] ?? "");
    });
  }

  return { element, update };
}

/**
 * @param {Room} room
 * @param {RulesDraft} draft
 * @returns {Part}
 */
function readyMade(room, draft) {
  const { presets } = room.offer;
  const problem = problemLine();
  const inForce = el("p", { class: "chips" });
  /** @param {string | null} name */
  const optionsOf = (name) => (name ? presets[name] : {});
  /** @param {string | null} name */
  const draw = (name) => [
    name ? presetName(name) : t("None"),
    " ",
    el(
      "small",
      {},
      describeChanges(houseRules(optionsOf(name))).join(" · ") || t("Just the rulebook"),
    ),
  ];
  const names = [null, ...Object.keys(presets)];
  const group = tiles(t("House rules"), "explained presets", names, draw, (name) =>
    draft.change(
      // An undefined key is not sent.
      ({ edition, rulebook, target, blanks }) => ({
        edition,
        rulebook,
        target,
        blanks: name ? blanks : undefined,
        ...optionsOf(name),
      }),
      problem,
      { lenient: true },
    ),
  );
  group.element.append(inForce, problem);

  function update() {
    const options = houseRules(room.table.changes);
    // A ready-made set leaves the family's blank cards in the deck.
    const { blanks, ...rest } = options;
    const chosen = names.find((name) => alike(houseRules(optionsOf(name)), name ? rest : options));
    group.show(chosen);
    const own = describeChanges(chosen === undefined ? options : blanks ? { blanks } : {});
    fill(
      inForce,
      own.map((text) => el("span", { class: "chip", "data-color": "yellow" }, text)),
    );
  }

  return { element: group.element, update };
}

/**
 * @param {Room} room
 * @returns {Part & {draft: RulesDraft}}
 */
export function rulesEditor(room) {
  const { offer } = room;
  const draft = new RulesDraft(room, update);
  const problem = problemLine();
  const line = el("p", { class: "help edition-line" });
  const edition = editionTiles(offer.editions, (edition) =>
    draft.change((rules) => ({ ...rules, edition }), problem, { lenient: true }),
  );
  edition.element.append(line, problem);
  const rulebook = rulebookTiles(offer.rulebooks, (rulebook) =>
    draft.change((rules) => ({ ...rules, rulebook }), problem),
  );
  const length = lengthTiles((name) => {
    const { target, round_seconds } = LENGTHS[name];
    draft.change((rules) => ({ ...rules, target }), problem, { settings: { round_seconds } });
  });
  const sets = readyMade(room, draft);
  const fields = offer.options
    .filter(({ kind }) => kind !== "list")
    .map((option) => optionField(room, draft, option));
  const blanks = offer.options
    .filter(({ name }) => name === "blanks")
    .map((option) => blankCards(room, draft, option));

  function update() {
    if (draft.busy) return;
    const { rules, settings } = room.table;
    const { target } = rules;
    const { round_seconds } = settings;
    edition.show(rules.edition);
    line.textContent = editionLine(rules.edition);
    rulebook.show(rules);
    length.show(
      Object.keys(LENGTHS).find((name) => alike(LENGTHS[name], { target, round_seconds })),
    );
    for (const part of [sets, ...fields, ...blanks]) part.update();
  }

  const element = el(
    "div",
    { class: "stack editor" },
    edition.element,
    rulebook.element,
    length.element,
    sets.element,
    el(
      "div",
      {},
      fold(
        t("All options"),
        el(
          "div",
          { class: "fields" },
          fields.map((part) => part.element),
        ),
      ),
      blanks.map((part) => part.element),
      savedSets(room, draft),
    ),
  );
  return { element, update, draft };
}
