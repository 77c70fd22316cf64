// The game's name, which opens its rules, and the tools beside it.

import { isMuted, setMuted } from "../art/sound.js";
import { icon, iconButton } from "../ui/controls.js";
import { h } from "../ui/view.js";
import { t, tn } from "../words/i18n.js";
import { editionName, rulebookName } from "../words/names.js";
import { ruleBadges } from "../words/rule-badges.js";

/** @import { Scene } from "./scene.js" */

/** About so many letters of house rules fit in the bar of a wide screen. */
const WIDE_LETTERS = 48;

/**
 * @param {Scene} scene
 * @param {object} parts
 * @param {Element} parts.clock
 * @param {Element} parts.corner the page's own buttons
 * @param {(all: string) => void} parts.rules
 * @param {() => void} parts.log
 * @param {() => void} parts.keys
 * @param {() => void} parts.redraw
 */
export function topBar({ view, table, shared }, { clock, corner, rules, log, keys, redraw }) {
  const { edition, rulebook, target, ...changes } = view.rules;
  const round = target === 0 ? "" : t("Round {number}", { number: table.round });
  const stage = table.rated ? t("Rated") : round;
  const house = table.lesson ? [] : ruleBadges(view.rules, changes).map(({ text }) => text);
  const book = t("{rulebook} rules", { rulebook: rulebookName(rulebook) });
  const count = tn("{count} house rule", "{count} house rules", house.length);
  const listed = house.join(" · ").length > WIDE_LETTERS ? [count] : house;
  const muted = isMuted();
  const mute = () => {
    setMuted(!isMuted());
    redraw();
  };
  const onclick = () => rules([book, ...house].join(" · "));
  const title = h(
    "button",
    { "aria-haspopup": "dialog", disabled: shared, onclick },
    h("b", {}, h("span.name", {}, editionName(edition)), !shared && icon("rules")),
    " ",
    h("span.brief", { "aria-hidden": true }, house.length ? count : stage || book),
    h("span.whole", {}, [stage, book, ...listed].filter(Boolean).join(" · ")),
  );
  return h(
    "div.top-bar",
    {},
    h("h1", {}, title),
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
