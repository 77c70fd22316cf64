// A replay's frames as the states that a live table would have sent.

import { t } from "../words/i18n.js";

/** @import { Replay, State, Table } from "../net/protocol.js" */

/** @type {State["clock"]} */
const STOPPED = {
  running: false,
  turn_ms: null,
  round_ms: null,
  round_floor_ms: 0,
  catch_ms: null,
  away: [],
  hurried: false,
  skippable: false,
};

/**
 * A deleted or hidden name is gone from the round.
 * @param {Replay} replay
 * @param {number} seat
 */
export const seatName = ({ players }, seat) =>
  players[seat].name ?? t("Player {number}", { number: seat + 1 });

/**
 * The table that the round would have been played at. A seat's number serves as its player's id.
 * @param {Replay} replay
 * @returns {Table}
 */
export function tableOf(replay) {
  const players = replay.players.map(({ look, bot, back, theme }, id) => ({
    id,
    name: seatName(replay, id),
    look,
    bot,
    here: true,
    stand_in: false,
    stood_in: false,
    claimed: false,
    left: false,
    rounds_won: 0,
    matches_won: 0,
    beside: null,
    help: [],
    profile: back && theme ? { level: 1, back, theme } : null,
  }));
  const settings = {
    turn_seconds: 0,
    round_seconds: 0,
    hints: false,
    first: null,
    blank_words: [],
  };
  return {
    code: "",
    host: null,
    locked: true,
    paused: false,
    full: true,
    teams: null,
    teams_fixed: true,
    standings: [],
    claims: [],
    removed: [],
    least_turn_seconds: 0,
    // A record does not say who called time.
    stopped: true,
    phase: "playing",
    round: replay.number,
    players,
    seats: players.map(({ id }) => id),
    rules: replay.rules,
    changes: replay.changes,
    settings: { ...settings, pace: "normal", auto_uno: true },
    hints: false,
    lesson: null,
    rival: null,
    day: null,
    puzzle: null,
    listed: false,
    rated: replay.rated,
    chat: false,
  };
}

/**
 * @param {Replay} replay
 * @param {Table} table
 * @param {number} step
 * @param {{fresh: boolean, open: boolean}} how whether it is history and not news, and whether all
 *   hands are shown
 * @returns {State}
 */
export function stateAt({ frames, rules, changes, you }, table, step, { fresh, open }) {
  const { view, hands } = frames[step];
  const { edition, rulebook } = rules;
  return {
    type: "state",
    seq: step,
    prompt: step,
    view: {
      ...view,
      rules: { edition, rulebook, ...changes },
      exposed: [],
      jump_in: false,
      moves: [],
    },
    moves: [],
    offers: [],
    events: frames.slice(fresh ? 0 : step, step + 1).flatMap(({ events }) => events),
    fresh,
    you,
    table,
    notices: [],
    clock: STOPPED,
    replay: { hands: open ? hands : null },
  };
}
