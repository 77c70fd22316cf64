// The kinds of help that the host can give one seat.

import { t } from "./i18n.js";

/** @type {Record<import("../net/protocol.js").Help, string>} */
export const HELP_NAMES = {
  uno: t("Uno is called"),
  hints: t("Hints"),
  large_cards: t("Large cards"),
};

/** Empty for a player who gets none. @param {import("../net/protocol.js").Player} [player] */
export function tellHelp(player) {
  const kinds = player?.help?.map((kind) => HELP_NAMES[kind]).join(", ");
  return kinds ? t("Gets help: {kinds}", { kinds }) : "";
}
