// What the chat page adds to a figure's card: its downloads, and "Open in Chiron".

import { save } from "./files.js";
import { drawCard, drawLink } from "./painters/card.js";
import { actionButton } from "./painters/dom.js";

/** @import { Conversation } from "./api.js" */
/** @import { Figure, Link } from "./painters/figure.js" */

/**
 * @param {string} id
 * @param {Figure} figure
 * @param {Conversation} conversation
 */
export const drawResult = (id, figure, conversation) =>
  drawCard(figure, {
    csv: async ({ file }) => save(await conversation.csv(id, file), `${file}.csv`),
    svg: (text, name) => save(new Blob([text], { type: "image/svg+xml" }), name),
  });

/**
 * @param {Element} card
 * @param {() => Promise<Link>} saveReport
 */
export function offerOpen(card, saveReport) {
  const open = actionButton({ className: "open", title: "Saves a private report, and links to it" }, "Open in Chiron", async (button) => {
    const link = drawLink(await saveReport());
    button.replaceWith(link);
    link.focus();
  });
  card.querySelector(".summary > .actions")?.append(open);
}

/**
 * Puts the link to a report that has been saved in place of the button.
 * @param {Element} card
 * @param {Link} link
 */
export const showSaved = (card, link) => card.querySelector(".open")?.replaceWith(drawLink(link));
