// The one way to draw state: describe the elements with `h`, and `draw` changes only what differs,
// so focus, typed text and running animations survive. Strings always become text nodes.

import { address } from "../net/server.js";

/** @typedef {Record<string, any>} Props */
/** @typedef {{tag: string, props: Props, children: Child[]}} Tree */
/** @typedef {Tree | Node | string | number | false | null | undefined | Children} Child */
/** @typedef {Child[]} Children */

const SVG = "http://www.w3.org/2000/svg";

/** @type {WeakMap<Element, Props>} */
const drawnProps = new WeakMap();
/** @type {WeakMap<Element, Map<unknown, ChildNode>>} */
const drawnChildren = new WeakMap();

/**
 * `h("button.button.primary", {class: {busy}, disabled: busy, onclick: deal}, "Deal")`.
 *
 * `key` tells the items of a list apart. `class` is a string or `{name: on}`, and `style` is
 * `{"--x": 1}`. `onNAME` listens, and `onmount` is given the element once it is in its parent.
 * `true` sets an empty attribute, and `false` and `null` none, but aria-* spells booleans out.
 * @param {string} tag with any classes that never change
 * @param {Props} [props]
 * @param {...Child} children a DOM node is put in as it is
 * @returns {Tree}
 */
export function h(tag, props = {}, ...children) {
  return { tag, props, children };
}

/**
 * Makes `root` hold the children. What others add to it later, such as a flying card, is left.
 * @param {Element} root
 * @param {...Child} children
 */
export function draw(root, ...children) {
  const focused = document.activeElement;
  /** @type {(() => void)[]} */
  const mounted = [];
  if (!drawnChildren.has(root)) root.replaceChildren();
  drawChildren(root, children, mounted);
  // An element loses the focus when it is moved.
  if (focused instanceof HTMLElement && focused.isConnected && focused !== document.activeElement) {
    focused.focus({ preventScroll: true });
  }
  for (const tell of mounted) tell();
}

/**
 * Each child under its identity: its key or else its place, so that a gap shifts nothing.
 * @param {Child[]} children
 * @returns {[unknown, Tree | Node | string][]}
 */
function identified(children, path = "") {
  return children.flatMap((child, index) => {
    const place = `${path}${index}.`;
    if (Array.isArray(child)) return identified(child, place);
    if (child === false || child == null || child === "") return [];
    if (typeof child !== "object") return [[place, String(child)]];
    if (child instanceof Node) return [[child, child]];
    return [[`${child.tag} ${"key" in child.props ? path + child.props.key : place}`, child]];
  });
}

/**
 * @param {Element} parent
 * @param {Child[]} children
 * @param {(() => void)[]} mounted
 */
function drawChildren(parent, children, mounted) {
  const before = drawnChildren.get(parent) ?? new Map();
  /** @type {Map<unknown, ChildNode>} */
  const after = new Map();
  for (let [id, child] of identified(children)) {
    while (after.has(id) && typeof id === "string") id += "'";
    after.set(id, drawNode(parent, before.get(id), child, mounted));
  }
  for (const [id, node] of before) if (!after.has(id) && node.parentNode === parent) node.remove();
  const own = new Set(after.values());
  let next = parent.firstChild;
  for (const node of own) {
    while (next && !own.has(next)) next = next.nextSibling;
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
  drawnChildren.set(parent, after);
}

/**
 * @param {Element} parent
 * @param {any} node what stood for this child last time
 * @param {Tree | Node | string} child
 * @param {(() => void)[]} mounted
 */
function drawNode(parent, node, child, mounted) {
  if (child instanceof Node) return child;
  if (typeof child === "string") {
    if (node && node.data !== child) node.data = child;
    return node ?? new Text(child);
  }
  if (!node) {
    const [name, ...classes] = child.tag.split(".");
    const svg = name === "svg" || parent.namespaceURI === SVG;
    node = svg ? document.createElementNS(SVG, name) : document.createElement(name);
    if (classes.length) node.classList.add(...classes);
    if (child.props.onmount) mounted.push(() => child.props.onmount(node));
  }
  drawChildren(node, child.children, mounted);
  drawProps(node, child.props);
  return node;
}

/** @param {string | Record<string, unknown> | false | null} [value] */
function classNames(value) {
  if (typeof value === "string") return value.split(" ").filter(Boolean);
  return Object.entries(value || {}).flatMap(([name, on]) => (on ? [name] : []));
}

/** @param {Event} event */
function dispatch(event) {
  drawnProps.get(/** @type {Element} */ (event.currentTarget))?.[`on${event.type}`]?.(event);
}

/**
 * @param {any} element
 * @param {Props} props
 */
function drawProps(element, props) {
  const before = drawnProps.get(element) ?? {};
  drawnProps.set(element, props);
  for (const name of Object.keys({ ...before, ...props })) {
    const [was, value] = [before[name], props[name]];
    if (name === "checked") element.checked = Boolean(value);
    else if (name === "value" && /^(input|select|textarea)$/.test(element.localName)) {
      const typing = value === was && element.matches("input:focus, textarea:focus");
      if (!typing && element.value !== String(value ?? "")) element.value = value ?? "";
    } else if (value === was || name === "key" || name === "onmount") continue;
    else if (name.startsWith("on")) element.addEventListener(name.slice(2), dispatch);
    else if (name === "class") {
      const [old, now] = [classNames(was), classNames(value)];
      for (const each of old) if (!now.includes(each)) element.classList.remove(each);
      for (const each of now) if (!old.includes(each)) element.classList.add(each);
    } else if (name === "style") {
      for (const each of Object.keys({ ...was, ...value })) {
        if (was?.[each] !== value?.[each]) element.style.setProperty(each, value?.[each] ?? "");
      }
    } else if (typeof value === "boolean" && !name.startsWith("aria-")) {
      element.toggleAttribute(name, value);
    } else if (value == null) element.removeAttribute(name);
    else element.setAttribute(name, name === "href" ? address(value) : value);
  }
}
