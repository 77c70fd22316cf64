// The score pad's form for a new game.

import { deckOf, EDITIONS } from "../deck.js";
import { usualRules } from "../net/offer.js";
import { find } from "../ui/dom.js";
import { editionPicker } from "../ui/pickers.js";
import { draw } from "../ui/view.js";
import { matchProblem, numberIn } from "./tally.js";

/** @import { Match } from "./tally.js" */

/** Filled in as the last game was. @type {(last: Match | null, start: (match: Match) => void) => void} */
export function setUp(last, start) {
  const form = /** @type {HTMLFormElement} */ (find("form"));
  const boxes = [...find(".names").querySelectorAll("input")];
  // The guide's link names its edition.
  let { edition } = deckOf(location.hash.slice(1)) ?? last ?? EDITIONS[0];
  /** @param {string} chosen */
  function choose(chosen) {
    edition = chosen;
    const usual = last?.edition === edition ? last : usualRules({ edition, rulebook: "official" });
    form.goal.value = usual.target;
    draw(find("#editions"), editionPicker(edition, choose));
  }
  choose(edition);
  for (const [seat, box] of boxes.entries()) box.value = last?.names[seat] ?? "";
  form.scoring.value = last?.scoring ?? "winner";
  form.onsubmit = (event) => {
    event.preventDefault();
    const names = boxes.map(({ value }) => value.trim()).filter(Boolean);
    const [target, scoring] = [numberIn(form.goal.value), form.scoring.value];
    const match = { names, edition, target, scoring, rounds: [] };
    draw(find("#refused"), matchProblem(match));
    if (matchProblem(match)) find("#refused").scrollIntoView({ block: "nearest" });
    else start(match);
  };
}
