// The end of a round: the hands that were left, what they add up to, and the night so far.

import { el, fill } from "../dom.js";
import { t } from "../i18n.js";
import { button, confirmed, icon } from "../sheet.js";
import { cardName } from "../words.js";
import { avatar, card, changed, pointCount, unseen, unspoken } from "./bits.js";
import { byFace } from "./hand.js";
import { ENDINGS, winSentence } from "./narrate.js";

/** @import { Result } from "../protocol.js" */
/** @import { Scene } from "./scene.js" */

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/**
 * @param {Scene} scene
 * @param {Result} result
 * @param {number} seat
 */
function row(scene, result, seat) {
  const { view, rules } = scene;
  const values = result.values[seat];
  const cards = result.hands[seat]
    .map((face, i) => ({ face, value: values[i] }))
    .sort((a, b) => byFace(a.face, b.face))
    .map(({ face, value }) =>
      el(
        "li",
        {},
        card(face, view.side),
        unspoken(value),
        unseen(`${cardName(face)}, ${pointCount(value)}`),
      ),
    );
  const won = scene.side(view.round_winner ?? 0).includes(seat);
  const gain = result.gains[seat];
  const goal = rules.target ?? scene.table.rules.target;
  const team = scene.team(seat);
  return el(
    "li",
    { class: won ? "won" : null },
    el(
      "p",
      { class: "who" },
      avatar(scene.player(seat)),
      el("b", {}, scene.name(seat)),
      team !== "" && el("span", { class: "chip" }, t("Team {letter}", { letter: team })),
      won && icon("crown"),
    ),
    el(
      "p",
      { class: "total" },
      gain > 0 && el("span", { class: "chip gain" }, `+${gain}`),
      el("b", {}, unspoken(view.scores[seat]), unseen(pointCount(view.scores[seat]))),
    ),
    cards.length > 0 &&
      el(
        "div",
        { class: "left" },
        el("ul", { class: "spread" }, cards),
        el("b", {}, `= ${sum(values)}`),
      ),
    goal > 0 && el("progress", { max: goal, value: view.scores[seat], "aria-hidden": true }),
  );
}

/** @param {Scene} scene */
function standings({ table }) {
  const players = table.players
    .filter(({ left }) => !left)
    .sort((a, b) => b.matches_won - a.matches_won || b.rounds_won - a.rounds_won);
  // After one round it would only repeat the headline.
  if (sum(players.map(({ rounds_won }) => rounds_won)) < (table.rules.teams ? 3 : 2)) return null;
  const heads = [t("Player"), t("Matches won"), t("Rounds won")];
  return el(
    "table",
    { class: "night" },
    el("caption", {}, t("Tonight’s standings")),
    el(
      "thead",
      {},
      el(
        "tr",
        {},
        heads.map((head) => el("th", { scope: "col" }, head)),
      ),
    ),
    el(
      "tbody",
      {},
      players.map(({ name, matches_won, rounds_won }) =>
        el(
          "tr",
          {},
          el("th", { scope: "row" }, name),
          el("td", {}, matches_won),
          el("td", {}, rounds_won),
        ),
      ),
    ),
  );
}

/**
 * How the round was scored, and what is being played for.
 * @param {Scene} scene
 * @param {Result} result
 */
function summary(scene, result) {
  const { rules, view, table } = scene;
  const target = rules.target ?? table.rules.target;
  const points = pointCount(Math.max(...result.gains));
  const lines = [ENDINGS[result.reason]];
  if (rules.scoring === "lowest") lines.push(t("Everyone adds the cards left in their own hand."));
  else lines.push(t("The cards left in the other hands score {points}.", { points }));
  if (view.winner === null) {
    lines.push(
      rules.scoring === "lowest"
        ? t("When anyone reaches {target}, the lowest total wins.", { target })
        : t("First to {target} wins the match.", { target }),
    );
  }
  if (table.lesson) lines.push(t("That is all there is to it. You are ready for a real game!"));
  return lines.filter(Boolean).join(" ");
}

export class Scores {
  #title = el("h2", { id: "scores-title", tabindex: -1 });
  #summary = el("p", { id: "scores-summary" });
  #body = el("div", {
    class: "scores-body",
    tabindex: 0,
    role: "group",
    "aria-label": t("Scores"),
  });
  #waiting = el("p", { class: "scores-waiting" });
  /** For the page to say what the round has earned. */
  rewards = el("div", { class: "rewards-place" });
  #timer = 0;
  #again;
  #midMatch = false;
  #toggle;
  #deal;
  #lobby;
  #home;

  /** @param {{send: (type: string) => void, home: () => void, again: () => void, toggle: (open: boolean) => void}} on */
  constructor(on) {
    this.#toggle = on.toggle;
    this.#deal = button("", () => on.send("start"), "primary");
    this.#lobby = button(t("Change the game"), async () => {
      const detail = t("Changing the game ends this match, and its scores are lost.");
      if (this.#midMatch && !(await confirmed(t("End this match?"), detail, t("End the match"))))
        return;
      on.send("lobby");
    });
    this.#again = button(t("Find another game"), on.again, "primary");
    this.#home = button(t("Home"), on.home);
    this.element = el(
      "dialog",
      { class: "scores", "aria-labelledby": "scores-title", "aria-describedby": "scores-summary" },
      this.#title,
      this.#body,
      el(
        "div",
        { class: "scores-foot" },
        this.#waiting,
        this.#deal,
        this.#again,
        this.#lobby,
        this.#home,
      ),
    );
  }

  /**
   * @param {Scene} scene
   * @param {number} wait how long the last card's effects take
   * @param {boolean} shared whether this is the shared screen, which has no buttons
   */
  show(scene, wait, shared) {
    const { view, table, rules, isHost } = scene;
    const { result, winner, round_winner } = view;
    if (!result) return this.close();

    this.#midMatch = winner === null;
    const match = winner !== null && rules.target !== 0;
    this.#title.textContent = winSentence(scene, (match ? winner : round_winner) ?? 0, match);
    if (changed(this.#body, result, table.players)) {
      const sign = rules.scoring === "lowest" ? 1 : -1;
      const winners = scene.side((winner ?? round_winner) || 0);
      const order = [...scene.seats].sort(
        (a, b) =>
          Number(winners.includes(b)) - Number(winners.includes(a)) ||
          sign * (view.scores[a] - view.scores[b]) ||
          sum(result.values[a]) - sum(result.values[b]),
      );
      const rows = order.map((seat) => row(scene, result, seat));
      this.#summary.textContent = summary(scene, result);
      const focused = this.rewards.contains(document.activeElement) && document.activeElement;
      fill(
        this.#body,
        this.rewards,
        this.#summary,
        el("ol", { class: "score-rows" }, rows),
        standings(scene),
      );
      if (focused instanceof HTMLElement) focused.focus();
    }

    const host = table.players.find(({ id }) => id === table.host);
    this.#waiting.textContent = t("Waiting for {name} to deal.", { name: host?.name ?? "" });
    this.#waiting.hidden = isHost || table.rated;
    this.#again.hidden = !table.rated || shared;
    this.#deal.textContent = winner === null ? t("Next round") : t("Play again");
    this.#deal.hidden = !isHost;
    this.#lobby.hidden = !isHost || table.lesson !== null;
    this.#home.hidden = shared;
    this.#deal.classList.toggle("primary", !table.lesson);
    this.#home.classList.toggle("primary", table.lesson !== null);

    if (this.element.open || this.#timer) return;
    this.#timer = setTimeout(() => {
      const typing = document.activeElement?.closest("dialog:modal");
      this.element.toggleAttribute("open", true);
      // On the title, not on a button: a key still held from the last card must not deal again.
      if (!typing) this.#title.focus();
      this.#toggle(true);
    }, wait);
  }

  close() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    if (!this.element.open) return;
    this.element.close();
    this.#toggle(false);
  }
}
