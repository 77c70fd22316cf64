// What a profile has earned, and what it wears.

import { fold, icon, radios } from "../ui/controls.js";
import { h } from "../ui/view.js";
import { t } from "../words/i18n.js";
import { achievement } from "./achievements.js";
import { line, meter, panel } from "./parts.js";
import { itemName, itemPicture, itemSentence, nextUnlock, prize } from "./words.js";

/** @import { Kind, Profile, Progress, Unlock } from "../net/protocol.js" */

/**
 * @param {Progress} achievement
 * @param {Unlock[]} unlocks
 */
function achievementLine({ name, goal, progress }, unlocks) {
  const reward = unlocks.find((unlock) => unlock.achievement === name);
  const { title, task, medal } = achievement(name);
  const earned = progress >= goal;
  const share = [meter(progress / goal), t("{done} of {all}", { done: progress, all: goal })];
  const standing = earned ? [icon("check"), t("Earned")] : goal > 1 && share;
  const label = reward && itemSentence(reward);
  return line("li", { class: { earned } }, [
    medal,
    title,
    [task, " ", standing && h("span.standing", {}, standing)],
    reward && prize(reward, { role: "img", "aria-label": label, title: label }),
  ]);
}

/** @type {(done: number, all: number) => string} */
const count = (done, all) => t("{done} of {all} earned", { done, all });

/** @param {Profile} profile */
export function achievements({ achievements, unlocks }) {
  const done = achievements.filter(({ progress, goal }) => progress >= goal).length;
  // What is earned comes first, and then what is nearest.
  const ordered = [...achievements].sort((a, b) => b.progress / b.goal - a.progress / a.goal);
  const lines = ordered.map((each) => achievementLine(each, unlocks));
  return panel(count(done, lines.length), h("ul.parts.lines.collection.achievements", {}, lines));
}

/** @param {Unlock} unlock */
function condition({ level, achievement: name, rival }) {
  if (rival) return t("Beat {name} on the ladder.", { name: rival });
  return name ? achievement(name).task : t("Reach level {level}.", { level });
}

/**
 * The nearest prize of each kind of goal, and a shelf of the faces that there are to earn.
 * @param {Profile} profile
 */
export function withinReach(profile) {
  const closed = profile.unlocks.filter(({ open }) => !open);
  /** @param {Unlock} unlock */
  function share({ achievement }) {
    const task = profile.achievements.find(({ name }) => name === achievement);
    return task ? task.progress / task.goal + Number(task.name.startsWith("first")) : -1;
  }
  const prizes = [
    nextUnlock(profile).unlock,
    closed.find(({ rival }) => rival),
    closed.filter(({ achievement }) => achievement).sort((a, b) => share(b) - share(a))[0],
  ].flatMap((unlock) => unlock ?? []);
  const faces = profile.unlocks.filter(
    ({ kind, level, achievement, rival }) => kind === "look" && (level > 1 || achievement || rival),
  );
  const earned = faces.filter(({ open }) => open);
  /** @param {Unlock} unlock */
  const goal = (unlock) =>
    h(
      "li",
      {},
      prize(unlock),
      h("b", {}, itemName(unlock)),
      " ",
      unlock.rival ? h("a", { href: "/ladder" }, condition(unlock)) : condition(unlock),
    );
  return panel(
    t("Within reach"),
    h("ul.collection.prizes.parts.columns", {}, prizes.map(goal)),
    h(
      "div.collection.shelf",
      { role: "img", "aria-label": count(earned.length, faces.length) },
      [...earned, ...faces.filter(({ open }) => !open)].map(({ item, open }) =>
        h("player-avatar", { look: item, class: { unearned: !open } }),
      ),
    ),
  );
}

/** @param {Unlock} unlock */
const locked = (unlock) =>
  line("li", {}, [prize(unlock), itemName(unlock), condition(unlock), icon("lock")]);

/**
 * @param {Profile} profile
 * @param {(changes: Partial<Profile>) => unknown} wear
 */
export function wardrobe(profile, wear) {
  /**
   * @param {Kind} kind
   * @param {string} title
   * @param {string} help
   */
  function rack(kind, title, help) {
    const all = profile.unlocks.filter((unlock) => unlock.kind === kind);
    const open = all.filter((unlock) => unlock.open).map(({ item }) => item);
    const rest = all.filter((unlock) => !unlock.open);
    return panel(
      title,
      h("p.help", {}, help),
      radios(
        title,
        open,
        profile[kind],
        (item) => [itemPicture({ kind, item }), itemName({ kind, item })],
        (item) => wear({ [kind]: item }),
        { style: "parts rack", unlabelled: true },
      ),
      rest.length > 0 &&
        fold(t("Still to unlock"), h("ul.parts.lines.collection.locked", {}, rest.map(locked))),
    );
  }

  return [
    rack("back", t("Card backs"), t("The others see them on the cards in your hand.")),
    rack(
      "theme",
      t("Tables"),
      t("Everyone sees the host’s table. If the host has chosen none, they may get yours."),
    ),
    rack(
      "look",
      t("Avatars"),
      t("Unlocks are only for show. No rule, edition or aid is ever locked."),
    ),
  ];
}
