// The ways in to a table: its link, its code and its QR code.

import { request } from "../api.js";
import { copyLink } from "../clipboard.js";
import { el } from "../dom.js";
import { redraw } from "../forms.js";
import { t } from "../i18n.js";
import { button, complain, confirmed, icon } from "../sheet.js";

/** @typedef {{code: string, url: string, screen_url: string, loopback: boolean, can_open: boolean}} Invitation */

const RETRY_MS = 3000;

/**
 * Fills an element from the table's invitation.
 * @param {string} code
 * @param {HTMLElement} element
 * @param {(invitation: Invitation, reload: () => void) => import("../dom.js").Child[]} draw
 * @param {boolean} [unattended] whether to keep asking while the link is for this computer only,
 *   since the host may change that from another tab
 */
function invited(code, element, draw, unattended = false) {
  let shown = "";
  let timer = 0;

  async function reload() {
    /** @type {Invitation | null} */
    const invitation = await request(`/api/tables/${code}/invitation`).catch(() => null);
    if (invitation && invitation.url !== shown) {
      shown = invitation.url;
      redraw(element, draw(invitation, reload));
    }
    clearTimeout(timer);
    if (!invitation || (unattended && invitation.loopback)) {
      timer = setTimeout(() => element.isConnected && reload(), RETRY_MS);
    }
  }

  reload();
  return element;
}

/**
 * The query only keeps a browser from showing the picture of an earlier address.
 * @param {Invitation} invitation
 */
const qrCode = ({ code, url }) =>
  el("img", {
    class: "qr",
    src: `/t/${code}/qr.svg?for=${encodeURIComponent(new URL(url).host)}`,
    alt: t("QR code of the invitation link"),
  });

/** @param {string} code */
const tableCode = (code) =>
  el(
    "p",
    { class: "table-code" },
    el("small", {}, t("Table code")),
    " ",
    el("b", { translate: "no" }, code),
  );

/** @param {() => void} reload */
async function openToNetwork(reload) {
  const sure = await confirmed(
    t("Open to your home network?"),
    t(
      "Anyone on this Wi-Fi or network can then open the game, until you stop it. Your computer may ask you to allow that. Do it only on a network that you trust.",
    ),
    t("Open it"),
  );
  if (sure) request("/api/lan", {}).then(reload, complain);
}

/**
 * @param {Invitation} invitation
 * @param {() => void} reload
 */
const loopbackWarning = ({ can_open }, reload) =>
  el(
    "div",
    { class: "note stack" },
    el("p", {}, t("This link works only on this computer. Phones cannot open it yet.")),
    can_open
      ? button(t("Open to my home network"), () => openToNetwork(reload), "primary")
      : el(
          "p",
          {},
          t("To let others in, start the game with: {command}", {
            command: "drawfour serve --lan",
          }),
        ),
  );

/**
 * For the lobby and the menu.
 * @param {string} code
 */
export const invitation = (code) =>
  invited(code, el("div", { class: "invitation stack" }), (invitation, reload) => {
    const { url, screen_url, loopback } = invitation;
    const box = el("input", { value: url, readonly: true, "aria-label": t("Invitation link") });
    box.addEventListener("focus", () => box.select());
    // Closing the system's share sheet rejects too, and needs no message.
    const share = () => navigator.share({ url }).catch(() => {});
    return [
      loopback && loopbackWarning(invitation, reload),
      el(
        "div",
        { class: "ways-in" },
        !loopback && qrCode(invitation),
        el(
          "div",
          { class: "stack" },
          tableCode(code),
          el(
            "div",
            { class: "row" },
            button([icon("copy"), t("Copy link")], () => copyLink(box)),
            !loopback && "share" in navigator && button([icon("share"), t("Share")], share),
          ),
        ),
      ),
      box,
      el(
        "a",
        { class: "with-icon", href: screen_url, target: "_blank" },
        icon("screen"),
        t("Show the table on a TV or tablet"),
      ),
    ];
  });

/**
 * For the shared screen: large in the lobby, and small in a corner during play.
 * @param {string} code
 * @param {"poster" | "stamp"} size
 */
export function screenInvitation(code, size) {
  /** @type {Parameters<typeof invited>[2]} */
  const draw = (invitation, reload) => {
    const { url, loopback } = invitation;
    if (size === "stamp") return [!loopback && qrCode(invitation), tableCode(code)];
    return [
      loopback ? loopbackWarning(invitation, reload) : qrCode(invitation),
      tableCode(code),
      el("p", { class: "address" }, url),
    ];
  };
  return invited(code, el("div", { class: size }, tableCode(code)), draw, true);
}
