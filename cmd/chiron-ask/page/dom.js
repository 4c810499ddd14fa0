// Builds elements. A string only ever becomes a text node.

/** @typedef {Node | string | false | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...Child} children
 */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  for (const child of children) {
    if (child) made.append(child);
  }
  return made;
}

/**
 * @param {string} href
 * @param {...Child} children
 */
export const outwardLink = (href, ...children) => element("a", { href, target: "_blank", rel: "noreferrer" }, ...children);

/**
 * A box that scrolls, and so must be reachable by keyboard.
 * @param {string} ariaLabel
 * @param {Node} content
 */
export const scrollBox = (ariaLabel, content) =>
  element("div", { className: "scroll", tabIndex: 0, role: "group", ariaLabel }, content);

/** @param {unknown} error */
export const errorNotice = (error) =>
  element("p", { className: "notice error", role: "alert" }, error instanceof Error ? error.message : String(error));
