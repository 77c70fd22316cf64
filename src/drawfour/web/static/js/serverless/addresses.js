// A file host has only files: /t/CODE is t.en.html?id=CODE, in whatever folder the site lies.

import { language } from "../words/i18n.js";

export const ROOT = new URL("../../../", import.meta.url);

/** What scripts/build_site.py renders in place of a table's code or a round's id. */
const ID = "ID-GOES-HERE";

/** @param {string} name */
const told = (name) =>
  document.querySelector(`meta[name="${name}"]`)?.getAttribute("content") ?? "";

/** Where the relay is, if the site was built with one. */
export const RELAY = told("relay");

/** Pages of two versions can play together if their `protocol` is the same. */
export const BUILT = {
  version: new URL("../../", import.meta.url).pathname.split("/").at(-2) ?? "",
  protocol: told("protocol"),
};

/** @param {string} code */
export const relayAddress = (code) =>
  new URL(`relay/${code}`, new URL(RELAY, ROOT)).href.replace("http", "ws");

/** The table's code or the round's id that this page is about. */
export const pageId = () =>
  new URLSearchParams(location.search).get("id")?.match(/^[\w-]{1,64}$/)?.[0] ?? "0";

/** A guest's page of a table is join.en.html. */
const TABLE_PAGE = /\/join\.[^/]*$/.test(location.pathname) ? "join" : "t";

/** @param {string} path */
export function address(path) {
  if (!path.startsWith("/")) return path;
  // Such a link's own listener asks the worker.
  if (path.startsWith("/api/")) return "#";
  const { pathname, search, hash } = new URL(path, ROOT);
  const [, kind, id, screen] = pathname.match(/^\/([tr])\/([^/]+)(\/screen)?/) ?? [];
  const name =
    kind === "t" ? TABLE_PAGE : (kind ?? (pathname.slice(1).replaceAll("/", ".") || "index"));
  return `${ROOT.pathname}${name}.${language}.html${id ? `?id=${id}${screen ? "&screen" : ""}` : search}${hash}`;
}

/** Puts this address's id where the server would have. */
export function fillInId() {
  const id = pageId();
  document.title = document.title.replace(ID, id);
  const data = document.querySelector("main")?.dataset ?? {};
  for (const key of Object.keys(data)) if (data[key] === ID) data[key] = id;
  if ("code" in data && new URLSearchParams(location.search).has("screen")) data.screen = "";
}

/** Goes over to the holder's or a guest's page of this table. @param {"t" | "join"} page */
export const switchTo = (page) =>
  location.replace(`${ROOT.pathname}${page}.${language}.html${location.search}${location.hash}`);
