// Above a puzzle's table: the goal, every card that is usually hidden, and how a try has ended.

import { request } from "../net/api.js";
import { openTable } from "../saved/seats.js";
import { otherSide, spread } from "../table/bits.js";
import { tellEvent } from "../table/narrate.js";
import { faceOn, Scene } from "../table/scene.js";
import { button } from "../ui/controls.js";
import { complain } from "../ui/sheet.js";
import { draw, h } from "../ui/view.js";
import { t, tn } from "../words/i18n.js";
import { ruleBadges, surprises } from "../words/rule-badges.js";
import { goal, IDEAS } from "./ideas.js";

/** @import { GameEvent, ListedPuzzle, Puzzle, State } from "../net/protocol.js" */

/**
 * The next that is unsolved, and after the last the first.
 * @param {ListedPuzzle[]} puzzles
 * @param {string} name
 */
export function nextPuzzle(puzzles, name) {
  const at = puzzles.findIndex((each) => each.name === name);
  const others = [...puzzles.slice(at + 1), ...puzzles.slice(0, at)];
  return (others.find(({ solved }) => !solved) ?? others[0]).name;
}

/** @param {string} name */
const playNext = (name) =>
  request("/api/puzzles")
    .then(({ puzzles }) => openTable({ puzzle: nextPuzzle(puzzles, name) }, { deal: true }))
    .catch(complain);

/**
 * @param {Puzzle} puzzle
 * @param {Scene} scene
 * @param {GameEvent[]} answer what the others have played since the player last moved
 */
export function verdict({ idea, turns, turns_left, moves, lost }, scene, answer) {
  const { round_winner: winner, turn, decision } = scene.view;
  if (winner === 0) return `${t("Solved!")} ${IDEAS[idea][1]}`;
  if (!moves) {
    const { uno_penalty, ...changes } = scene.table.changes;
    const house = ruleBadges(scene.view.rules, changes).map(({ text }) => text);
    return [
      goal(turns),
      " ",
      h("small", {}, [...house, ...surprises(scene.table.rules)].join(" · ")),
    ];
  }
  if (!lost) {
    return turns_left
      ? tn("Good. {count} turn left.", "Good. {count} turns left.", turns_left)
      : t("Good. Go on.");
  }
  const told = answer.map((event) => tellEvent(event, scene)).join(" ");
  if (winner !== null) return `${told} ${t("{name} is out first.", { name: scene.name(winner) })}`;
  if (turn !== 0) return t("That does not win. See their answer.");
  if (!turns_left && decision === "turn") return `${told} ${t("Your turns are used up.")}`;
  return `${told} ${t("Now you cannot go out in time. Play on to see why, or undo.")}`;
}

/**
 * @param {import("../room/room.js").Room} room
 * @param {HTMLElement} place
 * @returns {(state: State) => void} to be shown each state
 */
export function puzzlePanel(room, place) {
  /** @type {GameEvent[]} */
  let answer = [];
  let turned = false;

  /** @param {State} state */
  function show(state) {
    const [scene, puzzle] = [new Scene(state), /** @type {Puzzle} */ (state.puzzle)];
    const side = turned ? otherSide(scene.view.side) : scene.view.side;
    const solved = scene.view.round_winner === 0;
    /** @type {(name: string, cards: string[]) => import("../ui/view.js").Child} */
    const row = (name, cards) =>
      h("div", { role: "group", "aria-label": name }, [
        h("bdi", { "aria-hidden": true }, name),
        spread(cards.map(faceOn(side)), side),
      ]);
    const turnOver = () => {
      turned = !turned;
      show(state);
    };
    const idle = { "aria-disabled": !puzzle.moves };
    draw(
      place,
      h(
        "section.puzzle",
        { class: { solved, lost: puzzle.lost }, "aria-label": t("Puzzle") },
        h("p", { role: "status" }, verdict(puzzle, scene, answer)),
        h(
          "div.open-cards",
          {},
          h(
            "div.hands",
            {},
            scene.seats.slice(1).map((seat) => row(scene.name(seat), puzzle.hands[seat])),
          ),
          // A Flip turns both piles over as blocks.
          row(t("Draw pile, from the top"), turned ? [...puzzle.pile].reverse() : puzzle.pile),
          turned && [row(t("You"), puzzle.hands[0]), row(t("Top card"), [puzzle.bottom])],
        ),
        room.isHost &&
          h(
            "div.ways",
            {},
            solved
              ? button(t("Next puzzle"), () => playNext(puzzle.name), { class: "primary" })
              : button(t("Undo"), () => puzzle.moves && room.act({ type: "undo" }), {
                  class: { primary: puzzle.lost },
                  ...idle,
                }),
            solved
              ? h("a.button", { href: "/today" }, t("All puzzles"))
              : button(t("Start again"), () => puzzle.moves && room.start(), idle),
            puzzle.bottom.includes("/") &&
              !solved &&
              button(t("After a Flip"), turnOver, { "aria-pressed": turned }),
          ),
      ),
    );
  }

  return (state) => {
    if (state.fresh) answer = [];
    for (const event of state.events) {
      if (event.type === "turn" || !("seat" in event)) continue;
      const chosen = event.type === "play" || (event.type === "draw" && event.why === "turn");
      if (chosen) answer = event.seat === 0 ? [] : [...answer, event];
    }
    if (state.events.some(({ type }) => type === "flip")) turned = false;
    show(state);
  };
}
