// Wires the page: sign-in, the question box, and which conversation is shown.

import { Answer } from "./answer.js";
import { Conversation, session, signOut, status } from "./api.js";
import { byId, element, errorNotice } from "./dom.js";
import { drawList, sayHowLong } from "./list.js";

/** @import { Update } from "./api.js" */

/** How near the end, in pixels, the reader must be for the page to follow an answer. */
const followWithin = 120;

const box = /** @type {HTMLTextAreaElement} */ (byId("question"));
const form = /** @type {HTMLFormElement} */ (byId("form"));
const scroller = byId("scroller");
const isFramed = window.top !== window;

let conversation = new Conversation("");
/** Aborted when the person turns to another conversation. */
let shown = new AbortController();
/** @type {(() => void) | undefined} Set while a question is being answered. */
let stop;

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
 */
async function watch(question, updates) {
  const [answer, own, { signal }] = [addExchange(question), conversation, shown];
  let [begun, stopping] = [false, false];
  /** @type {Update} */
  let ending = {};
  const requestStop = () => own.stop().catch((error) => answer.view.append(errorNotice(error)));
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
  }
  keepingUp(() => answer.end(ending));
  if (signal.aborted) return;
  if (ending.error || ending.stopped) box.value ||= question; // ready to send again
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
  setStop(undefined);
  setListOpen(false);
  byId("log").replaceChildren();
  byId("welcome").hidden = box.disabled || Boolean(conversation.id);
  if (box.disabled) return;
  refreshList();
  try {
    for (const exchange of conversation.id ? await conversation.transcript() : []) {
      if (signal.aborted) return;
      if (!exchange.done) return watch(exchange.question, conversation.follow(signal));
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

/** @param {boolean} open It matters only on a narrow screen, where the list covers the conversation. */
function setListOpen(open) {
  document.body.classList.toggle("listing", open);
  byId("show-list").ariaExpanded = String(open);
}

/** Sets the page up for whoever is there now. */
async function greet() {
  try {
    const { endpoint, model, setup, sign_in, user, keep_seconds } = await status();
    const ready = !setup && !sign_in;
    byId("setup-reason").textContent = setup ?? "";
    byId("setup").hidden = !setup;
    byId("signin").hidden = !sign_in;
    byId("account").hidden = !user;
    byId("user").textContent = user ?? "";
    byId("endpoint").replaceChildren(
      ...(ready ? ["Questions and results go to ", element("b", {}, model), " at ", element("b", {}, endpoint)] : []),
    );
    for (const id of ["sidebar", "show-list", "reset"]) byId(id).hidden = !ready;
    byId("conversations").replaceChildren();
    box.disabled = !ready;
    byId("send").toggleAttribute("disabled", !ready);
    sayHowLong(keep_seconds ?? 0);
    show();
    if (!isFramed) box.focus();
  } catch (error) {
    byId("log").replaceChildren(errorNotice(error));
  }
}

/** A provider's page cannot be framed, so a frame signs in through a window and waits for the cookie. */
function signIn() {
  if (!isFramed) return location.assign(`auth/login?to=${encodeURIComponent(location.hash.slice(1))}`);
  window.open("auth/login?to=close", "chiron-ask-sign-in", "popup,width=520,height=680");
  byId("framed").hidden = false;
  const until = Date.now() + 600_000;
  const poll = setInterval(async () => {
    const { user } = await status().catch(() => ({ user: undefined }));
    if (user || Date.now() > until) clearInterval(poll);
    if (user && box.disabled) greet();
  }, 1000);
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
byId("sign-in").addEventListener("click", signIn);
byId("sign-out").addEventListener("click", () => {
  box.value = "";
  signOut().then(greet, (error) => byId("log").append(errorNotice(error)));
});
session.addEventListener("signedout", greet);
window.addEventListener("hashchange", show);
window.addEventListener("pageshow", (event) => event.persisted && greet());

if (location.hash === "#close") {
  history.replaceState(null, "", location.pathname);
  window.close();
}
greet();
