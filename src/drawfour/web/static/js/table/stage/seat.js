// One player: a character who holds a fan of cards, with a name and a count.

import { icon } from "../../ui/controls.js";
import { draw, h } from "../../ui/view.js";
import { t, tc } from "../../words/i18n.js";
import { markState, tellHelp } from "../../words/names.js";
import { afterGrace, avatar, build, card, unseen, unspoken } from "../bits.js";
import { cardCount, placeName, pointCount } from "../narrate.js";

/** @import { Scene } from "../scene.js" */
/** @typedef {{catch: (seat: number) => void, tap: (seat: number) => void, timer: HTMLElement}} On */

/** More than these add nothing to a fan but work. */
const [MOST_BACKS, MOST_FACES] = [8, 10];

/**
 * What is out of the ordinary about a seat, in a word or two.
 * @param {Scene} scene
 * @param {number} seat
 */
function standing(scene, seat) {
  const player = scene.player(seat);
  if (scene.knocked.includes(seat)) return t("Out");
  if (scene.isOut(seat)) return placeName(scene.finished.indexOf(seat) + 1);
  if (!player || player.bot) return "";
  if (player.stand_in || player.left) return t("Bot plays");
  const seconds = scene.awaySeconds(player.id);
  if (player.here) return "";
  return seconds ? t("Away, {seconds} s", { seconds }) : t("Away");
}

export class Seat {
  /** @type {Scene | null} */
  #scene = null;
  /** Cards that the view counts, but that are still in the air. */
  #coming = { count: 0, since: 0 };
  /** Cards that it has been seen to get, ahead of the scene on show. */
  #early = 0;
  /** @type {string | null} */
  #passingMood = null;
  #moodTimer = 0;
  #on;

  /**
   * @param {number} seat
   * @param {boolean} mine whether it is the one by the hand, which needs no fan
   * @param {On} on
   */
  constructor(seat, mine, on) {
    this.seat = seat;
    this.#on = on;
    /** @type {HTMLElement} */
    this.element = build(h(mine ? "div.seat.mine" : "li.seat", { "data-seat": seat }));
  }

  get body() {
    return /** @type {HTMLElement} */ (this.element.querySelector(".body"));
  }

  /** @param {Scene} scene */
  show(scene) {
    if (scene !== this.#scene) this.#early = 0;
    this.#scene = scene;
    this.#draw();
  }

  /**
   * @param {number} count cards that the scene counts, but that are still on their way
   * @param {Scene} scene
   * @returns {(count: number) => void} says that so many have arrived
   */
  expect(count, { state }) {
    const coming = Object.assign(this.#coming, {
      count: this.#coming.count + count,
      since: state.seq,
    });
    return (arrived) => {
      coming.count -= arrived;
      this.#draw();
    };
  }

  /** One more card of a scene that is still held back. @param {Scene} scene */
  gain({ state }) {
    if (this.#scene && this.#scene.state.seq < state.seq) this.#early++;
    this.#draw();
  }

  settle() {
    this.#coming = { count: 0, since: 0 };
  }

  /**
   * @param {string} mood
   * @param {number} ms
   * @param {string} [part] in the moment: a `lit` seat stays bright, and a `lead` grows too
   */
  feel(mood, ms, part) {
    clearTimeout(this.#moodTimer);
    this.#passingMood = mood;
    if (part) this.element.dataset.part = part;
    this.#moodTimer = setTimeout(() => {
      this.#passingMood = null;
      delete this.element.dataset.part;
      this.#draw();
    }, ms);
    this.#draw();
  }

  #draw() {
    const [scene, { seat }] = [this.#scene, this];
    if (!scene) return;
    const { view, me } = scene;
    const [name, score, team] = [scene.label(seat), view.scores[seat], scene.team(seat)];
    const end = scene.labelEnd(seat);
    const coming = scene.state.seq >= this.#coming.since ? this.#coming.count : 0;
    // A knockout comes with the last card that hits.
    const falling = coming > 0 && scene.knocked.includes(seat);
    const count =
      Math.max((falling ? scene.rules.mercy : view.counts[seat]) - coming, 0) + this.#early;
    const note = falling ? "" : standing(scene, seat);
    const out = scene.isOut(seat) && !falling;
    const passing = falling ? "wince" : !out && !scene.over && this.#passingMood;
    const mood = passing || scene.mood(seat);
    const danger = falling || scene.inDanger(seat);
    const crowned = scene.over && scene.side(view.round_winner ?? 0).includes(seat);
    const teamName = t("Team {letter}", { letter: team });
    const help = tellHelp(scene.player(seat));
    const alarming = view.counts[seat] === 1 || danger;

    this.element.setAttribute("aria-current", String(view.turn === seat));
    this.element.classList.toggle("faded", note !== "" && mood !== "cheer");
    this.element.title = scene.player(seat)?.name ?? "";
    draw(
      this.element,
      h("div.body", {}, avatar(scene.player(seat), { mood, crowned })),
      seat !== me && this.#fan(scene, count),
      h(
        "bdi.name.lettered",
        { class: { long: name.length > 11, split: end } },
        end ? [h("span", {}, name.slice(0, -end.length)), end] : name,
      ),
      view.turn === seat && this.#on.timer,
      !out &&
        h(
          "span.seat-count",
          { class: { alarming, danger, empty: count === 0 } },
          unspoken([count, danger && h("small", {}, `/${scene.rules.mercy}`)]),
          unseen(cardCount(view.counts[seat])),
        ),
      h(
        "div.tags",
        {},
        team &&
          h(
            "span.team",
            { class: { partner: scene.side(seat).includes(me ?? -1) }, title: teamName },
            [unspoken(team), unseen(teamName)],
          ),
        help && h("span.helped", { title: help }, icon("help"), unseen(help)),
        score > 0 &&
          !scene.over &&
          h("span.score", {}, unspoken([icon("trophy"), score]), unseen(pointCount(score))),
      ),
      h(
        "div.marks",
        {},
        !out &&
          scene.marks(seat).map((mark) => {
            const words = markState(mark);
            const props = { key: mark.name, class: { on: mark.on }, title: words };
            return h("span", props, icon(mark.on ? "bolt" : "no-bolt"), unseen(words));
          }),
      ),
      note && h("span.standing", {}, note),
      this.#button(scene),
    );
  }

  /**
   * @param {Scene} scene
   * @param {number} count
   */
  #fan(scene, count) {
    const { faces, side } = scene.shownOf(this.seat);
    const length = Math.min(count, faces ? MOST_FACES : MOST_BACKS);
    const leaves = Array.from({ length }, (_, i) =>
      card(faces?.[i], side, {
        back: faces ? undefined : scene.back(this.seat),
        class: { covered: i < length - 1 },
        style: { "--lean": (2 * i + 1 - length) / Math.max(length - 1, faces ? 3.5 : 6) },
      }),
    );
    return h("div.held", { class: { open: faces }, "aria-hidden": true }, leaves);
  }

  /** @param {Scene} scene */
  #button(scene) {
    const { seat } = this;
    const name = scene.name(seat);
    // A second way to the large button by the hand, for a finger that goes to the culprit.
    if (scene.catchable.includes(seat)) {
      const props = { tabindex: -1, "aria-hidden": true, onclick: () => this.#on.catch(seat) };
      return h(
        "button.forgot",
        { onmount: afterGrace(scene), ...props },
        h("span", {}, tc("button", "Catch!")),
      );
    }
    const { faces, title } = scene.shownOf(seat);
    const reaction = seat === scene.me ? t("React") : t("React to {name}", { name });
    const label = faces?.length ? title : scene.reacts && reaction;
    const onclick = () => this.#on.tap(seat);
    return label && h("button.poke", { "aria-label": label, onclick });
  }
}
