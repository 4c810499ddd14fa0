// Who is signed in, and how a tab learns that this has changed.

import { accessProblem, session, signOut, status } from "./api.js";
import { byId, errorNotice } from "./painters/dom.js";

/** @import { Status } from "./api.js" */

/** Milliseconds between looks at the session, which may have been ended at the identity provider. */
const lookEvery = 10_000;

export const isFramed = window.top !== window;
/** Reaches this page's other tabs, which share its cookie. */
const tabs = new BroadcastChannel(`chiron-ask ${location.pathname}`);

/**
 * Keeps the page in step with its session.
 * @param {(now: Status) => void} onChange Called at the start, and whenever somebody else, or nobody, is signed in.
 * @param {() => void} onSignOut Called in every tab when the person signs out.
 * @param {() => boolean} hasDraft
 */
export function watchAccount(onChange, onSignOut, hasDraft) {
  /** @type {Status | undefined} */
  let shown;
  /** Counts looks, so that a slow one does not overrule a later. */
  let latest = 0;

  /** @param {Status} now */
  function update(now) {
    if (shown && shown.person === now.person && shown.sign_in === now.sign_in) return;
    shown = now;
    session.person = now.person ?? "";
    drawAccount(now);
    onChange(now);
    if (now.person) tabs.postMessage("signed in");
  }

  /** @param {boolean} idle */
  async function look(idle) {
    const own = ++latest;
    try {
      const now = await status(idle);
      if (own === latest) update(now);
    } catch (error) {
      if (!shown) byId("log").replaceChildren(errorNotice(error));
    }
  }

  function signedOut() {
    latest++;
    update({ sign_in: true });
    onSignOut();
  }

  /**
   * A provider's page cannot be framed, and leaving this one would lose a typed
   * question, which is never stored. Both sign in through a window.
   */
  function signIn() {
    if (!isFramed && !hasDraft()) return location.assign(`auth/login?to=${encodeURIComponent(location.hash.slice(1))}`);
    window.open("auth/login?to=close", "chiron-ask-sign-in", "popup,width=520,height=680");
    byId("framed").hidden = false;
    const until = Date.now() + 600_000;
    const poll = setInterval(() => (shown?.person || Date.now() > until ? clearInterval(poll) : look(true)), 1000);
  }

  byId("sign-in").addEventListener("click", signIn);
  byId("sign-out").addEventListener("click", async () => {
    try {
      await signOut();
      tabs.postMessage("signed out");
      signedOut();
    } catch (error) {
      byId("log").append(errorNotice(error));
    }
  });
  tabs.addEventListener("message", ({ data }) => (data === "signed out" ? signedOut() : look(true)));
  session.addEventListener("doubt", () => look(false));
  window.addEventListener("pageshow", (event) => event.persisted && look(false));
  document.addEventListener("visibilitychange", () => document.hidden || look(false));
  setInterval(() => shown?.person && look(true), lookEvery);
  look(false);
}

/** @param {Status} now */
async function drawAccount({ sign_in, user, person }) {
  byId("signin").hidden = !sign_in;
  byId("framed").hidden = true;
  byId("account").hidden = !user;
  byId("user").textContent = user ?? "";
  byId("access").hidden = true;
  if (!person) return;
  const problem = await accessProblem().catch(() => "");
  if (session.person !== person) return;
  byId("access").textContent = problem;
  byId("access").hidden = !problem;
}
