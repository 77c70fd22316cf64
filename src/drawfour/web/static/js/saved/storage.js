// What this browser remembers. Storage may be full or forbidden, and the game must go on without.

import { FOLDER } from "../net/server.js";

/**
 * Each copy of the site writes under its own folder. The first one released did not, and nothing
 * says which copy those values belong to, so all read them until they have their own.
 */
const SHARED = "drawfour.";
const PREFIX = SHARED + FOLDER;

/** @param {string} key */
const stored = (key) => localStorage.getItem(PREFIX + key) ?? localStorage.getItem(SHARED + key);

/** What could not be stored, kept until the page goes. @type {Map<string, string | null>} */
const unstored = new Map();

/**
 * The stored value, or the fallback if there is none or it is of another type.
 * @template T
 * @param {string} key
 * @param {T} fallback
 * @returns {T}
 */
export function recall(key, fallback) {
  try {
    const text = unstored.has(key) ? unstored.get(key) : stored(key);
    const value = JSON.parse(text ?? "null");
    const alike =
      typeof value === typeof fallback && Array.isArray(value) === Array.isArray(fallback);
    return value !== null && (alike || fallback == null) ? value : fallback;
  } catch {
    return fallback;
  }
}

/**
 * Stores a JSON value; null forgets the key.
 * @param {string} key
 * @param {unknown} value
 * @returns {boolean} whether it will outlast this page
 */
export function remember(key, value) {
  const text = value == null ? null : JSON.stringify(value);
  try {
    if (text === null) localStorage.removeItem(PREFIX + key);
    if (stored(key) !== null || text !== null) localStorage.setItem(PREFIX + key, text ?? "null");
    unstored.delete(key);
    return true;
  } catch {
    unstored.set(key, text);
    return false;
  }
}

/** Forgets a key and leaves no trace of its value, for what a player deletes. @param {string} key */
export function wipe(key) {
  try {
    localStorage.removeItem(SHARED + key);
  } catch {
    // Storage is blocked, so it holds nothing.
  }
  remember(key, null);
}
