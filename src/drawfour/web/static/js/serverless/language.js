// Runs first in index.html, which is in English, and in join.html: goes on to the reader's language.

{
  const known = document.currentScript?.dataset.languages?.split(" ") ?? [];
  const wishes = [new URLSearchParams(location.search).get("lang"), ...navigator.languages];
  try {
    // As in js/saved/storage.js.
    const stored = (/** @type {string} */ at) => localStorage.getItem(`drawfour.${at}language`);
    const chosen = stored(new URL(".", location.href).pathname) ?? stored("");
    wishes.splice(1, 0, JSON.parse(chosen ?? "null"));
  } catch {
    // Storage is blocked, so nothing was remembered.
  }
  const base = (/** @type {unknown} */ code) => String(code).toLowerCase().split("-")[0];
  const [best = "en"] = wishes.flatMap((wish) =>
    known.includes(String(wish)) ? [wish] : known.filter((code) => base(code) === base(wish)),
  );
  if (document.currentScript?.dataset.page === "join") {
    location.replace(`join.${best}.html${location.search}${location.hash}`);
  } else if (best !== "en") location.replace(`index.${best}.html${location.hash}`);
}
