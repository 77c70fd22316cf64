// Rule sets kept in this browser, and the rules files that `drawfour --rules-file` reads too.

import { rulesOf, withRules } from "../game.js";
import { request } from "../net/api.js";
import { keepEarlierSet } from "../saved/earlier-rules.js";
import { forgetRuleSet, LONGEST_NAME, putRuleSet, recallRuleSets } from "../saved/rule-sets.js";
import { list, textBox } from "../ui/blocks.js";
import { button, help, icon, iconButton, problem } from "../ui/controls.js";
import { badgeLine } from "../ui/pickers.js";
import { confirmed, redrawSheets, toast } from "../ui/sheet.js";
import { h } from "../ui/view.js";
import { t } from "../words/i18n.js";
import { editionName } from "../words/names.js";
import { refusal } from "../words/refusals.js";
import { CAN_BE_UNDONE, earlierList, mayDelete } from "./earlier.js";
import { lengthOf } from "./own-cards.js";

/** @import { RuleSet } from "../saved/rule-sets.js" */

/** A rules file is a few short lines for each option and card, so this is another kind of file. */
const LARGEST_FILE = 64 * 1024;

/**
 * Text as editors save it: UTF-8, UTF-16 in either byte order, or Windows' old default.
 * @param {Uint8Array} bytes
 */
function decode(bytes) {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) {
    return new TextDecoder("utf-16le").decode(bytes);
  }
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) {
    return new TextDecoder("utf-16be").decode(bytes);
  }
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/** @param {import("./rules-draft.js").RulesDraft} draft */
export function ruleSets(draft) {
  let name = "";
  let wrong = "";

  /** @param {string} text */
  function say(text) {
    wrong = text;
    redrawSheets();
  }

  /** @param {boolean} stored */
  function keep(stored) {
    say(stored ? "" : t("This browser cannot keep rule sets. Export a file instead."));
    draft.room.refresh();
  }

  /**
   * Throws the refusal, if the server no longer knows such rules.
   * @param {string} name
   * @param {object} body for POST /api/rules
   */
  async function use(name, body, round_seconds = draft.game.round_seconds) {
    const { rules, changes, blank_words } = await request("/api/rules", body);
    const { edition, rulebook } = rules;
    const timed = { ...draft.game, round_seconds };
    const game = withRules(timed, { ...changes, edition, rulebook }, blank_words);
    if (await draft.change(game, "sets", "borrow")) toast(t("Now using “{name}”.", { name }));
    say(draft.problem("sets"));
  }

  /** @param {Event} event */
  async function save(event) {
    event.preventDefault();
    const title = name.trim();
    if (!title || lengthOf(title) > LONGEST_NAME) {
      return say(refusal({ code: "bad_name", params: { limit: LONGEST_NAME } }));
    }
    await draft.settled;
    if (recallRuleSets().some((set) => set.name === title)) {
      const question = t("Replace “{name}”?", { name: title });
      if (!(await confirmed(question, CAN_BE_UNDONE, t("Replace")))) return;
    }
    const { words, round_seconds } = draft.game;
    name = "";
    const set = { name: title, rules: rulesOf(draft.game), words, round_seconds };
    keep(keepEarlierSet(draft.code, title) && putRuleSet(set));
  }

  async function exportFile() {
    await draft.settled;
    const rules = rulesOf(draft.game);
    const blank_words = draft.game.words.slice(0, rules.blanks?.length ?? 0);
    try {
      const { toml } = await request("/api/rules", { rules, blank_words });
      const href = URL.createObjectURL(new Blob([toml], { type: "application/toml" }));
      Object.assign(document.createElement("a"), { href, download: "drawfour-rules.toml" }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    } catch (/** @type {any} */ error) {
      say(refusal(error));
    }
  }

  /** @param {{target: HTMLInputElement}} event */
  async function importFile({ target: picker }) {
    const file = picker.files?.[0];
    if (!file) return;
    try {
      if (file.size > LARGEST_FILE) throw { message: t("It is too large to be a rules file.") };
      const toml = decode(new Uint8Array(await file.arrayBuffer())).replace(/\r\n?/g, "\n");
      if (!toml.trim()) throw { message: t("It is empty.") };
      await use(file.name, { toml });
    } catch (/** @type {any} */ error) {
      say(`${t("{file} could not be imported.", { file: file.name })} ${refusal(error)}`);
    }
    // Or the same file, once mended, would not count as a change.
    picker.value = "";
  }

  /** @param {RuleSet} set */
  function row({ name, rules, words = [], round_seconds }) {
    const about = [editionName(rules.edition), badgeLine(rules, rules)].filter(Boolean).join(" · ");
    const label = [h("bdi", {}, name), " ", h("span.help", {}, about)];
    const onclick = () =>
      use(name, { rules, blank_words: words }, round_seconds).catch((error) => say(refusal(error)));
    const forget = async () =>
      (await mayDelete(name)) && keep(keepEarlierSet(draft.code, name) && forgetRuleSet(name));
    const remove = iconButton("close", t("Delete “{name}”", { name }), forget);
    return h("li", { key: name }, h("button", { onclick }, label), remove);
  }

  return () => {
    const box = textBox(t("Name for these rules"), name, LONGEST_NAME, (typed) => {
      name = typed;
      say("");
    });
    const picker = h("input.visually-hidden", { type: "file", onchange: importFile });
    const files = [
      button([icon("download"), t("Export a file")], exportFile),
      h("label.button", {}, icon("upload"), t("Import a file"), picker),
    ];
    return h(
      "div.rule-sets.stack",
      {},
      help(t("A set holds the edition, the house rules and the deck, with its words.")),
      list(recallRuleSets().map(row)),
      h("form", { onsubmit: save }, box, h("button.button", {}, t("Save"))),
      h("div.row", {}, files),
      problem(wrong),
      earlierList(draft),
    );
  };
}
