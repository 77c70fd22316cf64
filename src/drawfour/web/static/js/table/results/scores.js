// The end of a round: the winner first, then the cards that count into the score.

import { cue } from "../../art/sound.js";
import { button, icon } from "../../ui/controls.js";
import { confirmed } from "../../ui/sheet.js";
import { draw, h } from "../../ui/view.js";
import { t, tn } from "../../words/i18n.js";
import { avatar, build, card, nextFrame, unseen, unspoken } from "../bits.js";
import { cardNames, placeName, pointCount } from "../narrate.js";
import { countUp, endsMatch, headline, places, standings, sum, summary } from "./standings.js";

/** @import { Scene } from "../scene.js" */
/** @import { Standing } from "./standings.js" */

const PLACES = ["top", "moment", "tip", "news", "progress", "links"];
const MOST_CARDS = 12;
/** The winner has the screen alone for a moment, and then the count takes at most so long. */
const [BOW_MS, COUNT_MS, CARD_MS] = [1000, 1700, 130];

/**
 * The winners large; when a match or the places are decided, with the next two on a podium.
 * @param {Scene} scene
 * @param {Standing[]} rows
 * @param {number[]} place of each row
 */
function podium(scene, rows, place) {
  // A tie for the last step would put some of its players there, and not others.
  const three = rows.length > 2 && place[2] !== place[3];
  const steps = !scene.rules.teams && three && (endsMatch(scene) || scene.finished.length > 0);
  const shown = steps ? rows.slice(0, 3) : rows.filter(({ won }) => won);
  return h(
    "div.podium",
    { class: { steps }, "aria-hidden": true },
    shown.map(({ seat, won }, i) =>
      h(
        "div",
        { key: seat, "data-place": won ? 1 : place[i] },
        avatar(scene.player(seat), {
          mood: won ? "cheer" : place[i] === 2 ? "idle" : "wince",
          crowned: won,
        }),
        steps && h("b", {}, place[i]),
        steps && scene.shared && h("bdi", {}, scene.name(seat)),
      ),
    ),
  );
}

/**
 * @param {Scene} scene
 * @param {Standing} row
 * @param {number} place
 * @param {{shown: number, worth: number, share: number}} count how far the count has come
 */
function row(scene, { seat, won, cards, worth }, place, count) {
  const { view, target } = scene;
  const gain = view.result?.gains[seat] ?? 0;
  const total = view.scores[seat] - Math.round(gain * (1 - count.share));
  const team = scene.team(seat);
  const wins = scene.player(seat)?.matches_won ?? 0;
  const night =
    sum(scene.table.players.map(({ matches_won }) => matches_won)) > scene.side(0).length;
  const faces = cards.flatMap(({ face }) => face ?? []);
  const crowded = faces.length > (target ? 4 : 5);
  const pictures = faces
    .slice(-MOST_CARDS)
    .map((face, i, { length }) =>
      h(
        "span",
        { class: { counted: i + faces.length - length < count.shown } },
        card(face, view.side, { class: { covered: crowded && i < length - 1 } }),
      ),
    );
  // The hand's points stay in sight where they, and no last card, have decided the round.
  const decisive = view.result?.reason === "time";
  const run = Math.min(total / (target || 1), 1);
  const lanes = scene.shared && target > 0;
  const face = avatar(scene.player(seat), {
    mood: won ? "cheer" : scene.knocked.includes(seat) ? "out" : "wince",
  });
  const tally = h(
    "p.total",
    {},
    (lanes || total > 0) && unspoken([!lanes && icon("trophy"), total]),
    unseen(t("Total: {points}", { points: pointCount(view.scores[seat]) })),
  );
  return h(
    "li",
    { key: seat, class: { won, lanes, mine: seat === scene.you } },
    !lanes && [target > 0 && h("i.lead", { style: { scale: `${run} 1` } }), face],
    h(
      "p.who",
      {},
      h("bdi", {}, scene.label(seat)),
      h(
        "small",
        {},
        scene.finished.length > 0 && h("span", {}, placeName(place)),
        team && h("span", {}, t("Team {letter}", { letter: team })),
        night &&
          wins > 0 &&
          h(
            "span",
            {},
            unspoken([icon("trophy"), wins]),
            unseen(tn("{count} win tonight", "{count} wins tonight", wins)),
          ),
      ),
    ),
    h(
      "p.left",
      {},
      faces.length > MOST_CARDS &&
        h(
          "small.more",
          { "aria-hidden": true },
          t("{count} more", { count: faces.length - MOST_CARDS }),
        ),
      h("span.cards", { "aria-hidden": true }, pictures),
      scene.knocked.includes(seat) && h("span", {}, t("Knocked out")),
      faces.length > 0 && unseen(cardNames(faces)),
      worth > 0 &&
        scene.pointsCount &&
        h(
          "b",
          { class: { spent: target > 0 && !decisive } },
          unspoken(count.worth),
          unseen(pointCount(worth)),
        ),
    ),
    target > 0 && tally,
    lanes &&
      h(
        "div.lane",
        {},
        h(
          "div",
          { class: { through: run === 1 }, style: { translate: `${(run - 1) * 100}%` } },
          face,
        ),
      ),
  );
}

/** Asks before a match that is not decided is given up. @param {Scene["view"] | null} view */
export function sureToEnd(view) {
  const detail = t("The scores of this match are dropped, and everyone returns to the lobby.");
  return view?.winner !== null || confirmed(t("End this match?"), detail, t("End the match"));
}

export class Scores {
  /** @type {Scene | null} */
  #scene = null;
  #timer = 0;
  /** How many of the cards that were left have been counted. */
  #counted = 0;
  /** How many of the rows, and then the foot, are drawn yet. They fade in later anyway. */
  #parts = 0;
  #on;
  /** For the page to fill, until the next round. What is in `top` takes the place of `moment`. */
  rewards = Object.fromEntries(PLACES.map((name) => [name, build(h("div.place"))]));
  /** @type {HTMLDialogElement} */
  element = build(
    h("dialog.scores", { "aria-labelledby": "scores-title", "aria-describedby": "scores-summary" }),
  );

  /** @param {{send: (type: string) => void, home: () => void, again: () => void, toggle: (open: boolean) => void}} on */
  constructor(on) {
    this.#on = on;
  }

  /**
   * @param {Scene} scene
   * @param {number} wait how long the last card's moments take
   * @param {boolean} lively whether the count is acted out
   */
  show(scene, wait, lively) {
    this.#scene = scene;
    if (this.element.open) return this.redraw();
    this.#timer ||= setTimeout(() => {
      const typing = document.activeElement?.closest("dialog:modal");
      this.#counted = lively && scene.pointsCount ? 0 : Infinity;
      this.#parts = lively ? 0 : Infinity;
      this.element.toggleAttribute("open", true);
      this.redraw();
      if (lively) this.#addParts();
      // On the title, not on a button: a key still held from the last card must not deal again.
      if (!typing) this.element.querySelector("h2")?.focus();
      this.#on.toggle(true);
      if (lively) this.#timer = setTimeout(() => this.#count(), BOW_MS);
      if (lively && endsMatch(scene)) cue("podium");
    }, wait);
  }

  close() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    for (const each of Object.values(this.rewards)) draw(each);
    if (!this.element.open) return;
    this.element.close();
    draw(this.element);
    this.#on.toggle(false);
  }

  async #addParts() {
    while (this.element.open && this.#parts <= (this.#scene?.seats.length ?? 0)) {
      await nextFrame();
      this.#parts++;
      this.redraw();
    }
  }

  #count() {
    const all = this.#scene ? standings(this.#scene).flatMap(({ cards }) => cards).length : 0;
    const ticks = Math.min(all, 24);
    this.#counted += Math.ceil(all / 24);
    cue("count", false, Math.ceil((this.#counted * ticks) / (all || 1)));
    if (this.#counted >= all) this.#counted = Infinity;
    else this.#timer = setTimeout(() => this.#count(), Math.min(CARD_MS, COUNT_MS / ticks));
    this.redraw();
  }

  redraw() {
    const scene = this.#scene;
    if (!scene?.view.result || !this.element.open) return;
    const rows = standings(scene);
    const [count, place] = [countUp(rows, this.#counted), places(scene, rows)];
    const gain =
      scene.rules.scoring === "lowest" ? 0 : scene.view.result.gains[scene.view.round_winner ?? 0];
    const { scoring, notes } = summary(scene);
    // In a single round the winner's row would only repeat the headline.
    const listed = (/** @type {Standing} */ { won, cards }) =>
      scene.target > 0 || !won || cards.length > 0 || scene.finished.length > 0;

    this.element.classList.toggle("counting", this.#counted < Infinity);
    draw(
      this.element,
      h(
        "div.winner",
        {},
        [this.rewards.top, this.rewards.moment],
        h("div.stand", {}, podium(scene, rows, place)),
        h("h2.lettered", { id: "scores-title", tabindex: -1 }, headline(scene)),
        gain > 0 &&
          scene.target > 0 &&
          !endsMatch(scene) &&
          h("p.gain.lettered", { "aria-hidden": true }, `+${Math.round(gain * count.share)}`),
        h("p.notes", { id: "scores-summary" }, unseen(`${scoring} `), notes),
        this.rewards.tip,
      ),
      h(
        "div.tally",
        { tabindex: 0, role: "group", "aria-label": t("Scores") },
        h(
          "ol.score-rows",
          { style: { "--rows": rows.filter(listed).length } },
          rows.map(
            (each, i) =>
              i < this.#parts &&
              listed(each) &&
              row(scene, each, place[i], { ...count.rows[i], share: count.share }),
          ),
        ),
      ),
      this.#parts > rows.length && this.#foot(scene),
    );
  }

  /** @param {Scene} scene */
  #foot(scene) {
    const { table, view, isHost, shared } = scene;
    const host = table.players.find(({ id }) => id === table.host);
    const seat = table.seats.indexOf(table.host ?? -1);
    const name = seat < 0 ? (host?.name ?? "") : scene.name(seat);
    const seconds = host && scene.awaySeconds(host.id);
    const waiting = seconds
      ? t("Waiting for {name}, {seconds} s", { name, seconds })
      : t("Waiting for {name} to deal.", { name });
    const change = async () => (await sureToEnd(view)) && this.#on.send("lobby");
    const deal = view.winner === null ? t("Next round") : t("Play again");
    const start = () => this.#on.send("start");
    const won = view.winner !== null && scene.side(view.winner).includes(scene.me ?? -1);
    const [beaten, taught] = [won && table.rival, won && table.lesson];
    const [main, lesser] = [{ class: "primary main" }, { class: "quiet" }];
    return h(
      "div.foot",
      {},
      this.rewards.news,
      this.rewards.progress,
      !isHost && !table.rated && h("p.scores-waiting", {}, waiting),
      beaten && h("a.button", { href: "/ladder", ...main }, t("Next rival")),
      taught && button(t("Play a real game"), start, main),
      isHost && !beaten && !taught && button(deal, start, main),
      table.rated && !shared && button(t("Find another game"), this.#on.again, main),
      !shared &&
        h(
          "div.links",
          {},
          this.rewards.links,
          isHost && beaten && button(deal, start, lesser),
          isHost &&
            !table.lesson &&
            !table.rival &&
            !table.day &&
            button(t("Change the game"), change, lesser),
          button(t("Home"), this.#on.home, lesser),
        ),
    );
  }
}
