// How fast bots play. The menu offers it during a game too.

import { PACES, rememberChoices } from "../saved/choices.js";
import { radios } from "../ui/controls.js";
import { t, tc } from "../words/i18n.js";

export const PACE_NAMES = {
  slow: t("Slow"),
  normal: tc("pace", "Normal"),
  fast: t("Fast"),
  instant: t("Instant"),
};

/** It is remembered for the next table. @param {import("../room/room.js").Room} room */
export const paceSetting = (room) =>
  radios(
    t("Pace"),
    [...PACES],
    room.table.settings.pace,
    (pace) => PACE_NAMES[pace],
    (pace) => {
      rememberChoices({ pace });
      room.act({ type: "configure", settings: { pace } });
    },
  );
