// Copying what a box shows.

import { t } from "../words/i18n.js";
import { button, icon } from "./controls.js";
import { find } from "./dom.js";
import { openSheets, toast } from "./sheet.js";

/**
 * Pages without HTTPS have no clipboard API, and some browsers refuse the old way too.
 * @param {HTMLInputElement} box
 * @returns {Promise<boolean>} whether it was copied; if not, it is left selected
 */
export async function copy(box) {
  box.select();
  try {
    await navigator.clipboard.writeText(box.value);
    return true;
  } catch {
    return document.execCommand("copy");
  }
}

async function copyLink() {
  const box = /** @type {HTMLInputElement} */ (find("input[readonly]", openSheets().at(-1)));
  toast((await copy(box)) ? t("Link copied.") : t("The link is selected: copy it from there."));
}

/** For the link that its dialog shows. @param {import("./view.js").Props} [props] */
export const copyButton = (props) => button([icon("copy"), t("Copy link")], copyLink, props);
