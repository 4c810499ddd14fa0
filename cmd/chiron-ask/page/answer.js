// Draws one answer as its updates arrive.

import { drawCard } from "./card.js";
import { element, errorNotice, outwardLink } from "./dom.js";

/** @import { Call, Confirm, Conversation, ProseNode, Result, Update } from "./api.js" */

const proseTags = new Set("p h3 blockquote ul ol li hr br code pre table tr th td strong em".split(" "));

/**
 * @param {ProseNode} node
 * @returns {Node | string}
 */
function drawProse(node) {
  if (!node.tag) return node.text ?? "";
  const children = (node.children ?? []).map(drawProse);
  if (node.href) return outwardLink(node.href, ...children);
  if (node.tag === "mark") {
    return element("mark", { title: "No tool returned this figure." }, ...children, element("small", {}, " unchecked"));
  }
  const drawn = document.createElement(proseTags.has(node.tag) ? node.tag : "span");
  drawn.append(...children);
  return drawn;
}

/**
 * @param {string} title
 * @param {string} text
 */
const listing = (title, text) =>
  element("div", {}, element("h3", {}, title), element("pre", { tabIndex: 0, role: "group", ariaLabel: title }, text));

/**
 * @param {Element} chip
 * @param {"running" | "waiting" | "done" | "refused" | "stopped"} state
 */
function setState(chip, state) {
  chip.className = `chip ${state}`;
  chip.querySelector(".state")?.replaceChildren(state);
}

export class Answer {
  view = element("div", { className: "answer", ariaBusy: "true" });
  /** @type {Map<string, HTMLElement>} Each piece of prose and each chip, by id. */
  #parts = new Map();
  #conversation;

  /** @param {Conversation} conversation */
  constructor(conversation) {
    this.#conversation = conversation;
  }

  /** @param {Update} update */
  apply({ id, prose, call, confirm, result }) {
    const part = this.#parts.get(id) ?? this.#add(id, call);
    if (prose) part.replaceChildren(...prose.map(drawProse));
    if (confirm) this.#confirm(id, part, confirm);
    if (result) this.#finishCall(id, part, result);
  }

  /** @param {...Node} remarks Why the answer ended early, if it did. */
  end(...remarks) {
    this.view.querySelector(".confirm")?.remove();
    this.view.querySelectorAll(".chip.running, .chip.waiting").forEach((chip) => setState(chip, "stopped"));
    this.view.append(...remarks);
    this.view.ariaBusy = "false";
  }

  /**
   * @param {string} id
   * @param {Call} [call]
   */
  #add(id, call) {
    /** @type {HTMLElement} */
    let part = element("div", { className: "prose" });
    if (call) {
      const summary = element("summary", {}, element("code", {}, call.tool), " ", element("span", { className: "state" }));
      part = element("details", {}, summary, listing("Arguments", call.arguments));
      setState(part, "running");
    }
    this.#parts.set(id, part);
    this.view.append(part);
    return part;
  }

  /**
   * @param {string} id
   * @param {HTMLElement} chip
   * @param {Result} result
   */
  #finishCall(id, chip, { text, refusal, card }) {
    chip.append(listing("Result", text));
    setState(chip, refusal ? "refused" : "done");
    if (refusal) this.view.append(element("p", { className: "notice refusal" }, refusal));
    if (card) this.view.append(drawCard(id, card, this.#conversation));
  }

  /**
   * @param {string} id
   * @param {HTMLElement} chip
   * @param {Confirm} confirm
   */
  #confirm(id, chip, { dataset, description }) {
    /** @param {boolean} approved */
    const decide = (approved) => {
      panel.remove();
      setState(chip, "running");
      this.#conversation.decide(id, approved).catch((error) => this.view.append(errorNotice(error)));
    };
    const title = `Replace your workspace in ${dataset}?`;
    const panel = element(
      "section",
      { className: "card confirm", role: "alertdialog", ariaLabel: title, tabIndex: -1 },
      element("h3", {}, title),
      element("p", {}, "This deletes your current query and table in Chiron, with their history, and loads this cohort:"),
      element("p", { className: "description" }, description),
      element(
        "div",
        { className: "actions" },
        element("button", { type: "button", onclick: () => decide(false) }, "Keep my workspace"),
        element("button", { type: "button", className: "danger", onclick: () => decide(true) }, "Replace it"),
      ),
    );
    setState(chip, "waiting");
    this.view.append(panel);
    panel.focus(); // not a button, which a key meant for the question box would press
  }
}
