// The ladder's page: one rival in the spotlight, over the steps that lead to the top.

import "../site.js";
import "../art/earned.js";
import { fetchCast, record, star, stars } from "../rivals/cast.js";
import { openTable } from "../saved/seats.js";
import { button, icon, problem } from "../ui/controls.js";
import { find } from "../ui/dom.js";
import { complain } from "../ui/sheet.js";
import { draw, h } from "../ui/view.js";
import { t, tn } from "../words/i18n.js";
import { refusal } from "../words/refusals.js";
import { fetchRivals } from "./next.js";

/** @import { Acquaintance, Rung } from "../net/protocol.js" */

const root = find(".ladder");
/** @type {Record<string, Acquaintance>} */
let cast;

/**
 * @param {Rung} rival
 * @param {string} below
 */
function spotlight({ name, look, bots, beaten, open }, below) {
  const known = cast[name];
  const { words, cards } = known.character;
  const players = tn("{count} player", "{count} players", bots.length + 1);
  const tasks = stars(known).map((each) => h("li.help", {}, star(each), each.task));
  const play = () => openTable({ rival: name }, { deal: true }).catch(complain);
  return h(
    "section.ladder-rival",
    { key: name, "aria-labelledby": "rival" },
    h(
      "div.ladder-figure",
      {},
      h("q.cast", {}, t(words.boast)),
      cards.map((face) => h("card-face", { face })),
      h("player-avatar", { look, mood: beaten ? "sweat" : open ? "gloat" : "idle" }),
    ),
    h(
      "div.ladder-words.stack",
      {},
      h("h2", { id: "rival" }, name),
      h("p.ladder-topic", {}, `${t(words.topic)} · ${players}`),
      h("p", {}, t(words.lesson)),
      open
        ? button(t("Play {name}", { name }), play, { class: "primary big" })
        : h("p.note.ladder-topic", {}, icon("lock"), " ", t("Beat {name} first.", { name: below })),
      h("ul", {}, tasks),
      known.wins + known.losses > 0 && [
        h("p.help", {}, h("b", {}, t("Habit"), ": "), t(words.tell)),
        h("p.ladder-topic", {}, record(known)),
      ],
    ),
  );
}

/**
 * @param {Rung[]} rivals
 * @param {number} shown
 */
function show(rivals, shown) {
  const done = rivals.every((rival) => rival.beaten);
  const earned = rivals.flatMap(({ name }) => stars(cast[name])).filter((s) => s.earned).length;
  /** @type {(rival: Rung, index: number) => import("../ui/view.js").Child} */
  const step = ({ name, look, beaten, open }, index) =>
    h(
      "li",
      { style: { "--step": index } },
      h(
        "button",
        {
          type: "button",
          class: { beaten, shut: !open },
          "aria-pressed": index === shown,
          onclick: () => show(rivals, index),
        },
        h("player-avatar", { look, mood: open && !beaten && "idle" }),
        h(
          "span.ladder-step",
          { "aria-hidden": true },
          h("b", {}, name),
          h("span", {}, open && stars(cast[name]).map(star)),
          h("small", {}, t(cast[name].character.words.topic)),
        ),
        h("span.ladder-number", { "aria-hidden": true }, beaten ? icon("check") : index + 1),
        h(
          "span.visually-hidden",
          {},
          beaten ? t("{name}, beaten", { name }) : open ? name : t("{name}, locked", { name }),
        ),
      ),
    );
  draw(
    root,
    h(
      "header.row",
      {},
      h("h1", {}, done ? t("You rule the ladder!") : t("The ladder")),
      h("span.chip", {}, t("{done} of {all} stars", { done: earned, all: 3 * rivals.length })),
    ),
    h("div", { "aria-live": "polite" }, spotlight(rivals[shown], rivals[shown - 1]?.name)),
    h("ol.ladder-steps", {}, rivals.map(step)),
  );
}

async function load() {
  try {
    const rivals = await fetchRivals();
    cast = await fetchCast();
    const next = rivals.findIndex((rival) => !rival.beaten);
    show(rivals, next < 0 ? rivals.length - 1 : next);
  } catch (error) {
    draw(root, problem(refusal(/** @type {any} */ (error))), button(t("Try again"), load));
  }
}

// Also on coming back from a table, when the browser may show the page as it was left.
addEventListener("pageshow", load);
