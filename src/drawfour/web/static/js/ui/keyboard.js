// Reads single keys alike on every keyboard.

/**
 * The letter from a to z, or the question mark, that a key stands for on any keyboard; or else "".
 * @param {KeyboardEvent} event
 */
export function letterOf(event) {
  const { key, code, ctrlKey, altKey, metaKey } = event;
  // Windows takes Ctrl with Alt for AltGr, and some keyboards need that for a question mark.
  const altGr = event.getModifierState("AltGraph") || (ctrlKey && altKey);
  const chord = metaKey || (!altGr && (ctrlKey || altKey));
  if (!chord && /^[?؟？]$/.test(key)) return "?";
  if (chord || altGr) return "";
  // Turkish has an I with a dot and one without.
  if (/^[İı]$/.test(key)) return "i";
  if (/^[a-z]$/i.test(key)) return key.toLowerCase();
  // Keys of other scripts also bear the Latin letter that has their place on a US keyboard.
  const otherScript = /^(?!\p{Script=Latin})[\p{L}\p{M}]/u.test(key);
  return otherScript && /^Key[A-Z]$/.test(code) ? code[3].toLowerCase() : "";
}
