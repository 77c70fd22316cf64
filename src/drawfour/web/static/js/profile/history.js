// A profile's past rounds. Back from a replay leads to the same place among them.

import { request } from "../net/api.js";
import { button } from "../ui/controls.js";
import { complain } from "../ui/sheet.js";
import { h } from "../ui/view.js";
import { t, tn } from "../words/i18n.js";
import { editionName } from "../words/names.js";
import { medalOf } from "./medal.js";
import { line, panel } from "./parts.js";
import { moment, signed } from "./words.js";

/** @import { History, Played } from "../net/protocol.js" */

/** @param {Played} played */
function outcome({ won, stand_in, place, players }) {
  if (won) return t("You won");
  if (stand_in) return t("Lost: you were away at the end");
  return place ? t("Place {place} of {count}", { place, count: players }) : t("You lost");
}

export class PastRounds {
  /** @type {Played[] | null} */
  #rounds = null;
  #more = false;
  #busy = false;
  /** The round whose link gets the focus as it appears. @type {{id: string, ended: number} | null} */
  #place = history.state?.round ?? null;
  #show;

  /** @param {() => void} show draws the page again */
  constructor(show) {
    this.#show = show;
    this.#load(this.#place?.ended);
  }

  /** @param {number} [until] goes on to the round that ended then */
  async #load(until = Infinity) {
    if (this.#busy) return;
    this.#busy = true;
    try {
      const asked = this.#rounds !== null;
      let last = this.#rounds?.at(-1);
      do {
        /** @type {History} */
        const page = await request(`/api/profile/rounds${last ? `?before=${last.ended}` : ""}`);
        this.#rounds = [...(this.#rounds ?? []), ...page.rounds];
        this.#more = page.more;
        if (asked) this.#place = page.rounds[0];
        last = page.rounds.at(-1);
      } while (this.#more && last && last.ended > until);
    } catch (error) {
      this.#more = true;
      complain(error);
    }
    this.#busy = false;
    this.#show();
  }

  /** @param {Played} played */
  #line(played) {
    const { id, won, edition, players, ended, rating_change, shared, winner_look } = played;
    const facts = [editionName(edition), tn("{count} player", "{count} players", players)];
    if (shared) facts.push(t("Shared"));
    const onclick = () => history.replaceState({ round: { id, ended } }, "");
    /** @param {HTMLElement} link */
    const onmount = (link) => {
      if (this.#place?.id !== id) return;
      this.#place = null;
      link.focus({ preventScroll: true });
      link.scrollIntoView({ block: "center" });
    };
    const rating = h("span.visually-hidden", {}, t("Rating"), " ");
    return h(
      "li",
      { key: id },
      line("a", { href: `/r/${id}`, class: { won }, onclick, onmount }, [
        won || winner_look === null
          ? medalOf(won ? ":trophy" : ":play")
          : h("player-avatar", { look: winner_look, crowned: true }),
        outcome(played),
        [facts.join(" · "), h("br"), moment(ended)],
        rating_change !== null && h("span.figure", {}, rating, signed(rating_change)),
      ]),
    );
  }

  tree() {
    const rounds = this.#rounds?.map((played) => this.#line(played)) ?? [];
    const help = rounds.length
      ? t("Open a round to replay it, or to have the coach review it.")
      : t("Every round that you finish will be here, to replay and review.");
    return panel(
      t("History"),
      this.#rounds && h("p.help", {}, help),
      rounds.length > 0 && h("ol.parts.lines.rounds", {}, rounds),
      this.#more && button(t("Show earlier rounds"), () => this.#load()),
    );
  }
}
