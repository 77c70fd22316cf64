/** Puts drawings in the page: as SVG, as images, and as elements that follow their attributes. */

const LIGHTS = `<radialGradient id="light-round" cx=".44" cy=".3" r=".66"><stop stop-color="#fff" stop-opacity=".16"/><stop offset=".9" stop-color="#fff" stop-opacity="0"/><stop offset=".93" stop-color="#3a1070" stop-opacity=".2"/></radialGradient>
<linearGradient id="light-sheen" x2=".35" y2="1"><stop stop-color="#fff" stop-opacity=".14"/><stop offset=".4" stop-color="#fff" stop-opacity="0"/><stop offset=".6" stop-color="#701" stop-opacity="0"/><stop offset="1" stop-color="#701" stop-opacity=".14"/></linearGradient>
<radialGradient id="light-glow"><stop stop-color="#fff" stop-opacity=".55"/><stop offset="1" stop-color="#fff" stop-opacity="0"/></radialGradient>`;

// Every drawing in the page refers to these. Inside a hidden one they would stop working for all.
document.documentElement.insertAdjacentHTML(
  "beforeend",
  `<svg class="art-lights" aria-hidden="true">${LIGHTS}</svg>`,
);

/**
 * Looks up a name that came from an attribute, which may be anything, even "constructor".
 * @template T
 * @param {Record<string, T>} table
 * @param {string | null} name
 */
export const pick = (table, name) =>
  name !== null && Object.hasOwn(table, name) ? table[name] : undefined;

/** @type {(viewBox: string, drawing: string, names?: string) => string} */
export const svg = (viewBox, drawing, names = "") =>
  `<svg xmlns="http://www.w3.org/2000/svg" class="art ${names}" viewBox="${viewBox}" aria-hidden="true" fill="none" stroke-linecap="round" stroke-linejoin="round">${drawing}</svg>`;

/** @type {Map<string, HTMLImageElement>} Held, so that the browser keeps each one ready. */
const images = new Map();
const scratch = Object.assign(document.createElement("canvas"), { width: 1, height: 1 }).getContext(
  "2d",
);
/** An image cannot reach the page's tokens. @type {Record<string, string>} */
const inks = {};

/** @type {(_: string, token: string) => string} */
const inkOf = (_, token) =>
  (inks[token] ??= getComputedStyle(document.documentElement).getPropertyValue(token));

/**
 * A drawing as one `<img>`, which costs a page far less than its many parts would.
 * One with text stays as it is, since an image cannot reach the page's fonts.
 * @param {string} viewBox
 * @param {string} drawing
 */
export function still(viewBox, drawing, names = "") {
  if (drawing.includes("<text")) return svg(viewBox, drawing, names);
  let image = images.get(drawing);
  if (!image) {
    const colored = drawing.replace(/var\((--\w+)\)/g, inkOf);
    const whole = svg(viewBox, (drawing.includes("url(") ? LIGHTS : "") + colored);
    image = new Image();
    image.src = `data:image/svg+xml,${whole.replaceAll('"', "'").replaceAll("#", "%23")}`;
    images.set(drawing, image);
    // Otherwise a picture is styled and laid out only in the frame that first shows it.
    image.onload = () => image && scratch?.drawImage(image, 0, 0, 1, 1);
  }
  return `<img class="art ${names}" alt="" src="${image.src}">`;
}

/** For work ahead of time, which must not hold up a frame. Safari cannot say when it is idle. */
export const idle = () =>
  new Promise((resolve) => globalThis.requestIdleCallback?.(resolve) ?? setTimeout(resolve, 20));

/**
 * Defines an element that shows `draw(...values of its attributes)`, made by `svg` or `still`.
 * A drawing is parsed once and cloned from then on. `draw` must never copy a value it has not
 * checked into the markup. If it must fetch something first, it gives a promise, and is asked again.
 * @param {string} tag
 * @param {string[]} attributes
 * @param {(...values: (string | null)[]) => string | Promise<unknown>} draw
 */
export function defineArt(tag, attributes, draw) {
  /** @type {Map<string, DocumentFragment>} */
  const parsed = new Map();

  /** Parses a drawing, also ahead of its use. @param {...(string | null)} values */
  function prepare(...values) {
    const key = JSON.stringify(values);
    const drawing = parsed.get(key) ?? draw(...values);
    if (typeof drawing !== "string") return drawing;
    const { content } = Object.assign(document.createElement("template"), { innerHTML: drawing });
    parsed.set(key, content);
    return content;
  }

  class Art extends HTMLElement {
    static observedAttributes = attributes;
    /** @type {DocumentFragment | undefined} */
    #shown;

    connectedCallback() {
      const drawing = prepare(...attributes.map((name) => this.getAttribute(name)));
      if (drawing instanceof Promise) return void drawing.then(() => this.connectedCallback());
      if (drawing !== this.#shown) this.replaceChildren(drawing.cloneNode(true));
      this.#shown = drawing;
    }

    attributeChangedCallback() {
      // Once all have changed: a new face with the old side would be a drawing that nobody sees.
      if (this.#shown) queueMicrotask(() => this.connectedCallback());
    }
  }

  /** For when `draw` would now answer differently. */
  function redraw() {
    parsed.clear();
    for (const element of document.querySelectorAll(tag)) {
      if (element instanceof Art) element.connectedCallback();
    }
  }
  customElements.define(tag, Art);
  return { redraw, prepare };
}
