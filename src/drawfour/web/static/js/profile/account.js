// Moving a profile to another device, and deleting it.

import { request } from "../net/api.js";
import { go, SERVERLESS } from "../net/server.js";
import { wipe } from "../saved/storage.js";
import { copy } from "../ui/clipboard.js";
import { button, icon, problem } from "../ui/controls.js";
import { complain, confirmed, openSheet, toast } from "../ui/sheet.js";
import { h } from "../ui/view.js";
import { t } from "../words/i18n.js";
import { refusal } from "../words/refusals.js";
import { exportPanels } from "./export.js";
import { panel } from "./parts.js";

/** @import { Profile } from "../net/protocol.js" */

let typed = "";
let wrong = "";
/** While a code is being made: a second one would cancel the first before it is seen. */
let making = false;

/** @param {string} code */
function showCode(code) {
  const shown = { value: code, readonly: true, translate: "no", "aria-label": t("Recovery code") };
  const warning = t(
    "Write it down now: it is shown only this once. Anyone who has it can use your profile.",
  );
  async function copyCode() {
    const copied = await copy(/** @type {HTMLInputElement} */ (dialog.querySelector("input")));
    toast(copied ? t("Code copied.") : t("The code is selected: copy it from there."));
  }
  const dialog = openSheet(
    t("Your recovery code"),
    h("input.account.recovery-code", shown),
    h("p", {}, warning),
    button([icon("copy"), t("Copy code")], copyCode, { class: "primary" }),
  );
}

/** @param {Profile} profile */
async function makeCode(profile) {
  if (making) return;
  making = true;
  try {
    const box = Object.assign(document.createElement("input"), { type: "checkbox" });
    const others = h("label.check", {}, box, t("Also sign out my other devices"));
    const detail = [t("Your old code will stop working."), others];
    const sure = () => confirmed(t("Make a new recovery code?"), detail, t("Make a new code"));
    if (profile.has_recovery_code && !(await sure())) return;
    showCode((await request("/api/profile/recovery-code", { sign_out_others: box.checked })).code);
    profile.has_recovery_code = true;
  } finally {
    making = false;
  }
}

/**
 * @param {Profile} profile
 * @param {(recovered?: Profile) => void} show
 */
function recoveryForm(profile, show) {
  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    const detail = t(
      "This device has its own results. Without a recovery code for them, they are lost.",
    );
    if (profile.xp > 0 && !(await confirmed(t("Switch profiles?"), detail, t("Switch")))) return;
    try {
      const recovered = await request("/api/profile/recover", { code: typed });
      typed = wrong = "";
      show(recovered);
      toast(t("Welcome back, {name}.", { name: recovered.name }));
    } catch (/** @type {any} */ error) {
      wrong = refusal(error);
      show();
    }
  }
  const input = h("input.account.recovery-code", {
    id: "recovery-code",
    value: typed,
    oninput: (/** @type {any} */ event) => (typed = event.target.value),
    required: true,
    maxlength: 100,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
    "aria-invalid": Boolean(wrong),
  });
  return h(
    "form.stack",
    { onsubmit },
    h("div.field", {}, h("label", { for: "recovery-code" }, t("Recovery code")), input),
    problem(wrong),
    h("button.button", {}, t("Recover my profile")),
  );
}

async function erase() {
  const detail = SERVERLESS
    ? t("Your name, results and unlocks are removed from this device for good.")
    : t(
        "Your name, chat, results and unlocks are removed from this server for good. Other players keep their replays, without your name.",
      );
  if (!(await confirmed(t("Delete your profile?"), detail, t("Delete it")))) return;
  await request("/api/profile/delete", { sure: true });
  wipe("name");
  wipe("profile_name");
  go("/");
}

/**
 * @param {Profile} profile
 * @param {(recovered?: Profile) => void} show
 */
export function account(profile, show) {
  const why = t(
    "There is no email or password. A recovery code brings your profile to another device, or back to this one if its cookies are cleared.",
  );
  return h(
    "div.account.parts.panels",
    {},
    !SERVERLESS &&
      panel(
        t("Keep this profile"),
        h("p", {}, why),
        button(t("Get a recovery code"), () => makeCode(profile).catch(complain), {
          class: "primary",
        }),
      ),
    !SERVERLESS && panel(t("Already have a profile?"), recoveryForm(profile, show)),
    exportPanels(show),
    panel(
      t("Delete"),
      h("p", {}, t("This cannot be undone.")),
      button(t("Delete my profile"), () => erase().catch(complain), { class: "danger" }),
    ),
  );
}
