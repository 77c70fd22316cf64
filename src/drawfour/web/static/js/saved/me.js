// This browser's profile. Its name may be changed on another device, and must not be changed back.

import { request } from "../net/api.js";
import { t } from "../words/i18n.js";
import { recall, remember } from "./storage.js";

/** @import { Profile } from "../net/protocol.js" */

/** The names that the profile is known to have had, any of which a name box may have been given. */
const known = new Set([recall("profile_name", "") || recall("name", "")]);

/**
 * The `profile` of a request for a seat. Only a name or face that was chosen here changes it.
 * @param {string} [name] as it stands in the name box, if there is one
 * @param {boolean} [picked] whether the face was picked to keep
 */
export function asProfile(name, picked = false) {
  remember("profile_name", name || [...known].at(-1) || t("Player"));
  return { rename: Boolean(name) && !known.has(name ?? ""), keep_look: !picked };
}

/** @param {Profile} profile as the server has it now */
export function noteProfile({ name, look }) {
  remember("look", look);
  known.add(name);
  remember("profile_name", name);
  // The stand-in for a name is not worth offering in a name box.
  if (name !== t("Player")) remember("name", name);
}

/**
 * Who sits at that table for this browser's profile. A seat that was moved here may be another's.
 * @param {string} code
 * @returns {Promise<number | null>}
 */
export const ownPlayer = async (code) => (await request(`/api/tables/${code}/profile`)).player;

/** @returns {Promise<Profile | null>} without a request, if this browser has never asked for one */
export async function myProfile() {
  if (!recall("profile_name", "")) return null;
  try {
    const profile = await request("/api/profile");
    noteProfile(profile);
    return profile;
  } catch (/** @type {any} */ error) {
    if (error.code === "no_profile") remember("profile_name", null);
    return null;
  }
}
