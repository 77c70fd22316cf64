// Requests to the server's HTTP API.

import { remember } from "../saved/storage.js";
import { ask } from "./server.js";

const PATIENCE_MS = 15_000;

/**
 * Refused rules have many sentences that few visits need, so those are fetched when one is.
 * @param {import("./protocol.js").Refusal} error
 */
export async function worded(error) {
  const words =
    error.code === "bad_rules" && (await import("../words/rule-errors.js").catch(() => null));
  return words ? { ...error, message: words.ruleError(error.params ?? {}) } : error;
}

/**
 * GETs the path, or POSTs the body to it. Rejects with a Refusal.
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<any>}
 */
export async function request(path, body) {
  const post = body && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
  let response;
  let reply;
  try {
    response = await ask(path, { ...post, signal: AbortSignal.timeout(PATIENCE_MS) });
    reply = await response.json();
  } catch {
    throw { code: "offline" };
  }
  // The name was that of a profile which is no longer this device's.
  if (reply.code === "signed_out") for (const key of ["name", "profile_name"]) remember(key, null);
  if (!response.ok) throw await worded(reply);
  return reply;
}
