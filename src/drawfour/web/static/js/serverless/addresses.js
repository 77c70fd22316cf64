// A file host has only files: /t/CODE is t.en.html?id=CODE, in whatever folder the site lies.

import { language } from "../words/i18n.js";

export const ROOT = new URL("../../../", import.meta.url);

/** What scripts/build_site.py renders in place of a table's code or a round's id. */
const ID = "ID-GOES-HERE";

/** @param {string} path */
export function address(path) {
  if (!path.startsWith("/")) return path;
  // Such a link's own listener asks the worker.
  if (path.startsWith("/api/")) return "#";
  const { pathname, search, hash } = new URL(path, ROOT);
  const [, kind, id] = pathname.match(/^\/([tr])\/([^/]+)/) ?? [];
  const name = kind ?? (pathname.slice(1).replaceAll("/", ".") || "index");
  return `${ROOT.pathname}${name}.${language}.html${id ? `?id=${id}` : search}${hash}`;
}

/** Puts this address's id where the server would have. */
export function fillInId() {
  const id = new URLSearchParams(location.search).get("id")?.match(/^[\w-]+$/)?.[0] ?? "0";
  document.title = document.title.replace(ID, id);
  const data = document.querySelector("main")?.dataset ?? {};
  for (const key of Object.keys(data)) if (data[key] === ID) data[key] = id;
}
