// Rule sets kept in this browser, and the rules files that `drawfour --rules-file` reads too.

import { request } from "../api.js";
import { el } from "../dom.js";
import { field, fold, redraw } from "../forms.js";
import { t } from "../i18n.js";
import { refusal } from "../refusals.js";
import { button, confirmed, icon, iconButton, toast } from "../sheet.js";
import { recall, remember } from "../storage.js";
import { chosenRules } from "./rules-draft.js";

/** @typedef {{name: string, rules: import("../protocol.js").Rules, words: string[]}} RuleSet */

/** A rules file has some twenty short lines, so anything past this is another kind of file. */
const LARGEST_FILE = 64 * 1024;

/** @returns {RuleSet[]} */
const recallSets = () =>
  recall("rule_sets", /** @type {RuleSet[]} */ ([])).filter((set) => set?.name && set.rules);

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

/**
 * @param {import("./room.js").Room} room
 * @param {import("./rules-draft.js").RulesDraft} draft
 */
export function savedSets(room, draft) {
  const problem = el("p", { class: "problem", role: "alert" });
  const list = el("ul", { class: "saved-sets" });
  const name = el("input", { required: true, maxlength: 40, autocomplete: "off" });
  const picker = el("input", { type: "file", hidden: true, onchange: importFile });

  /** @param {RuleSet[]} sets */
  function keep(sets) {
    const stored = remember("rule_sets", sets);
    problem.textContent = stored
      ? ""
      : t("This browser cannot keep rule sets. Export a file instead.");
    showList();
  }

  /** @param {RuleSet} set */
  async function load(set) {
    const loaded = await draft.change((_, words) => {
      words.splice(0, words.length, ...(set.words ?? []));
      return set.rules;
    }, problem);
    if (loaded) toast(t("Now using “{name}”.", { name: set.name }));
  }

  /** @param {RuleSet} set */
  async function forget({ name }) {
    if (
      await confirmed(t("Delete “{name}”?", { name }), t("This cannot be undone."), t("Delete"))
    ) {
      keep(recallSets().filter((set) => set.name !== name));
    }
  }

  function showList() {
    const rows = recallSets().map((set) =>
      el(
        "li",
        {},
        button(el("bdi", {}, set.name), () => load(set)),
        iconButton("close", t("Delete “{name}”", { name: set.name }), () => forget(set), {
          class: "icon-button quiet",
        }),
      ),
    );
    redraw(list, rows);
  }

  /** @param {Event} event */
  async function save(event) {
    event.preventDefault();
    const title = name.value.trim();
    if (!title) return;
    await draft.settled;
    const others = recallSets().filter((set) => set.name !== title);
    if (others.length < recallSets().length) {
      const question = t("Replace “{name}”?", { name: title });
      if (!(await confirmed(question, t("This cannot be undone."), t("Replace")))) return;
    }
    const { table } = room;
    keep([
      ...others,
      { name: title, rules: chosenRules(table), words: table.settings.blank_words },
    ]);
    name.value = "";
  }

  async function exportFile() {
    await draft.settled;
    try {
      const { toml } = await request("/api/rules", { rules: chosenRules(room.table) });
      const href = URL.createObjectURL(new Blob([toml], { type: "application/toml" }));
      el("a", { href, download: "drawfour-rules.toml" }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    } catch (/** @type {any} */ error) {
      problem.textContent = refusal(error);
    }
  }

  async function importFile() {
    const file = picker.files?.[0];
    if (!file) return;
    try {
      if (file.size > LARGEST_FILE) throw { message: t("It is too large to be a rules file.") };
      const toml = decode(new Uint8Array(await file.arrayBuffer())).replace(/\r\n?/g, "\n");
      if (!toml.trim()) throw { message: t("It is empty.") };
      const { rules } = await request("/api/rules", { toml });
      if (await draft.change(() => rules, problem))
        toast(t("Now using “{name}”.", { name: file.name }));
    } catch (/** @type {any} */ error) {
      // The server's English names the line or the allowed values, which the file needs in English.
      const detail = error.code && error.message && el("span", { lang: "en" }, error.message);
      problem.replaceChildren(
        t("{file} could not be imported.", { file: file.name }),
        " ",
        detail || refusal(error),
      );
    }
    // Or the same file, once mended, would not count as a change.
    picker.value = "";
  }

  showList();
  return fold(
    t("Saved rule sets"),
    list,
    el(
      "form",
      { class: "save-set", onsubmit: save },
      field(t("Name for these rules"), name),
      el("button", { class: "button" }, t("Save")),
    ),
    el(
      "div",
      { class: "row" },
      button([icon("download"), t("Export a file")], exportFile),
      button([icon("upload"), t("Import a file")], () => picker.click()),
      picker,
    ),
    problem,
  );
}
