// The game's name and its house rules, and the tools beside them.

import { isMuted, setMuted } from "../art/sound.js";
import { iconButton } from "../ui/controls.js";
import { h } from "../ui/view.js";
import { listOf, t } from "../words/i18n.js";
import { editionName, rulebookName } from "../words/names.js";
import { ruleBadges } from "../words/rule-badges.js";
import { unseen, unspoken } from "./bits.js";

/** @import { Scene } from "./scene.js" */

/** About two rows of badges, in letters. A badge's ends are worth three. */
const [PHONE_LETTERS, WIDE_LETTERS, ENDS] = [72, 130, 3];

/**
 * As many as leave the table its room. The menu lists them all.
 * @param {{text: string}[]} badges
 */
function badgeList(badges) {
  let room = Math.min(innerWidth, innerHeight) < 520 ? PHONE_LETTERS : WIDE_LETTERS;
  const shown = badges.filter(({ text }) => {
    room -= text.length + ENDS;
    return room >= 0;
  });
  const rest = badges.slice(shown.length).map(({ text }) => text);
  return h(
    "ul.badges",
    { "aria-label": t("House rules") },
    shown.map(({ text }) => h("li", {}, text)),
    rest.length > 0 &&
      h("li", { title: listOf(rest) }, unspoken(`+${rest.length}`), unseen(listOf(rest))),
  );
}

/**
 * @param {Scene} scene
 * @param {object} parts
 * @param {Element} parts.clock
 * @param {Element} parts.corner the page's own buttons
 * @param {() => void} parts.log
 * @param {() => void} parts.keys
 * @param {() => void} parts.redraw
 */
export function topBar({ view, table, shared }, { clock, corner, log, keys, redraw }) {
  const { edition, rulebook, target, ...changes } = view.rules;
  const round = target === 0 ? "" : t("Round {number}", { number: table.round });
  const stage = table.rated ? t("Rated") : round;
  const badges = table.lesson ? [] : ruleBadges(view.rules, changes);
  const muted = isMuted();
  const mute = () => {
    setMuted(!isMuted());
    redraw();
  };
  return h(
    "div.top-bar",
    {},
    h(
      "h1",
      {},
      [h("b", {}, editionName(edition)), " ", stage && h("span", {}, stage), " "],
      h("span.rulebook", {}, t("{rulebook} rules", { rulebook: rulebookName(rulebook) })),
    ),
    badges.length > 0 && badgeList(badges),
    h(
      "div.tools",
      {},
      clock,
      !shared && [
        iconButton("keyboard", t("Keyboard and speech"), keys, { class: "quiet keys" }),
        iconButton("log", t("Game log"), log, { class: "quiet open-log" }),
      ],
      iconButton(muted ? "mute" : "sound", t("Mute"), mute, {
        "aria-pressed": muted,
        class: "quiet mute",
      }),
      corner,
    ),
  );
}
