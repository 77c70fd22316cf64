// The profile page.

import "../site.js";
import "../art/backs.js";
import "../art/earned.js";
import { request } from "../net/api.js";
import { noteProfile } from "../saved/me.js";
import { recall } from "../saved/storage.js";
import { icon, iconButton, radios } from "../ui/controls.js";
import { nameForm } from "../ui/name-form.js";
import { complain, openSheet } from "../ui/sheet.js";
import { draw, h } from "../ui/view.js";
import { t } from "../words/i18n.js";
import { refusal } from "../words/refusals.js";
import { account } from "./account.js";
import { achievements, wardrobe, withinReach } from "./collection.js";
import { PastRounds } from "./history.js";
import { results } from "./results.js";
import { toUnlock } from "./rewards.js";
import { levelLine } from "./words.js";

/** @import { Profile } from "../net/protocol.js" */

/** @type {Record<string, [string, string]>} */
const TABS = {
  results: ["log", t("Results")],
  achievements: ["trophy", t("Achievements")],
  wardrobe: ["smile", t("Wardrobe")],
  data: ["lock", t("Your data")],
};

const root = /** @type {HTMLElement} */ (document.getElementById("profile"));

/** @type {Profile} */
let profile;
/** @type {PastRounds} */
let pastRounds;
let notice = "";
/** What has been chosen and is not yet saved. @type {Partial<Profile>} */
let chosen = {};
/** Changes go one after another, so that the last one made is the one that stays. */
let saving = Promise.resolve();

/** @param {Partial<Profile>} changes */
function save(changes) {
  const saved = saving.then(async () => {
    profile = await request("/api/profile", changes);
    noteProfile(profile);
  });
  saving = saved.catch(() => {});
  return saved;
}

/** @param {Partial<Profile>} changes */
async function wear(changes) {
  const latest = { ...chosen, ...changes };
  chosen = latest;
  show();
  await save(changes).catch(complain);
  if (chosen === latest) chosen = {};
  show();
}

function askName() {
  /** @param {{name: string}} who */
  async function rename({ name }) {
    await save({ name });
    show();
    dialog.close();
  }
  const dialog = openSheet(t("Change my name"), nameForm(t("Save"), rename, { faceless: true }));
}

/** @param {Profile} shown */
function portrait(shown) {
  const { name, look, back, theme, level, hidden } = shown;
  return h(
    "section.portrait.panel.stack",
    { "data-theme": theme },
    h(
      "div.portrait-scene",
      {},
      h("player-avatar", { look, mood: "idle" }),
      h("div.portrait-table"),
      [-1, 0, 1].map((turn) => h("card-face", { back, style: { "--turn": turn } })),
    ),
    h(
      "div.portrait-name.row",
      {},
      h("h1", { class: { long: name.length > 14 } }, h("bdi", {}, name)),
      iconButton("edit", t("Change my name"), askName),
    ),
    toUnlock(shown, levelLine(level)),
    hidden && h("p.note", {}, t("This server’s operator has hidden your name from other players.")),
  );
}

/** @param {string} tab */
function openTab(tab) {
  history.replaceState(null, "", `#${tab}`);
  show();
}

/** @param {Profile} [recovered] */
function afterRecovery(recovered) {
  if (!recovered) return show();
  notice = "";
  history.replaceState(null, "", "#results");
  begin(recovered);
  /** @type {HTMLElement | null} */ (root.querySelector(".profile-tabs :checked"))?.focus();
}

function show() {
  const shown = { ...profile, ...chosen };
  const tab = Object.hasOwn(TABS, location.hash.slice(1)) ? location.hash.slice(1) : "results";
  const label = (/** @type {string} */ name) => [icon(TABS[name][0]), TABS[name][1]];
  const look = { style: "segmented profile-tabs", unlabelled: true };
  draw(
    root,
    portrait(shown),
    h(
      "div.stack",
      {},
      notice && h("p.note", { role: "alert" }, notice),
      radios(t("Show"), Object.keys(TABS), tab, label, openTab, look),
      tab === "results" && [withinReach(shown), results(shown), pastRounds.tree()],
      tab === "achievements" && achievements(shown),
      tab === "wardrobe" && wardrobe(shown, wear),
      tab === "data" && account(profile, afterRecovery),
    ),
  );
}

/** @param {Profile} opened */
function begin(opened) {
  profile = opened;
  noteProfile(profile);
  pastRounds = new PastRounds(show);
  show();
  addEventListener("hashchange", show);
}

/** @returns {Promise<Profile>} */
const open = () => request("/api/profile/open", { name: recall("name", "") || t("Player") });

open()
  .catch((error) => {
    if (error.code !== "signed_out") throw error;
    notice = t(
      "This device was signed out, or its profile was deleted, so this is a new one. A recovery code brings an old one back.",
    );
    history.replaceState(null, "", "#data");
    return open();
  })
  .then(begin, (error) =>
    draw(root, h("div.stack", {}, h("h1", {}, t("Profile")), h("p.note", {}, refusal(error)))),
  );
