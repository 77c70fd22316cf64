// What a character may remark on. Only what everyone saw is read, so no line gives a card away.

/** @import { GameEvent, View } from "../net/protocol.js" */

/** A stack of so many cards is more than any one card of the usual deck. */
const BIG = 6;

/** What an event is called, and the seat that it is about. @param {GameEvent} event @returns {[string, number?]} */
function named(event) {
  if (event.type === "flip") return [event.side];
  if (event.type === "catch") return ["caught", event.target];
  if (event.type === "challenge") return [event.bluff ? "bluff" : "honest", event.target];
  if (event.type === "penalty") return [event.count >= BIG ? "big" : "", event.by];
  if (event.type === "press") return [event.fired ? "fired" : "click", event.seat];
  if (event.type === "out") return [event.knocked_out ? "out" : "", event.seat];
  if (event.type === "draw") {
    return [event.count > 1 && ["penalty", "effect"].includes(event.why) ? "hit" : "", event.seat];
  }
  if (event.type !== "play") return [event.type, "seat" in event ? event.seat : undefined];
  if (event.jump_in || event.deflect) return [event.jump_in ? "jump_in" : "deflect", event.seat];
  const wish = event.face.startsWith("wild") && event.color;
  return [wish || (event.face.includes("skip") ? "skip" : ""), event.seat];
}

/**
 * The cue of an event, as in cast.toml, and whether a line on it is true of a later view.
 * @param {GameEvent} event
 * @param {number} speaker
 * @param {number | null} you
 */
export function cueOf(event, speaker, you) {
  const [name, seat] = named(event);
  const whose = seat === speaker ? "i_" : seat === you ? "you_" : "";
  /** @param {View} view */
  const holds = ({ counts, side }) =>
    name === "uno" ? counts[seat ?? 0] === 1 : event.type !== "flip" || side === name;
  return { cue: whose + name, holds };
}
