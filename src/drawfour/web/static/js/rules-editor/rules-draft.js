// The host's changes to the game. They show at once, and are sent one after another.

import { only, optionsSetAside, rulesOf, settingsOf, withEdition } from "../game.js";
import { isBarred, usualRules } from "../net/offer.js";
import { recallHouseRules, rememberChoices, rememberLength } from "../saved/choices.js";
import { gameOf, isOwn, keepChange } from "../saved/earlier-rules.js";
import { refusal } from "../words/refusals.js";

/** @import { Game } from "../game.js" */
/** @import { Room } from "../room/room.js" */
/** @import { Change } from "../saved/earlier-rules.js" */

export class RulesDraft {
  /** @type {Game | undefined} */
  #unanswered;
  #problem = { at: "", text: "" };
  #own = true;
  /** Whether the browser refused to store the last change. */
  unstored = false;
  /** Ends when every change so far is answered, with whether the last was accepted. */
  settled = Promise.resolve(true);

  /** @param {Room} room */
  constructor(room) {
    this.room = room;
    globalThis.onstorage = () => room.refresh();
  }

  get code() {
    return this.room.table.code;
  }

  get busy() {
    return this.#unanswered !== undefined;
  }

  /** Read afresh each time, as another tab may have changed what is stored. */
  get game() {
    return this.#unanswered ?? gameOf(this.room.table);
  }

  /** Whether the table plays by the host's house rules, as of the last answer. */
  get own() {
    if (!this.busy) this.#own = isOwn(this.game);
    return this.#own;
  }

  /** Every option, spelled out. @returns {import("../net/protocol.js").Rules} */
  get rules() {
    const game = this.#unanswered;
    return game ? { ...usualRules(game), ...rulesOf(game) } : this.room.table.rules;
  }

  /** The changes to this edition's deck. @returns {import("./own-cards.js").Cards} */
  get cards() {
    return this.game.cards[this.game.edition] ?? {};
  }

  /**
   * @param {import("./own-cards.js").Cards} cards
   * @param {string} at
   * @param {Change} [how]
   */
  changeCards(cards, at, how) {
    const { game } = this;
    return this.change({ ...game, cards: { ...game.cards, [game.edition]: cards } }, at, how);
  }

  /** @param {string} edition */
  changeEdition(edition) {
    const house = this.own && !this.busy ? recallHouseRules(edition) : {};
    return this.change({ ...withEdition(this.game, edition), ...house }, "game");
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
   * @param {Change} how
   */
  change(game, at, how = "edit") {
    this.#unanswered = game;
    this.#problem = { at: "", text: "" };
    this.room.refresh();
    this.settled = this.settled.then(async () => {
      const before = gameOf(this.room.table);
      const [rules, settings] = [rulesOf(game), settingsOf(game)];
      try {
        await this.room.send({ type: "configure", rules, settings });
        this.#keep(before, game, how);
        return true;
      } catch (/** @type {any} */ error) {
        this.#problem = { at, text: refusal(error) };
        return false;
      } finally {
        if (this.#unanswered === game) this.#unanswered = undefined;
        this.room.refresh();
      }
    });
    return this.settled;
  }

  /**
   * @param {Game} before
   * @param {Game} game
   * @param {Change} how
   */
  #keep(before, game, how) {
    const { changes, settings } = this.room.table;
    const { edition } = game;
    const whole = how === "own" || how === "borrow" || edition !== before.edition;
    // An option that was just put back to the rulebook's is no house rule, in any edition.
    const meant = only(
      game.options,
      (name, value) => whole || name in changes || value === before.options[name],
    );
    // A control knows only what it showed, and another tab may have changed the rest since.
    const aside = optionsSetAside(whole || how === "sweep" ? game : before);
    const shown = only(meant, (name, value) => !isBarred(edition, name, value));
    const after = {
      ...game,
      options: { ...aside, ...shown },
      // As the table has tidied them.
      cards: { ...(whole ? game : before).cards, [edition]: changes.cards ?? {} },
      words: settings.blank_words,
    };
    rememberChoices({ edition, rulebook: game.rulebook });
    // A table for friends starts with no clock, which is no wish for the next game alone.
    if (game.target !== before.target || game.round_seconds !== before.round_seconds) {
      rememberLength(game);
    }
    this.unstored = !keepChange(this.code, before, after, how);
  }
}
