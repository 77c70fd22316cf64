// The host's settings. They are not rules, so they can change at any time.

import { el } from "../dom.js";
import { checkbox, dropDown, field } from "../forms.js";
import { duration } from "../game-choices.js";
import { t, tc } from "../i18n.js";
import { staying } from "./players.js";

/** @import { Part, Room } from "./room.js" */

/** @type {Record<string, string>} */
const PACES = {
  slow: t("Slow"),
  normal: tc("pace", "Normal"),
  fast: t("Fast"),
  instant: t("Instant"),
};

/** @param {number} seconds */
const limitName = (seconds) => (seconds ? duration(seconds) : t("Off"));

/** @param {boolean | null} hints */
const hintsName = (hints) =>
  hints === null ? t("When playing alone") : hints ? t("On") : t("Off");

/**
 * @param {Room} room
 * @param {string} name
 * @returns {(value: unknown) => void}
 */
const setter = (room, name) => (value) =>
  room.act({ type: "configure", settings: { [name]: value } });

/**
 * @param {Room} room
 * @returns {Part}
 */
export function paceSetting(room) {
  const pace = dropDown(Object.keys(PACES), (name) => PACES[name] ?? name, setter(room, "pace"));
  return {
    element: field(t("Pace"), pace.element, t("How quickly bots play and cards fly.")),
    update: () => pace.show(room.table.settings.pace),
  };
}

/**
 * @param {Room} room
 * @returns {Part}
 */
export function tableSettings(room) {
  /** @param {number | null} id */
  const starterName = (id) =>
    room.table.players.find((player) => player.id === id)?.name ?? t("The first seat");

  const pace = paceSetting(room);
  const turn = dropDown([0, 10, 15, 20, 30, 45, 60, 120], limitName, setter(room, "turn_seconds"));
  const round = dropDown([0, 120, 180, 300, 600, 900], limitName, setter(room, "round_seconds"));
  const first = dropDown(
    /** @type {(number | null)[]} */ ([null]),
    starterName,
    setter(room, "first"),
  );
  const hints = dropDown([null, true, false], hintsName, setter(room, "hints"));
  const autoUno = checkbox(setter(room, "auto_uno"));
  const lock = checkbox((locked) => room.act({ type: "lock", locked }));
  const listing = checkbox((listed) => room.act({ type: "publish", listed }));

  const element = el(
    "div",
    { class: "fields" },
    pace.element,
    field(t("Turn timer"), turn.element, t("When it runs out, a sensible move is made for you.")),
    field(
      t("Round clock"),
      round.element,
      t("When it runs out, the lowest hand wins. It applies from the next deal."),
    ),
    field(t("Who starts"), first.element, t("Who plays first in a match: the youngest, perhaps.")),
    field(t("Hints"), hints.element, t("A button that suggests a move, and says why.")),
    field(
      t("Call Uno for everyone"),
      autoUno.element,
      t("Nobody can be caught. Good for small children."),
    ),
    field(t("Lock the table"), lock.element, t("Nobody new can take a seat.")),
    field(
      t("List this table publicly"),
      listing.element,
      t("Anyone on this server can find it and join. Chat gives way to quick reactions."),
    ),
  );

  function update() {
    const { settings, locked, listed } = room.table;
    const ids = staying(room.table).map((player) => player.id);
    pace.update();
    turn.show(settings.turn_seconds);
    round.show(settings.round_seconds);
    first.offer([null, ...ids]);
    first.show(ids.find((id) => id === settings.first) ?? null);
    hints.show(settings.hints);
    autoUno.show(settings.auto_uno);
    lock.show(locked);
    listing.show(listed);
  }

  return { element, update };
}
