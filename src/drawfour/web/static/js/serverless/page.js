// What every page of the site does that a server would have done for it.

import { remember } from "../saved/storage.js";
import { fillInId } from "./addresses.js";
import { go, ways } from "./server.js";

addEventListener("click", async (event) => {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  if (link?.hreflang) {
    remember("language", link.hreflang);
    link.search = location.search;
    link.hash = location.hash;
  } else if (link && ways.mayLeave && !link.target && !link.download && !event.defaultPrevented) {
    event.preventDefault();
    go(link.href);
  }
});

// As /join on a server: a code may be typed with spaces or dashes, or pasted as a whole link.
addEventListener("submit", (event) => {
  const form = event.target;
  if (!(form instanceof HTMLFormElement && form.matches(".code-form"))) return;
  event.preventDefault();
  const typed = String(new FormData(form).get("code")).replace(/.*[?&]id=/, "");
  const code = typed.replace(/[\s-]|[&#].*/g, "").toUpperCase();
  const screen = event.submitter?.getAttribute("name") === "screen" ? "&screen" : "";
  go(`join.${document.documentElement.lang}.html?id=${encodeURIComponent(code)}${screen}`);
});

// A page that comes back from the browser's history has lost its worker, or its line.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

fillInId();
