/** What all the drawings share: a few SVG builders, and the element that shows the result. */

/**
 * A filled path.
 * @param {string} d
 */
export const solid = (d) => `<path d="${d}" fill="currentColor"/>`;

/**
 * A line with round ends.
 * @param {string} d
 * @param {number} width
 */
export const line = (d, width) => `<path d="${d}" stroke="currentColor" stroke-width="${width}"/>`;

/**
 * A filled path, grown by a line that rounds its corners.
 * @param {string} d
 * @param {number} width
 */
export const plump = (d, width) =>
  `<path d="${d}" fill="currentColor" stroke="currentColor" stroke-width="${width}"/>`;

/**
 * Path data for a circle.
 * @param {number} x
 * @param {number} y
 * @param {number} r
 */
export const circle = (x, y, r) => oval(x, y, r, r);

/**
 * Path data for an ellipse.
 * @param {number} x
 * @param {number} y
 * @param {number} rx
 * @param {number} ry
 */
export const oval = (x, y, rx, ry) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0Z`;

/**
 * Path data for a rectangle with round corners.
 * @param {number} x
 * @param {number} y
 * @param {number} width
 * @param {number} height
 * @param {number} r
 */
export function box(x, y, width, height, r) {
  const [across, down, arc] = [width - 2 * r, height - 2 * r, `a${r} ${r} 0 0 1 `];
  return `M${x + r} ${y}h${across}${arc}${r} ${r}v${down}${arc}${-r} ${r}h${-across}${arc}${-r} ${-r}v${-down}${arc}${r} ${-r}Z`;
}

/**
 * Path data for a burst.
 * @param {number} points
 * @param {number} outer
 * @param {number} inner
 */
export function burst(points, outer, inner) {
  const corners = Array.from({ length: points * 2 }, (_, i) => {
    const [angle, r] = [(i * Math.PI) / points, i % 2 ? inner : outer];
    return `${(r * Math.sin(angle)).toFixed(1)} ${(-r * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${corners.join("L")}Z`;
}

export const SPARKLE = "M0-10Q1-1 9 0Q1 1 0 10Q-1 1-9 0Q-1-1 0-10Z";

/** @param {string} color A token's name or a hex value. */
const tone = (color) => (color.startsWith("#") ? `color="${color}"` : `class="ink-${color}"`);

/**
 * Colors a drawing.
 * @param {string} color
 * @param {...string} parts
 */
export const paint = (color, ...parts) => `<g ${tone(color)}>${parts.join("")}</g>`;

/**
 * A colored area.
 * @param {string} color
 * @param {string} d
 */
export const patch = (color, d) => `<path d="${d}" ${tone(color)} fill="currentColor"/>`;

const INK = "#1d1033";

/**
 * A colored area with an ink outline.
 * @param {string} color
 * @param {string} d
 */
export const inked = (color, d, width = 2.4) =>
  `<path d="${d}" ${tone(color)} fill="currentColor" stroke="${INK}" stroke-width="${width}"/>`;

/**
 * A thick colored line with an ink outline.
 * @param {string} color
 * @param {string} d
 * @param {number} width
 */
export const limb = (color, d, width) =>
  paint(INK, line(d, width + 4.6)) + paint(color, line(d, width));

/**
 * Light from above on whatever lies under this outline: `round` for a ball, `sheen` for a card,
 * `glow` for a spot of light.
 * @param {"round" | "sheen" | "glow"} kind
 * @param {string} d
 */
export const light = (kind, d) => `<path d="${d}" fill="url(#light-${kind})"/>`;

const LIGHTS = `<radialGradient id="light-round" cx=".44" cy=".3" r=".66"><stop stop-color="#fff" stop-opacity=".16"/><stop offset=".9" stop-color="#fff" stop-opacity="0"/><stop offset=".93" stop-color="#3a1070" stop-opacity=".2"/></radialGradient>
<linearGradient id="light-sheen" x2=".35" y2="1"><stop stop-color="#fff" stop-opacity=".14"/><stop offset=".4" stop-color="#fff" stop-opacity="0"/><stop offset=".6" stop-color="#701" stop-opacity="0"/><stop offset="1" stop-color="#701" stop-opacity=".14"/></linearGradient>
<radialGradient id="light-glow"><stop stop-color="#fff" stop-opacity=".55"/><stop offset="1" stop-color="#fff" stop-opacity="0"/></radialGradient>`;

// Every drawing in the page refers to these. Inside a hidden one they would stop working for all.
document.documentElement.insertAdjacentHTML(
  "beforeend",
  `<svg class="art-lights" aria-hidden="true">${LIGHTS}</svg>`,
);

/**
 * A part that a style sheet moves or hides.
 * @param {string} name
 * @param {...string} parts
 */
export const part = (name, ...parts) => `<g class="${name}">${parts.join("")}</g>`;

/**
 * The left half of something, with its mirror image.
 * @param {...string} half
 */
export const both = (...half) => `${half.join("")}<g transform="scale(-1 1)">${half.join("")}</g>`;

/**
 * @param {number} count
 * @param {(index: number) => string} draw
 */
export const times = (count, draw) => Array.from({ length: count }, (_, i) => draw(i)).join("");

/**
 * Moves a drawing's origin to (x, y), scaled and turned about it.
 * @param {string} drawing
 * @param {number} x
 * @param {number} y
 */
export const place = (drawing, x, y, scale = 1, degrees = 0) =>
  `<g transform="translate(${x} ${y}) scale(${scale}) rotate(${degrees})">${drawing}</g>`;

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
/** @type {Record<string, string>} */
const inks = {};

/** @param {string} name */
function inkOf(name) {
  inks[name] ??= getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
  return inks[name];
}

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
    const colored = drawing.replace(/class="ink-(\w+)"/g, (_, name) => `color="${inkOf(name)}"`);
    const whole = svg(viewBox, (drawing.includes("url(") ? LIGHTS : "") + colored);
    image = new Image();
    image.src = `data:image/svg+xml,${whole.replaceAll('"', "'").replaceAll("#", "%23")}`;
    images.set(drawing, image);
    image.onload = function () {
      // Otherwise a picture is styled and laid out only in the frame that first shows it.
      scratch?.drawImage(/** @type {HTMLImageElement} */ (this), 0, 0, 1, 1);
    };
  }
  return `<img class="art ${names}" alt="" src="${image.src}">`;
}

/** For work ahead of time, which must not hold up a frame. Safari cannot say when it is idle. */
export const idle = () =>
  new Promise((resolve) => globalThis.requestIdleCallback?.(resolve) ?? setTimeout(resolve, 20));

/**
 * Defines an element that shows `draw(...values of its attributes)`, made by `svg` or `still`.
 * A drawing is parsed once and cloned from then on. `draw` must never copy a value it has not
 * checked into the markup.
 * @param {string} tag
 * @param {string[]} attributes
 * @param {(...values: (string | null)[]) => string} draw
 * @returns {{redraw: () => void, prepare: (...values: (string | null)[]) => unknown}} `redraw` is for
 *   when `draw` would now answer differently, and `prepare` parses a drawing ahead of its use.
 */
export function defineArt(tag, attributes, draw) {
  /** @type {Map<string, DocumentFragment>} */
  const parsed = new Map();

  /** @param {...(string | null)} values */
  function prepare(...values) {
    const key = JSON.stringify(values);
    let drawing = parsed.get(key);
    if (!drawing) {
      const template = document.createElement("template");
      template.innerHTML = draw(...values);
      drawing = template.content;
      parsed.set(key, drawing);
    }
    return drawing;
  }

  class Art extends HTMLElement {
    static observedAttributes = attributes;
    /** @type {DocumentFragment | undefined} */
    #shown;

    connectedCallback() {
      this.#show();
    }

    attributeChangedCallback() {
      // Once all have changed: a new face with the old side would be a drawing that nobody sees.
      if (this.#shown) queueMicrotask(() => this.#show());
    }

    #show() {
      const drawing = prepare(...attributes.map((name) => this.getAttribute(name)));
      if (drawing !== this.#shown) this.replaceChildren(drawing.cloneNode(true));
      this.#shown = drawing;
    }
  }

  customElements.define(tag, Art);
  function redraw() {
    parsed.clear();
    for (const element of document.querySelectorAll(tag)) {
      if (element instanceof Art) element.connectedCallback();
    }
  }
  return { redraw, prepare };
}
