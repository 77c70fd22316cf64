// The profile page.

import "../site.js";
import { request } from "../api.js";
import { el, fill, find } from "../dom.js";
import { redraw, tiles } from "../forms.js";
import { language, t } from "../i18n.js";
import { nameForm } from "../name-form.js";
import { refusal } from "../refusals.js";
import { button, complain, openSheet } from "../sheet.js";
import { recall, remember } from "../storage.js";
import { account } from "./account.js";
import { achievements, wardrobe } from "./collection.js";
import { pastRounds, statistics } from "./record.js";
import { levelLine } from "./words.js";

/** @import { Profile } from "../protocol.js" */

/** @type {Record<string, string>} */
const TABS = {
  results: t("Results"),
  achievements: t("Achievements"),
  wardrobe: t("Wardrobe"),
  data: t("Your data"),
};

const card = el("section", { class: "profile-card panel" });
const body = el("div", { class: "stack" });
const tabs = tiles(
  t("Show"),
  "profile-tabs",
  Object.keys(TABS),
  (tab) => TABS[tab],
  (tab) => {
    history.replaceState(null, "", `#${tab}`);
    showTab();
  },
);
tabs.element.firstElementChild?.classList.add("visually-hidden");

/** @type {Profile} */
let profile;
/** Changes go one after another, so that the last one made is the one that stays. */
let saving = Promise.resolve();

/** @param {Partial<Profile>} changes */
function save(changes) {
  const saved = saving.then(async () => {
    profile = await request("/api/profile", changes);
    showCard();
  });
  saving = saved.catch(() => {});
  return saved;
}

function askName() {
  const rename = (/** @type {string} */ name) => save({ name }).then(() => dialog.close());
  const dialog = openSheet(t("Change my name"), nameForm(t("Save"), rename, profile.name));
  dialog.addEventListener("close", () => find("button", card).focus());
}

function showCard() {
  const {
    name,
    look,
    back,
    theme,
    level,
    xp,
    level_xp: [from, to],
  } = profile;
  const toGo = t("{xp} XP to the next level", { xp: to - xp });
  card.dataset.theme = theme;
  redraw(
    card,
    el("player-avatar", { look }),
    el(
      "div",
      { class: "who" },
      el("h1", {}, el("bdi", {}, name)),
      el(
        "p",
        {},
        el("b", { class: "level" }, levelLine(level)),
        " ",
        t("{xp} XP", { xp: xp.toLocaleString(language) }),
      ),
      el("progress", { max: to - from, value: xp - from, "aria-label": toGo }),
      el("p", { class: "help", "aria-hidden": true }, toGo),
    ),
    el(
      "div",
      { class: "fan small" },
      [1, 2, 3].map(() => el("card-face", { back })),
    ),
    button(t("Change my name"), askName),
    profile.hidden &&
      el(
        "p",
        { class: "note" },
        t("This server’s operator has hidden your name from other players."),
      ),
  );
}

function showTab() {
  const tab = Object.hasOwn(TABS, location.hash.slice(1)) ? location.hash.slice(1) : "results";
  /** @param {Partial<Profile>} changes */
  const wear = (changes) =>
    save(changes).catch((error) => {
      showTab();
      complain(error);
    });
  tabs.show(tab);
  if (tab === "achievements") fill(body, achievements(profile));
  else if (tab === "wardrobe") fill(body, wardrobe(profile, wear));
  else if (tab === "data") fill(body, account(profile, show));
  else fill(body, statistics(profile), pastRounds());
}

/** @param {Profile} opened */
function show(opened) {
  profile = opened;
  // The name boxes of the other pages offer it. The stand-in for a name is not worth offering.
  if (profile.name !== t("Player")) remember("name", profile.name);
  showCard();
  showTab();
}

request("/api/profile/open", { name: recall("name", "") || t("Player") }).then(
  (opened) => {
    fill(find("#profile"), card, tabs.element, body);
    show(opened);
    addEventListener("hashchange", showTab);
  },
  (error) =>
    fill(find("#profile"), el("h1", {}, t("Profile")), el("p", { class: "note" }, refusal(error))),
);
