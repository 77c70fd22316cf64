// One state message, with the questions that every part of the table asks of it.

import { t } from "../i18n.js";

/** @import { Player, State, View } from "../protocol.js" */

/**
 * One way to play a card.
 * @typedef {{face: string, color: string | null, target: number | null}} Play
 */

/** How long things take at each pace, against the normal one. */
const TEMPO = { slow: 1.3, normal: 1, fast: 0.65, instant: 0 };

/**
 * @param {string} move
 * @returns {Play}
 */
export function readPlay(move) {
  const [, face, ...choices] = move.split(" ");
  const seat = choices.find((word) => word.startsWith("@"));
  const color = choices.find((word) => word !== seat) ?? null;
  return { face, color, target: seat ? Number(seat.slice(1)) : null };
}

export class Scene {
  /** @param {State} state */
  constructor(state) {
    this.state = state;
    this.table = state.table;
    this.view = /** @type {View} */ (state.view);
    this.moves = state.moves;
    this.me = this.view.seat;
    this.over = this.view.result !== null;
    this.replay = state.replay ?? null;
    /** The seat that is spoken to as "you". A replay can be watched from somebody else's. */
    this.you = this.replay && state.you !== this.me ? null : this.me;
    this.myTurn = !this.replay && this.me !== null && this.view.turn === this.me;
    this.isHost = state.you !== null && state.you === this.table.host;
    this.tempo = TEMPO[this.table.settings.pace] ?? 1;
    this.plays = this.moves.filter((move) => move.startsWith("play ")).map(readPlay);
    // Between rounds the table's rules may already be those of the next game.
    this.rules = this.over ? this.view.rules : this.table.rules;
    this.callsUno = this.rules.uno_penalty !== 0 && !this.table.settings.auto_uno;
    /** Every seat in playing order, from the player's own. */
    this.seats = this.view.counts.map((_, i, all) => (i + (this.me ?? 0)) % all.length);
  }

  /** @param {string} move */
  allows(move) {
    return this.moves.includes(move);
  }

  /**
   * The ways to play the card at this place in the hand.
   * @param {number} index
   */
  playsOf(index) {
    const { hand, decision } = this.view;
    if (this.myTurn && decision === "drawn" && index !== hand.length - 1) return [];
    return this.plays.filter(({ face }) => face === hand[index]);
  }

  /**
   * @param {number} seat
   * @returns {Player | undefined}
   */
  player(seat) {
    return this.table.players.find(({ id }) => id === this.table.seats[seat]);
  }

  /** @param {number} seat */
  name(seat) {
    const player = this.player(seat);
    // Nobody chose these opponents, so nobody should take one for a person.
    if (player?.bot && this.table.rated) return t("{name} (bot)", { name: player.name });
    return player?.name ?? String(seat + 1);
  }

  /**
   * The back that a seat's player has chosen.
   * @param {number | null} seat
   */
  back(seat = this.me) {
    return seat === null ? undefined : this.player(seat)?.profile?.back;
  }

  /** The host's theme, or else that of the first player who has chosen one. */
  get theme() {
    const { players, host } = this.table;
    const chosen = players.filter(
      ({ profile, left }) => !left && profile && profile.theme !== "classic",
    );
    return (chosen.find(({ id }) => id === host) ?? chosen[0])?.profile?.theme ?? "classic";
  }

  /**
   * The team's letter, or nothing without teams. A number could pass for a count.
   * Partners sit opposite each other.
   * @param {number} seat
   */
  team(seat) {
    return this.rules.teams ? "ABCDE"[seat % (this.seats.length / 2)] : "";
  }

  /**
   * The seat, and its partner if it has one.
   * @param {number} seat
   */
  side(seat) {
    const team = this.team(seat);
    return team ? this.seats.filter((other) => this.team(other) === team) : [seat];
  }

  /** Whether no other person is at the table, so that nobody minds waiting. */
  get alone() {
    return this.table.players.filter(({ bot, here }) => !bot && here).length < 2;
  }

  /**
   * What the family wrote on this card, if it is a blank.
   * @param {string} face
   */
  wordsOn(face) {
    const number = /^wild-blank(\d)$/.exec(face)?.[1];
    return (number && this.table.settings.blank_words[Number(number) - 1]) || "";
  }
}
