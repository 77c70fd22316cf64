// What happened, in sentences. "You" has sentences of its own, since verbs agree with it.

import { markName } from "../deck.js";
import { labelled, listOf, t, tn } from "../words/i18n.js";
import { cardName, colorName, wayName } from "../words/names.js";

/** @import { EventOf, GameEvent, Notice } from "../net/protocol.js" */
/** @import { Scene } from "./scene.js" */

/**
 * Who an event is about.
 * @typedef {{name: string, target: string}} Names
 * @typedef {"accept" | "pile_back" | "position" | "stop" | "turn"} Unspoken
 * @typedef {{mine: boolean, atMe: boolean, names: Names, scene: Scene}} Cast
 */

/** @param {number} count */
export const cardCount = (count) => tn("{count} card", "{count} cards", count);

/** @param {number} count */
export const pointCount = (count) => tn("{count} point", "{count} points", count);

/** @param {number} place */
export const placeName = (place) => t("No. {place}", { place });

/** @param {number} direction */
export const directionName = (direction) =>
  direction === 1 ? t("Play goes clockwise.") : t("Play goes anticlockwise.");

/** @param {{count: number, unit: string}} penalty */
export const penaltyMark = ({ count, unit }) =>
  unit === "color" ? "+?" : unit === "presses" ? `×${count}` : `+${count}`;

/** @type {(penalty: {count: number, unit: string}, names: {name: string}) => string} */
export function tellFacing({ count, unit }, names) {
  if (unit === "color") return t("{name} faces drawing until the color comes.", names);
  return unit === "presses"
    ? tn("{name} faces {count} press.", "{name} faces {count} presses.", count, names)
    : tn("{name} faces {count} card.", "{name} faces {count} cards.", count, names);
}

/** Those that there are, as one text. @param {...unknown} parts */
export const sentences = (...parts) => parts.flat().filter(Boolean).join(" ");

/** @param {string[]} faces */
export const cardNames = (faces) => listOf(faces.map(cardName));

/** @param {string | null} color */
export const colorSentence = (color) =>
  color ? t("The color is {color}.", { color: colorName(color) }) : "";

/**
 * @param {Scene} scene
 * @param {number} winner
 * @param {boolean} match
 */
export function winSentence(scene, winner, match) {
  const side = scene.side(winner);
  const names = { name: listOf(side.map((seat) => scene.name(seat))) };
  if (side.includes(scene.you ?? -1)) {
    if (scene.stoodIn) return t("A bot won it in your place.");
    if (side.length > 1) return match ? t("Your team wins the match!") : t("Your team wins!");
    return match ? t("You win the match!") : t("You win the round!");
  }
  return match
    ? tn("{name} wins the match!", "{name} win the match!", side.length, names)
    : tn("{name} wins the round!", "{name} win the round!", side.length, names);
}

/**
 * Why a round is over, unless somebody has gone out.
 * @param {string} reason
 * @param {Scene} scene
 */
export const tellEnding = (reason, { table }) =>
  ({
    time: table.stopped
      ? t("The round is stopped, so the hand with the fewest points wins.")
      : t("Time is up, so the hand with the fewest points wins."),
    last_in: t("Everyone else is knocked out."),
    blocked: t("Nobody can play or draw, so the hand with the fewest points wins."),
  })[reason];

/** @type {{[T in Exclude<GameEvent["type"], Unspoken>]: (event: EventOf<T>, cast: Cast) => unknown}} */
const EVENTS = {
  deal: () => t("The cards are dealt."),
  turn_up: ({ face, buried }) =>
    buried
      ? t("{card} cannot open the round, and goes under the pile.", { card: cardName(face) })
      : t("The first card is {card}.", { card: cardName(face) }),
  play({ face, color, flex, jump_in, deflect }, { mine, names, scene }) {
    const params = { ...names, card: wayName(face, flex) };
    const played = mine ? t("You play {card}.", params) : t("{name} plays {card}.", params);
    const jumped = mine
      ? t("You jump in with {card}.", params)
      : t("{name} jumps in with {card}.", params);
    const words = scene.wordsOn(face);
    return [
      jump_in ? jumped : played,
      deflect && t("The penalty is deflected."),
      words && t("It says: “{words}”", { words }),
      scene.card(face).wild && colorSentence(color),
    ];
  },
  discard: ({ faces }) => (faces.length ? t("With it: {cards}.", { cards: cardNames(faces) }) : ""),
  draw({ count, faces }, { mine, names }) {
    if (!mine && faces) return t("{name} turns up {cards}.", { ...names, cards: cardNames(faces) });
    if (!mine) return tn("{name} draws {count} card.", "{name} draws {count} cards.", count, names);
    return tn("You draw {cards}.", "You draw {count} cards: {cards}.", count, {
      cards: cardNames(faces ?? []),
    });
  },
  press({ fired }, { mine, names }) {
    if (fired) return t("The launcher fires!");
    return mine
      ? t("You press, and nothing comes.")
      : t("{name} presses, and nothing comes.", names);
  },
  dry: () => t("There is no card left to draw."),
  reshuffle: () => t("The discards are shuffled into the draw pile."),
  pass: (_, { mine, names }) => (mine ? t("You pass.") : t("{name} passes.", names)),
  skip: (_, { mine, names }) => (mine ? t("You miss a turn.") : t("{name} misses a turn.", names)),
  reverse: ({ direction }) => directionName(direction),
  penalty: (penalty, { mine, names }) => !mine && tellFacing(penalty, names),
  challenge: ({ bluff, shown }, { mine, atMe, names }) => [
    mine && t("You challenge {target}.", names),
    atMe && t("{name} challenges you.", names),
    !mine && !atMe && t("{name} challenges {target}.", names),
    shown?.length && t("The hand: {cards}.", { cards: cardNames(shown) }),
    bluff ? t("It was a bluff!") : t("It was no bluff."),
  ],
  swap: (_, { mine, atMe, names }) => [
    mine && t("You swap hands with {target}.", names),
    atMe && t("{name} swaps hands with you.", names),
    !mine && !atMe && t("{name} swaps hands with {target}.", names),
  ],
  pass_hands: () => t("Every hand passes to the next player."),
  shuffle_hands: () => t("All hands are shuffled together and dealt out again."),
  flip: ({ side, face }) => [
    side === "dark"
      ? t("Everything flips to the dark side.")
      : t("Everything flips to the light side."),
    t("Top card: {card}.", { card: cardName(face) }),
  ],
  color: ({ color }) => colorSentence(color),
  uno: (_, { mine, names }) => (mine ? t("You call Uno!") : t("{name} calls Uno!", names)),
  catch: (_, { mine, atMe, names }) => [
    mine && t("You catch {target}, who did not call Uno!", names),
    atMe && t("{name} catches you: you did not call Uno!", names),
    !mine && !atMe && t("{name} catches {target}, who did not call Uno!", names),
  ],
  mark({ mark, on, changed: [seat], why }, { scene }) {
    const params = { mark: markName(mark), name: scene.name(seat) };
    if (why === "start" || why === "out") return "";
    if (why === "renewed") return t("Nobody has {mark} left, so it comes on for everyone.", params);
    if (why === "all_turned") return t("Everyone’s {mark} turns over.", params);
    if (seat === scene.you)
      return on[seat] ? t("Your {mark} comes on.", params) : t("Your {mark} goes off.", params);
    return on[seat]
      ? t("{name}’s {mark} comes on.", params)
      : t("{name}’s {mark} goes off.", params);
  },
  out({ knocked_out }, { mine, names }) {
    if (knocked_out) return mine ? t("You are knocked out!") : t("{name} is knocked out!", names);
    return mine ? t("You have no cards left.") : t("{name} has no cards left.", names);
  },
  round_end: ({ reason, round_winner, winner }, { scene }) => [
    tellEnding(reason, scene),
    winSentence(scene, round_winner, false),
    winner !== null && scene.rules.target !== 0 && winSentence(scene, winner, true),
  ],
};

/**
 * @param {GameEvent} event
 * @param {Scene} scene
 * @returns {string} empty for an event that needs no words
 */
export function tellEvent(event, scene) {
  const { seat, target } = /** @type {{seat?: number, target?: number}} */ (event);
  const told = /** @type {any} */ (EVENTS)[event.type]?.(event, {
    mine: seat === scene.you,
    atMe: target === scene.you,
    names: { name: scene.name(seat ?? 0), target: scene.name(target ?? 0) },
    scene,
  });
  return sentences(told);
}

/** @type {Record<string, [label: string, tell: (names: {name: string}) => string]>} */
export const REACTIONS = {
  laugh: [t("Laugh"), (names) => t("{name} laughs.", names)],
  wow: [t("Wow"), (names) => t("{name} is amazed.", names)],
  cry: [t("Cry"), (names) => t("{name} cries.", names)],
  angry: [t("Grr"), (names) => t("{name} is cross.", names)],
  clap: [t("Applause"), (names) => t("{name} claps.", names)],
  think: [t("Hmm"), (names) => t("{name} is thinking.", names)],
  oops: [t("Oops"), (names) => t("{name} says oops.", names)],
  love: [t("Love it"), (names) => t("{name} loves it.", names)],
};

/** @type {Record<string, (names: {name: string}, mine: boolean) => string>} */
export const NOTICES = {
  joined: (names) => t("{name} has joined the table.", names),
  left: (names) => t("{name} has left the table.", names),
  removed: (names) => t("The host has removed {name}.", names),
  stand_in: (names) => t("A bot stands in for {name}.", names),
  back: (names, mine) => (mine ? t("Welcome back.") : t("{name} is back.", names)),
  host: (names, mine) => (mine ? t("You are the host now.") : t("{name} is the host now.", names)),
  timeout: (names, mine) =>
    mine
      ? t("Your time ran out, so a move was made for you.")
      : t("{name} ran out of time.", names),
  paused: (names) => t("{name} has paused the game.", names),
  resumed: () => t("The game goes on."),
  listed: () => t("This table is now listed publicly."),
  unlisted: () => t("This table is no longer listed."),
  time_added: () => t("A minute is added to the clock."),
  too_long: () => t("This round has gone on for too long, so it ends by points."),
  round_ended: (names) => t("{name} has ended the round.", names),
  skipped: () => t("The bots have played the round to its end."),
  seat_moved: (names) => t("{name} has moved to another device.", names),
  redealt: () => t("The saved round could not be carried on, so it was dealt again."),
};

/**
 * @param {Notice} notice
 * @param {Scene} scene
 */
export function tellNotice({ type, reaction, name: known, player, played }, scene) {
  const name = known ?? "";
  if (type === "reaction") return REACTIONS[reaction ?? ""]?.[1]({ name }) ?? "";
  const mine = player === ("holder" in scene.state ? scene.state.holder : scene.state.you);
  if (mine && played) return t("A bot played your cards while you were away.");
  return NOTICES[type]?.({ name }, mine) ?? "";
}

/**
 * @param {Scene} scene
 * @param {number | undefined} by
 * @param {number} seat
 * @param {string} mark
 */
export function tellHit(scene, by, seat, mark) {
  const params = { name: scene.name(by ?? seat), target: scene.name(seat), mark };
  if (by === undefined || by === seat)
    return labelled(seat === scene.you ? t("You") : params.target, mark);
  if (by === scene.you) return t("You hit {target}: {mark}", params);
  return seat === scene.you
    ? t("{name} hits you: {mark}", params)
    : t("{name} hits {target}: {mark}", params);
}

/**
 * @param {Scene} scene
 * @param {number[]} seats
 * @param {number | null} you
 */
export function dareSentence(scene, seats, you = scene.you) {
  if (seats.length === 1 && seats[0] === you) return t("A dare for you");
  const spared = scene.stillIn.filter((seat) => !seats.includes(seat));
  if (seats.length > 3 && spared.length === 1) {
    return t("A dare for all but {name}", { name: scene.name(spared[0]) });
  }
  return t("A dare for {name}", { name: listOf(seats.map((seat) => scene.name(seat))) });
}
