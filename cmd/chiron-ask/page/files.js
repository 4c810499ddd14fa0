// Saves files from the page.

import { element } from "./painters/dom.js";

/**
 * @param {Blob} content
 * @param {string} download The file's name.
 */
export function save(content, download) {
  const href = URL.createObjectURL(content);
  element("a", { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
