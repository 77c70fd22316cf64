/**
 * `<player-avatar look="3" mood="think">`: a character, who is still until given a mood: idle, think,
 * wince, gloat, sweat, cheer or out. `bot` gives it a wind-up key, and `crowned` a crown.
 */

import { ANIMALS, EARNED } from "./animals.js";
import {
  both,
  circle,
  defineArt,
  inked,
  light,
  limb,
  line,
  oval,
  part,
  patch,
  place,
  svg,
} from "./draw.js";
import { expression } from "./moods.js";
import { RIVALS } from "./rivals.js";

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

/** A look is an index into this, and is stored, so the order is fixed. */
const CHARACTERS = [...ANIMALS, ...EARNED, ...RIVALS];

const KEY = part(
  "avatar-key",
  limb("#ffd75e", "M-14 34H-36", 4.5),
  inked("#ffd75e", "M-37 34C-28 20-50 18-44 31Q-43 34-44 37C-50 50-28 48-37 34Z"),
  patch("ink", circle(-40, 27.5, 1.8) + circle(-40, 40.5, 1.8)),
);
const CROWN = place(
  inked("yellow", "M-15 0L-19-20L-8-12L0-25L8-12L19-20L15 0Q0 4-15 0Z") +
    inked("red", circle(0, -7, 3), 1.4) +
    inked("paper", circle(-19, -21, 2.6) + circle(0, -26, 2.6) + circle(19, -21, 2.6), 1.6),
  3,
  -23,
  1,
  8,
);

/** @type {(color: string, d: string, marks?: string) => string} */
const rounded = (color, d, marks = "") =>
  patch(color, d) + marks + light("round", d) + line(d, 2.4);

defineArt("player-avatar", ["look", "mood", "bot", "crowned"], (look, mood, bot, crowned) => {
  const character = CHARACTERS[Math.abs(Number.parseInt(look ?? "", 10) % CHARACTERS.length) || 0];
  const { fur, head, ears = "", marks, nose = "", tail = "", belly, wears = "" } = character;
  const {
    coat = fur,
    arms = coat,
    girth = 22,
    stature = 1,
    feet = character.beak ?? fur,
  } = character;
  const body = `M0 12C${girth - 6} 12 ${girth + 1} 28 ${girth + 1} 39Q${girth} 52 0 52T${-girth - 1} 39C${-girth - 1} 28 ${6 - girth} 12 0 12Z`;
  const paws = character.beak || character.feet ? arms : fur;
  const arm = place(
    part(
      "avatar-arm",
      limb(arms, "M0 0Q-3 6 0 12", 8),
      paws === arms ? "" : inked(paws, circle(0, 12, 5.2), 2.2),
    ),
    3 - girth,
    28,
  );
  const figure = part(
    `ink-ink avatar-all ${character.pose ? `avatar-${character.pose}` : ""}`,
    part(
      "avatar-body",
      part("avatar-tail", tail),
      bot === null ? "" : place(place(KEY, 18, -34), 12 - girth, 34, 0.86, 24),
      rounded(coat, body, belly && patch(belly, oval(0, 38, girth * 0.56, 12))),
      wears,
      both(inked(feet, oval(-girth * 0.62, 50, 8, 4.6))),
    ),
    part(
      "avatar-head",
      part("avatar-ears", ears),
      rounded(fur, head, marks),
      expression(mood, character),
      nose,
      crowned === null ? "" : CROWN,
    ),
    arm,
    `<g class="avatar-right" transform="scale(-1 1)">${arm}</g>`,
  );
  return svg("-50 -46 100 100", place(figure, 0, 30 * (1 - stature), stature));
});
