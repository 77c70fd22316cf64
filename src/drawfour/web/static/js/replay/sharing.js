// Handing a replay on: by its link, or as a file.

import { request } from "../net/api.js";
import { SERVERLESS } from "../net/server.js";
import { download } from "../profile/parts.js";
import { copyButton } from "../ui/clipboard.js";
import { help, setting, toggle } from "../ui/controls.js";
import { complain, openSheet, redrawSheets } from "../ui/sheet.js";
import { h } from "../ui/view.js";
import { t } from "../words/i18n.js";

/** @import { Viewer } from "./replay.js" */

/** @param {Viewer} viewer */
export function openSharing({ replay, path }) {
  /** @param {boolean} shared */
  async function share(shared) {
    await request(`${path}/sharing`, { shared }).then(
      (saved) => Object.assign(replay, saved),
      complain,
    );
    redrawSheets();
  }

  const consent = () =>
    setting(
      t("Anyone with the link can watch"),
      replay.shared_by_others
        ? t("Another player has shared this round, so the link works either way.")
        : t("They will see every hand and every player’s name. You can turn it off again."),
      toggle(replay.shared, share),
    );
  const link = () => [
    h("input", {
      value: `${replay.url}?seat=${replay.you ?? replay.seat}`,
      readonly: true,
      "aria-label": t("Link to this replay"),
    }),
    replay.loopback &&
      help(t("This link works only on this computer. To show the round elsewhere, download it.")),
    copyButton({ class: "primary" }),
  ];
  openSheet(
    SERVERLESS ? t("Download") : t("Share or download"),
    () => !SERVERLESS && replay.you !== null && consent(),
    () => (replay.shared || replay.shared_by_others) && link(),
    download(`${path}/record`, t("Download the record")),
  );
}
