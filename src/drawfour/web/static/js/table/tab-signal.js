// Says in the title of a tab in the background that it is the player's turn.

import { t } from "../words/i18n.js";

/** The page's own title, while ours stands in for it. @type {string | null} */
let usual = null;

/** @param {boolean} myTurn */
export function signalTurn(myTurn) {
  if (myTurn && document.hidden) {
    usual ??= document.title;
    document.title = `● ${t("Your turn")} · ${usual}`;
  } else if (usual !== null) {
    document.title = usual;
    usual = null;
  }
}
