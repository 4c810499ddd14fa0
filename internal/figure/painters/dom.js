// Builds elements. A string only ever becomes a text node.

/** @typedef {Node | string | false | undefined} Child */

/** The height in pixels up to which a part is shown without scrolling. */
const tallestWhole = 1200;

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
 * A box that may scroll, and so must be reachable by keyboard. A line under it says when it hides something.
 * @param {string} ariaLabel
 * @param {Element} content
 */
export function scrollBox(ariaLabel, content) {
  const box = element("div", { className: "scroll", tabIndex: 0, role: "group", ariaLabel }, content);
  const sign = element("p", { className: "more", hidden: true });
  const watcher = new ResizeObserver(() =>
    requestAnimationFrame(() => {
      // Only a box that would fill several screens is given a height.
      box.classList.toggle("long", content.getBoundingClientRect().height > tallestWhole);
      const ways = [box.scrollHeight > box.clientHeight + 1 && "down ↓", box.scrollWidth > box.clientWidth + 1 && "sideways →"].filter(Boolean);
      sign.textContent = `There is more: scroll ${ways.join(" and ")}`;
      sign.hidden = !ways.length;
    }),
  );
  watcher.observe(box);
  watcher.observe(content);
  return element("div", {}, box, sign);
}

/** @param {unknown} error */
export const errorNotice = (error) =>
  element("p", { className: "notice error", role: "alert" }, error instanceof Error ? error.message : String(error));

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * A button that does one thing at a time, and shows why it failed.
 * @param {Partial<HTMLButtonElement>} properties
 * @param {string} label
 * @param {(button: HTMLButtonElement) => unknown} act
 */
export function actionButton(properties, label, act) {
  const button = element("button", { type: "button", ...properties }, label);
  /** @type {Element | undefined} */
  let failure;
  button.addEventListener("click", async (event) => {
    if (event.detail > 1) return; // the first click of a double one may have put this button under the pointer
    if (button.ariaDisabled) return; // unlike disabled, it keeps the focus
    button.ariaDisabled = "true";
    failure?.remove();
    try {
      await act(button);
    } catch (error) {
      failure = errorNotice(error);
      button.parentElement?.parentElement?.after(failure);
    }
    button.ariaDisabled = null;
  });
  return button;
}
