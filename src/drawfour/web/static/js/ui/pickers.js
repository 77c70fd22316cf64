// The choices that the home page and the lobby share: edition, rulebook and length.

import { lengthKind, optionsInForce } from "../game.js";
import { editions, offer, usualRules } from "../net/offer.js";
import { recallLength } from "../saved/choices.js";
import { t } from "../words/i18n.js";
import { editionName, lengthName, rulebookName } from "../words/names.js";
import { ruleBadges, surprises } from "../words/rule-badges.js";
import { emblem } from "./card-fan.js";
import { radios, setting, stepper } from "./controls.js";
import { h } from "./view.js";

/** A line never begins with it. */
const DOT = "\u00a0· ";

/** @import { Game, Length } from "../game.js" */

/**
 * @param {{edition: string}} rules
 * @param {Record<string, any>} changes
 */
export const badgeLine = (rules, changes) =>
  ruleBadges(rules, changes)
    .map(({ text }) => text)
    .join(DOT);

/**
 * How a rulebook differs from the box, but for what house rules have changed.
 * @param {import("../net/protocol.js").Rules} rules
 */
export const rulebookLine = (rules) => surprises(rules).join(DOT) || t("As printed in the box.");

/**
 * @param {string} chosen
 * @param {(edition: string) => unknown} onChange
 */
export const editionPicker = (chosen, onChange) =>
  radios(
    t("Edition"),
    editions(),
    chosen,
    (edition) => [emblem(edition), editionName(edition)],
    onChange,
    { style: "pickers editions", unlabelled: true },
  );

/**
 * Nothing, for an edition whose rulebooks are the same.
 * @param {Pick<Game, "edition" | "rulebook"> & Partial<Game>} game
 * @param {(rulebook: string) => unknown} onChange
 * @param {{brief?: boolean}} [how] `brief` says with each the difference that is met first
 */
export function rulebookPicker(game, onChange, { brief = false } = {}) {
  const { edition, rulebook } = game;
  if (!offer.rulebooks.some((rulebook) => surprises({ edition, rulebook }).length)) return null;
  const house = game.options ? optionsInForce(/** @type {Game} */ (game)) : {};
  /** @param {string} rulebook */
  function inBrief(rulebook) {
    const [first = t("As in the box")] = surprises({ ...house, edition, rulebook });
    const words = first === t("Specials play on anything") ? t("Skips go on any card") : first;
    const name = t("{rulebook} rules", { rulebook: rulebookName(rulebook) });
    return [name, " ", h("small", {}, words)];
  }
  const plain = surprises({ edition, rulebook }).length === 0;
  const told = !brief && (plain || surprises({ ...house, edition, rulebook }).length > 0);
  return h(
    "div.pickers.rulebook",
    {},
    radios(t("Rulebook"), offer.rulebooks, rulebook, brief ? inBrief : rulebookName, onChange, {
      unlabelled: brief,
    }),
    told && h("p.help", {}, rulebookLine({ ...house, edition, rulebook })),
  );
}

/**
 * The one setting for how long a game is.
 * @param {Game} game
 * @param {(length: Length) => unknown} onChange
 */
export function lengthPicker(game, onChange) {
  const { target, round_seconds } = game;
  const kind = lengthKind(game);
  const details = {
    quick: () =>
      setting(
        t("Minutes"),
        t("Then the lowest hand wins."),
        stepper(Math.ceil(round_seconds / 60), { low: 1, high: 60 }, (minutes) =>
          onChange({ target, round_seconds: minutes * 60 }),
        ),
      ),
    round: () => h("p.help", {}, t("No clock. The first to run out of cards wins.")),
    match: () =>
      setting(
        t("Points to win"),
        t("The usual is {points}.", { points: usualRules(game).target }),
        stepper(target, { low: 1, high: 10_000, step: 50 }, (points) =>
          onChange({ target: points, round_seconds }),
        ),
      ),
  };
  return h(
    "div.pickers.length",
    {},
    radios(
      t("Length"),
      Object.keys(details),
      kind,
      (name) => lengthName(name === kind ? game : recallLength(name, game)),
      (name) => onChange(recallLength(name, game)),
    ),
    details[kind](),
  );
}
