// How things stand with no server: still loading, unable to load, or unable to save.

import { draw, h } from "../ui/view.js";
import { t } from "../words/i18n.js";

/** @import { Status } from "./worker.js" */

const TROUBLES = {
  full: () => t("This device's storage is full, so your games are not being saved."),
  blocked: () => t("This browser blocks storage, so your games are not being saved."),
  unusable: () =>
    t("This version cannot open your saved games. They are kept, but nothing new is saved."),
};

const root = document.body.appendChild(document.createElement("div"));

/**
 * @param {string} text
 * @param {string} label
 * @param {() => void} onclick
 */
function warn(text, label, onclick) {
  const way = h("button.button", { onclick }, label);
  draw(root, h("div.standing.warning", { role: "alert" }, h("p", {}, text), way));
}

/**
 * @param {Status} status
 * @param {() => void} onDismiss
 */
export function showStanding({ loaded, ready, failed, wasm, trouble }, onDismiss) {
  if (failed) {
    const text = wasm
      ? t(
          "The game could not start. It needs WebAssembly, which may be turned off in this browser or short of memory.",
        )
      : t("The game could not be loaded. Check your connection.");
    warn(text, t("Try again"), () => location.reload());
  } else if (!ready) {
    const bar = h("progress", { max: 1.1, value: loaded });
    draw(root, h("label.standing.loading", {}, t("Getting the cards ready…"), bar));
  } else if (trouble) {
    const going = t("You can play on until you close this tab.");
    warn(`${TROUBLES[trouble]()} ${going}`, t("Got it"), onDismiss);
  } else draw(root);
}

/** For someone who has only been a guest, and may be on mobile data. @param {() => void} begin */
export function offerDownload(begin) {
  warn(t("This page needs the whole game: a download of about 7 MB, once."), t("Download"), begin);
}

/** One line in the footer, in place of all that needs a server. */
export function tellOfHosting() {
  const href = document.querySelector('meta[name="project"]')?.getAttribute("content");
  const how = t("run drawfour on your computer");
  const [before, after] = t("For friends on other phones, {how}.").split("{how}");
  const line = Object.assign(document.createElement("p"), { className: "help" });
  draw(line, before, href ? h("a", { href }, how) : how, after);
  document.querySelector("footer > p")?.before(line);
}
