// The three choices that the home page and the lobby share: edition, rulebook and length.

import "./art/card.js";
import { deckOf, EDITIONS } from "./deck.js";
import { el } from "./dom.js";
import { tiles } from "./forms.js";
import { t, tn } from "./i18n.js";
import { editionName, rulebookName } from "./words.js";

/** @type {Record<string, string>} */
const RULEBOOK_LINES = {
  casual: t("Specials play on anything, and drawing ends your turn."),
  official: t("As in the box: specials must match, and a Draw Four can be challenged."),
};

/** @type {Record<string, string>} */
const OTHER_OFFICIAL_LINES = {
  flip: t("As in the box: specials must match, and wild draw cards can be challenged."),
  attack: t("As in the box: specials must match, and you cannot go out on Trade Hands."),
  "all-wild": t("As in the box: you may draw by choice, and a missed Uno costs two cards."),
};

/** @type {Record<string, {target: number, round_seconds: number}>} */
export const LENGTHS = {
  quick: { target: 0, round_seconds: 180 },
  round: { target: 0, round_seconds: 0 },
  match: { target: 500, round_seconds: 0 },
};

/** @param {string} edition */
export const editionLine = (edition) => t((deckOf(edition) ?? EDITIONS[0]).summary);

/**
 * How a rulebook differs from the other in this edition.
 * @param {string} rulebook
 * @param {string} edition
 */
export function rulebookLine(rulebook, edition) {
  if (rulebook === "casual" && edition === "all-wild") {
    return t("No drawing by choice, and a missed Uno costs four cards.");
  }
  return (
    (rulebook === "official" && OTHER_OFFICIAL_LINES[edition]) || (RULEBOOK_LINES[rulebook] ?? "")
  );
}

/**
 * Five cards that stand for an edition, with the most telling one first.
 * @param {string} edition
 */
export function showpieces(edition) {
  const { cards, colors } = (deckOf(edition) ?? EDITIONS[0]).sides.slice(-1)[0];
  const best = [...cards].sort((a, b) => b.points - a.points).slice(0, 5);
  return best.map(({ symbol, wild }, i) => (wild ? symbol : `${colors[i % 4]}-${symbol}`));
}

/** @param {number} seconds */
export const duration = (seconds) =>
  seconds % 60
    ? tn("{count} second", "{count} seconds", seconds)
    : tn("{count} minute", "{count} minutes", seconds / 60);

/** @param {{target: number, round_seconds: number}} length */
export function lengthName({ target, round_seconds }) {
  if (target) return t("Match to {points}", { points: target });
  return round_seconds ? t("Quick round") : t("Single round");
}

/**
 * @param {string[]} editions
 * @param {(edition: string) => unknown} onChange
 */
export const editionTiles = (editions, onChange) =>
  tiles(
    t("Edition"),
    "editions",
    editions,
    (edition) => [el("card-face", { face: showpieces(edition)[0] }), editionName(edition)],
    onChange,
  );

/**
 * @param {string[]} rulebooks
 * @param {(rulebook: string) => unknown} onChange
 * @returns {import("./forms.js").Control<{edition: string, rulebook: string}>}
 */
export function rulebookTiles(rulebooks, onChange) {
  const lines = Object.fromEntries(rulebooks.map((rulebook) => [rulebook, el("small")]));
  const group = tiles(
    t("Rulebook"),
    "explained",
    rulebooks,
    (rulebook) => [rulebookName(rulebook), " ", lines[rulebook]],
    onChange,
  );
  return {
    element: group.element,
    show({ edition, rulebook }) {
      group.show(rulebook);
      for (const name of rulebooks) lines[name].textContent = rulebookLine(name, edition);
    },
  };
}

/** @param {(length: string) => unknown} onChange */
export function lengthTiles(onChange) {
  /** @type {Record<string, string>} */
  const lines = {
    quick: duration(LENGTHS.quick.round_seconds),
    round: t("No clock"),
    match: t("Several rounds"),
  };
  return tiles(
    t("Length"),
    "explained lengths",
    Object.keys(LENGTHS),
    (length) => [lengthName(LENGTHS[length]), " ", el("small", {}, lines[length])],
    onChange,
  );
}
