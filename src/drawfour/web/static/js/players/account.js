// Moving a profile to another device, exporting it and deleting it.

import { request } from "../api.js";
import { copy } from "../clipboard.js";
import { el, panel } from "../dom.js";
import { field } from "../forms.js";
import { t } from "../i18n.js";
import { refusal } from "../refusals.js";
import { go } from "../server.js";
import { button, complain, confirmed, icon, newId, openSheet, toast } from "../sheet.js";
import { remember } from "../storage.js";

/** @import { Profile } from "../protocol.js" */

/** @param {Profile} profile */
async function showNewCode(profile) {
  const others = el("input", { type: "checkbox" });
  if (profile.has_recovery_code) {
    const asking = confirmed(
      t("Make a new recovery code?"),
      t("Your old code will stop working."),
      t("Make a new code"),
    );
    const choice = el("label", { class: "check" }, others, t("Also sign out my other devices"));
    document.querySelector("dialog.sheet[open] .sheet-body > p")?.after(choice);
    if (!(await asking)) return;
  }
  const { code } = await request("/api/profile/recovery-code", { sign_out_others: others.checked });
  profile.has_recovery_code = true;
  const box = el("input", {
    class: "recovery-code",
    value: code,
    readonly: true,
    translate: "no",
    "aria-label": t("Recovery code"),
  });
  openSheet(
    t("Your recovery code"),
    box,
    el(
      "p",
      {},
      t("Write it down now: it is shown only this once. Anyone who has it can use your profile."),
    ),
    button([icon("copy"), t("Copy code")], async () =>
      toast((await copy(box)) ? t("Code copied.") : t("The code is selected: copy it from there.")),
    ),
  );
}

/**
 * @param {Profile} profile
 * @param {(profile: Profile) => void} show
 */
function recoveryForm(profile, show) {
  const problem = el("p", { class: "problem", role: "alert", id: newId() });
  const input = el("input", {
    class: "recovery-code",
    required: true,
    maxlength: 100,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
    "aria-describedby": problem.id,
  });

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    const detail = t(
      "This device has its own results. Without a recovery code for them, they are lost.",
    );
    if (profile.xp > 0 && !(await confirmed(t("Switch profiles?"), detail, t("Switch")))) return;
    try {
      const recovered = await request("/api/profile/recover", { code: input.value });
      history.replaceState(null, "", "#results");
      show(recovered);
      /** @type {HTMLElement | null} */ (document.querySelector(".profile-tabs :checked"))?.focus();
      toast(t("Welcome back, {name}.", { name: recovered.name }));
    } catch (/** @type {any} */ error) {
      problem.textContent = refusal(error);
    }
  }

  return el(
    "form",
    { class: "stack", onsubmit },
    field(t("Recovery code"), input),
    problem,
    el("div", { class: "row" }, el("button", { class: "button" }, t("Recover my profile"))),
  );
}

async function erase() {
  const detail = t(
    "Your name, chat, results and unlocks are removed from this server for good. Other players keep their replays, without your name.",
  );
  if (!(await confirmed(t("Delete your profile?"), detail, t("Delete it")))) return;
  await request("/api/profile/delete", { sure: true });
  remember("name", null);
  go("/");
}

/**
 * @param {Profile} profile
 * @param {(profile: Profile) => void} show
 */
export const account = (profile, show) =>
  el(
    "div",
    { class: "two-up" },
    panel(
      t("Keep this profile"),
      el(
        "p",
        {},
        t(
          "There is no email or password. A recovery code brings your profile to another device, or back to this one if its cookies are cleared.",
        ),
      ),
      el(
        "div",
        { class: "row" },
        button(t("Get a recovery code"), () => showNewCode(profile).catch(complain), "primary"),
      ),
    ),
    panel(t("Already have a profile?"), recoveryForm(profile, show)),
    panel(
      t("Export"),
      el("p", {}, t("One file with your results, achievements and the record of every round.")),
      el(
        "div",
        { class: "row" },
        el(
          "a",
          { class: "button", href: "/api/profile/export", download: true },
          icon("download"),
          t("Download my data"),
        ),
      ),
    ),
    panel(
      t("Delete"),
      el("p", {}, t("This cannot be undone.")),
      el(
        "div",
        { class: "row" },
        button(t("Delete my profile"), () => erase().catch(complain), "danger"),
      ),
    ),
  );
