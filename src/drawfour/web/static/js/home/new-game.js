// Turning the remembered choices into a table.

import { rulesOf, settingsOf } from "../game.js";
import { request } from "../net/api.js";
import { go } from "../net/server.js";
import { recallChoices, recallGame } from "../saved/choices.js";
import { openTable } from "../saved/seats.js";
import { complain } from "../ui/sheet.js";

/** The chosen game, as a table with nobody at it yet. */
export function chosenTable() {
  const game = recallGame();
  return { rules: rulesOf(game), settings: settingsOf(game) };
}

/** @param {{deal: boolean}} how */
export function playAlone(how) {
  const { bots, level } = recallChoices();
  openTable({ ...chosenTable(), bots: Array(bots).fill(level) }, how).catch(complain);
}

/** Makes a table with nobody at it. The first to sit down is its host. */
export function showOnThisScreen() {
  request("/api/tables", { ...chosenTable(), name: null }).then(
    ({ code }) => go(`/t/${code}/screen`),
    complain,
  );
}
