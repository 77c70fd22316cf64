// Translation. Babel extracts the first arguments of t, tn and tc, so they must be plain literals.

/** @typedef {Record<string, string | number>} Params */

/** As set by the page's catalog script, which runs before any module. English has none. */
function readCatalog() {
  /** @type {[number[], (string | Partial<Record<Intl.LDMLPluralRule, string>>)[]]} */
  const [numbers, translations] = Reflect.get(globalThis, "drawfourCatalog") ?? [[], []];
  return new Map(numbers.map((number, at) => [number, translations[at]]));
}
let catalog = readCatalog();

/** Fetches the words that a first visit is spared: see `_LATER` in web/_languages.py. */
export async function moreWords() {
  const holder = /** @type {HTMLTemplateElement | null} */ (document.getElementById("words"));
  const address = holder?.content.querySelector("script")?.getAttribute("src");
  if (address) await import(new URL(address, document.baseURI).href);
  catalog = readCatalog();
}

/** By the text's number, as in web/_languages.py. @param {string} text */
function translationOf(text) {
  let number = 0;
  for (const letter of catalog.size ? text : "") {
    number = (number * 131 + (letter.codePointAt(0) ?? 0)) % 999_999_937;
  }
  return catalog.get(number);
}

export const language = globalThis.document?.documentElement.lang || "en";

/** Unicode's blocks for such scripts, and the unseen marks that act as one of their letters. */
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}\u200f\u202b\u202e\u2067]/u;

const plurals = new Intl.PluralRules(language);
const lists = new Intl.ListFormat(language);

/**
 * Left as it is, a name that runs from right to left would pull its neighbors along. So whatever
 * may hold users' text is put together by the functions of this module.
 * @param {string} text
 */
const isolated = (text) => (RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text);

/**
 * @param {string} text
 * @param {Params} params
 */
const fill = (text, params) =>
  text.replace(/\{(\w+)\}/g, (whole, name) => isolated(String(params[name] ?? whole)));

/**
 * The text in the page's language, with each {name} filled in.
 * @param {string} text
 * @param {Params} [params]
 */
export function t(text, params = {}) {
  const found = translationOf(text);
  return fill(typeof found === "string" ? found : text, params);
}

/**
 * As t, for a short text whose translation depends on where it stands.
 * @param {string} context
 * @param {string} text
 * @param {Params} [params]
 */
export function tc(context, text, params = {}) {
  const found = translationOf(`${context}\u0004${text}`);
  return fill(typeof found === "string" ? found : text, params);
}

/**
 * The singular or the plural, with {count} filled in too.
 * @param {string} one
 * @param {string} many
 * @param {number} count
 * @param {Params} [params]
 */
export function tn(one, many, count, params = {}) {
  const forms = translationOf(one);
  const found = typeof forms === "object" && (forms[plurals.select(count)] ?? forms.other);
  return fill(found || (count === 1 ? one : many), { count, ...params });
}

/**
 * "Ana, Ben and Cy".
 * @param {string[]} items
 */
export function listOf(items) {
  return lists.format(items.map(isolated));
}

/**
 * "Ana: 3 cards".
 * @param {string} label
 * @param {string} value
 */
export const labelled = (label, value) => fill("{label}: {value}", { label, value });
