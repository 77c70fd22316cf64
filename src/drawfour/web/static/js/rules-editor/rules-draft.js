// The host's changes to the game. They show at once, and are sent one after another.

import { gameAt, only, rulesOf, settingsOf } from "../game.js";
import { isBarred, usualRules } from "../net/offer.js";
import {
  recallChoices,
  recallHouseRules,
  rememberGame,
  rememberHouseRules,
} from "../saved/choices.js";
import { refusal } from "../words/refusals.js";

/** @import { Game } from "../game.js" */
/** @import { Room } from "../room/room.js" */

/** @param {Game} game */
const houseRulesOf = ({ options, words, cards }) => ({ options, words, cards });

export class RulesDraft {
  #room;
  /** The house rules as the host left them, those that are set aside included. */
  #house;
  /** @type {Game | undefined} */
  #unanswered;
  #problem = { at: "", text: "" };
  /** Ends when every change so far is answered, with whether the last was accepted. */
  settled = Promise.resolve(true);

  /** @param {Room} room */
  constructor(room) {
    this.#room = room;
    const house = recallHouseRules(room.table.rules.edition);
    this.#house = recallChoices().house_rules ? house : { ...house, options: {} };
  }

  get busy() {
    return this.#unanswered !== undefined;
  }

  get game() {
    return this.#unanswered ?? gameAt(this.#room.table, this.#house);
  }

  /** Every option, spelled out. @returns {import("../net/protocol.js").Rules} */
  get rules() {
    const game = this.#unanswered;
    return game ? { ...usualRules(game), ...rulesOf(game) } : this.#room.table.rules;
  }

  /** The changes to this edition's deck. @returns {import("./own-cards.js").Cards} */
  get cards() {
    return this.game.cards[this.game.edition] ?? {};
  }

  /**
   * @param {import("./own-cards.js").Cards} cards
   * @param {string} at
   */
  changeCards(cards, at) {
    const { game } = this;
    return this.change({ ...game, cards: { ...game.cards, [game.edition]: cards } }, at);
  }

  /**
   * Why the last change was refused, if it was made there.
   * @param {string} at
   */
  problem(at) {
    return this.#problem.at === at ? this.#problem.text : "";
  }

  /**
   * @param {Game} game
   * @param {string} at where to say what went wrong
   */
  change(game, at) {
    const before = this.game;
    this.#unanswered = game;
    this.#problem = { at: "", text: "" };
    this.#room.refresh();
    this.settled = this.settled.then(async () => {
      try {
        await this.#room.send({
          type: "configure",
          rules: rulesOf(game),
          settings: settingsOf(game),
        });
        this.#keep(before, game);
        return true;
      } catch (/** @type {any} */ error) {
        this.#problem = { at, text: refusal(error) };
        return false;
      } finally {
        if (this.#unanswered === game) this.#unanswered = undefined;
        this.#room.refresh();
      }
    });
    return this.settled;
  }

  /**
   * @param {Game} before
   * @param {Game} game
   */
  #keep(before, game) {
    // An option that was just put back to the rulebook's is no house rule, in any edition.
    const { changes } = this.#room.table;
    const options = only(
      game.options,
      (name, value) =>
        name in changes || value === before.options[name] || isBarred(game.edition, name, value),
    );
    this.#house = houseRulesOf({ ...game, options });
    rememberGame(game);
    if (JSON.stringify(houseRulesOf(before)) !== JSON.stringify(houseRulesOf(game))) {
      rememberHouseRules({ ...game, options });
    }
  }
}
