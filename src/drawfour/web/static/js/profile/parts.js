// What the profile, Find a game and a replay's dialogs are made of.

import { ask } from "../net/server.js";
import { icon } from "../ui/controls.js";
import { complain } from "../ui/sheet.js";
import { h } from "../ui/view.js";

/** @import { Child, Props } from "../ui/view.js" */

/**
 * @param {string} title
 * @param {...Child} content
 */
export const panel = (title, ...content) =>
  h("section.panel.stack", { key: title }, h("h2", {}, title), content);

/**
 * @param {number} share from 0 to 1
 * @param {string} [label] without one, words beside it say the same
 */
export function meter(share, label) {
  const named = { role: "progressbar", "aria-label": label, "aria-valuenow": share * 100 };
  return h("span.parts.meter", { style: { "--share": `${share * 100}%` }, ...(label && named) });
}

/**
 * A picture, a name with a quiet line under it, and something at the end.
 * @param {string} tag
 * @param {Props} props
 * @param {[Child, Child, Child, Child?]} parts
 */
export const line = (tag, props, [picture, name, detail, end]) =>
  h(
    `${tag}.parts.line`,
    props,
    picture,
    h("span.line-words", {}, h("b", {}, name), " ", h("small", {}, detail)),
    " ",
    end,
  );

/**
 * A link to a file. A browser would take a refusal for a failed download, and not say why.
 * @param {string} href
 * @param {string} label
 * @param {(file: Blob) => Blob} [complete]
 */
export function download(href, label, complete = (file) => file) {
  /** @param {Event} event */
  async function save(event) {
    event.preventDefault();
    const offline = () => Promise.reject({ code: "offline" });
    const reply = await ask(href).catch(offline);
    if (!reply.ok) throw await reply.json().catch(offline);
    const link = document.createElement("a");
    link.href = URL.createObjectURL(complete(await reply.blob().catch(offline)));
    link.download = reply.headers.get("Content-Disposition")?.split('"')[1] ?? "";
    link.click();
    // Safari reads it only once the download has been confirmed.
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  }
  const onclick = (/** @type {Event} */ event) => save(event).catch(complain);
  return h("a.button", { href, onclick }, icon("download"), label);
}
