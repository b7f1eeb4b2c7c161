// Finds and makes the page's elements.

const SVG_TAGS = ["svg", "g", "path", "circle", "rect", "text"];

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page lacks #${id}`);
  return found;
}

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children Strings stay text.
 * @returns {HTMLElement | SVGElement}
 */
export function make(tag, attributes, ...children) {
  const made = SVG_TAGS.includes(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/**
 * Shows a message under the grid, in place of the last.
 * @param {(Node | string)[]} parts
 */
export function tell(...parts) {
  const message = element("message", HTMLElement);
  message.replaceChildren(...parts);
  message.scrollTop = 0;
}

/**
 * @param {number} count
 * @returns {number[]} 0 up to one less.
 */
export function range(count) {
  return [...Array(count).keys()];
}
