/**
 * `<player-avatar look="3" mood="think">`: a character, who is still until given a mood: idle, think,
 * wince, gloat, sweat, cheer or out. `bot` gives it a wind-up key, and `crowned` a crown.
 */

import { ANIMALS, PIP } from "./animals.js";
import { both, inked, light, limb, line, moved, paint, patch, place } from "./draw.js";
import { defineArt, idle, pick, still } from "./element.js";
import { expression } from "./moods.js";
import { circle, oval } from "./shapes.js";

/**
 * The origin is the middle of the head, which is about 62 by 50. The body ends at 52.
 * @typedef {object} Figure
 * @property {string} head its outline
 * @property {"sly" | "wave" | "folded" | "eager" | "proud" | "flap" | "dozy"} [pose] at rest
 * @property {string} [ears] behind the head
 * @property {string} [marks] on the head, under its shading
 * @property {string} [nose] over the eyes and mouth, as are hats
 * @property {string} [tail] behind the body
 * @property {string} [coat] the body's color, if not the fur's
 * @property {string} [arms] their color, if not the body's
 * @property {string} [belly] its color
 * @property {string} [wears] on the body
 * @property {string} [feet] their color, if not that of the beak or the fur
 * @property {number} [stature] its size beside the others
 * @property {number} [girth] half the body's width
 * @typedef {Figure & import("./moods.js").Features} Character
 */

/** By look: those that a newcomer meets. @type {Record<number, Character | undefined>} */
const FAMILIAR = { ...Object.values(ANIMALS), 20: PIP };
/** A look is an index into this, and is stored, so the order is fixed. @type {Character[]} */
let everyone = [];

async function fetchEveryone() {
  everyone = Object.values({ ...ANIMALS, ...(await import("./earned.js")).EARNED });
}

const KEY =
  limb("#ffd75e", "M-14 34H-36", 4.5) +
  inked("#ffd75e", "M-37 34C-28 20-50 18-44 31Q-43 34-44 37C-50 50-28 48-37 34Z") +
  patch("ink", circle(-40, 27.5, 1.8) + circle(-40, 40.5, 1.8));
const CROWN =
  inked("yellow", "M-15 0L-19-20L-8-12L0-25L8-12L19-20L15 0Q0 4-15 0Z") +
  inked("red", circle(0, -7, 3), 1.4) +
  inked("paper", circle(-19, -21, 2.6) + circle(0, -26, 2.6) + circle(19, -21, 2.6), 1.6);

/**
 * The head's lean and nod, the ears' height, and each arm's transform.
 * @typedef {[lean: number, nod: number, ears: number, arm: string, otherArm?: string]} Pose
 */

/** By mood, or at rest by character. @type {Record<string, Pose>} */
const POSES = {
  plain: [0, 0, 1, "rotate(-28)"],
  sly: [-7, 0, 1, "translate(0 6) rotate(-72)", "translate(0 9) rotate(-132)"],
  wave: [-6, 0, 1, "rotate(14)", "translate(-4 3) rotate(122) scale(-1.1 1.2)"],
  folded: [
    2,
    0,
    1,
    "translate(-2 4) rotate(-72) scale(1 1.25)",
    "translate(-2 8) rotate(-88) scale(1 1.25)",
  ],
  eager: [7, 0, 1, "translate(0 10) rotate(-128)"],
  proud: [-3, 0, 1, "translate(-5 1) rotate(-12)"],
  flap: [5, 0, 1, "translate(-2 1) rotate(48)", "translate(-2 1) rotate(72)"],
  dozy: [11, 0, 1, "translate(0 4) rotate(-60)", "translate(-3 5) rotate(170)"],
  think: [8, 0, 1, "translate(0 8) rotate(-128)", "translate(0 6) rotate(-75)"],
  wince: [-9, 5, 0.82, "translate(-6 0) rotate(165)"],
  gloat: [-10, -2, 1, "translate(0 5) rotate(-80)", "translate(-3 2) rotate(118) scale(-1 1)"],
  sweat: [0, 4, 0.88, "translate(2 11) rotate(-140)"],
  cheer: [5, -3, 1.06, "translate(-4 0) rotate(128) scale(-1.1 1.3)"],
  out: [19, 8, 0.8, "translate(0 4) rotate(28)"],
};

/** @type {(color: string, d: string, marks?: string) => string} */
const rounded = (color, d, marks = "") =>
  patch(color, d) + marks + light("round", d) + line(d, 2.4);

/** @type {(...attributes: (string | null)[]) => string | Promise<unknown>} */
function drawAvatar(look, mood, bot, crowned) {
  const index = Math.abs(Number.parseInt(look ?? "", 10)) || 0;
  const character = FAMILIAR[index] ?? everyone[index % everyone.length];
  if (!character) return fetchEveryone();
  const { fur, head, ears = "", marks, nose = "", tail = "", belly, wears = "" } = character;
  const { coat = fur, arms = coat, girth = 22, stature = 1, beak, feet = beak ?? fur } = character;
  const body = `M0 12C${girth - 6} 12 ${girth + 1} 28 ${girth + 1} 39Q${girth} 52 0 52T${-girth - 1} 39C${-girth - 1} 28 ${6 - girth} 12 0 12Z`;
  const paws = beak || character.feet ? arms : fur;
  const [lean, nod, perk, one, other = one] = pick(POSES, mood) ?? POSES[character.pose ?? "plain"];
  const paw = paws === arms ? "" : inked(paws, circle(0, 12, 5.2), 2.2);
  const arm = (/** @type {string} */ held) =>
    place(moved(held, limb(arms, "M0 0Q-3 6 0 12", 8), paw), 3 - girth, 28);
  const figure = paint(
    "ink",
    tail,
    bot === null ? "" : place(place(KEY, 18, -34), 12 - girth, 34, 0.86, 24),
    rounded(coat, body, belly && patch(belly, oval(0, 38, girth * 0.56, 12))),
    wears,
    both(inked(feet, oval(-girth * 0.62, 50, 8, 4.6))),
    moved(
      `translate(0 ${nod}) rotate(${lean} 0 20)`,
      moved(`scale(1 ${perk})`, ears),
      rounded(fur, head, marks),
      expression(mood, character),
      nose,
      crowned === null ? "" : place(CROWN, 3, -23, 1, 8),
    ),
    arm(one),
    moved("scale(-1 1)", arm(other)),
  );
  return still("-75 -71 150 150", place(figure, 0, 30 * (1 - stature), stature));
}

const { prepare } = defineArt("player-avatar", ["look", "mood", "bot", "crowned"], drawAvatar);

/** @type {Set<string>} */
const prepared = new Set();

/**
 * Makes the pictures of a table's characters one at a time, ahead of the moments that need several.
 * @param {{look: number, bot: string | null}[]} players
 */
export async function prepareMoods(players) {
  for (const mood of ["think", "sweat", "gloat", "wince"]) {
    for (const { look, bot } of players) {
      const key = [look, mood, Boolean(bot)].join();
      if (prepared.has(key)) continue;
      prepared.add(key);
      await idle();
      prepare(String(look), mood, bot ? "" : null, null);
    }
  }
}
