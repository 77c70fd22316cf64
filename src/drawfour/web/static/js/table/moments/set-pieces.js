// The moments that take the whole stage: a slam, a Flip, the launcher, a roulette, a knockout.

import { DAY } from "../../art/shapes.js";
import { h } from "../../ui/view.js";
import { t } from "../../words/i18n.js";
import { colorName, symbolName } from "../../words/names.js";
import { avatar, card } from "../bits.js";
import { tellEvent } from "../narrate.js";
import { FLIGHT_MS, pose } from "../stage/stage.js";
import { sign } from "./timeline.js";

/** @import { EventOf, GameEvent } from "../../net/protocol.js" */
/** @import { Spot } from "../stage/stage.js" */
/** @import { Timeline } from "./timeline.js" */

/** @template {GameEvent["type"]} T @typedef {(on: Timeline, event: EventOf<T>) => void} Moment */

const [SLAM_MS, HALF_TURN_MS] = [820, 220];
/** A card in flight stays this long on its spot, while the table is redrawn under it. */
const REST_MS = 80;
/** So many cards lie side by side on the table. */
const IN_A_ROW = 8;

/**
 * @param {Timeline} on
 * @param {string} face
 * @param {Spot} from
 */
export function toss(on, face, from) {
  const to = on.spots.discards;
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
 * The named color runs from the pile to the table's edge.
 * @param {Timeline} on
 * @param {string} color
 */
export function flood(on, color) {
  const wave = on.arena.part(".flood");
  wave.dataset.color = color;
  on.stage.animate(wave, { scale: [0.15, 1.15, 2.6], opacity: [1, 0.85, 0] }, on.at, 850);
  on.sound("wild");
}

/**
 * The table and the hand turn on edge, are redrawn, and turn on.
 * @param {Timeline} on
 */
export function turnOver(on) {
  const { stage } = on;
  const tilted = (/** @type {number[]} */ ...degrees) => ({
    transform: degrees.map((each) => `perspective(900px) rotateX(${each}deg)`),
  });
  for (const part of [...on.arena.tabletop, on.hand.element]) {
    stage.animate(part, tilted(0, 90), on.at, HALF_TURN_MS, { easing: "ease-in" });
    stage.animate(part, tilted(-90, 14, 0), on.at + HALF_TURN_MS, 480, { easing: "ease-out" });
  }
  if (on.play) {
    const { width } = on.spots.discards;
    const lying = pose(on.spots.discards, width).transform;
    const frames = { transform: [`${lying} scaleY(1)`, `${lying} scaleY(0)`] };
    const box = { left: -width / 2, top: -width * 0.75, width };
    stage.prop(card(on.play.face, on.side), box, frames, on.at, HALF_TURN_MS, {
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
export function verdict(on, seat, words, guilty) {
  const stamp = sign(guilty ? "verdict" : "verdict cleared", h("span", {}, words));
  on.mark(seat, stamp, { stamped: true, duration: 1100 });
  on.feel(seat, guilty ? "wince" : "gloat", "lead");
}

/**
 * The card rears up over the table, fires what it costs at its victim, and comes down hard.
 * @param {Timeline} on
 * @param {EventOf<"play">} event
 * @param {Spot} from
 * @param {boolean} hurts
 */
export function slam(on, { seat, face, color }, from, hurts) {
  const to = on.spots.discards;
  const width = to.width * 1.5;
  // Low enough to leave the faces behind it in view.
  const high = { ...on.spots.center, y: to.y + width * 0.04, width };
  const victim = on.events.find((event) => event.type === "draw" || event.type === "penalty");
  const [start, whole] = [on.at, SLAM_MS + REST_MS];
  const way = [
    { ...from, degrees: (from.x - to.x) / 6 },
    { ...high, degrees: -7, offset: 220 / whole, easing: "linear" },
    { ...high, width: width * 1.08, degrees: -11, offset: 1 - 170 / whole, easing: "ease-in" },
    { ...to, offset: SLAM_MS / whole },
    to,
  ];
  on.stage.fly(card(face, on.side, { class: "raised" }), way, start, whole);
  on.dim(SLAM_MS + 600);
  // It takes the eye off the hand, unless cards are coming to it.
  if (victim?.seat !== on.scene.me) {
    const faint = { opacity: [1, 0.4, 0.4, 1], offset: [0, 0.15, 0.8, 1] };
    on.stage.animate(on.hand.element, faint, start, SLAM_MS + 200, { easing: "linear" });
  }
  on.feel(seat, "gloat", "lit");
  on.feel(victim?.seat, "sweat", "lead");
  on.at += 140;
  on.burst("rays", high, width * 5.5, 1100, color ?? "yellow");
  // The shout stands where the color is written, so it names the new one.
  const named = on.scene.card(face).wild ? color : null;
  const cry = t("{card}!", { card: symbolName(face) });
  if (hurts) on.shout(named ? `${cry} ${colorName(named)}` : cry, 900, named);
  const spot = { ...high, y: high.y - width * 0.45, width: to.width * 0.45 };
  on.source = { spot, at: start + 380 };
  on.at = start + SLAM_MS;
  on.sound("slam", undefined, 1, on.at - 30);
  on.burst("shockwave", to, to.width * 5, 450);
  on.quake(12);
}

/** @type {Moment<"press">} The launcher swells and rattles, and then sprays or coughs. */
export function press(on, { seat, fired }) {
  const launcher = on.arena.part("card-launcher");
  const look = (/** @type {string} */ name) =>
    on.stage.later(on.at, () => launcher?.setAttribute("class", name));
  const presses = on.events.filter(({ type }) => type === "press");
  const rattle = Math.max((seat === on.scene.me ? 750 : 520) / presses.length ** 0.6, 220);
  const { x, y, width } = on.spots.pile;
  const slot = { x, y: y - width, width: width * 0.3 };
  if (!on.source?.sprayed) {
    const whole = rattle * presses.length + 650;
    const swell = { scale: [1, 1.5, 1.6, 1], offset: [0, 0.15, 0.8, 1] };
    on.stage.animate(on.arena.part(".draw-pile"), swell, on.at, whole, { easing: "linear" });
    on.dim(whole);
    const name = on.scene.name(seat);
    on.caption(seat === on.scene.you ? t("You press…") : t("{name} presses…", { name }), rattle);
  }
  on.source = { spot: slot, sprayed: true };
  look("whirring");
  on.sound("whir");
  on.feel(seat, "sweat", "lead");
  on.at += rattle;
  on.reveal = on.at;
  look(fired ? "firing" : "blank");
  on.sound(fired ? "fire" : "blank", seat);
  if (fired) return on.quake(8);
  for (const [across, up, size] of SMOKE) {
    const spot = { x: x + across * width, y: slot.y - up * width };
    on.burst("puff", spot, width * size, 600 + up * 500);
  }
  on.mark(seat, sign("call", t("Phew!")), { duration: 700 });
  on.feel(seat, "gloat", "lead");
  on.at += 120;
}

/** Each puff's place and size, in widths of the launcher. */
const SMOKE = [
  [0, 0.1, 0.7],
  [-0.35, 0.3, 0.75],
  [0.3, 0.4, 0.9],
  [-0.05, 0.65, 1],
];

/** @type {Moment<"draw">} The misses pile up in a row, ever slower, until the card that ends it is held up. */
export function roulette(on, { seat, count, faces = [] }) {
  const { scene } = on;
  const { center } = on.spots;
  const step = Math.min(300, 2700 / count);
  const gaps = faces.map((_, i) => step * (0.6 + (0.8 * i) / count));
  const start = on.at + 200;
  const end = gaps.reduce((sum, gap) => sum + gap, start) + 600;
  const wanted = colorName(scene.view.color ?? "");
  on.dim(end - on.at + 200);
  on.feel(seat, "sweat", "lead", end - on.at);
  on.at = start;
  faces.forEach((face, i) => {
    const { color } = scene.card(face);
    const hit = color === scene.view.color;
    const width = center.width * (hit ? 1.4 : 0.7);
    const x = center.x + ((i % IN_A_ROW) - (IN_A_ROW - 1) / 2) * width * 0.55;
    const y = center.y + width * (0.5 - Math.floor(i / IN_A_ROW) * 0.6);
    const held = hit ? { ...center, width, degrees: -6 } : { x, y, width };
    const whole = end - on.at + FLIGHT_MS;
    const way = [
      on.spots.pile,
      { ...held, offset: 180 / whole },
      { ...held, offset: 1 - FLIGHT_MS / whole },
      on.spots.cards(seat),
    ];
    const look = { class: hit ? "raised" : "covered", style: { "--shown": 0.55 } };
    on.stage.fly(card(face, on.side, look), way, on.at, whole);
    on.sound("roulette", seat, i + 1);
    if (hit) on.burst("rays", center, width * 4.5, 1100, color);
    on.stage.later(on.at, () => on.arena.seat(seat).gain(scene));
    const words = hit ? t("{card}!", { card: wanted }) : t("No {color} yet…", { color: wanted });
    on.caption(words, end - on.at);
    on.at += gaps[i];
  });
  on.at = end;
  on.reveal = on.arrived = end + FLIGHT_MS;
  if (seat === scene.me && !scene.isOut(seat)) on.handed = on.reveal;
  on.hit(seat, `+${count}`);
}

/** @type {Moment<"challenge">} The hand is laid out for the challenger alone, the proof held up. */
export function showProof(on, { target, bluff, shown = [] }) {
  const { scene } = on;
  const { center } = on.spots;
  const guilty = (/** @type {string} */ face) =>
    bluff &&
    (scene.card(face).wild
      ? scene.card(scene.view.top).last_wild
      : scene.card(face).color === scene.memory.lastColor);
  const faces = [...shown].sort((a, b) => Number(guilty(a)) - Number(guilty(b))).slice(-IN_A_ROW);
  const [home, width] = [on.spots.cards(target), center.width * 0.75];
  const apart = width * (faces.length > 4 ? 0.52 : 1.02);
  faces.forEach((face, i) => {
    const x = center.x + (i - (faces.length - 1) / 2) * apart;
    const held = { x, y: center.y + width * (guilty(face) ? 0 : 0.3), width };
    const way = [home, { ...held, offset: 0.13 }, { ...held, offset: 0.9 }, home];
    const look = { raised: guilty(face), covered: apart < width && i < faces.length - 1 };
    on.stage.fly(card(face, on.side, { class: look }), way, on.at, 2000);
  });
}

/** @type {Moment<"out">} The last card hits, the victim takes the middle of the stage, and the hand spills. */
export function knockout(on, event) {
  const { seat, faces } = event;
  const { stage } = on;
  const { center } = on.spots;
  on.at = Math.max(on.at, on.arrived) + 200;
  on.dim(1800);
  on.caption(tellEvent(event, on.scene), 2000);
  on.sound("knockout", seat);
  on.quake(16);
  on.burst("rays", center, center.width * 8, 1500, "red");
  const width = center.width * 2;
  const middle = { ...center, y: center.y - width * 0.12, width };
  const frames = [
    on.spots.face(seat),
    { ...middle, degrees: -12, offset: 0.12 },
    { ...middle, degrees: 4, offset: 0.2 },
    { ...middle, degrees: 10, offset: 0.88 },
    on.spots.face(seat),
  ].map((spot) => pose(spot, width));
  const victim = avatar(on.scene.player(seat), { mood: "out" });
  const box = { left: -width / 2, top: -width / 2, width };
  stage.prop(victim, box, frames, on.at, 1600, { easing: "linear" });
  const stamp = sign("verdict", h("span", {}, t("Knocked out")));
  const under = { x: center.x, y: center.y + width * 0.42 };
  stage.pop(stamp, under, on.at + 200, { stamped: true, duration: 1200 });
  if (seat === on.scene.me) on.handed = on.at + 200;
  faces.slice(0, IN_A_ROW).forEach((face, i) => {
    const side = (i % 2 ? 1 : -1) * width * (0.62 + i * 0.03);
    const flung = { x: center.x + side, y: center.y + (i / IN_A_ROW - 0.6) * width * 0.7 };
    const way = [
      { ...middle, width: width * 0.1 },
      { ...flung, width: width * 0.26, degrees: side / 3 + i * 9 },
      { ...on.spots.discards, width: width * 0.1, degrees: i * 50 },
    ];
    stage.fly(card(face, on.side), way, on.at + 300 + i * 30, 1100);
  });
  on.at += 1400;
  on.hush = on.at;
}

/** @param {Timeline} on */
export function confetti({ scene, stage, at }) {
  const colors = scene.colors.length ? scene.colors : DAY;
  for (let i = 0; i < 22; i++) {
    const box = { left: Math.random() * innerWidth, top: -30, width: 9, height: 15 };
    const [drift, spin] = [(Math.random() - 0.5) * 200, (Math.random() - 0.5) * 1400];
    const fallen = `translate(${drift}px, ${innerHeight + 60}px) rotate3d(1, ${i % 3}, 1, ${spin}deg)`;
    const tree = h("i.confetti", { "data-color": colors[i % colors.length] });
    const [start, fall] = [at + Math.random() * 1200, 1800 + Math.random() * 900];
    stage.prop(tree, box, { transform: ["none", fallen] }, start, fall, { easing: "ease-in" });
  }
}
