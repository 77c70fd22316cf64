// One state message, with the questions that every part of the table asks of it.

import { cardOf, deckInPlay } from "../deck.js";
import { offer } from "../net/offer.js";
import { t } from "../words/i18n.js";

/** @import { Offer, Player, State, View } from "../net/protocol.js" */

/** How long things take at each pace, against the normal one. */
const TEMPO = { slow: 1.3, normal: 1, fast: 0.65, instant: 0 };
const [LONGEST_NAME, STUB] = [20, 4];
const HURRIED = 0.55;
/** A hand this near to the mercy limit is one bad card from out. */
const DANGER = 6;
const HEAVY_HAND = 12;

/**
 * By color, with numbers before specials and wilds last.
 * @param {string} a
 * @param {string} b
 */
export function byFace(a, b) {
  const [one, other] = [a, b].map((face) => {
    const { wild, color, value, side } = cardOf(face);
    return wild ? 9000 : (side?.colors.indexOf(color ?? "") ?? 0) * 1000 + (value ?? 999);
  });
  return one - other || Number(a > b) - Number(a < b);
}

/** Of a card that is named whole. @param {string} side */
export const faceOn = (side) => (/** @type {string} */ card) =>
  card.split("/").at(side === "dark" ? -1 : 0) ?? card;

/**
 * As many whole words as fit, unless those could be somebody else.
 * @param {string} name
 * @param {string[]} others
 */
function shortened(name, others) {
  const letters = [...name];
  if (letters.length <= LONGEST_NAME) return name;
  const words = /^.{3,}(?= )/u.exec(letters.slice(0, LONGEST_NAME + 1).join(""))?.[0];
  if (words && !others.some((other) => other.startsWith(words))) return words;
  return `${letters.slice(0, LONGEST_NAME - 1).join("")}…`;
}

/**
 * What only the round's events tell.
 * @typedef {object} Memory
 * @property {number} run how many cards of one number have been played in a row
 * @property {boolean} more whether the run may go on
 * @property {string | null} color in force
 * @property {string | null} lastColor in force before the top card, by which a bluff is judged
 * @property {boolean} untouched whether no card has been played yet
 * @property {number[]} taken by seat, the cards that others have made it take
 */

/**
 * @param {State} state
 * @param {Memory} [before]
 * @returns {Memory}
 */
function recollect({ events, fresh, view }, before) {
  const earlier = fresh || events.some(({ type }) => type === "deal") ? undefined : before;
  const taken = view?.counts.map((_, seat) => earlier?.taken[seat] ?? 0) ?? [];
  for (const event of events) {
    if (event.type === "draw" && event.why !== "turn") taken[event.seat] += event.count;
  }
  const played = Number(events.some(({ type }) => type === "play"));
  return {
    run: (earlier?.more ? earlier.run : 0) + played,
    more: view?.decision === "more",
    color: view?.color ?? null,
    lastColor: (played ? earlier?.color : earlier?.lastColor) ?? null,
    untouched:
      (earlier?.untouched ?? true) && !played && !events.some(({ type }) => type === "flip"),
    taken,
  };
}

export class Scene {
  #since = performance.now();

  /**
   * @param {State} state
   * @param {{memory: Memory} | null} [before] the last scene
   * @param {boolean} [shared] whether this is the shared screen
   */
  constructor(state, before = null, shared = false) {
    this.shared = shared;
    this.state = state;
    this.table = state.table;
    this.view = /** @type {View} */ (state.view);
    this.offers = state.offers;
    this.me = this.view.seat;
    this.over = this.view.result !== null;
    this.replay = state.replay ?? null;
    /** The seat that is spoken to as "you". A replay can be watched from somebody else's,
     * and everyone on a shared device reads the scores. */
    this.you = (this.replay ? state.you !== this.me : state.holder && this.over) ? null : this.me;
    this.help = (this.me !== null && this.player(this.me)?.help) || [];
    this.myTurn = !this.replay && this.me !== null && this.view.turn === this.me;
    this.isHost = state.you !== null && state.you === this.table.host;
    this.tempo = (TEMPO[this.table.settings.pace] ?? 1) * (state.clock.hurried ? HURRIED : 1);
    this.plays = this.offers.filter(({ action }) => action === "play");
    const { edition, rulebook } = this.view.rules;
    // Between rounds the table's rules may already be those of the next game.
    /** @type {Record<string, any>} */
    this.rules = this.over
      ? { ...offer.usual?.[edition]?.[rulebook], ...this.view.rules }
      : this.table.rules;
    /** The points that end the match, or 0 in a single round. @type {number} */
    this.target = this.rules.target;
    const deck = deckInPlay();
    this.launcher = Boolean(deck?.launcher);
    this.colors = deck?.sides.find(({ name }) => name === this.view.side)?.colors ?? [];
    /** The seats that are out, the soonest first. No rules have both ways of leaving a round. */
    this.knocked = this.rules.mercy ? this.view.out : [];
    this.finished = this.rules.mercy ? [] : this.view.out;
    /** Each seat that is out and backs another, with that one. */
    this.backers = state.backers ?? [];
    this.memory = recollect(state, before?.memory);
    this.reacts = state.you !== null && !this.replay;
    this.callsUno =
      this.rules.uno_penalty !== 0 && !this.table.settings.auto_uno && !this.help.includes("uno");
    /** Every seat in playing order, from the player's own. */
    this.seats = this.view.counts.map((_, i, all) => (i + (this.me ?? 0)) % all.length);
  }

  /** Milliseconds since the state came. */
  get age() {
    return performance.now() - this.#since;
  }

  /**
   * How long the table still waits for somebody who has dropped out, or 0.
   * @param {number} id a player's
   */
  awaySeconds(id) {
    const ms = this.state.clock.away.find(({ player }) => player === id)?.ms;
    return ms === undefined ? 0 : Math.max(Math.ceil((ms - this.age) / 1000), 1);
  }

  /** Whether a bot finished this round for the player. */
  get stoodIn() {
    return this.you !== null && Boolean(this.player(this.you)?.stood_in);
  }

  /** @param {string} face */
  card(face) {
    return cardOf(face, this.view.side);
  }

  /** Those that the edition gives each seat. @param {number} seat */
  marks(seat) {
    const byName = /** @type {Record<string, any>} */ (this.view);
    return (deckInPlay()?.marks ?? []).map(({ name }) => ({ name, on: !!byName[name]?.[seat] }));
  }

  /** @param {number} seat */
  isOut(seat) {
    return this.view.out.includes(seat);
  }

  /** @param {number} seat */
  inDanger(seat) {
    const { mercy } = this.rules;
    return mercy > 0 && !this.over && this.view.counts[seat] >= mercy - Math.min(DANGER, mercy / 4);
  }

  /**
   * How a character looks between moments. It rests on what everyone can see, so that a face gives
   * nothing away.
   * @param {number} seat
   */
  mood(seat) {
    const { round_winner, turn, penalty, counts } = this.view;
    if (this.knocked.includes(seat)) return "out";
    if (this.over) return this.side(round_winner ?? 0).includes(seat) ? "cheer" : "wince";
    if (this.isOut(seat)) return "cheer";
    if (this.inDanger(seat) || (turn === seat && penalty)) return "sweat";
    if (turn === seat) return "think";
    if (counts[seat] === 1) return "gloat";
    // Whoever plays before a rival's last card is the one who must stop it.
    const next = this.after(seat);
    const threatened = counts[next] === 1 && !this.side(seat).includes(next);
    return threatened || counts[seat] >= HEAVY_HAND ? "sweat" : "idle";
  }

  /** Whether the penalty that is owed would knock its victim out. */
  get fatal() {
    const { penalty, counts, turn } = this.view;
    const { mercy } = this.rules;
    return mercy > 0 && penalty?.unit === "cards" && counts[turn ?? 0] + penalty.count >= mercy;
  }

  /** The seats that are still in the round, in playing order. */
  get stillIn() {
    return this.seats.filter((seat) => !this.isOut(seat));
  }

  /**
   * The next seat that is in, the way that play goes unless told.
   * @param {number} seat
   */
  after(seat, direction = this.view.direction) {
    const { length } = this.seats;
    const onward = this.seats.map((_, i) => (seat + (i + 1) * direction + length) % length);
    return onward.find((other) => !this.isOut(other)) ?? seat;
  }

  /**
   * What may be seen of another's hand: its other faces in Flip, or all of it in a replay or
   * a puzzle.
   * @param {number} seat
   */
  shownOf(seat) {
    const { backs, side } = this.view;
    const open =
      this.replay?.hands ?? this.state.puzzle?.hands.map((hand) => hand.map(faceOn(side)));
    const faces = seat === this.me ? null : (open ?? backs)?.[seat];
    const name = this.name(seat);
    return {
      faces: faces ? [...faces].sort(byFace) : null,
      side: faces && !open ? (side === "dark" ? "light" : "dark") : side,
      title: open ? t("{name}’s hand", { name }) : t("The backs of {name}’s cards", { name }),
    };
  }

  /** Whether a call is due, or the player's next card could leave one. */
  get nearUno() {
    if (!this.callsUno || this.over || this.replay) return false;
    const leavesOne = this.plays.some(({ preview }) => preview?.cards === 1);
    return this.allows("uno") || this.view.hand.length === 2 || leavesOne;
  }

  /** The seats that the player may catch, now or in a moment. */
  get catchable() {
    const taken = this.state.clock.catch_ms !== null;
    return this.seats.filter((seat) => taken && this.catching(seat));
  }

  /** The offer to catch this seat, or any. @param {number} [seat] */
  catching(seat) {
    return this.offers.find((o) => o.action === "catch" && o.target === (seat ?? o.target));
  }

  /** Whether the player waits only for a bot, which a tap can hurry. */
  get waitsForBot() {
    const { turn } = this.view;
    if (turn === null || this.me === null || this.replay || this.myTurn) return false;
    return Boolean(this.player(turn)?.bot || this.player(turn)?.stand_in);
  }

  /** @param {string} move */
  allows(move) {
    return this.offer(move) !== undefined;
  }

  /** @param {string | undefined} text */
  offer(text) {
    return this.offers.find(({ move }) => move === text);
  }

  /** Whether this play would make its own player draw. @param {Offer} offer */
  backfires({ preview }) {
    return preview?.draws.some(({ seat }) => seat === this.me) ?? false;
  }

  /**
   * The offers to play the card at this place in the hand.
   * @param {number} index
   */
  playsOf(index) {
    const { hand, decision } = this.view;
    if (this.myTurn && decision === "drawn" && index !== hand.length - 1) return [];
    return this.plays.filter(({ face }) => face === hand[index]);
  }

  /** @param {number} seat */
  player(seat) {
    return this.table.players.find(({ id }) => id === this.table.seats[seat]);
  }

  /**
   * A name that is fit to stand in a sentence: not so long that it crowds out the rest.
   * @param {number} seat
   */
  name(seat) {
    const player = this.player(seat);
    const name = shortened(player?.name ?? String(seat + 1), this.#others(player));
    // Nobody chose these opponents, so nobody should take one for a person.
    return player?.bot && this.table.rated ? t("{name} (bot)", { name }) : name;
  }

  /**
   * What stands under a character. A phone cuts it short, so it starts with what tells it apart.
   * @param {number} seat
   */
  label(seat) {
    if (seat === this.you) return t("You");
    const name = this.name(seat);
    const [first, ...rest] = name.split(" ");
    const others = this.#others(this.player(seat));
    if (this.shared || !rest.length || !others.some((other) => other.startsWith(first)))
      return name;
    const tail = rest.join(" ");
    if (/^\p{L}{2}/u.test(tail) && !others.some((other) => other.endsWith(tail))) return tail;
    const start = [...first].slice(0, STUB).join("");
    return start === first ? name : `${start}. ${tail}`;
  }

  /**
   * The end of that label which must stay in sight if it is cut short, where another begins alike.
   * @param {number} seat
   */
  labelEnd(seat) {
    const letters = [...this.label(seat)];
    const start = letters.slice(0, STUB).join("");
    const twins = this.seats.filter(
      (other) => other !== seat && this.label(other).startsWith(start),
    );
    return twins.length && letters.length > STUB + 2 ? letters.slice(-3).join("") : "";
  }

  /** @param {Player | undefined} player */
  #others(player) {
    return this.table.players.filter((other) => other !== player).map(({ name }) => name);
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

  /** A dare with no words is its card's name. @param {string} face */
  dareWords(face) {
    return this.wordsOn(face) || this.card(face).label;
  }

  /** Whether the points in the hands count for anything: in a match, or where the fewest have won. */
  get pointsCount() {
    return this.target > 0 || ["time", "blocked"].includes(this.view.result?.reason ?? "");
  }

  /** Whether the round's first card is a wild that waits for its color. */
  get opensOnWild() {
    return this.view.decision === "color" && this.memory.untouched;
  }

  /**
   * What the family wrote on this card, if it is a blank or one of their own.
   * @param {string} face
   */
  wordsOn(face) {
    const number = /^wild-blank(\d)$/.exec(face)?.[1];
    const onBlank = number && this.table.settings.blank_words[Number(number) - 1];
    return onBlank || this.card(face).words || "";
  }
}
