// The host's settings. They are not rules, so they can change at any time.

import { FRIENDS } from "../net/server.js";
import { staying } from "../room/members.js";
import { dropDown, setting, toggle } from "../ui/controls.js";
import { labelled, t } from "../words/i18n.js";
import { duration } from "../words/names.js";
import { PACE_NAMES, paceSetting } from "./pace.js";

/** @import { Room } from "../room/room.js" */

const TURN_SECONDS = [0, 10, 15, 20, 30, 45, 60, 120];

/** @param {boolean | null} hints */
const hintsName = (hints) =>
  hints === null ? t("When playing alone") : hints ? t("On") : t("Off");

/** What differs from an ordinary table, in a few words each. @param {Room} room */
export function settingsInForce({ table: { settings, locked, listed, least_turn_seconds } }) {
  const { pace, auto_uno } = settings;
  const turn_seconds = settings.turn_seconds || least_turn_seconds;
  return [
    pace !== "normal" && labelled(t("Pace"), PACE_NAMES[pace]),
    turn_seconds > 0 && labelled(t("Turn timer"), duration(turn_seconds)),
    auto_uno && t("Call Uno for everyone"),
    locked && t("Locked"),
    listed && t("Listed publicly"),
  ].filter((line) => line !== false);
}

/** @param {Room} room */
export function tableSettings(room) {
  const { settings, locked, listed, least_turn_seconds: least } = room.table;
  /** @type {(name: string) => (value: unknown) => unknown} */
  const set = (name) => (value) => room.act({ type: "configure", settings: { [name]: value } });
  const unset = least ? t("{time} (timed round)", { time: duration(least) }) : t("Off");
  const limitName = (/** @type {number} */ seconds) => (seconds ? duration(seconds) : unset);
  const players = staying(room.table);
  /** @param {number | null} id */
  const starterName = (id) =>
    players.find((player) => player.id === id)?.name ?? t("The first seat");
  const starters = [null, ...players.map(({ id }) => id)];
  const first = starters.includes(settings.first) ? settings.first : null;
  return [
    paceSetting(room),
    setting(
      t("Turn timer"),
      t(
        "When it runs out, you draw or pass. A card is played only if it must be, wins, or keeps you in.",
      ),
      dropDown(TURN_SECONDS, settings.turn_seconds, limitName, set("turn_seconds")),
    ),
    setting(
      t("Who starts"),
      t("Who plays first in a match: the youngest, perhaps."),
      dropDown(starters, first, starterName, set("first")),
    ),
    setting(
      t("Hints"),
      t("A button that suggests a move, and says why."),
      dropDown([null, true, false], settings.hints, hintsName, set("hints")),
    ),
    setting(
      t("Call Uno for everyone"),
      t("Nobody can be caught. Good for small children."),
      toggle(settings.auto_uno, set("auto_uno")),
    ),
    FRIENDS &&
      setting(
        t("Lock the table"),
        t("Nobody new can take a seat."),
        toggle(locked, (locked) => room.act({ type: "lock", locked })),
      ),
    (room.strangers || listed) &&
      setting(
        t("List this table publicly"),
        t("Anyone on this server can find it and join. Chat gives way to quick reactions."),
        toggle(listed, (listed) => room.act({ type: "publish", listed })),
      ),
  ];
}
