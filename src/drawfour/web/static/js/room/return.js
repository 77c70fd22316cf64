// Ways back to a seat from another browser: its cookie, a link, or someone's consent.

import { request } from "../net/api.js";
import { sameName } from "../saved/regulars.js";
import { askedAt, keepAsked } from "../saved/seats.js";
import { copyButton } from "../ui/clipboard.js";
import { actions, button, help, problem } from "../ui/controls.js";
import { complain, confirmed, openSheet } from "../ui/sheet.js";
import { h } from "../ui/view.js";
import { t, tn } from "../words/i18n.js";
import { refusal } from "../words/refusals.js";
import { avatar, playerOf, staying } from "./members.js";

/** @import { Player } from "../net/protocol.js" */
/** @import { Room } from "./room.js" */

/** The question rises under a thumb that may be about to play a card. */
const DEAF_MS = 800;

/** Why the link that led here gave no seat. */
let linkProblem = "";

/** @param {...import("../ui/view.js").Child} parts */
const column = (...parts) => h("div.return.stack", {}, parts);

/** @param {Room} room @param {object} proof */
const comeBack = (room, proof) => request(`/api/tables/${room.code}/return`, proof);

/**
 * The token that a link's key leads to, or without one this browser's cookie.
 * @param {Room} room
 * @param {string} [key]
 * @returns {Promise<string | undefined>}
 */
export async function findToken(room, key) {
  // The socket will say what is wrong with the table.
  if (!key) return (await comeBack(room, {}).catch(() => null))?.token;
  history.replaceState(history.state, "", location.pathname + location.search);
  const detail = t("This browser has a seat at this table already, and would forget it.");
  if (room.seat && !(await confirmed(t("Take the seat from the link?"), detail, t("Take it")))) {
    return;
  }
  try {
    return (await comeBack(room, { key })).token;
  } catch (/** @type {any} */ error) {
    // The offer of a seat would cover a passing message.
    if (room.seat) complain(error);
    else linkProblem = refusal(error);
  }
}

/** @param {string[]} rows */
function qrCode(rows) {
  const dots = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(
      ({ 0: { length }, index }) => `M${index} ${y}h${length}v1h-${length}z`,
    ),
  );
  const viewBox = `-3 -3 ${rows.length + 6} ${rows.length + 6}`;
  const props = { viewBox, role: "img", "aria-label": t("QR code of the link") };
  return h("svg", props, h("path", { d: dots.join("") }));
}

/**
 * @param {Room} room
 * @param {number} [player] one of the people on this device, if not all
 */
export async function moveToAnotherDevice(room, player) {
  const body = { token: room.seat?.token, player };
  const link = await request(`/api/tables/${room.code}/transfer`, body).catch(complain);
  if (!link) return;
  const count = link.seconds / 60;
  openSheet(
    t("Move to another device"),
    column(
      h("p", {}, t("Open this there. Whoever opens it gets your seat and sees your cards.")),
      !player && room.sofa.length > 1 && h("p", {}, t("Everyone on this device moves along.")),
      link.loopback
        ? h("p.note", {}, t("This link works only on this computer. Phones cannot open it yet."))
        : qrCode(link.qr),
      h("input", { value: link.url, readonly: true, "aria-label": t("Link to your seat") }),
      copyButton(),
      help(tn("It works once, for {count} minute.", "It works once, for {count} minutes.", count)),
    ),
  );
}

/** Those whose seats can be asked for, the absent first. @param {Room} room */
const claimable = ({ table }) =>
  table.locked || !table.chat
    ? []
    : staying(table)
        .filter(({ bot }) => !bot)
        .sort((one, other) => Number(one.here) - Number(other.here));

/**
 * Beside the form for a new seat: the absent at once, and the others on asking.
 * @param {Room} room
 */
export function seatsToClaim(room) {
  /** @param {Player} player */
  function choice(player) {
    const label = [avatar(player), h("span", {}, t("I am {name}", { name: player.name }))];
    return button(label, () => claim(room, player), { key: player.id });
  }
  const people = claimable(room);
  const away = people.filter(({ here }) => !here);
  const all = () => openSheet(t("Back to my seat"), () => column(claimable(room).map(choice)));
  return column(
    linkProblem && problem(linkProblem),
    away.map(choice),
    people.length > away.length && button(t("I have a seat already"), all, { class: "quiet" }),
  );
}

/**
 * Someone who types a name that is at the table may well be that person.
 * @param {Room} room
 * @param {string} name
 * @returns {Promise<boolean>} whether they want a new seat
 */
export async function isNewcomer(room, name) {
  const twin = claimable(room).find((player) => sameName(player.name, name.trim()));
  if (!twin) return true;
  const dialog = openSheet(
    t("Is this you?"),
    h("p", {}, t("{name} is at this table already.", { name: twin.name })),
    actions(
      button(t("No, a new seat"), () => dialog.close("new")),
      button(t("Yes, my seat"), () => dialog.close("same"), { class: "primary" }),
    ),
  );
  await new Promise((resolve) => dialog.addEventListener("close", resolve));
  if (dialog.returnValue === "same") claim(room, twin);
  return dialog.returnValue === "new";
}

/**
 * @param {Room} room
 * @param {Player} wanted
 */
async function claim(room, { id }) {
  const asked = await comeBack(room, { player: id }).catch(complain);
  if (!asked) return;
  keepAsked(room.code, { ...asked, player: id });
  awaitAnswer(room);
}

/** Of the request that this page has shown. */
let awaited = "";

/**
 * A request stands until it is answered, so it is followed past its dialog and through a reload.
 * @param {Room} room
 */
export function awaitAnswer(room) {
  function follow() {
    const asked = askedAt(room.code);
    if (!asked) return void room.followers.delete(follow);
    const player = playerOf(room.table, asked.player);
    // The answer may come while this page sleeps, so only the token itself can tell what it was.
    if (room.state.seq >= asked.seq && !player?.claimed) {
      room.sit({ token: asked.token, asked: true });
    } else if (player && awaited !== asked.token) {
      awaited = asked.token;
      showNumber(room, player, asked.number);
    }
  }
  room.followers.add(follow);
  if (room.state) follow();
}

/**
 * @param {Room} room
 * @param {Player} wanted
 * @param {number} number
 */
function showNumber(room, { id, name }, number) {
  openSheet(t("Back to my seat"), () => {
    const host = playerOf(room.table, room.table.host)?.name ?? "";
    const next = playerOf(room.table, id)?.here
      ? t("Confirm this number on the device where {name} is playing.", { name })
      : t("Tell {name} this number, and they can let you in.", { name: host });
    return column(h("p.number", {}, number), h("p", { role: "status" }, next));
  });
}

/** @type {{number: number, dialog: HTMLDialogElement} | undefined} */
let asking;

/**
 * Puts the first request for a seat that this player may answer, while it stands.
 * @param {Room} room
 */
export function askConsent(room) {
  const [first] = room.table.claims;
  if (first?.number === asking?.number) return;
  asking?.dialog.close();
  asking = undefined;
  if (!first) return;
  const { player, number } = first;
  const ready = performance.now() + DEAF_MS;
  const name = playerOf(room.table, player)?.name ?? "";
  const warning = t(
    "Say yes only if {name} sees this number. It gives them the seat and its cards.",
    { name },
  );
  const yes = () => performance.now() > ready && dialog.close("yes");
  const dialog = openSheet(
    player === room.you ? t("Is this you, on another device?") : t("Is this {name}?", { name }),
    column(h("p.number", {}, number), h("p", {}, warning)),
    actions(
      button(t("No"), () => dialog.close(), { autofocus: true }),
      button(t("Yes, let them in"), yes, { class: "primary" }),
    ),
  );
  asking = { number, dialog };
  dialog.addEventListener("close", () => {
    const allowed = dialog.returnValue === "yes";
    if (asking?.dialog === dialog) room.act({ type: "admit", player, number, allowed });
  });
}
