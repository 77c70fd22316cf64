// What this server offers, from the script that runs before any module.

/** @import { Deck, Option, Rules } from "./protocol.js" */

/**
 * @type {{
 *   decks: Deck[], rulebooks: string[], bots: string[], default_names: string[], options: Option[],
 *   presets: Record<string, Record<string, any>>,
 *   usual: Record<string, Record<string, Rules>>,
 *   barred: Record<string, Record<string, (string | boolean)[]>>,
 * }}
 */
export const offer = Reflect.get(globalThis, "drawfourOffer") ?? { decks: [], options: [] };

export const editions = () => offer.decks.map((deck) => deck.edition);

/**
 * Every option as the rulebook has it.
 * @param {{edition: string, rulebook: string}} game
 */
export const usualRules = ({ edition, rulebook }) => offer.usual[edition][rulebook];

/** @param {unknown} value */
export const isOn = (value) =>
  typeof value === "object" ? Object.keys(value ?? {}).length > 0 : !!value && value !== "off";

/**
 * Whether an edition has no place for an option's value.
 * @param {string} edition
 * @param {string} option
 * @param {unknown} value
 */
export const isBarred = (edition, option, value) =>
  offer.barred[edition][option]?.includes(typeof value === "string" ? value : isOn(value)) ?? true;
