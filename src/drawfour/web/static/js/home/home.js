// The home page: an edition, one tap to a game, and one line that opens the rest.

import "../site.js";
import "../art/avatar.js";
import { deckOf, EDITIONS } from "../deck.js";
import { optionsInForce } from "../game.js";
import { nextRival } from "../ladder/next.js";
import { editions, isOn, offer } from "../net/offer.js";
import { FRIENDS, hooks } from "../net/server.js";
import {
  RIVALS,
  recallChoices,
  recallGame,
  recallHouseRules,
  rememberChoices,
  rememberLength,
} from "../saved/choices.js";
import { openTable } from "../saved/seats.js";
import { recall } from "../saved/storage.js";
import { cardFan, showpieces } from "../ui/card-fan.js";
import {
  actions,
  button,
  help,
  icon,
  iconButton,
  opener,
  radios,
  setting,
  stepper,
  toggle,
} from "../ui/controls.js";
import { find, fromTemplate } from "../ui/dom.js";
import { badgeLine, lengthPicker, rulebookPicker } from "../ui/pickers.js";
import { openSheet, openSheets, redrawSheets } from "../ui/sheet.js";
import { draw, h } from "../ui/view.js";
import { t, tn } from "../words/i18n.js";
import { editionName, lengthName, levelName } from "../words/names.js";
import { playAlone, showOnThisScreen, tableForFriends } from "./new-game.js";
import { checkUnfinished, unfinished } from "./unfinished.js";

const SWIPE_PX = 40;
/** The light on the cards, and who looks on, change with the edition. */
const LIGHTS = ["purple", "teal", "orange", "pink", "red"];
const ONLOOKERS = [0, 1, 3, 9, 5, 7, 4, 6, 15, 13];

/** @param {Partial<import("../saved/choices.js").Choices>} change */
function choose(change) {
  rememberChoices(change);
  show();
}

/** @param {number} step */
function turn(step) {
  const all = editions();
  const index = all.indexOf(recallChoices().edition) + step;
  choose({ edition: all.at(index % all.length) });
}

function gameSheet() {
  const game = recallGame();
  const { bots, level, house_rules } = recallChoices();
  const house = badgeLine(game, optionsInForce({ ...game, ...recallHouseRules(game.edition) }));
  return [
    lengthPicker(game, (length) => {
      rememberLength({ ...game, ...length });
      show();
    }),
    h(
      "div.pickers",
      {},
      radios(
        t("Level"),
        offer.bots.filter((each) => each !== "random" || each === level),
        level,
        levelName,
        (level) => choose({ level }),
      ),
      setting(
        t("Rivals"),
        t("Bots never see your cards."),
        stepper(bots, RIVALS, (bots) => choose({ bots })),
      ),
    ),
    house &&
      setting(
        t("With my house rules"),
        house,
        toggle(house_rules, (house_rules) => choose({ house_rules })),
      ),
    opener(icon("settings"), t("House rules and seats"), "", () => playAlone({ deal: false })),
    actions(button(t("Deal this game"), () => playAlone({ deal: true }), { class: "primary" })),
  ];
}

async function playWithFriends() {
  hooks.prepare();
  const { nameForm } = await import("../ui/name-form.js");
  if (openSheets().length) return;
  let sofa = !FRIENDS;
  const where = () => [
    FRIENDS &&
      radios(
        t("Play with friends"),
        [false, true],
        sofa,
        (one) => (one ? t("On this device") : t("On other phones")),
        (one) => {
          sofa = one;
          redrawSheets();
        },
        { unlabelled: true },
      ),
    help(
      sofa
        ? t("You pass it round, and a curtain hides the cards between turns.")
        : t("You get a link to share. Up to ten can play, and bots can fill in."),
    ),
  ];
  openSheet(
    t("Play with friends"),
    where,
    nameForm(t("Make a table"), (who) =>
      openTable({ ...tableForFriends(), ...who }, { deal: false, sofa, invite: !sofa }),
    ),
    () =>
      !sofa &&
      button([icon("screen"), t("Use this as the TV")], showOnThisScreen, { class: "quiet" }),
  );
}

let pressedAt = 0;
/** @type {HTMLElement | undefined} */
let rival;

/** @param {string} edition */
function hero(edition) {
  const index = editions().indexOf(edition);
  /** @param {number} side */
  const onlooker = (side) =>
    h("player-avatar", {
      key: `${edition} ${side}`,
      look: ONLOOKERS[(index * 2 + side) % ONLOOKERS.length],
      mood: side ? "cheer" : "gloat",
    });
  return h(
    "section.hero",
    {
      "data-color": LIGHTS[index % LIGHTS.length],
      onpointerdown: (/** @type {PointerEvent} */ event) => {
        pressedAt = event.clientX;
      },
      onpointerup: (/** @type {PointerEvent} */ { clientX }) => {
        if (Math.abs(clientX - pressedAt) > SWIPE_PX) turn(Math.sign(pressedAt - clientX));
      },
    },
    h(
      "div.spotlight",
      { "aria-hidden": true },
      onlooker(0),
      onlooker(1),
      cardFan(showpieces(edition), { key: edition }),
    ),
    h(
      "div.title",
      {},
      iconButton("down", t("Previous edition"), () => turn(-1), { class: "" }),
      h("h1", { "aria-live": "polite" }, editionName(edition)),
      iconButton("down", t("Next edition"), () => turn(1), { class: "" }),
    ),
    h("p.lead", {}, t((deckOf(edition) ?? EDITIONS[0]).summary)),
    radios(
      t("Edition"),
      editions(),
      edition,
      (name) => h("span.visually-hidden", {}, editionName(name)),
      (edition) => choose({ edition }),
      { style: "dots", unlabelled: true },
    ),
  );
}

function summary() {
  const game = recallGame();
  const parts = [
    isOn(optionsInForce(game)) && t("House rules"),
    tn("{count} rival", "{count} rivals", recallChoices().bots),
    lengthName(game),
  ];
  return h(
    "button.summary",
    { "aria-haspopup": "dialog", onclick: () => openSheet(t("Your game"), gameSheet) },
    h("span.visually-hidden", {}, t("Your game"), ": "),
    parts.filter(Boolean).join(" · "),
    icon("settings"),
  );
}

/** The way to the daily deal and the puzzles, as a leaf of a calendar. */
function today() {
  const leaf = h("b", { "aria-hidden": true }, new Date().getDate());
  return h("a.today-link", { href: "/today" }, leaf, t("Today"));
}

function show() {
  const look = recall("look", -1);
  draw(find("#me"), look < 0 ? icon("person") : h("player-avatar.me", { look }));
  draw(find("#unfinished"), unfinished(show));
  draw(
    find("#game"),
    hero(recallChoices().edition),
    h(
      "div.ways",
      {},
      rulebookPicker(recallGame(), (rulebook) => choose({ rulebook }), { brief: true }),
      summary(),
      button(t("Play now"), () => playAlone({ deal: true }), { class: "primary big" }),
      !FRIENDS &&
        button(t("With friends, on this device"), playWithFriends, { class: "second sofa" }),
      FRIENDS && [
        button(t("With friends"), playWithFriends, { class: "second" }),
        button(t("Join"), () => openSheet(t("Join a table"), fromTemplate("#code-form"))),
      ],
      h("div.more", {}, rival ?? h("div"), today()),
    ),
  );
  redrawSheets();
}

find("#language").addEventListener("click", () =>
  openSheet(t("Language"), fromTemplate("#languages")),
);
// The Back button can bring this page back just as it was left.
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  for (const sheet of openSheets()) sheet.close();
  show();
});
show();
checkUnfinished().then(show);
// While the player chooses, so that the table is there at once.
addEventListener("load", () => {
  document.head.append(/** @type {HTMLTemplateElement} */ (find("#ahead")).content);
});
nextRival().then((card) => {
  rival = card;
  show();
});
