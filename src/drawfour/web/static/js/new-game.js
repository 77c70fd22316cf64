// Turning the remembered choices into a table.

import { recallChoices, recallHouseRules } from "./choices.js";
import { LENGTHS } from "./game-choices.js";
import { openTable } from "./seats.js";
import { complain } from "./sheet.js";

/** The chosen game, as a table with nobody at it yet. */
export function chosenTable() {
  const { edition, rulebook, house_rules } = recallChoices();
  const { options, words } = house_rules ? recallHouseRules(edition) : { options: {}, words: [] };
  return { rules: { ...options, edition, rulebook }, settings: { blank_words: words } };
}

/** @param {{deal: boolean}} how */
export function playAlone(how) {
  const { bots, level, length } = recallChoices();
  const { target, round_seconds } = LENGTHS[length] ?? LENGTHS.quick;
  const { rules, settings } = chosenTable();
  const table = {
    rules: { ...rules, target },
    settings: { ...settings, round_seconds },
    bots: Array(bots).fill(level),
  };
  openTable(table, how).catch(complain);
}
