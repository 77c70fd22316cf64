// The ways in to a table: its link, its code and its QR code.

import { request } from "../net/api.js";
import { hooks } from "../net/server.js";
import { copyButton } from "../ui/clipboard.js";
import { button, dropDown, help, icon, setting } from "../ui/controls.js";
import { complain, confirmed, openSheet } from "../ui/sheet.js";
import { draw, h } from "../ui/view.js";
import { t } from "../words/i18n.js";
import { internetChoice, watchLink } from "./internet.js";

/**
 * On the site, `site` is where to type the code, and `picture` is the QR code. A table there is
 * `closed` to other devices until somebody is invited, or while there is `trouble`.
 * @typedef {{code: string, url: string, screen_url: string, loopback: boolean, can_open: boolean,
 *   addresses?: {address: string, kind: string, chosen: boolean}[],
 *   site?: string, picture?: string, closed?: boolean, trouble?: string,
 *   internet?: import("./internet.js").Tunnel}} Invitation
 * @typedef {(invitation: Invitation, reload: () => void) => import("../ui/view.js").Child} Part
 */

const RETRY_MS = 3000;

/**
 * An element that is drawn from the table's invitation.
 * @param {string} code
 * @param {"card" | "strip" | "poster" | "stamp"} size
 * @param {Part} show
 */
function invited(code, size, show) {
  // A shared screen keeps asking, since the host may open the game to others from another tab.
  const unattended = size === "poster" || size === "stamp";
  const element = document.createElement("div");
  element.className = `invitation stack ${size}`;
  let timer = 0;

  async function reload() {
    /** @type {Invitation | null} */
    const invitation = await request(`/api/tables/${code}/invitation`).catch(() => null);
    if (invitation?.trouble) draw(element, h("p.note", { role: "status" }, invitation.trouble));
    else if (invitation) draw(element, show(invitation, reload));
    clearTimeout(timer);
    const tunnel = invitation?.internet?.state;
    const mayChange = tunnel === "opening" || tunnel === "open" || (unattended && tunnel);
    if (!invitation || invitation.trouble || mayChange || (unattended && invitation.loopback)) {
      timer = setTimeout(() => element.isConnected && reload(), RETRY_MS);
    }
  }

  draw(element, tableCode(code));
  reload();
  return element;
}

/**
 * The query only keeps a browser from showing the picture of an earlier address.
 * @param {Invitation} invitation
 */
const qrCode = ({ code, url, picture }) =>
  h("img.qr", {
    src: picture ?? `/t/${code}/qr.svg?for=${encodeURIComponent(new URL(url).host)}`,
    alt: t("QR code of the invitation link"),
  });

/** @param {string} code */
const tableCode = (code) =>
  h("p.table-code", {}, h("small", {}, t("Table code")), " ", h("b", { translate: "no" }, code));

/** @type {Part} */
function loopbackWarning({ can_open }, reload) {
  const command = "drawfour serve --lan";
  const warning = t(
    "Anyone on this Wi-Fi or network can then open the game, until you stop it. Your computer may ask you to allow that. Do it only on a network that you trust.",
  );
  const open = async () =>
    (await confirmed(t("Open to your home network?"), warning, t("Open it"))) &&
    request("/api/lan", {}).then(reload, complain);
  return h(
    "div.note.stack",
    {},
    help(t("This link works only on this computer. Phones cannot open it yet.")),
    can_open
      ? button(t("Open to my home network"), open, { class: "second" })
      : help(t("To let others in, start the game with: {command}", { command })),
  );
}

/** For a computer that is on several networks. @type {Part} */
function addressChoice({ addresses = [] }, reload) {
  const all = addresses.map(({ address }) => address);
  const chosen = addresses.find((each) => each.chosen)?.address ?? all[0];
  /** @param {string} address */
  const nameOf = (address) =>
    addresses[all.indexOf(address)].kind === "tailscale" ? `${address} (Tailscale)` : address;
  const choose = (/** @type {string} */ address) =>
    request("/api/lan", { address }).catch(complain).then(reload);
  const advice = t("If phones cannot open the link, try another.");
  return all.length > 1 && setting(t("Address"), advice, dropDown(all, chosen, nameOf, choose));
}

/** @param {Invitation} invitation */
function explainScreen({ code, url, screen_url, site }) {
  const steps = t(
    "On the TV or tablet, open {address}, tap Join, type {code} and choose “Use this as the TV”.",
    { address: site ?? new URL(url).host, code },
  );
  const label = [icon("screen"), t("Open it in a new tab")];
  const link = h("a.button", { href: screen_url, target: "_blank" }, label);
  openSheet(t("Show the table on a TV"), h("p", {}, steps), link);
}

/** @param {string} code */
export function openInvitation(code) {
  hooks.share();
  const element = invited(code, "card", (invitation, reload) => {
    const { url, loopback } = invitation;
    // Closing the system's share sheet rejects too, and needs no message.
    const share = () => navigator.share({ url }).catch(() => {});
    return [
      loopback ? loopbackWarning(invitation, reload) : qrCode(invitation),
      tableCode(code),
      h("input", {
        value: url,
        readonly: true,
        "aria-label": t("Invitation link"),
        onfocus: (/** @type {any} */ event) => event.target.select(),
      }),
      h(
        "div.row",
        {},
        !loopback && "share" in navigator && button(t("Share"), share, { class: "second" }),
        copyButton(),
        button([icon("screen"), t("TV")], () => explainScreen(invitation)),
      ),
      invitation.site &&
        help(t("The host’s device holds all the cards, so keep the game open there.")),
      addressChoice(invitation, reload),
      invitation.internet && internetChoice(invitation.internet, reload),
    ];
  });
  return openSheet(t("Invite friends"), element);
}

/**
 * For the lobby: the code, and one button for all the rest.
 * @param {string} code
 * @param {boolean} hosting
 */
export const invitationStrip = (code, hosting) =>
  invited(code, "strip", (invitation, reload) => [
    !invitation.loopback && !invitation.closed && qrCode(invitation),
    invitation.closed ? h("p.closed", {}, t("Friends on other phones can join.")) : tableCode(code),
    button(t("Invite"), () => openInvitation(code).addEventListener("close", reload), {
      class: "second",
      "aria-haspopup": "dialog",
    }),
    invitation.loopback && hosting && help(t("Tap Invite to let phones join.")),
  ]);

/**
 * For the shared screen: large in the lobby, and small in a corner during play.
 * @param {string} code
 * @param {"poster" | "stamp"} size
 */
export const screenInvitation = (code, size) =>
  invited(code, size, (invitation, reload) => {
    const { url, loopback } = invitation;
    if (size === "stamp") return [!loopback && qrCode(invitation), tableCode(code)];
    return [
      h("h1", {}, loopback ? t("Let phones join") : t("Scan to join")),
      loopback ? loopbackWarning(invitation, reload) : qrCode(invitation),
      tableCode(code),
      !loopback && h("p.address", {}, invitation.site ?? url.replace(/^https?:\/\//, "")),
    ];
  });

/** @param {string} code */
export const watchInvitation = (code) => watchLink(code, () => openInvitation(code));
