// Finding what a template has put in the page.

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
 * A copy of what the server has put in a `<template>`.
 * @param {string} selector
 */
export const fromTemplate = (selector) =>
  find("*", /** @type {HTMLTemplateElement} */ (find(selector)).content).cloneNode(true);
