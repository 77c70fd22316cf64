// The score pad for real cards: a new game, its totals, and its rounds.

import "../site.js";
import "../art/avatar.js";
import { deckOf, EDITIONS, useDeck } from "../deck.js";
import { usualRules } from "../net/offer.js";
import { line, meter } from "../profile/parts.js";
import { keepAwake } from "../ui/awake.js";
import { button, icon, opener } from "../ui/controls.js";
import { find } from "../ui/dom.js";
import { editionPicker } from "../ui/pickers.js";
import { confirmed, openSheet, openSheets, redrawSheets, toast } from "../ui/sheet.js";
import { draw, h } from "../ui/view.js";
import { labelled, t, tn } from "../words/i18n.js";
import { editionName } from "../words/names.js";
import { counting, EMPTY } from "./counting.js";
import { keepPad, recallPad } from "./keeping.js";
import { boxes, gains, matchProblem, numberIn, roundProblem, standing } from "./tally.js";

/** @import { Draft, Pad } from "./keeping.js" */
/** @import { Match } from "./tally.js" */

boxes.unshift(...JSON.parse(find(".pad").dataset.boxes ?? ""));
useDeck(boxes[0]);
let pad = recallPad();
/** @type {import("./counting.js").At} */
let at = {};

const roundName = (/** @type {number} */ place) => t("Round {number}", { number: place + 1 });

/** Refused if another tab has changed the pad since it was `seen`. @param {Partial<Pad>} changes */
function change(changes, seen = pad) {
  const unchanged = JSON.stringify(recallPad()) === JSON.stringify(seen);
  if (unchanged) find("#unsaved").hidden = keepPad({ ...seen, ...changes });
  at = { seat: at.seat };
  show();
  if (!unchanged) toast(t("The pad was changed in another tab. Have a look, and try again."));
}

/** @type {(match: Match, seen: typeof pad) => void} */
function settle(match, seen) {
  change({ match, draft: null }, seen);
  document.getElementById("news")?.focus();
  scrollTo(0, 0);
}

/** @param {Match} match */
async function start(match) {
  const seen = recallPad();
  const begun =
    (seen.match?.rounds.length || seen.draft) && standing(seen.match ?? match).winner < 0;
  const lost = begun ? t("It is not finished, and its scores will be lost.") : "";
  if (
    (begun || seen.unreadable) &&
    !(await confirmed(t("Erase the saved game?"), lost, t("Erase it")))
  )
    return;
  find("#new").removeAttribute("open");
  settle(match, seen);
}

/** The form for a new game, filled in as the last one was. @param {Match | null} last */
function setUp(last) {
  const form = /** @type {HTMLFormElement} */ (find("form"));
  const fields = [...find(".names").querySelectorAll("input")];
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
  for (const [seat, box] of fields.entries()) box.value = last?.names[seat] ?? "";
  form.scoring.value = last?.scoring ?? "winner";
  form.onsubmit = (event) => {
    event.preventDefault();
    const names = fields.map(({ value }) => value.trim()).filter(Boolean);
    const [target, scoring] = [numberIn(form.goal.value), form.scoring.value];
    const match = { names, edition, target, scoring, rounds: [] };
    draw(find("#refused"), matchProblem(match));
    if (matchProblem(match)) find("#refused").scrollIntoView({ block: "nearest" });
    else start(match);
  };
}

/** Brings the hand that is being counted into view. @param {boolean} [focus] */
function reveal(focus = document.activeElement === document.body) {
  const hand = document.querySelector(".current");
  hand?.scrollIntoView({ block: "nearest" });
  if (focus && !hand?.matches(":focus-within")) hand?.querySelector("button")?.focus();
}

/** @type {(match: Match, draft: Draft) => import("../ui/view.js").Child} */
function roundSheet(match, { place, ...round }) {
  const seen = pad;
  const put = (/** @type {Match["rounds"]} */ ...rounds) =>
    settle({ ...match, rounds: match.rounds.toSpliced(place, 1, ...rounds) }, seen);
  /** @param {typeof at} to */
  function turn(to) {
    at = to;
    redrawSheets();
    reveal(true);
  }
  /** @param {Partial<Draft>} changes */
  function edit(changes) {
    change({ draft: { ...round, place, ...changes } });
    reveal();
  }
  const undo = async () =>
    (await confirmed(roundName(place), t("Its points come off the totals."), t("Undo it"))) &&
    put();
  const wrong = roundProblem(match, round);
  return [
    place < match.rounds.length && button(t("Undo this round"), undo),
    counting(match, round, at, { edit, turn, save: () => (wrong ? turn(wrong) : put(round)) }),
  ];
}

/** @param {Draft} draft */
function count(draft) {
  at = {};
  change({ draft });
  const content = () => pad.match && pad.draft && roundSheet(pad.match, pad.draft);
  if (pad.draft?.place !== draft.place) return;
  openSheet(roundName(draft.place), content).classList.add("pad");
}

/** @param {Match} match */
function board(match) {
  const { names, target, rounds, scoring } = match;
  const { totals, best, played, winner } = standing(match);
  const runners = totals.map((total, look) => {
    const avatar = h("player-avatar", { look, crowned: total === best, "aria-hidden": true });
    const race = [
      meter(total / target),
      total < target && t("{points} to go", { points: target - total }),
    ];
    return line("li", {}, [avatar, h("bdi", {}, names[look]), race, h("span.figure", {}, total)]);
  });
  const past = rounds.map((round, place) => {
    const added = gains(match, round).map((gain, seat) => labelled(names[seat], `+${gain}`));
    const told = added.filter((_, seat) => scoring === "lowest" || seat === round.winner);
    const detail = place < played ? told.join(" · ") : t("Not counted: the match was already won.");
    return opener(icon("edit"), roundName(place), detail, () => count({ ...round, place }));
  });
  const goal =
    scoring === "lowest"
      ? t("When anyone reaches {target}, the lowest total wins.", { target })
      : t("First to {target} wins the match.", { target });
  const [dealer, starter] = [played, played + 1].map((seat) => names[seat % names.length]);
  const next = t("{dealer} deals, and {starter} starts.", { dealer, starter });
  const won = tn("{name} wins the match!", "{name} win the match!", 1, { name: names[winner] });
  const news = winner < 0 ? next : won;
  const tied = winner < 0 && Math.max(...totals) >= target;
  const fresh = { place: rounds.length, winner: null, side: 0, hands: names.map(() => EMPTY) };
  const score = () => count(pad.draft?.place === fresh.place ? pad.draft : fresh);
  const [again, main] = [() => start({ ...match, rounds: [] }), { class: "primary big score" }];
  return [
    h("p.help", {}, `${editionName(match.edition)} · ${goal}`),
    h("h2", { id: "news", tabindex: -1 }, winner >= 0 && icon("trophy"), " ", news),
    tied && h("p.note", {}, t("The lowest total is tied, so play another round.")),
    h("ul.parts.lines", { "aria-label": t("Scores"), "aria-live": "polite" }, runners),
    button(winner < 0 ? t("Score a round") : t("Play again"), winner < 0 ? score : again, main),
    h("div.field", {}, past.reverse()),
  ];
}

function show() {
  const before = pad.draft?.place;
  pad = recallPad();
  const { match, draft, unreadable } = pad;
  if (draft?.place !== before) for (const sheet of openSheets()) sheet.close();
  find("#unreadable").hidden = !unreadable;
  if (!match) find("#new").setAttribute("open", "");
  draw(find("#board"), match && board(match));
  redrawSheets();
}

// Enter goes on to the next box. After a round's last one, it saves.
addEventListener("keydown", (event) => {
  const box = event.target;
  if (event.key !== "Enter" || event.isComposing || !(box instanceof HTMLInputElement)) return;
  const scope = box.closest("dialog, .names");
  if (!scope || !box.value) return;
  event.preventDefault();
  const boxes = [...scope.querySelectorAll("input")].filter(({ type }) => type === "text");
  const next = boxes[boxes.indexOf(box) + 1];
  if (next) next.focus();
  else scope.querySelector("button.primary")?.dispatchEvent(new Event("click"));
});
addEventListener("storage", show);
addEventListener("pageshow", show);
setUp(pad.match);
keepAwake();
show();
