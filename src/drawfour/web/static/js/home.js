// The home page: one tap to a game, with the choices beside it.

import "./site.js";
import { fetchOffer } from "./api.js";
import { limitChoices, recallChoices, recallHouseRules, rememberChoices } from "./choices.js";
import { el, fill, find } from "./dom.js";
import { checkbox, dropDown, field } from "./forms.js";
import {
  editionLine,
  editionTiles,
  LENGTHS,
  lengthName,
  lengthTiles,
  rulebookTiles,
  showpieces,
} from "./game-choices.js";
import { t, tn } from "./i18n.js";
import { nameForm } from "./name-form.js";
import { chosenTable, playAlone } from "./new-game.js";
import { describeChanges } from "./option-words.js";
import { lastTable, openTable } from "./seats.js";
import { button, complain, icon, openSheet, openSheets } from "./sheet.js";
import { editionName, levelName, rulebookName } from "./words.js";

const BOT_COUNTS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** @param {number} count */
const botCount = (count) => tn("{count} bot", "{count} bots", count);

function playWithFriends() {
  openSheet(
    t("Play with friends"),
    el("p", {}, t("You get a link to share. Up to ten can play, and bots can fill in.")),
    nameForm(t("Make a table"), (name) => openTable({ ...chosenTable(), name }, { deal: false })),
  );
}

function showResume() {
  const last = lastTable();
  const resume = find("#resume");
  resume.hidden = !last;
  if (!last) return;
  const edition = editionName(last.edition);
  fill(
    resume,
    last.alone
      ? t("Your {edition} game is waiting for you.", { edition })
      : t("You have a seat at table {code}.", { code: last.code }),
    el(
      "a",
      { class: "button", href: `/t/${encodeURIComponent(last.code)}` },
      t("Back to the game"),
    ),
  );
}

function showHero() {
  const { edition, rulebook, bots, length } = recallChoices();
  const fan = find("#fan");
  if (fan.dataset.edition !== edition) {
    fan.dataset.edition = edition;
    fill(
      fan,
      showpieces(edition).map((face) => el("card-face", { face })),
    );
  }
  const parts = [
    editionName(edition),
    rulebookName(rulebook),
    botCount(bots),
    lengthName(LENGTHS[length] ?? LENGTHS.quick),
    ...(Object.keys(chosenTable().rules).length > 2 ? [t("House rules")] : []),
  ];
  find("#summary").textContent = parts.join(" · ");
}

/**
 * @param {import("./api.js").Offer} offer
 * @returns {() => void} shows the choices as they are remembered now
 */
function buildChoices(offer) {
  /** @param {Partial<import("./choices.js").Choices>} change */
  function choose(change) {
    rememberChoices(change);
    show();
  }
  const edition = editionTiles(offer.editions, (edition) => choose({ edition }));
  const line = el("p", { class: "help edition-line" });
  const rulebook = rulebookTiles(offer.rulebooks, (rulebook) => choose({ rulebook }));
  const length = lengthTiles((length) => choose({ length }));
  const bots = dropDown(BOT_COUNTS, botCount, (bots) => choose({ bots }));
  const level = dropDown(offer.bots, levelName, (level) => choose({ level }));
  const house = checkbox((house_rules) => choose({ house_rules }));
  const houseText = el("span");
  const houseRow = el("label", { class: "check" }, house.element, houseText);
  edition.element.append(line);

  function show() {
    const choices = recallChoices();
    edition.show(choices.edition);
    line.textContent = editionLine(choices.edition);
    rulebook.show(choices);
    length.show(choices.length);
    bots.show(choices.bots);
    level.show(choices.level);
    house.show(choices.house_rules);
    const changes = describeChanges(recallHouseRules(choices.edition).options);
    houseRow.hidden = changes.length === 0;
    houseText.textContent = t("With my house rules: {rules}", { rules: changes.join(" · ") });
    showHero();
  }

  fill(
    find("#choices"),
    edition.element,
    rulebook.element,
    length.element,
    el(
      "div",
      { class: "pair" },
      field(t("Opponents"), bots.element),
      field(t("Level"), level.element),
    ),
    houseRow,
    el(
      "div",
      { class: "row choices-foot" },
      button(
        [icon("settings"), t("House rules and seats")],
        () => playAlone({ deal: false }),
        "quiet",
      ),
      button(t("Deal this game"), () => playAlone({ deal: true }), "primary again"),
    ),
  );
  return show;
}

find("#play").addEventListener("click", () => playAlone({ deal: true }));
find("#friends").addEventListener("click", playWithFriends);
showResume();
showHero();

fetchOffer().then((offer) => {
  limitChoices({
    edition: offer.editions,
    rulebook: offer.rulebooks,
    bots: BOT_COUNTS,
    level: offer.bots,
    length: Object.keys(LENGTHS),
  });
  const showChoices = buildChoices(offer);
  showChoices();
  fill(
    find("#lessons"),
    offer.editions.map((lesson) =>
      button(t("Learn {edition}", { edition: editionName(lesson) }), () =>
        openTable({ lesson }, { deal: true }).catch(complain),
      ),
    ),
  );
  // The Back button can bring this page back just as it was left.
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted) return;
    for (const sheet of openSheets()) sheet.close();
    showResume();
    showChoices();
  });
});
