// Acts out each event, so that it is plain who did what to whom.

import { cue } from "../art/sound.js";
import { icon } from "../controls.js";
import { t, tc } from "../i18n.js";
import { h } from "../view.js";
import { card } from "./bits.js";
import { penaltyMark, placeName, tellCatch, tellEvent, tellHit } from "./narrate.js";
import { FLIGHT_MS, pose } from "./stage.js";
import { sign } from "./timeline.js";

/** @import { EventOf, GameEvent } from "../protocol.js" */
/** @import { Spot } from "./stage.js" */
/** @import { Timeline } from "./timeline.js" */

/** However much happens in one move, its last moment starts by then. */
const LATEST_MS = 4000;
const [SLAM_MS, HALF_TURN_MS] = [620, 220];
/** A card in flight stays this long on its spot, while the table is redrawn under it. */
const REST_MS = 80;

/**
 * Whether a card hurts enough to be slammed down.
 * @param {import("../protocol.js").Effect[]} effects
 */
const slams = (effects) =>
  effects.some(
    ({ type, amount, unit }) =>
      /penalty|draw|roulette/.test(type) &&
      (amount >= 4 || (unit !== "cards" && unit !== "presses")),
  );

/**
 * @param {Timeline} on
 * @param {string} face
 * @param {Spot} from
 */
function toss(on, face, from) {
  const to = on.discards;
  const way = [
    { ...from, degrees: (from.x - to.x) / 6, easing: "ease-out" },
    { ...to, width: to.width * 1.16, offset: 0.55, easing: "ease-in" },
    { ...to, offset: FLIGHT_MS / (FLIGHT_MS + REST_MS) },
    to,
  ];
  on.stage.fly(card(face, on.side), way, on.at, FLIGHT_MS + REST_MS);
  on.at += FLIGHT_MS;
  on.sound("play", undefined, 1, on.at - 40);
}

/**
 * The card rears up over the table, and comes down hard.
 * @param {Timeline} on
 * @param {EventOf<"play">} event
 * @param {Spot} from
 */
function slam(on, { seat, face, color }, from) {
  const to = on.discards;
  const width = to.width * 1.5;
  // Low enough to leave the faces behind it in view.
  const high = { ...on.center, y: to.y + width * 0.18, width };
  const victim = on.events.find((event) => event.type === "draw" || event.type === "penalty");
  const whole = SLAM_MS + REST_MS;
  const way = [
    { ...from, degrees: (from.x - to.x) / 6 },
    { ...high, degrees: -7, offset: 240 / whole, easing: "linear" },
    { ...high, width: width * 1.07, degrees: -11, offset: 530 / whole, easing: "ease-in" },
    { ...to, offset: SLAM_MS / whole },
    to,
  ];
  on.stage.fly(card(face, on.side), way, on.at, whole);
  on.dim(SLAM_MS + 800);
  on.feel(seat, "gloat", "lit");
  on.feel(victim?.seat, "sweat", "lead");
  on.at += 140;
  on.burst("rays", high, width * 5.5, 900, color);
  on.at += SLAM_MS - 140;
  on.sound("slam", undefined, 1, on.at - 30);
  on.burst("shockwave", to, to.width * 5, 450);
  on.quake(12);
}

/**
 * The named color runs from the pile to the table's edge.
 * @param {Timeline} on
 * @param {string} color
 */
function flood(on, color) {
  const wave = on.arena.part(".flood");
  wave.dataset.color = color;
  on.stage.animate(wave, { scale: [0.15, 1.15, 2.6], opacity: [1, 0.85, 0] }, on.at, 850);
  on.sound("wild");
}

/**
 * The table and the hand turn on edge, are redrawn, and turn on.
 * @param {Timeline} on
 */
function turnOver(on) {
  const { stage } = on;
  const tilted = (/** @type {number[]} */ ...degrees) => ({
    transform: degrees.map((each) => `perspective(900px) rotateX(${each}deg)`),
  });
  for (const part of [...on.arena.tabletop, on.hand.element]) {
    stage.animate(part, tilted(0, 90), on.at, HALF_TURN_MS, { easing: "ease-in" });
    stage.animate(part, tilted(-90, 14, 0), on.at + HALF_TURN_MS, 480, { easing: "ease-out" });
  }
  const play = on.events.find((event) => event.type === "play");
  if (play) {
    const { width } = on.discards;
    const transform = [1, 0].map((height) => `${pose(on.discards, width)} scaleY(${height})`);
    const box = { left: -width / 2, top: -width * 0.75, width };
    stage.prop(card(play.face, on.side), box, { transform }, on.at, HALF_TURN_MS, {
      easing: "ease-in",
    });
  }
  for (const seat of on.scene.seats) on.move(seat, ["translateY(-22%)"], 2 * HALF_TURN_MS);
  on.at += HALF_TURN_MS;
  on.landing = on.at;
}

/**
 * @param {Timeline} on
 * @param {number} seat
 * @param {string} words
 * @param {boolean} guilty
 */
function verdict(on, seat, words, guilty) {
  const stamp = sign(guilty ? "verdict" : "verdict cleared", h("span", {}, words));
  on.mark(seat, stamp, { stamped: true, duration: 1100 });
  on.feel(seat, guilty ? "wince" : "gloat", "lead");
}

/**
 * Each card is held up for all to see, until the one that ends it.
 * @param {Timeline} on
 * @param {EventOf<"draw">} event
 */
function roulette(on, { seat, count, faces = [] }) {
  const step = Math.min(300, 2700 / count);
  const deliver = on.stage.lively && on.arena.seat(seat).expect(count, on.scene);
  const shown = {
    ...on.center,
    y: on.center.y - on.center.width * 0.2,
    width: on.center.width * 1.3,
  };
  on.at += 200;
  on.feel(seat, "sweat", "lead", count * step + 600);
  faces.forEach((face, i) => {
    const last = i === count - 1;
    const whole = 200 + (last ? 520 : step * 0.7) + 220;
    const held = { ...shown, degrees: i % 2 ? 5 : -5 };
    const way = [
      on.pile,
      { ...held, offset: 200 / whole },
      { ...held, offset: 1 - 220 / whole },
      on.cards(seat),
    ];
    on.stage.fly(card(face, on.side), way, on.at, whole);
    on.sound("roulette", seat, i + 1);
    const { color } = on.scene.card(face);
    if (color === on.scene.view.color) on.burst("rays", shown, shown.width * 4, 900, color);
    if (seat === on.scene.me && !on.scene.isOut(seat))
      on.receive([on.hand.button(i - count)], shown, 0, on.at + whole - 220);
    if (deliver) on.stage.later(on.at + whole, () => deliver(1));
    on.at += last ? whole - 220 : step;
  });
  on.hit(seat, `+${count}`);
}

/** @type {{[T in GameEvent["type"]]?: (on: Timeline, event: EventOf<T>) => void}} */
const MOMENTS = {
  deal(on) {
    on.sound("deal");
    if (on.stage.lively) on.status.caption(t("The cards are dealt."), 1150 * on.stage.tempo);
    on.dealFrom(on.pile);
  },
  turn_up(on, { face, buried }) {
    if (buried) return;
    const unknown = on.arena.element.querySelectorAll(".discard-pile, .color-in-force, .rim.lit");
    for (const part of unknown) on.stage.animate(part, { opacity: [0, 0] }, 0, on.at + FLIGHT_MS);
    toss(on, face, on.pile);
  },
  play(on, event) {
    const { seat, face, color, jump_in, deflect } = event;
    const { wild, effects } = on.scene.card(face);
    const from = on.played ?? on.cards(seat);
    if (jump_in) {
      on.mark(seat, sign("call", t("Jump in!")));
      on.sound("jump");
    }
    on.move(seat, [`translateY(7%) rotate(${Math.sign(on.discards.x - from.x) * 7}deg)`]);
    if (slams(effects)) slam(on, event, from);
    else toss(on, face, from);
    on.landing ||= on.at;
    if (deflect) on.mark(seat, sign("call", t("Deflected!")), {}, 0);
    if (on.scene.memory.run > 1)
      on.stage.pop(sign("shout", `×${on.scene.memory.run}`), on.headline, on.at, { duration: 700 });
    // Between two, a card that reverses and penalizes also skips, which is not its point.
    if (effects.some(({ type }) => type === "penalty"))
      for (const each of on.scene.seats) on.struck.add(each);
    if (wild && color) flood(on, color);
    const words = on.scene.wordsOn(face);
    if (words) on.stage.pop(sign("words", words), on.headline, on.at, { duration: 3200 });
  },
  color(on, { color }) {
    flood(on, color);
  },
  discard(on, { seat, faces }) {
    const from = on.cards(seat);
    faces.slice(0, 8).forEach((face, i) => {
      const under = { ...on.discards, width: on.discards.width * 0.7, degrees: i * 40 };
      on.stage.fly(card(face, on.side), [from, under], on.at + i * 70);
    });
    if (!faces.length) return;
    on.mark(seat, sign("call", `−${faces.length}`));
    on.feel(seat, "gloat");
    on.sound("sweep");
  },
  draw(on, event) {
    const { seat, count, why, backs } = event;
    if (why === "roulette") return roulette(on, event);
    const span = Math.min(count - 1, 8) * 85;
    const hurts = why !== "turn" || count > 1;
    if (hurts) on.hit(seat, `+${count}`);
    if (why === "penalty") on.caption(tellHit(on.scene, on.culprit, seat, `+${count}`));
    on.sound(hurts ? "penalty" : "draw", seat);
    if (seat === on.scene.me) {
      const later = on.events
        .slice(on.events.indexOf(event) + 1)
        .reduce(
          (sum, next) => sum + (next.type === "draw" && next.seat === seat ? next.count : 0),
          0,
        );
      const drawn = Array.from({ length: count }, (_, i) => on.hand.button(i - count - later));
      if (on.scene.isOut(seat)) on.scatter(on.pile, on.cards(seat), Math.min(count, 6));
      else on.receive(drawn, on.pile, span);
      if (count >= 4) on.stage.prop(h("div.ouch"), {}, { opacity: [0, 1, 0] }, on.at + 200, 700);
    }
    const each = (/** @type {number} */ at) => hurts && on.sound("hit", undefined, 1, at);
    on.stream(on.pile, seat, count, span, { backs, each });
    on.at += span / 2 + 120;
    if (on.scene.inDanger(seat)) on.sound("danger", seat, 1, on.at + FLIGHT_MS);
  },
  press(on, { seat, fired }) {
    const launcher = on.arena.piles.part("card-launcher");
    const look = (/** @type {string} */ name) =>
      on.stage.later(on.at, () => launcher?.setAttribute("class", name));
    const presses = on.events.filter(({ type }) => type === "press").length;
    look("whirring");
    on.sound("whir");
    on.feel(seat, "sweat");
    on.at += Math.max(440 / presses, 200);
    look(fired ? "firing" : "blank");
    on.sound(fired ? "fire" : "blank", seat);
    if (fired) return on.quake(6);
    on.burst("puff", { ...on.pile, y: on.pile.y - on.pile.width * 0.7 }, on.pile.width, 500);
    on.mark(seat, sign("call", t("Phew!")), { duration: 700 });
    on.feel(seat, "gloat");
    on.at += 120;
  },
  reshuffle(on) {
    on.sound("shuffle");
    on.scatter(on.discards, on.pile, 4);
    on.at += 300;
  },
  skip(on, { seat }) {
    if (on.struck.has(seat)) return;
    on.hit(seat, icon("skip"));
    on.sound("skip", seat);
  },
  reverse(on, { direction }) {
    on.banner(icon(direction === 1 ? "clockwise" : "anticlockwise"), tc("card", "Reverse"));
    [22, 12, 5, 1].forEach((speed, i) => {
      on.stage.later(on.at + 20 + i * 300, () => on.arena.direction.race(speed));
    });
    on.sound("reverse");
  },
  penalty(on, { seat, count, unit }) {
    const play = on.events.find((event) => event.type === "play");
    on.sound(play?.deflect ? "deflect" : "stack", seat, count);
    on.mark(seat, sign("hit", penaltyMark({ count, unit })), {
      from: play?.deflect ? on.plate(play.seat) : on.discards,
      duration: 700,
    });
    if (on.culprit !== seat) on.feel(on.culprit, "gloat", "lit");
    if (count >= 6) on.quake(Math.min(count, 18));
  },
  out(on, event) {
    const { seat, knocked_out, faces } = event;
    const { finished } = on.scene;
    if (!knocked_out) {
      on.burst("rays", on.face(seat), on.face(seat).width * 4, 900, "yellow");
      on.mark(seat, sign("call", placeName(finished.indexOf(seat) + 1)), {
        duration: 1300,
      });
      return on.sound("out", seat);
    }
    on.at = Math.max(on.at, on.arrived);
    if (seat === on.scene.me) on.landing ||= on.at;
    on.dim(1300);
    on.caption(tellEvent(event, on.scene));
    verdict(on, seat, t("Knocked out"), true);
    on.sound("knockout", seat);
    on.quake(16);
    on.move(seat, ["translateY(-25%) rotate(-25deg)", "translateY(8%) rotate(14deg)"], 600);
    faces.slice(0, 8).forEach((face, i) => {
      const under = { ...on.discards, width: on.discards.width * 0.3, degrees: i * 50 };
      const high = {
        ...on.headline,
        x: on.headline.x + (i - 3.5) * under.width,
        width: under.width * 2,
        degrees: i * 12 - 42,
      };
      on.stage.fly(
        card(face, on.side, { class: "covered" }),
        [on.cards(seat), high, under],
        on.at + i * 40,
        800,
      );
    });
    on.at += 700;
  },
  challenge(on, { seat, target, bluff }) {
    on.mark(seat, sign("call", t("Challenge!")), { duration: 700 });
    on.sound("challenge");
    on.dim(1500);
    on.feel(seat, "think", "lit");
    on.feel(target, "sweat", "lead");
    on.at += 750;
    verdict(on, target, bluff ? t("Bluff!") : t("No bluff!"), bluff);
    on.sound(bluff ? "guilty" : "innocent", bluff ? target : seat);
    on.culprit = bluff ? seat : target;
    on.at += 750;
  },
  swap(on, { seat, target }) {
    on.sound("swap");
    on.banner(icon("swap"), t("Swap Hands"));
    const { counts } = on.scene.view;
    const [lucky, unlucky] = counts[seat] <= counts[target] ? [seat, target] : [target, seat];
    on.feel(lucky, "gloat");
    on.feel(unlucky, "wince");
    on.give(seat, on.cards(target), 350);
    on.give(target, on.cards(seat), 350);
    on.at += 500;
  },
  pass_hands(on, { direction }) {
    on.sound("swap");
    on.banner(icon("swap"), t("Pass hands"));
    for (const seat of on.scene.stillIn) {
      on.give(seat, on.cards(on.scene.after(seat, -direction)), 350);
    }
    on.at += 500;
  },
  shuffle_hands(on) {
    on.sound("shuffle");
    on.banner(t("Shuffle Hands"));
    for (const seat of on.scene.stillIn) on.scatter(on.cards(seat), on.center, 2);
    on.at += FLIGHT_MS;
    on.dealFrom(on.center);
  },
  flip(on, { side }) {
    on.sound("flip");
    if (on.flips) turnOver(on);
    on.side = side;
    const title = sign("title", side === "dark" ? t("Dark side") : t("Light side"));
    on.stage.pop(title, on.headline, on.at);
    on.at += 300;
  },
  uno(on, { seat }) {
    on.dim(1100, on.landing);
    on.stage.later(on.landing, () => on.arena.seat(seat).feel("gloat", 1200, "lead"));
    on.mark(seat, sign("shout", t("Uno!")), { duration: 1200 }, on.landing);
    on.move(seat, ["translateY(-14%)"], 400, on.landing);
    on.sound("uno", seat, 1, on.landing);
  },
  catch(on, { seat, target }) {
    on.dim(1400);
    on.feel(seat, "gloat", "lit");
    on.caption(tellCatch(on.scene, seat, target), 1800);
    verdict(on, target, t("Caught!"), true);
    on.sound("catch", target);
    on.culprit = seat;
    on.at += 750;
  },
  turn(on, { seat, decision }) {
    if (seat !== on.scene.me || decision === "drawn" || on.scene.replay) return;
    on.sound("turn", seat, 1, on.at + 120);
  },
  round_end(on, { round_winner, reason }) {
    const { me } = on.scene;
    const winners = on.scene.side(round_winner);
    const won = me === null || winners.includes(me);
    if (reason === "time") on.banner(icon("clock"), t("Time is up!"));
    on.at += 150;
    for (const seat of winners) {
      on.burst("rays", on.face(seat), on.face(seat).width * 4, 1000, "yellow");
      on.move(
        seat,
        ["translateY(-25%) scale(1.25)", "scale(1.15)", "translateY(-15%) scale(1.25)"],
        900,
      );
    }
    on.sound(won ? "win" : "lose", won ? (me ?? undefined) : undefined);
    if (won) on.confetti();
    on.at += 900;
  },
};

/**
 * A reaction rises over its sender, or is thrown at somebody.
 * @param {Timeline} on
 * @param {import("../protocol.js").Notice} notice
 */
function react(on, { player, reaction, target }) {
  const [from, to] = [player, target].map((id) => on.scene.table.seats.indexOf(id ?? -1));
  if (from < 0 && to < 0) return;
  const thrown = to >= 0 && to !== from;
  const source = from < 0 ? on.center : on.face(from);
  const how = { duration: 2000, from: source };
  on.stage.pop(sign("reaction", icon(reaction ?? "")), on.plate(thrown ? to : from), 0, how);
  cue(thrown ? "throw" : "chat");
  if (!thrown) return;
  on.sound("splat", to, 1, 260);
  on.move(to, ["rotate(10deg) scale(0.92)", "rotate(-6deg)"], 400, 260);
}

/** @param {Timeline} on */
export function actOut(on) {
  const { fresh, notices } = on.scene.state;
  for (const event of on.events) {
    on.at = Math.min(on.at, LATEST_MS);
    /** @type {any} */ (MOMENTS)[event.type]?.(on, event);
  }
  for (const notice of fresh ? [] : notices) if (notice.type === "reaction") react(on, notice);
}
