// Copying what a box shows.

import { t } from "../words/i18n.js";
import { toast } from "./sheet.js";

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

/** @param {HTMLInputElement} box */
export async function copyLink(box) {
  toast((await copy(box)) ? t("Link copied.") : t("The link is selected: copy it from there."));
}
