// Wires the page: the question box, Stop, and the conversation.

import { Answer } from "./answer.js";
import { Conversation, status } from "./api.js";
import { element, errorNotice } from "./dom.js";

/** How near the end, in pixels, the reader must be for the page to follow an answer. */
const followWithin = 120;

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const box = /** @type {HTMLTextAreaElement} */ (byId("question"));
const form = /** @type {HTMLFormElement} */ (byId("form"));
const scroller = byId("scroller");

let conversation = new Conversation();
/** @type {AbortController | undefined} Set while a question is being answered. */
let running;

/** @param {AbortController | undefined} controller */
function setRunning(controller) {
  running = controller;
  const focused = document.activeElement;
  byId("send").hidden = Boolean(controller);
  byId("stop").hidden = !controller;
  if (document.hasFocus() && (focused === document.body || form.contains(focused))) box.focus();
}

/** @param {() => void} change */
function keepingUp(change) {
  const following = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < followWithin;
  change();
  if (following) scroller.scrollTop = scroller.scrollHeight;
}

/** @param {string} question */
async function ask(question) {
  const controller = new AbortController();
  const answer = new Answer(conversation);
  byId("welcome").hidden = true;
  byId("reset").hidden = false;
  byId("log").append(element("article", {}, element("h2", { className: "question" }, question), answer.view));
  scroller.scrollTop = scroller.scrollHeight;
  byId("announcer").textContent = "Working.";
  setRunning(controller);
  try {
    for await (const update of conversation.ask(question, controller.signal)) keepingUp(() => answer.apply(update));
    answer.end();
  } catch (error) {
    const stopped = controller.signal.aborted;
    keepingUp(() => answer.end(stopped ? element("p", { className: "note" }, "Stopped.") : errorNotice(error)));
    if (!stopped) box.value ||= question; // ready to send again
  }
  byId("announcer").textContent = answer.view.lastElementChild?.textContent ?? "";
  setRunning(undefined);
}

function reset() {
  running?.abort();
  conversation.forget();
  conversation = new Conversation();
  byId("log").replaceChildren();
  byId("welcome").hidden = box.disabled;
  byId("reset").hidden = true;
  box.focus();
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const question = box.value.trim();
  if (running || !question) return;
  box.value = "";
  ask(question);
});
box.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  form.requestSubmit();
});
document.addEventListener("keydown", (event) => {
  if (event.key === "Escape" && !event.isComposing) running?.abort();
});
byId("stop").addEventListener("click", () => running?.abort());
byId("reset").addEventListener("click", reset);
window.addEventListener("pagehide", reset);
for (const example of byId("examples").children) {
  example.addEventListener("click", () => ask(example.textContent ?? ""));
}

try {
  const { endpoint, model, setup } = await status();
  if (setup) {
    byId("setup-reason").textContent = setup;
    byId("setup").hidden = false;
  } else {
    byId("endpoint").append("Questions and results go to ", element("b", {}, model), " at ", element("b", {}, endpoint));
    byId("welcome").hidden = box.disabled = false;
    byId("send").removeAttribute("disabled");
    if (window.top === window) box.focus();
  }
} catch (error) {
  byId("log").append(errorNotice(error));
}
