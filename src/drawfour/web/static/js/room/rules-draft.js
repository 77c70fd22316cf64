// The host's changes to the rules, checked and sent one after another.

import { request } from "../api.js";
import { rememberChoices, rememberHouseRules } from "../choices.js";
import { t } from "../i18n.js";
import { refusal } from "../refusals.js";

/** @import { Rules, Table } from "../protocol.js" */
/** @import { Room } from "./room.js" */

/**
 * The edition, the rulebook, and only what differs from that rulebook.
 * @param {Table} table
 * @returns {Rules}
 */
export const chosenRules = ({ rules, changes }) => ({
  ...changes,
  edition: rules.edition,
  rulebook: rules.rulebook,
});

/**
 * The options of some rules, without the target, which players think of as the game's length.
 * @param {Record<string, any>} rules
 */
export function houseRules(rules) {
  const { edition: _edition, rulebook: _rulebook, target: _target, ...options } = rules;
  return options;
}

/**
 * Has the server check some rules. With `lenient`, what their edition has no place for is left out.
 * @param {Rules} wanted
 * @param {boolean} lenient
 * @param {string[]} notes gets a sentence on each option left out
 * @returns {Promise<Rules>}
 */
async function checked(wanted, lenient, notes) {
  try {
    const { changes } = await request("/api/rules", { rules: wanted });
    return { ...changes, edition: wanted.edition, rulebook: wanted.rulebook };
  } catch (/** @type {any} */ error) {
    const { option, reason } = error.params ?? {};
    if (!lenient || reason !== "not_in_edition" || !(option in wanted)) throw error;
    notes.push(refusal(error));
    const rest = { ...wanted };
    delete rest[option];
    return checked(rest, lenient, notes);
  }
}

export class RulesDraft {
  #room;
  #onSettled;
  #waiting = 0;
  /** @type {{rules: Rules, words: string[]} | undefined} */
  #latest;
  /** Ends when every change so far is answered, with whether the last was accepted. */
  settled = Promise.resolve(true);

  /**
   * @param {Room} room
   * @param {() => void} onSettled
   */
  constructor(room, onSettled) {
    this.#room = room;
    this.#onSettled = onSettled;
  }

  /** While it is, the table's rules are older than what the host sees. */
  get busy() {
    return this.#waiting > 0;
  }

  /**
   * @param {(rules: Rules, words: string[]) => Rules} edit gets the rules as earlier changes left
   *   them, and the blank cards' words, which it may change in place
   * @param {HTMLElement} problem where to say what went wrong
   * @param {{lenient?: boolean, settings?: object}} [how]
   */
  change(edit, problem, { lenient = false, settings = {} } = {}) {
    const { table } = this.#room;
    if (!this.busy) this.#latest = { rules: chosenRules(table), words: table.settings.blank_words };
    this.#waiting++;
    this.settled = this.settled.then(async () => {
      /** @type {string[]} */
      const notes = [];
      let accepted = true;
      try {
        await this.#apply(edit, lenient, settings, notes);
        if (notes.length) notes.push(t("The rest has been applied."));
      } catch (/** @type {any} */ error) {
        notes.push(refusal(error));
        accepted = false;
      }
      for (const earlier of document.querySelectorAll(".editor .problem")) earlier.textContent = "";
      problem.textContent = notes.join(" ");
      if (--this.#waiting === 0) this.#onSettled();
      return accepted;
    });
    return this.settled;
  }

  /**
   * @param {(rules: Rules, words: string[]) => Rules} edit
   * @param {boolean} lenient
   * @param {object} settings
   * @param {string[]} notes
   */
  async #apply(edit, lenient, settings, notes) {
    if (!this.#latest) return;
    const words = [...this.#latest.words];
    const rules = await checked(edit(this.#latest.rules, words), lenient, notes);
    await this.#room.send({
      type: "configure",
      rules,
      settings: { ...settings, blank_words: words },
    });
    rememberChoices({ edition: rules.edition, rulebook: rules.rulebook });
    // A game without house rules wipes the remembered ones only if the host has just cleared them.
    const options = houseRules(rules);
    if (Object.keys({ ...options, ...houseRules(this.#latest.rules) }).length) {
      rememberHouseRules(rules.edition, { options, words });
      rememberChoices({ house_rules: true });
    }
    this.#latest = { rules, words };
  }
}
