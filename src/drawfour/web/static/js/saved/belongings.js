// What only this browser knows, as the `browser` of a downloaded file. That file may be anyone's.

import { editions } from "../net/offer.js";
import { SERVERLESS } from "../net/server.js";
import { mergeRuleSets, recallRuleSets } from "./rule-sets.js";
import { keepGame, keepSeat, seatAt, unfinishedGames } from "./seats.js";
import { visitTo } from "./visits.js";

/** Games on a server or another's phone stay there: their tokens would open hands to whoever has the file. */
export function belongings() {
  const games = SERVERLESS ? unfinishedGames().filter(({ code }) => !visitTo(code)) : [];
  return {
    rule_sets: recallRuleSets(),
    games: games.map((game) => ({ game, token: seatAt(game.code)?.token })),
  };
}

/** @param {unknown} value @returns {any[]} */
const listed = (value) => (Array.isArray(value) ? value : []);

/**
 * Adds to what is here, and says how much was new.
 * @param {Record<string, unknown>} brought
 * @param {string[]} codes the tables that the file has brought
 */
export function takeIn(brought, codes) {
  const { added, stored } = mergeRuleSets(listed(brought.rule_sets));
  const had = unfinishedGames().length;
  for (const item of listed(brought.games).reverse()) {
    const { game, token } = item ?? {};
    if (!codes.includes(game?.code) || !editions().includes(game.edition)) continue;
    keepSeat(game.code, { token });
    keepGame(game);
  }
  return { ruleSets: added, games: unfinishedGames().length - had, stored };
}
