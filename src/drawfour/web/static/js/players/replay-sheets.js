// A replay's dialogs: whose eyes to watch it through, and handing it on.

import { request } from "../api.js";
import { copyLink } from "../clipboard.js";
import { el } from "../dom.js";
import { checkbox, tiles } from "../forms.js";
import { t } from "../i18n.js";
import { button, complain, icon, openSheet } from "../sheet.js";

/** @import { Viewer } from "./replay.js" */
/** @import { Replay } from "../protocol.js" */

/**
 * A deleted or hidden name is gone from the round.
 * @param {Replay} replay
 * @param {number} seat
 */
export const seatName = ({ players }, seat) =>
  players[seat].name ?? t("Player {number}", { number: seat + 1 });

/** @param {Viewer} viewer */
export function openSeats(viewer) {
  const { replay } = viewer;
  const seats = tiles(
    t("Watch from the seat of"),
    "rack seats-rack",
    replay.players.map((_, seat) => seat),
    (seat) => {
      const { look, bot } = replay.players[seat];
      return [
        el("player-avatar", { look, bot: bot !== null }),
        el("bdi", {}, seatName(replay, seat)),
      ];
    },
    (seat) =>
      viewer.sitAt(seat).catch((error) => {
        seats.show(viewer.replay.seat);
        complain(error);
      }),
  );
  const open = checkbox((on) => viewer.openHands(on));
  seats.show(replay.seat);
  open.show(viewer.open);
  const dialog = openSheet(
    t("Seat and hands"),
    seats.element,
    el("label", { class: "check" }, open.element, t("Show all hands")),
    button(t("Done"), () => dialog.close(), "primary"),
  );
}

/** @param {Viewer} viewer */
export function openSharing(viewer) {
  const { replay, path } = viewer;
  const box = el("input", {
    value: location.origin + location.pathname,
    readonly: true,
    "aria-label": t("Link to this replay"),
  });
  const local = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
  const link = el(
    "div",
    { class: "stack" },
    box,
    local &&
      el(
        "p",
        { class: "help" },
        t("This link works only on this computer. To show the round elsewhere, download it."),
      ),
    button([icon("copy"), t("Copy link")], () => copyLink(box)),
  );
  const sharing = checkbox(async (shared) => {
    await request(`${path}/sharing`, { shared }).then(
      (saved) => Object.assign(replay, saved),
      complain,
    );
    show();
  });
  function show() {
    sharing.show(replay.shared);
    link.hidden = !replay.shared && !replay.shared_by_others;
  }

  show();
  openSheet(
    t("Share or download"),
    replay.you !== null && [
      el("label", { class: "check" }, sharing.element, t("Anyone with the link can watch")),
      el(
        "p",
        { class: "help" },
        replay.shared_by_others
          ? t("Another player has shared this round, so the link works either way.")
          : t("They will see every hand and every player’s name. You can turn it off again."),
      ),
    ],
    link,
    el(
      "a",
      { class: "button", href: `${path}/record`, download: true },
      icon("download"),
      t("Download the record"),
    ),
  );
}
