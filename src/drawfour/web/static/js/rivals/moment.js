// On the score screen: a character's last word with the player's record, and the coach's tip.

import { request } from "../net/api.js";
import { recall } from "../saved/storage.js";
import { build } from "../table/bits.js";
import { tellReason } from "../table/help/hints.js";
import { draw, h } from "../ui/view.js";
import { labelled, t } from "../words/i18n.js";
import { colorName, wayName } from "../words/names.js";
import { fetchCast, record, star, stars } from "./cast.js";

/** @import { Acquaintance, Offer, Played, Tip } from "../net/protocol.js" */

/**
 * @param {Played} played
 * @param {Acquaintance[]} met a rival comes first
 */
function lastWord({ won, lost_to, feats }, met) {
  const rival = met[0].character.habit !== null && met[0];
  const winner = met.find(({ character }) => character.name === lost_to);
  const known = rival || winner || met[met[0].wins % met.length];
  const crowned = known === winner;
  const { name, look, says } = known.character;
  const line = won ? says.lost : crowned && says.won;
  const all = rival ? stars(rival) : [];
  const fresh = all.filter((each) => feats.includes(each.name)).map(({ task }) => task);
  const next = all.find(({ earned }) => !earned);
  return h(
    "div.moment",
    { class: { large: rival && line }, role: "group", "aria-label": name },
    // A regular who has won is on the podium.
    (rival || !crowned) && h("player-avatar", { look, mood: crowned ? "cheer" : "wince", crowned }),
    line && !recall("quiet", false) && h("q.cast", {}, t(line)),
    h("p", {}, all.map(star), rival && h("br"), record(known)),
    fresh.length > 0 && h("p.task.fresh", {}, labelled(t("New star"), fresh.join(" "))),
    !fresh.length && next && h("p.task", {}, labelled(t("Next star"), next.task)),
  );
}

/** @param {Offer} offer */
const playName = ({ face, flex, color }) =>
  wayName(face ?? "", flex) + (color ? ` (${colorName(color)})` : "");

/** @param {Tip} tip */
function tellTip({ move, reason, instead_of }) {
  if (!move) return "";
  const cards = { card: playName(move), other: instead_of ? playName(instead_of) : "" };
  const what = !instead_of
    ? t("Your best move: {card}.", cards)
    : instead_of.face
      ? t("I would have played {card}, not {other}.", cards)
      : t("I would have played {card}, and not held it back.", cards);
  return labelled(t("Coach"), `${move.face ? what : t("Call Uno!")} ${tellReason(reason)}`);
}

/**
 * Each fills an element of its own, which is gone if the next round has begun meanwhile.
 * @param {Record<string, HTMLElement>} places
 * @param {Played} played
 */
export async function showMoment(places, played) {
  const [word, tip] = [h("div.place"), h("p.moment.tip", { role: "status" })].map(build);
  draw(places.moment, word);
  draw(places.tip, tip);
  const cast = played.met.length ? await fetchCast() : {};
  const met = played.met.map((name) => cast[name]);
  draw(word, met.length > 0 && lastWord(played, met));
  draw(tip, tellTip(await request("/api/profile/tip", { round: played.id })));
}
