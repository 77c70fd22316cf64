// The bots' characters, and how the player stands with each. Their words come from the server.

import { request } from "../net/api.js";
import { h } from "../ui/view.js";
import { t } from "../words/i18n.js";

/** @import { Acquaintance } from "../net/protocol.js" */

/** @returns {Promise<Record<string, Acquaintance>>} by name */
export const fetchCast = () => request("/api/cast");

/** @param {Acquaintance} known */
export const record = ({ character: { name }, wins, losses }) =>
  t("Wins: you {wins}, {name} {losses}", { name, wins, losses });

/** A rival's three, each with what earns it. @param {Acquaintance} known */
export const stars = ({ character, wins, feats }) => [
  { name: "", task: t("Win a round, and this face is yours."), earned: wins > 0 },
  ...Object.entries(character.feats).map(([name, task]) => {
    return { name, task: t(task), earned: feats.includes(name) };
  }),
];

/** @param {{earned: boolean}} star */
export function star({ earned }) {
  const label = earned ? t("Earned") : t("Not earned yet");
  return h("i.cast.star", { class: { earned }, role: "img", "aria-label": label });
}
