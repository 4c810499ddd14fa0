// The list of conversations, in which each can be opened, renamed and deleted.

import { Conversation, conversations } from "./api.js";
import { actionButton, byId, element, errorNotice } from "./painters/dom.js";

/** @import { Summary } from "./api.js" */

/** Counts requests for the list, so that a slow one does not overwrite a later. */
let latest = 0;

/**
 * @param {string} current
 * @param {() => void} onCurrentDeleted
 */
export async function drawList(current, onCurrentDeleted) {
  const own = ++latest;
  const redraw = () => drawList(current, onCurrentDeleted);
  const items = await conversations().then(
    (list) => list.map((summary) => drawItem(summary, summary.id === current, redraw, summary.id === current ? onCurrentDeleted : redraw)),
    (error) => [element("li", {}, errorNotice(error))],
  );
  if (own === latest) byId("conversations").replaceChildren(...items);
}

/**
 * @param {Summary} summary
 * @param {boolean} isCurrent
 * @param {() => unknown} redraw
 * @param {() => unknown} onDeleted
 */
function drawItem({ id, title }, isCurrent, redraw, onDeleted) {
  const conversation = new Conversation(id);
  const link = element("a", { href: `#${id}`, title, ariaCurrent: isCurrent ? "page" : null }, title);
  const actions = element("div", { className: "actions" });
  const row = element("div", { className: "entry" }, link, actions);

  /** @param {...HTMLElement} buttons */
  const offer = (...buttons) => {
    actions.replaceChildren(...buttons);
    buttons[0].focus();
  };
  const restore = () => {
    row.replaceChildren(link, actions);
    offer(rename, remove);
  };
  const cancel = () => actionButton({}, "Cancel", restore);
  const rename = actionButton({ className: "rename", ariaLabel: `Rename “${title}”` }, "Rename", () => {
    const field = Object.assign(document.createElement("input"), { value: title, maxLength: 120, ariaLabel: "Title" });
    const save = actionButton({}, "Save", () => conversation.rename(field.value).then(redraw));
    field.addEventListener("keydown", (event) => {
      if (event.isComposing || (event.key !== "Enter" && event.key !== "Escape")) return;
      event.preventDefault();
      if (event.key === "Enter") save.click();
      else restore();
    });
    link.replaceWith(field);
    offer(save, cancel());
    field.focus();
    field.select();
  });
  const remove = actionButton({ className: "delete", ariaLabel: `Delete “${title}”` }, "Delete", () =>
    offer(cancel(), actionButton({ className: "danger" }, "Delete for good", () => conversation.forget().then(onDeleted))),
  );
  actions.append(rename, remove);
  return element("li", {}, row);
}

/** @param {number} seconds How long an unused conversation is kept. */
export function sayHowLong(seconds) {
  const [unit, length] = seconds >= 3600 && seconds % 3600 === 0 ? ["hour", 3600] : seconds >= 60 ? ["minute", 60] : ["second", 1];
  byId("keep").textContent = Math.round(seconds / length).toLocaleString("en", { style: "unit", unit, unitDisplay: "long" });
}
