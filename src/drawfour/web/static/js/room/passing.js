// A device that goes from hand to hand: who has it next, and how long their cards stay on show.

/** @import { State, View } from "../net/protocol.js" */

/** Long enough to see a card land; to call Uno or see a drawn card; to read more; to look through a hand. */
export const STAY_MS = { moved: 1400, thinking: 3000, newCards: 4500, looking: 10_000 };

const MOVES = ["play", "pass", "stop", "accept", "press", "dry", "color", "uno", "catch"];

/**
 * Those on this device who are still in the round, in playing order from the seat on turn.
 * @param {State} state
 */
export function inPlay({ table, you, view }) {
  if (!view || view.turn === null) return [];
  const { turn, direction, out } = view;
  return table.seats.flatMap((_, step, { length }) => {
    const seat = (turn + step * direction + length) % length;
    const player = table.players.find(({ id }) => id === table.seats[seat]);
    const ours = player && !player.left && (player.beside ?? player.id) === you;
    return ours && !out.includes(seat) ? [{ ...player, seat }] : [];
  });
}

/**
 * How much longer the holder's cards stay on show, or `null` if this state changes nothing in that.
 * @param {State} state
 */
export function stayMs(state) {
  const { seat, turn, exposed } = /** @type {View} */ (state.view);
  const nobodyElse = inPlay(state).every((player) => player.seat === seat);
  if (turn === seat || nobodyElse) return Infinity;
  if (state.fresh) return STAY_MS.looking;
  const events = /** @type {Record<string, any>[]} */ (state.events);
  const own = events.filter((event) => event.seat === seat);
  const handChanged = events.some(
    (event) => event.hand && (event.type !== "swap" || [event.seat, event.target].includes(seat)),
  );
  if (handChanged || own.some(({ type, shown }) => type === "draw" || shown)) {
    return STAY_MS.newCards;
  }
  if (!own.some(({ type }) => MOVES.includes(type))) return null;
  const drew = own.some(({ type }) => type === "pass");
  return drew || exposed.includes(seat ?? -1) ? STAY_MS.thinking : STAY_MS.moved;
}

/**
 * What can be done for a missed Uno with no hand on show. A catch is made by whoever is next.
 * @param {State} state
 */
export function openCalls(state) {
  const { view, clock } = state;
  if (!view || clock.catch_ms === null) return [];
  const people = inPlay(state);
  return view.exposed.flatMap((seat) => {
    const forgetter = people.find((player) => player.seat === seat);
    const catcher = people.find((player) => player.seat !== seat);
    return [
      ...(forgetter ? [{ move: "uno", by: forgetter.id, seat }] : []),
      ...(catcher ? [{ move: `catch @${seat}`, by: catcher.id, seat }] : []),
    ];
  });
}
