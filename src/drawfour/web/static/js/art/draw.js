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
export const circle = (x, y, r) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0Z`;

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

/**
 * Colors a drawing, with the name of a theme color or a hex value.
 * @param {string} color
 * @param {...string} parts
 */
export const paint = (color, ...parts) =>
  `<g ${color.startsWith("#") ? `color="${color}"` : `class="ink-${color}"`}>${parts.join("")}</g>`;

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

/**
 * Defines an element that shows `draw(...values of its attributes)`, hidden from screen readers.
 * A drawing is parsed once and cloned from then on. `draw` must never copy a value it has not
 * checked into the markup.
 * @param {string} tag
 * @param {string} viewBox
 * @param {string[]} attributes
 * @param {(...values: (string | null)[]) => string} draw
 */
export function defineArt(tag, viewBox, attributes, draw) {
  /** @type {Map<string, DocumentFragment>} */
  const parsed = new Map();

  class Art extends HTMLElement {
    static observedAttributes = attributes;
    #shown = "";

    connectedCallback() {
      this.#show();
    }

    attributeChangedCallback() {
      if (this.isConnected) this.#show();
    }

    #show() {
      const values = attributes.map((name) => this.getAttribute(name));
      const key = JSON.stringify(values);
      if (key === this.#shown) return;
      let drawing = parsed.get(key);
      if (!drawing) {
        const template = document.createElement("template");
        template.innerHTML = `<svg class="art" viewBox="${viewBox}" aria-hidden="true" fill="none" stroke-linecap="round" stroke-linejoin="round">${draw(...values)}</svg>`;
        drawing = template.content;
        parsed.set(key, drawing);
      }
      this.replaceChildren(drawing.cloneNode(true));
      this.#shown = key;
    }
  }

  customElements.define(tag, Art);
}
