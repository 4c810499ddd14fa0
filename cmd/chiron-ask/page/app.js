// Wires the page: the question box, and which conversation is shown.

import { isFramed, watchAccount } from "./account.js";
import { Answer } from "./answer.js";
import { Conversation, Gone, session } from "./api.js";
import { byId, element, errorNotice } from "./painters/dom.js";
import { drawList, sayHowLong } from "./list.js";
import { offerStudies } from "./study.js";

/** @import { Status, Update } from "./api.js" */

/** How near the end, in pixels, the reader must be for the page to follow an answer. */
const followWithin = 120;

const reopenedNote = "A saved study, run again on today’s data with your own rights. No model took part.";

const box = /** @type {HTMLTextAreaElement} */ (byId("question"));
const form = /** @type {HTMLFormElement} */ (byId("form"));
const scroller = byId("scroller");

let conversation = new Conversation("");
/** Aborted when the person turns to another conversation. */
let shown = new AbortController();
/** @type {(() => void) | undefined} Set while a question is being answered. */
let stop;
/** The question being answered, which goes back in the box if the sign-in ends. */
let inHand = "";
/** Whose words are in the box. */
let typist = "";
let signedOut = false;

/** @param {(() => void) | undefined} how */
function setStop(how) {
  stop = how;
  const focused = document.activeElement;
  byId("send").hidden = Boolean(how);
  byId("stop").hidden = !how;
  if (document.hasFocus() && (focused === document.body || form.contains(focused))) box.focus();
}

/** @param {() => void} change */
function keepingUp(change) {
  const following = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < followWithin;
  change();
  if (following) scroller.scrollTop = scroller.scrollHeight;
}

/** @param {string} question */
function addExchange(question) {
  const answer = new Answer(conversation);
  byId("welcome").hidden = true;
  byId("log").append(element("article", {}, element("h2", { className: "question" }, question), answer.view));
  return answer;
}

const refreshList = () => drawList(conversation.id, () => go("", "replaceState"));

/**
 * Shows an answer as it arrives.
 * @param {string} question
 * @param {AsyncIterable<Update>} updates
 * @param {boolean} [reopened] True for a question of a saved study, which the person did not type.
 */
async function watch(question, updates, reopened) {
  const [answer, own, { signal }] = [addExchange(question), conversation, shown];
  let [begun, stopping] = [false, false];
  /** @type {Update} */
  let ending = {};
  const requestStop = () => own.stop().catch((error) => answer.view.append(errorNotice(error)));
  inHand = reopened ? "" : question;
  scroller.scrollTop = scroller.scrollHeight;
  byId("announcer").textContent = "Working.";
  setStop(() => {
    stopping = true;
    if (begun) requestStop();
  });
  try {
    for await (const update of updates) {
      if (!begun && stopping) requestStop();
      if (!begun) refreshList();
      [begun, ending] = [true, update];
      keepingUp(() => answer.apply(update));
    }
  } catch (error) {
    ending = { error: error instanceof Error ? error.message : String(error) };
    if (error instanceof Gone && !signal.aborted) {
      conversation = new Conversation("");
      history.replaceState(null, "", location.pathname);
      refreshList();
      ending.error += " Sending it again starts one, in which the model will not know the questions above.";
    }
  }
  keepingUp(() => answer.end(ending));
  if (signal.aborted) return;
  if (ending.error || ending.stopped) box.value ||= inHand; // ready to send again
  if (ending.error) session.dispatchEvent(new Event("doubt"));
  inHand = "";
  byId("announcer").textContent = answer.view.lastElementChild?.textContent ?? "";
  setStop(undefined);
}

/** @param {string} question */
function ask(question) {
  const [own, { signal }] = [conversation, shown];
  async function* updates() {
    if (!own.id) {
      await own.start();
      if (!signal.aborted) history.pushState(null, "", `#${own.id}`);
    }
    yield* own.ask(question, signal);
  }
  if (!stop) watch(question, updates());
}

/** Shows the conversation that the address names, or a new one. */
async function show() {
  shown.abort();
  shown = new AbortController();
  conversation = new Conversation(location.hash.slice(1));
  const { signal } = shown;
  inHand = "";
  setStop(undefined);
  setListOpen(false);
  byId("study-error").replaceChildren();
  byId("log").replaceChildren();
  byId("welcome").hidden = box.disabled || Boolean(conversation.id);
  if (signedOut) return;
  refreshList();
  try {
    const exchanges = conversation.id ? await conversation.transcript() : [];
    for (const [index, exchange] of exchanges.entries()) {
      if (signal.aborted) return;
      if (index === 0 && exchange.reopened) byId("log").append(element("p", { className: "note reopened" }, reopenedNote));
      if (!exchange.done) {
        await watch(exchange.question, conversation.follow(index, signal), exchange.reopened);
        continue;
      }
      const answer = addExchange(exchange.question);
      exchange.events.forEach((update) => answer.apply(update));
      answer.end(exchange);
    }
    scroller.scrollTop = scroller.scrollHeight;
  } catch (error) {
    if (signal.aborted) return;
    conversation = new Conversation("");
    byId("log").append(errorNotice(error));
  }
}

/**
 * @param {string} id
 * @param {"pushState" | "replaceState"} how
 */
function go(id, how) {
  if (id !== location.hash.slice(1)) history[how](null, "", id ? `#${id}` : location.pathname);
  show();
  box.focus();
}

/** The next person must not find the last one's draft, nor be sent to their conversation. */
function forgetPerson() {
  box.value = "";
  history.replaceState(null, "", location.pathname);
}

/** @param {boolean} open It matters only on a narrow screen, where the list covers the conversation. */
function setListOpen(open) {
  document.body.classList.toggle("listing", open);
  byId("show-list").ariaExpanded = String(open);
}

/**
 * Sets the page up for whoever is there now.
 * @param {Status} now
 */
function greet({ endpoint, model, setup, sign_in, person, keep_seconds }) {
  const ready = !setup && !sign_in;
  signedOut = Boolean(sign_in);
  box.value ||= inHand;
  if (person && person !== typist) [typist, box.value] = [person, ""];
  byId("setup-reason").textContent = setup ?? "";
  byId("setup").hidden = !setup;
  byId("endpoint").replaceChildren(
    ...(ready ? ["Questions and results go to ", element("b", {}, model), " at ", element("b", {}, endpoint)] : []),
  );
  for (const id of ["sidebar", "show-list", "reset"]) byId(id).hidden = signedOut;
  for (const id of ["conversations", "announcer", "report-title"]) byId(id).replaceChildren();
  box.disabled = !ready;
  byId("send").toggleAttribute("disabled", !ready);
  sayHowLong(keep_seconds ?? 0);
  show();
  if (!isFramed) box.focus();
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const question = box.value.trim();
  if (stop || !question) return;
  box.value = "";
  ask(question);
});
// Ask and Stop take each other's place, so the second click of a double one would undo the first.
byId("send").addEventListener("click", (event) => event.detail > 1 && event.preventDefault());
byId("stop").addEventListener("click", (event) => event.detail > 1 || stop?.());
box.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  form.requestSubmit();
});
document.addEventListener("keydown", (event) => {
  if (event.key === "Escape" && !event.isComposing && !event.defaultPrevented) stop?.();
});
for (const example of byId("examples").children) {
  example.addEventListener("click", () => ask(example.textContent ?? ""));
}
byId("reset").addEventListener("click", () => go("", "pushState"));
byId("show-list").addEventListener("click", () => setListOpen(!document.body.classList.contains("listing")));
byId("conversations").addEventListener("click", (event) => event.target instanceof HTMLAnchorElement && setListOpen(false));
window.addEventListener("hashchange", show);
offerStudies(() => conversation, (id) => go(id, "pushState"));

if (location.hash === "#close") {
  history.replaceState(null, "", location.pathname);
  window.close();
}
watchAccount(greet, forgetPerson, () => box.value !== "");
