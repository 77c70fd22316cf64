// Acts out each event, so that it is plain who did what to whom.

import { cue } from "../../art/sound.js";
import { markName, wayOf } from "../../deck.js";
import { icon } from "../../ui/controls.js";
import { h } from "../../ui/view.js";
import { labelled, t, tc } from "../../words/i18n.js";
import { card } from "../bits.js";
import { dareSentence, penaltyMark, placeName, tellHit, winSentence } from "../narrate.js";
import { FLIGHT_MS } from "../stage/stage.js";
import * as piece from "./set-pieces.js";
import { sign } from "./timeline.js";

/** @import { Effect, GameEvent, Notice } from "../../net/protocol.js" */
/** @import { Timeline } from "./timeline.js" */

/** However much happens in one move, its last moment starts by then. */
const LATEST_MS = 4000;
const LEAPS = ["translateY(-25%) scale(1.25)", "scale(1.15)", "translateY(-15%) scale(1.25)"];

/** Whether it hurts enough for its card to be slammed down. @param {Effect} effect */
const slams = ({ type, amount, unit }) =>
  /penalty|draw|roulette/.test(type) && (amount >= 4 || (unit !== "cards" && unit !== "presses"));

/** @type {{[T in GameEvent["type"]]?: piece.Moment<T>}} */
const MOMENTS = {
  deal(on) {
    on.sound("deal");
    if (on.stage.lively) on.status.caption(t("The cards are dealt."), 1150 * on.stage.tempo);
    on.dealFrom(on.spots.pile);
  },
  turn_up(on, { face, buried }) {
    if (buried) return;
    const unknown = on.arena.element.querySelectorAll(".discard-pile, .color-in-force, .rim.lit");
    for (const part of unknown) on.stage.animate(part, { opacity: [0, 0] }, 0, on.at + FLIGHT_MS);
    piece.toss(on, face, on.spots.pile);
  },
  play(on, event) {
    const { seat, face, color, flex, jump_in, deflect } = event;
    const { wild } = on.scene.card(face);
    const { effects } = wayOf(on.scene.card(face), flex);
    const from = on.played ?? on.spots.cards(seat);
    if (jump_in) {
      on.mark(seat, sign("call", t("Jump in!")));
      on.sound("jump");
    }
    if (flex) {
      on.mark(seat, sign("call", [icon("bolt"), t("Flex!")]));
      on.sound("deflect", seat);
    }
    on.move(seat, [`translateY(7%) rotate(${Math.sign(on.spots.discards.x - from.x) * 7}deg)`]);
    const wins = on.scene.over && on.scene.view.counts[seat] === 0;
    if (effects.some(slams) || wins) piece.slam(on, event, from, !wins);
    else piece.toss(on, face, from);
    on.landing ||= on.at;
    if (deflect) on.mark(seat, sign("call", t("Deflected!")), {}, 0);
    const { run } = on.scene.memory;
    if (run > 1)
      on.stage.pop(sign("shout", `×${run}`), on.spots.headline, on.at, { duration: 700 });
    // Between two, a card that reverses and penalizes also skips, which is not its point.
    const penalty = effects.find(({ type }) => type === "penalty");
    if (penalty) for (const each of on.scene.seats) on.struck.add(each);
    on.owed += penalty?.amount ?? 0;
    if (wild && color) piece.flood(on, color);
    const { dare } = on.scene.state.clock;
    const dared = dare && labelled(dareSentence(on.scene, dare.seats), on.scene.dareWords(face));
    // One that the table stops for has a dialog.
    const words = dare?.ms ? "" : dared || on.scene.wordsOn(face);
    if (words) on.stage.pop(sign("words", words), on.spots.headline, on.at, { duration: 3200 });
  },
  color: (on, { color }) => piece.flood(on, color),
  mark(on, { mark, on: now, changed, why }) {
    if (why === "renewed")
      on.banner(icon("bolt"), t("Everyone has {mark}!", { mark: markName(mark) }));
    if (why !== "turned" && why !== "all_turned") return;
    for (const seat of changed) on.mark(seat, sign("call", icon(now[seat] ? "bolt" : "no-bolt")));
  },
  discard(on, { seat, faces }) {
    const from = on.spots.cards(seat);
    faces.slice(0, 8).forEach((face, i) => {
      const under = { ...on.spots.discards, width: on.spots.discards.width * 0.7, degrees: i * 40 };
      on.stage.fly(card(face, on.side), [from, under], on.at + i * 70);
    });
    if (!faces.length) return;
    on.mark(seat, sign("call", `−${faces.length}`));
    on.feel(seat, "gloat");
    on.sound("sweep");
  },
  draw(on, event) {
    const { seat, count, why, backs } = event;
    if (why === "roulette") return piece.roulette(on, event);
    const span = Math.min(count - 1, 8) * 85;
    const hurts = why !== "turn" || count > 1;
    const resumed = on.at;
    const { spot = on.spots.pile, at = on.at, sprayed = false } = on.source ?? {};
    // A knockout ends the drawing early, but it is the whole penalty that has hit.
    const mark = `+${why === "penalty" && on.scene.isOut(seat) ? Math.max(on.owed, count) : count}`;
    if (why === "penalty") {
      on.caption(tellHit(on.scene, on.culprit, seat, mark), 1400, Math.max(on.at, on.hush));
    }
    on.at = at;
    if (hurts) on.hit(seat, mark);
    on.sound(hurts ? "penalty" : "draw", seat);
    if (seat === on.scene.me) {
      let later = 0;
      for (const next of on.events.slice(on.events.indexOf(event) + 1)) {
        if (next.type === "draw" && next.seat === seat) later += next.count;
      }
      const drawn = () =>
        Array.from({ length: count }, (_, i) => on.hand.button(i - count - later));
      const [from, first] = sprayed ? [on.spots.cards(seat), at + 450] : [spot, at];
      if (!on.scene.isOut(seat)) on.receive(drawn, from, span, first);
      if (count >= 4) on.stage.prop(h("div.ouch"), {}, { opacity: [0, 1, 0] }, on.at + 200, 700);
    }
    const each = (/** @type {number} */ at) => hurts && on.sound("hit", undefined, 1, at);
    on.stream(spot, seat, count, span, { backs, sprayed, each });
    on.at = Math.max(at + span / 2 + 120, resumed);
    if (on.scene.inDanger(seat)) on.sound("danger", seat, 1, on.at + FLIGHT_MS);
  },
  press: piece.press,
  reshuffle(on) {
    on.sound("shuffle");
    on.scatter(on.spots.discards, on.spots.pile, 4);
    on.at += 300;
  },
  skip(on, { seat }) {
    if (on.struck.has(seat)) return;
    on.hit(seat, icon("skip"));
    on.sound("skip", seat);
  },
  reverse(on, { direction }) {
    on.banner(icon(direction === 1 ? "clockwise" : "anticlockwise"), tc("card", "Reverse"));
    if (on.stage.lively) on.stage.later(on.at + 20, () => on.arena.direction.run(5, 12));
    on.sound("reverse");
  },
  penalty(on, { seat, count, unit }) {
    const from = on.play?.deflect ? on.spots.plate(on.play.seat) : on.spots.discards;
    on.sound(on.play?.deflect ? "deflect" : "stack", seat, count);
    on.mark(seat, sign("hit", penaltyMark({ count, unit })), { from, duration: 700 });
    if (on.culprit !== seat) on.feel(on.culprit, "gloat", "lit");
    if (count >= 6) on.quake(Math.min(count, 18));
  },
  out(on, event) {
    const { seat, knocked_out } = event;
    if (knocked_out) return piece.knockout(on, event);
    on.burst("rays", on.spots.face(seat), on.spots.face(seat).width * 4, 900, "yellow");
    on.mark(seat, sign("call", placeName(on.scene.finished.indexOf(seat) + 1)), { duration: 1300 });
    on.sound("out", seat);
  },
  challenge(on, event) {
    const { seat, target, bluff, shown } = event;
    on.shout(t("Challenge!"), 800);
    on.sound("challenge");
    on.dim(2100);
    on.feel(seat, "think", "lit");
    on.feel(target, "sweat", "lead");
    on.at += 500;
    if (shown) piece.showProof(on, event);
    on.at += 400;
    piece.verdict(on, target, bluff ? t("Bluff!") : t("No bluff!"), bluff);
    on.sound(bluff ? "guilty" : "innocent", bluff ? target : seat);
    on.culprit = bluff ? seat : target;
    on.at += 800;
    on.reveal = on.at;
  },
  swap(on, { seat, target }) {
    on.sound("swap");
    on.banner(icon("swap"), t("Swap Hands"));
    const { counts } = on.scene.view;
    const [lucky, unlucky] = counts[seat] <= counts[target] ? [seat, target] : [target, seat];
    on.feel(lucky, "gloat");
    on.feel(unlucky, "wince");
    on.give(seat, on.spots.cards(target), 350);
    on.give(target, on.spots.cards(seat), 350);
    on.at += 500;
  },
  pass_hands(on, { direction }) {
    on.sound("swap");
    on.banner(icon("swap"), t("Pass hands"));
    for (const seat of on.scene.stillIn) {
      on.give(seat, on.spots.cards(on.scene.after(seat, -direction)), 350);
    }
    on.at += 500;
  },
  shuffle_hands(on) {
    on.sound("shuffle");
    on.banner(t("Shuffle Hands"));
    for (const seat of on.scene.stillIn) on.scatter(on.spots.cards(seat), on.spots.center, 2);
    on.at += FLIGHT_MS;
    on.dealFrom(on.spots.center);
  },
  flip(on, { side }) {
    on.sound("flip");
    if (on.flips) piece.turnOver(on);
    on.side = side;
    on.shout(side === "dark" ? t("Dark side") : t("Light side"), 800);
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
    const names = { name: on.scene.name(seat), target: on.scene.name(target) };
    if (seat === on.scene.you) on.caption(t("You caught {target}!", names), 1800);
    else if (target === on.scene.you) on.caption(t("{name} caught you!", names), 1800);
    else on.caption(t("{name} caught {target}!", names), 1800);
    piece.verdict(on, target, t("Caught!"), true);
    on.sound("catch", target);
    on.culprit = seat;
    on.at += 750;
  },
  turn(on, { seat, decision }) {
    const calmed = Math.max(on.at + 300, on.arrived);
    if (on.stage.lively) on.stage.later(calmed, () => on.arena.direction.run(2));
    if (seat !== on.scene.me || decision === "drawn" || on.scene.replay) return;
    on.sound("turn", seat, 1, Math.max(on.at, on.hush) + 120);
  },
  round_end(on, { round_winner, reason }) {
    const { me } = on.scene;
    const winners = on.scene.side(round_winner);
    const won = me === null || winners.includes(me);
    if (reason === "time" && !on.scene.table.stopped) on.banner(icon("clock"), t("Time is up!"));
    else on.shout(winSentence(on.scene, round_winner, false), 1000);
    on.at += 100;
    for (const seat of winners) {
      on.burst("rays", on.spots.face(seat), on.spots.face(seat).width * 4, 1000, "yellow");
      on.move(seat, LEAPS, 900);
    }
    on.sound(won ? "win" : "lose", won ? (me ?? undefined) : undefined);
    if (won) piece.confetti(on);
    on.at += 800;
  },
};

/**
 * A reaction rises over its sender, or is thrown at somebody.
 * @param {Timeline} on
 * @param {Notice} notice
 */
function react(on, { player, reaction, target }) {
  const [from, to] = [player, target].map((id) => on.scene.table.seats.indexOf(id ?? -1));
  if (from < 0 && to < 0) return;
  const thrown = to >= 0 && to !== from;
  const source = from < 0 ? on.spots.center : on.spots.face(from);
  const how = { duration: 2000, from: source };
  on.stage.pop(sign("reaction", icon(reaction ?? "")), on.spots.plate(thrown ? to : from), 0, how);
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
