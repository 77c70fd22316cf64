// The file of a player's data: downloading it, and taking it back in.

import { request } from "../net/api.js";
import { ask, SERVERLESS } from "../net/server.js";
import { belongings, takeIn } from "../saved/belongings.js";
import { button, icon, problem } from "../ui/controls.js";
import { openSheet, redrawSheets } from "../ui/sheet.js";
import { h } from "../ui/view.js";
import { language, t, tn } from "../words/i18n.js";
import { refusal } from "../words/refusals.js";
import { download, panel } from "./parts.js";

/** @import { Imported, Profile } from "../net/protocol.js" */
/** @import { Child } from "../ui/view.js" */

const IMPORT = "/api/profile/import";
/** The end of the server's file. */
const END = "}\n";

/** Whether the browser has promised not to clear the site's storage by itself. */
let kept = false;
if (SERVERLESS) navigator.storage?.persisted().then((promised) => (kept = promised));

/** The file may be too large to parse here, so this browser's part is put on its end. */
function downloadLink() {
  const query = belongings().games.map(({ game }) => `game=${encodeURIComponent(game.code)}`);
  const href = ["/api/profile/export", query.join("&")].filter(Boolean).join("?");
  return download(href, t("Download my data"), (file) => {
    const own = `,"browser":${JSON.stringify(belongings())}`;
    return new Blob([file.slice(0, -END.length), own, END], { type: file.type });
  });
}

/**
 * Not by `request`, which gives up sooner than a large file is sent.
 * @param {File} file
 * @returns {Promise<Imported>}
 */
async function send(file) {
  const { limit } = await request(IMPORT);
  if (file.size > limit) throw { code: "too_large", params: { limit } };
  const offline = () => Promise.reject({ code: "offline" });
  const reply = await ask(IMPORT, { method: "POST", body: file }).catch(offline);
  // A proxy has its own limit, and answers with a page.
  const answer = await reply.json().catch(reply.status === 413 ? () => ({ code: 413 }) : offline);
  if (!reply.ok) throw answer;
  return answer;
}

/** @param {any} error */
function whyNot(error) {
  if (error instanceof Error) throw error;
  if (error.code === 413) return t("That file is larger than this server takes.");
  if (error.code === "not_saved" || error.code === "offline") {
    return t("That file could not be saved in full. Choose it again: nothing counts twice.");
  }
  if (error.code !== "too_large") return refusal(error);
  const megabytes = new Intl.NumberFormat(language, { style: "unit", unit: "megabyte" });
  return t("That file is larger than the limit of {size}.", {
    size: megabytes.format(error.params.limit / 1e6),
  });
}

/** @param {Imported} imported */
function news({ rounds, not_kept, games: codes, games_left_out, browser }) {
  const { ruleSets, games, stored } = takeIn(browser, codes);
  const gained = [
    rounds > 0 && tn("{count} finished round", "{count} finished rounds", rounds),
    games > 0 && tn("{count} unfinished game", "{count} unfinished games", games),
    ruleSets > 0 && tn("{count} rule set", "{count} rule sets", ruleSets),
  ].flatMap((line) => (line ? h("li", {}, line) : []));
  return [
    h("p", {}, gained.length ? t("Your progress is restored, with:") : t("Your progress is here.")),
    gained.length > 0 && h("ul", {}, gained),
    not_kept > 0 &&
      h("p.help", {}, t("Rounds that are too old or too long count, but have no replay here.")),
    games_left_out > 0 &&
      h("p.help", {}, t("Its unfinished games go on only in the game with no server.")),
    !stored && problem(t("This browser could not store the rule sets.")),
  ];
}

/**
 * @param {File} file
 * @param {(restored: Profile) => void} show
 */
async function restore(file, show) {
  /** @type {Child} */
  let content = h("label.stack", {}, t("Checking the file…"), h("progress"));
  const open = () =>
    openSheet(t("Restore from a file"), h("p.help", {}, h("bdi", {}, file.name)), () =>
      h("div.stack", { role: "status" }, content),
    );
  let dialog = open();
  try {
    content = news(await send(file));
    show(await request("/api/profile"));
    if (SERVERLESS) navigator.storage?.persist().then((promised) => (kept = promised));
  } catch (error) {
    content = problem(whyNot(error));
  }
  content = [content, button(t("Got it"), () => dialog.close(), { class: "primary" })];
  if (dialog.open) redrawSheets();
  else dialog = open();
}

function whereItLives() {
  const where = t(
    "Your progress is in this browser only. Another browser or phone has its own, and so has an iPhone’s home screen.",
  );
  const risk = kept
    ? t("The browser keeps it until you clear its data.")
    : t("The browser may clear it after a time, so download a copy now and then.");
  return h("p", {}, where, " ", risk);
}

/** @param {(restored: Profile) => void} show */
export function exportPanels(show) {
  /** @param {Event} event */
  function onchange({ target }) {
    const input = /** @type {HTMLInputElement} */ (target);
    const [file] = input.files ?? [];
    // So that the same file can be chosen again.
    input.value = "";
    if (file) restore(file, show);
  }
  const holds = SERVERLESS
    ? t("One file with your results, unlocks, replays, rule sets and unfinished games.")
    : t("One file with your results, unlocks, replays and rule sets.");
  const adds = t("Adds a downloaded file to what you have here. Nothing counts twice.");
  return [
    panel(t("Export"), SERVERLESS && whereItLives(), h("p", {}, holds), downloadLink()),
    panel(
      t("Restore"),
      h("p", {}, adds, !SERVERLESS && [" ", t("A file brings no rating.")]),
      h(
        "label.button",
        {},
        icon("upload"),
        t("Restore from a file"),
        h("input.visually-hidden", { type: "file", onchange }),
      ),
    ),
  ];
}
