// Finds quarrels by the words that people use for them.

const MOST = 5;
/** Of the query's weight, so that "can I" does not find answers to a question about chess. */
const LEAST_SHARE = 0.3;

/** With no accents or signs, so that "+2", "2+" and "a plus 2" are all "2". @param {string} text */
function wordsOf(text) {
  const plain = text.normalize("NFKD").replace(/[\p{M}'’]|\bplus/giu, "");
  return plain.toLowerCase().match(/\p{L}{2,}|\d+/gu) ?? [];
}

/** It may be typed in part, or end another way. @type {(typed: string, word?: string) => boolean} */
const alike = (typed, word = "") =>
  typed.length > 2
    ? word.startsWith(typed) || (word.length > 3 && typed.startsWith(word))
    : typed === word;

/** @type {(words: string[], run: string[]) => boolean} */
const has = (words, run) => words.some((_, at) => run.every((one, n) => alike(one, words[at + n])));

/**
 * The best first. Rare words count most, and runs of words tell "+2 on +4" from "+4 on +2".
 * @type {<Entry extends {phrases: string[], text: string}>(entries: Entry[], query: string) => Entry[]}
 */
export function search(entries, query) {
  const typed = wordsOf(query);
  const texts = entries.map(({ phrases, text }) => wordsOf(`${phrases} ${text}`));
  const counts = typed.map((one) => texts.filter((words) => has(words, [one])).length || 1);
  const weights = counts.map((count) => Math.log(1 + texts.length / count));
  /** Of the runs that are found. @type {(length: number, phrases: string[][]) => number} */
  const weight = (length, phrases) =>
    weights
      .slice(0, Math.max(typed.length - length + 1, 0))
      .filter((_, at) => phrases.some((words) => has(words, typed.slice(at, at + length))))
      .reduce((sum, each) => sum + each, 0);
  const scores = entries.map(({ phrases }, n) => {
    const [known, named] = [weight(1, [texts[n]]), phrases.map(wordsOf)];
    const enough = known > LEAST_SHARE * weight(1, [typed]);
    return enough ? known + weight(1, named) + weight(2, named) + weight(3, named) : 0;
  });
  const close = [...scores.keys()].filter((n) => scores[n] > Math.max(...scores) / 2);
  close.sort((a, b) => scores[b] - scores[a]);
  return close.slice(0, MOST).map((n) => entries[n]);
}
