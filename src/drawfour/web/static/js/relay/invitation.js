// Links to a table on the site. A page makes them, since only it knows where the site is.

import { ROOT } from "../serverless/addresses.js";
import { t } from "../words/i18n.js";

/** The build puts it there. @returns {Promise<typeof import("uqr")>} */
const qr = () => import(new URL("../../qr.js", import.meta.url).href);

/** @param {unknown} body */
export const reply = (body, status = 200) => new Response(JSON.stringify(body), { status });

/** @param {string} code */
const linkTo = (code) => `${ROOT.href}join.html?id=${code}`;

/**
 * @param {string} code
 * @param {string} holder whose phone a guest would be waiting for
 * @returns {Promise<import("../lobby/invitation.js").Invitation>}
 */
export async function invitation(code, holder) {
  const url = linkTo(code) + (holder && `#host=${encodeURIComponent(holder)}`);
  const picture = (await qr()).renderSVG(url, { ecc: "M", border: 3 });
  return {
    code,
    url,
    screen_url: `${linkTo(code)}&screen`,
    site: (ROOT.host + ROOT.pathname).slice(0, -1),
    picture: `data:image/svg+xml,${encodeURIComponent(picture)}`,
    loopback: false,
    can_open: false,
  };
}

/**
 * @param {string} code
 * @param {Response} response with the key to a seat
 */
export async function seatLink(code, response) {
  if (!response.ok) return response;
  const { key, seconds } = await response.json();
  const url = `${linkTo(code)}#seat=${key}`;
  const { data } = (await qr()).encode(url, { ecc: "M", border: 0 });
  return reply({ url, seconds, qr: data.map((row) => row.map(Number).join("")) });
}

/** Why the relay cannot be used. @param {string} reason as it gave it, or "" */
export function troubleWith(reason) {
  /** @type {Record<string, string>} */
  const sentences = {
    relay_busy: t(
      "This site has used up today's free play with friends. It is back at midnight UTC.",
    ),
    code_taken: t("Another device holds this table's code. Make a new table to invite friends."),
    too_many_tables: t("Too many tables were made from this network. Try again in an hour."),
    too_many_wrong_codes: t("Too many wrong codes were tried from this network. Wait ten minutes."),
    too_many_guests: t("This table has too many watchers. Try again later."),
    too_many_connections: t("That was too much at once. Wait a moment and try again."),
    slow_down: t("That was too much at once. Wait a moment and try again."),
    too_large: t("That is too long to send."),
  };
  return sentences[reason] ?? t("The other phones cannot be reached. Trying again…");
}
