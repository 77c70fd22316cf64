// Where the host sets the rules: ready-made sets, illustrated switches that combine, and the fine
// print. All of it is built from the engine's table of options.

import { hasPreset, optionsSetAside, presetOptions, withOptions, withPreset } from "../game.js";
import { isBarred, isOn, offer, usualRules } from "../net/offer.js";
import { list } from "../ui/blocks.js";
import {
  button,
  dropDown,
  fold,
  icon,
  problem,
  radios,
  setting,
  stepper,
  toggle,
} from "../ui/controls.js";
import { badgeLine, rulebookPicker } from "../ui/pickers.js";
import { h } from "../ui/view.js";
import { t } from "../words/i18n.js";
import { editionName } from "../words/names.js";
import { optionName, optionSummary, presetName, valueName } from "../words/option-words.js";
import { PICTURED, rulePicture } from "./rule-pictures.js";

/** @import { Option } from "../net/protocol.js" */
/** @import { RulesDraft } from "./rules-draft.js" */
/** @import { Child } from "../ui/view.js" */
/** @typedef {(draft: RulesDraft, option: Option) => Child} Line */

export const DECK_OPTIONS = ["blanks", "cards", "shuffle_hands"];
/** These have a place of their own: the game's length, and the deck. */
const ELSEWHERE = ["target", ...DECK_OPTIONS];
/** @type {Record<string, number>} */
const MASCOTS = { party: 22, kids: 10, cutthroat: 28, partners: 12 };
/** Where a number that can be off begins when it is switched on. @type {Record<string, number>} */
const SWITCHED_ON = { mercy: 25 };

/**
 * @param {RulesDraft} draft
 * @param {string} name
 * @returns {(value: any) => unknown}
 */
const setter = (draft, name) => (value) =>
  draft.change(withOptions(draft.game, { [name]: value }), name);

/**
 * Several changes at one tap, which it names.
 * @param {Child} picture
 * @param {string} name
 * @param {string} changes
 * @param {boolean} on
 * @param {(() => unknown) | null} onclick
 */
export const preset = (picture, name, changes, on, onclick) =>
  h(
    "button.preset",
    { "aria-pressed": on, disabled: !onclick, onclick },
    h("b", {}, h("span.mascot", { "aria-hidden": true }, picture), name, on && icon("check")),
    " ",
    h("span", {}, changes),
  );

/** @type {Line} */
function illustrated(draft, option) {
  const { name, kind, values } = option;
  const { game, rules } = draft;
  const set = setter(draft, name);
  const on = isOn(rules[name]);
  const ways = values.filter(isOn);
  const usual = usualRules(game)[name];
  /** @type {Record<string, unknown[]>} */
  const stances = {
    switch: [false, true],
    choice: ["off", ways[0]],
    number: [0, SWITCHED_ON[name]],
  };
  /** @type {any} */
  const other = on ? stances[kind][0] : isOn(usual) ? usual : stances[kind][1];
  const fixed = isBarred(game.edition, name, other);
  const edition = editionName(game.edition);
  const why = on
    ? t("Always on in {edition}.", { edition })
    : name in optionsSetAside(game)
      ? t("Not in {edition}. It is kept for the other editions.", { edition })
      : t("Not in {edition}.", { edition });
  return h(
    "li.stack",
    { key: name, class: { on, fixed: fixed && !on } },
    setting(
      optionName(name),
      fixed ? why : optionSummary(option, rules[name]),
      (props) => toggle(on, () => set(other))({ ...props, disabled: fixed }),
      rulePicture(name, on),
    ),
    on &&
      kind === "choice" &&
      radios(optionName(name), ways, rules[name], (value) => valueName(name, value), set, {
        unlabelled: true,
      }),
    on && kind === "number" && setting(t("Cards in hand"), "", stepper(rules[name], option, set)),
    problem(draft.problem(name)),
  );
}

/** Nothing, if the edition leaves no choice. @type {Line} */
function finePrint(draft, option) {
  const { name, kind } = option;
  const value = draft.rules[name];
  const set = setter(draft, name);
  /** @type {(string | boolean)[]} */
  const all = kind === "choice" ? option.values : [true, false];
  const open = all.filter((each) => !isBarred(draft.game.edition, name, each));
  if (open.length < 2) return null;
  const control =
    kind === "switch"
      ? toggle(value, set)
      : kind === "number"
        ? stepper(value, option, set)
        : dropDown(open, value, (each) => valueName(name, each), set);
  const line = setting(optionName(name), optionSummary(option), control);
  return h("div", { key: name }, line, problem(draft.problem(name)));
}

/** @param {RulesDraft} draft */
export function houseRules(draft) {
  const { game } = draft;
  const options = offer.options.filter(({ name }) => !ELSEWHERE.includes(name));
  const pictured = PICTURED.flatMap((name) => options.filter((option) => option.name === name));
  const rest = options.filter((option) => !pictured.includes(option));
  const fine = rest.map((option) => finePrint(draft, option));
  const presets = Object.keys(offer.presets).map((name) => {
    const on = hasPreset(name, game);
    const changes = badgeLine(game, presetOptions(name, game));
    const barred = t("Not in {edition}.", { edition: editionName(game.edition) });
    const flip = () => draft.change(withPreset(game, name, !on), "presets", "sweep");
    const mascot = h("player-avatar", { look: MASCOTS[name] ?? 0 });
    return preset(mascot, presetName(name), changes || barred, on, changes ? flip : null);
  });
  const ofDeck = Object.entries(game.options).filter(([name]) => ELSEWHERE.includes(name));
  const clear = () =>
    draft.change({ ...game, options: Object.fromEntries(ofDeck) }, "clear", "sweep");
  return h(
    "div.house-rules.stack",
    {},
    rulebookPicker(game, (rulebook) => draft.change({ ...game, rulebook }, "rulebook")),
    problem(draft.problem("rulebook")),
    h("div.presets", { role: "group", "aria-label": t("Ready-made sets") }, presets),
    problem(draft.problem("presets")),
    list(pictured.map((option) => illustrated(draft, option))),
    fold(t("The fine print"), fine),
    button(t("Switch off all house rules"), clear, {
      "aria-disabled": Object.keys(game.options).length === ofDeck.length,
    }),
    problem(draft.problem("clear")),
  );
}
