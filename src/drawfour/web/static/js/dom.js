// Building elements. Strings always become text nodes, so a player's words stay text.

import { address } from "./server.js";

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {string | number | boolean | null | undefined | ((event: any) => unknown)} Attribute */

/**
 * `el("button", {class: "primary", disabled: busy, onclick: deal}, "Deal")`.
 *
 * A function is a listener. `true` sets an empty attribute, and `false`, `null` and `undefined`
 * set none, except that aria-* attributes spell booleans out.
 * @template {string} Tag
 * @param {Tag} tag
 * @param {Record<string, Attribute>} [attributes]
 * @param {...(Child | Child[])} children
 * @returns {Tag extends keyof HTMLElementTagNameMap ? HTMLElementTagNameMap[Tag] : HTMLElement}
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (typeof value === "boolean" && !name.startsWith("aria-")) {
      element.toggleAttribute(name, value);
    } else if (name === "href" && value) element.setAttribute(name, address(String(value)));
    else if (value != null) element.setAttribute(name, String(value));
  }
  fill(element, ...children);
  return /** @type {any} */ (element);
}

/**
 * Replaces an element's children, leaving out `false`, `null` and `undefined`.
 * @param {Element} element
 * @param {...(Child | Child[])} children
 */
export function fill(element, ...children) {
  const kept = children.flat().filter((child) => child !== false && child != null);
  element.replaceChildren(...kept.map((child) => (child instanceof Node ? child : String(child))));
}

/**
 * The element that a template is known to hold.
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} [root]
 * @returns {T}
 */
export function find(selector, root = document) {
  const element = root.querySelector(selector);
  if (!element) throw new Error(`The page has no ${selector}`);
  return /** @type {T} */ (element);
}

/**
 * @param {string} title
 * @param {...(Child | Child[])} content
 */
export const panel = (title, ...content) =>
  el("section", { class: "panel stack" }, el("h2", {}, title), ...content);

/**
 * A copy of what the server has put in a `<template>`.
 * @param {string} selector
 */
export const fromTemplate = (selector) =>
  find("*", /** @type {HTMLTemplateElement} */ (find(selector)).content).cloneNode(true);
