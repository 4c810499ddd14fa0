// Draws one answer as its updates arrive.

import { drawResult, offerOpen, showSaved } from "./card.js";
import { byId, element, errorNotice, outwardLink } from "./painters/dom.js";

/** @import { Call, Confirm, Conversation, Ending, ProseNode, Result, Update } from "./api.js" */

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
    return element("mark", { title: "No tool returned this figure, as it is used here." }, ...children, element("small", {}, " unchecked"));
  }
  const drawn = document.createElement(proseTags.has(node.tag) ? node.tag : "span");
  if (node.start !== undefined) drawn.setAttribute("start", String(node.start));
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

/** Seconds of waiting after which the page shows a clock. */
const clockAfter = 3;

export class Answer {
  #what = element("span", { role: "status" }, "Waiting for chiron-ask");
  #clock = element("span", { className: "clock", ariaHidden: "true" });
  #waiting = element("p", { className: "note pending" }, this.#what, this.#clock);
  #lastNews = Date.now();
  #ticker = setInterval(() => this.#tick(), 1000);

  view = element("div", { className: "answer", ariaBusy: "true" }, this.#waiting);
  /** @type {Map<string, HTMLElement>} Each piece of prose and each chip, by id. */
  #parts = new Map();
  /** @type {Map<string, HTMLElement>} */
  #cards = new Map();
  #conversation;

  /** @param {Conversation} conversation */
  constructor(conversation) {
    this.#conversation = conversation;
  }

  /** @param {Update} update */
  apply({ id, prose, call, confirm, decided, result, can_open, open_note, saved, withdrawn, notice, waiting }) {
    if (id || waiting) this.#lastNews = Date.now();
    if (waiting) this.#what.textContent = waiting;
    this.#tick();
    if (!id) return;
    if (notice) return this.#waiting.before(element("p", { className: "notice" }, notice));
    const part = this.#parts.get(id) ?? this.#add(id, call);
    const card = this.#cards.get(id);
    if (prose) part.replaceChildren(...prose.map(drawProse));
    if (confirm) this.#confirm(id, part, confirm);
    if (decided) this.#endConfirmation(part);
    if (result) this.#finishCall(id, part, result);
    if (can_open && card) offerOpen(card, () => this.#conversation.saveReport(id));
    if (open_note) card?.append(element("p", { className: "open-note" }, open_note));
    if (saved && card) showSaved(card, saved);
    if (withdrawn) {
      const draft = element("details", { className: "draft" }, element("summary", {}, "A first answer had unchecked figures, and was withdrawn"));
      part.replaceWith(draft);
      draft.append(part);
    }
  }

  /** @param {Ending} ending */
  end({ stopped, error }) {
    clearInterval(this.#ticker);
    this.#waiting.remove();
    this.view.querySelector(".confirm")?.remove();
    this.view.querySelectorAll(".chip.running, .chip.waiting").forEach((chip) => setState(chip, "stopped"));
    if (stopped) this.view.append(element("p", { className: "note" }, "Stopped."));
    if (error) this.view.append(errorNotice(error));
    this.view.ariaBusy = "false";
  }

  #tick() {
    const seconds = Math.floor((Date.now() - this.#lastNews) / 1000);
    this.#clock.textContent = seconds < clockAfter ? "" : ` · ${seconds} s`;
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
    this.#waiting.before(part);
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
    if (refusal) this.#waiting.before(element("p", { className: "notice refusal" }, refusal));
    if (!card) return;
    const drawn = drawResult(id, card, this.#conversation);
    this.#cards.set(id, drawn);
    this.#waiting.before(drawn);
  }

  /** @param {HTMLElement} chip */
  #endConfirmation(chip) {
    this.view.querySelector(".confirm")?.remove();
    if (chip.classList.contains("waiting")) setState(chip, "running");
  }

  /**
   * @param {string} id
   * @param {HTMLElement} chip
   * @param {Confirm} confirm
   */
  #confirm(id, chip, { dataset, description }) {
    /** @param {boolean} approved */
    const decide = (approved) => {
      this.#endConfirmation(chip);
      this.#conversation.decide(id, approved).catch((error) => this.view.append(errorNotice(error)));
    };
    const title = `Replace your workspace in ${dataset}?`;
    const panel = element(
      "section",
      { className: "card confirm", ariaLabel: title },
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
    // The focus stays where it is, since the person may be typing.
    this.#waiting.before(panel);
    byId("announcer").textContent = `${title} The buttons are just before the question box.`;
  }
}
