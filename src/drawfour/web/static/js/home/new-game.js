// Turning the remembered choices into a table.

import { rulesOf, settingsOf } from "../game.js";
import { request } from "../net/api.js";
import { go } from "../net/server.js";
import { recallChoices, recallGame } from "../saved/choices.js";
import { openTable } from "../saved/seats.js";
import { complain } from "../ui/sheet.js";

/** The chosen game, as a table with nobody at it yet. */
function chosenTable(game = recallGame()) {
  return { rules: rulesOf(game), settings: settingsOf(game) };
}

/** The clock that keeps a game alone short would rush a family, unless they have picked it. */
export const tableForFriends = () =>
  chosenTable({ ...recallGame(), ...(!recallChoices().clock_picked && { round_seconds: 0 }) });

/** @param {{deal: boolean}} how */
export function playAlone(how) {
  const { bots, level } = recallChoices();
  openTable({ ...chosenTable(), bots: Array(bots).fill(level) }, how).catch(complain);
}

/** Makes a table with nobody at it. The first to sit down is its host. */
export function showOnThisScreen() {
  request("/api/tables", { ...tableForFriends(), name: null }).then(
    ({ code }) => go(`/t/${code}/screen`),
    complain,
  );
}
