// Shows and sounds each event: cards fly, and a badge lands on whoever was hit.

import { cue } from "../art/sound.js";
import { t, tc } from "../i18n.js";
import { icon } from "../sheet.js";
import { colorName } from "../words.js";
import { card, shape } from "./bits.js";
import { penaltyMark } from "./middle.js";
import { FLIGHT_MS } from "./stage.js";
import { badge } from "./timeline.js";

/** @import { GameEvent } from "../protocol.js" */
/** @import { Spot } from "./stage.js" */
/** @import { Timeline } from "./timeline.js" */

/** However much happens in one move, its last effect starts by then. */
const LATEST_MS = 2200;
const MOST_DRAWN = 8;

/**
 * A wave from left to right, in which each old face turns away and then the new one turns up.
 * @param {Timeline} on
 */
function turnOver(on) {
  const { stage, middle, scene } = on;
  const width = stage.element.clientWidth;
  const wave = (/** @type {Spot} */ { x }) => on.at + 200 + (x / width) * 350;
  const squeeze = (/** @type {number[]} */ ...steps) => ({
    transform: steps.map((step) => `scaleX(${step})`),
  });
  const when = (/** @type {Element} */ element) => ({ element, at: wave(on.spot(element)) });
  const fans = scene.seats.map((seat) => on.seats.at(seat).fan).map(when);
  const faces = [middle.top, middle.pile, ...on.hand.pictures()].map(when);
  for (const { element, at } of fans) stage.animate(element, squeeze(1, 0, 1), at, 360);
  for (const { element, at } of faces) {
    stage.animate(element, squeeze(0, 1), at + 160, 200, { fill: "backwards" });
  }

  /** @type {(picture: Element, spot: Spot, at: number) => void} */
  const turnAway = (picture, spot, at) =>
    stage.place(/** @type {HTMLElement} */ (picture), spot, squeeze(1, 0), at, 160, {
      easing: "ease-in",
    });
  for (const [picture, spot] of on.before) {
    if (!picture.isConnected) turnAway(picture, spot, wave(spot));
  }
  const flip = on.events.find(({ type }) => type === "play");
  if (!flip) return;
  const [picture, rest] = [card(flip.face, on.side), wave(on.discards) - FLIGHT_MS];
  stage.later(FLIGHT_MS - 20, () => turnAway(picture, on.discards, rest));
}

/** @type {Record<string, (on: Timeline, event: GameEvent) => void>} */
const EFFECTS = {
  deal(on) {
    on.sound("deal");
    on.dealFrom(on.pile);
  },
  turn_up(on, { face, buried }) {
    if (buried) return;
    on.discard(face, on.pile, !on.flips);
    on.at += FLIGHT_MS;
  },
  play(on, { seat, face, color, jump_in }) {
    if (jump_in) on.stage.pop(badge("call", t("Jump in!")), on.plate(seat), on.at);
    on.discard(face, on.played ?? on.cards(seat), !on.flips);
    on.at += FLIGHT_MS * 0.7;
    on.sound("play");
    const words = on.scene.wordsOn(face);
    if (words) on.stage.pop(badge("words", words), on.headline, on.at, 3200);
    else if (face.startsWith("wild") && color) EFFECTS.color(on, { type: "color", seat, color });
  },
  color(on, { color }) {
    const news = badge("news", shape(color), colorName(color));
    news.dataset.color = color;
    on.stage.pop(news, on.headline, on.at, 1000);
    on.sound("wild");
  },
  discard(on, { seat, faces }) {
    const from = on.cards(seat);
    faces.slice(0, MOST_DRAWN).forEach((/** @type {string} */ face, /** @type {number} */ i) => {
      on.stage.fly(card(face, on.side), from, on.discards, on.at + i * 70);
    });
    if (faces.length) on.stage.pop(badge("call", `−${faces.length}`), from, on.at);
    on.sound("shuffle");
  },
  draw(on, event) {
    const { seat, count, why, backs } = event;
    const span = Math.min(count - 1, MOST_DRAWN) * 90;
    if (why !== "turn" || count > 1) on.hit(seat, `+${count}`);
    on.sound(why === "turn" ? "draw" : "penalty", seat);
    if (seat === on.scene.me) {
      const later = on.events
        .slice(on.events.indexOf(event) + 1)
        .reduce(
          (sum, next) => sum + (next.type === "draw" && next.seat === seat ? next.count : 0),
          0,
        );
      const drawn = Array.from({ length: count }, (_, i) => on.hand.picture(i - count - later));
      on.receive(drawn, on.pile, span);
    } else {
      on.stream(on.pile, on.cards(seat), Math.min(count, MOST_DRAWN), span, backs);
    }
    on.at += span / 2 + 120;
  },
  press(on, { seat, fired }) {
    const pose = (/** @type {string} */ name) => {
      const launcher = on.middle.pile.firstElementChild;
      on.stage.later(on.at, () => launcher?.setAttribute("class", name));
    };
    const presses = on.events.filter(({ type }) => type === "press").length;
    pose("whirring");
    on.sound("whir");
    on.at += Math.max(520 / presses, 200);
    pose(fired ? "firing" : "blank");
    on.sound(fired ? "fire" : "blank", seat);
    if (fired) return;
    on.stage.pop(badge("call", t("Phew!")), on.plate(seat), on.at, 900);
    on.at += 200;
  },
  reshuffle(on) {
    on.sound("shuffle");
    on.stream(on.discards, on.pile, 4, 240);
    on.at += 300;
  },
  skip(on, { seat }) {
    on.hit(seat, icon("skip"));
    on.sound("skip", seat);
  },
  reverse(on, { direction }) {
    on.banner(icon(direction === 1 ? "clockwise" : "anticlockwise"), tc("card", "Reverse"));
    const rotate = [`${-direction * 180}deg`, "0deg"];
    on.stage.animate(on.middle.arrows, { rotate }, on.at, 700);
    on.sound("reverse");
  },
  penalty(on, event) {
    on.hit(event.seat, penaltyMark({ count: event.count, unit: event.unit }));
    on.sound("stack");
  },
  challenge(on, { seat, target, bluff }) {
    on.stage.pop(badge("call", t("Challenge!")), on.plate(seat), on.at);
    on.sound("challenge");
    on.at += 500;
    on.banner(bluff ? t("Bluff!") : t("No bluff!"));
    on.hit(bluff ? target : seat, icon("eye"));
    on.at += 700;
  },
  swap(on, { seat, target }) {
    on.sound("swap");
    for (const hit of [seat, target]) on.hit(hit, icon("swap"));
    on.give(seat, on.cards(target), 350);
    on.give(target, on.cards(seat), 350);
    on.at += 500;
  },
  pass_hands(on, { direction }) {
    const { seats } = on.scene;
    on.sound("swap");
    on.banner(icon("swap"), t("Pass hands"));
    for (const seat of seats) {
      on.give(seat, on.cards((seat - direction + seats.length) % seats.length), 350);
    }
    on.at += 500;
  },
  shuffle_hands(on) {
    on.sound("shuffle");
    for (const seat of on.scene.seats) on.stream(on.cards(seat), on.center, 2, 160);
    on.at += FLIGHT_MS;
    on.dealFrom(on.center);
  },
  flip(on, { side }) {
    if (on.stage.lively) turnOver(on);
    on.sound("flip");
    on.side = side;
    on.banner(icon("flip"), side === "dark" ? t("Dark side") : t("Light side"));
    on.at += 600;
  },
  uno(on, { seat }) {
    on.stage.pop(badge("call shout", t("Uno!")), on.plate(seat), 0, 1600);
    cue("uno");
  },
  catch(on, { target }) {
    on.stage.pop(badge("hit shout", t("Caught!")), on.plate(target), on.at, 1000);
    on.sound("catch", target);
    on.at += 700;
  },
  turn(on, { seat, decision }) {
    if (seat !== on.scene.me || decision === "drawn" || on.scene.replay) return;
    on.at += 250;
    on.sound("turn", seat);
  },
  round_end(on, { round_winner, reason }) {
    const { me } = on.scene;
    const winners = on.scene.side(round_winner);
    const won = me === null || winners.includes(me);
    if (reason === "time") on.banner(icon("clock"), t("Time is up!"));
    on.at += 200;
    for (const seat of winners) {
      on.stage.pop(badge("call shout", icon("crown")), on.plate(seat), on.at, 1000);
    }
    on.sound(won ? "win" : "lose", won ? (me ?? undefined) : undefined);
    if (won) on.stage.later(on.at, () => on.confetti());
    on.at += 1000;
  },
};

/** @param {Timeline} on */
export function runEffects(on) {
  const { state, table } = on.scene;
  for (const event of on.events) {
    on.at = Math.min(on.at, LATEST_MS);
    EFFECTS[event.type]?.(on, event);
  }
  for (const { type, player, reaction } of state.fresh ? [] : state.notices) {
    const seat = table.seats.indexOf(player ?? -1);
    if (type !== "reaction" || seat < 0) continue;
    on.stage.pop(badge("reaction", icon(reaction ?? "")), on.plate(seat), 0, 2400);
    cue("chat");
  }
}
