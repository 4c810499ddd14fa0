// The calls to chiron-ask, and the shapes that it sends.

/** @import { Figure, Link } from "./painters/figure.js" */
/**
 * @typedef {{tag?: string, text?: string, href?: string, start?: number, children?: ProseNode[]}} ProseNode
 * @typedef {{tool: string, arguments: string}} Call
 * @typedef {{dataset: string, description: string}} Confirm
 * @typedef {{text: string, refusal?: string, card?: Figure}} Result
 * @typedef {{done?: boolean, stopped?: boolean, error?: string}} Ending
 * @typedef {Ending & {id?: string, prose?: ProseNode[], call?: Call, confirm?: Confirm, decided?: boolean, result?: Result,
 *   can_open?: boolean, open_note?: string, saved?: Link, withdrawn?: boolean, notice?: string, waiting?: string}} Update
 * @typedef {Ending & {question: string, events: Update[], reopened?: boolean}} Exchange
 * @typedef {{id: string, title: string}} Summary
 * @typedef {{endpoint?: string, model?: string, setup?: string, sign_in?: boolean, user?: string, person?: string,
 *   keep_seconds?: number}} Status
 */

/** Milliseconds after which chiron-ask is taken to be gone. It sends a line every ten seconds. */
const patience = 45_000;

/** Gets a "doubt" event when the sign-in may have ended. Its person is the one whom this tab shows. */
export const session = Object.assign(new EventTarget(), { person: "" });

/** A call about a conversation that chiron-ask no longer holds. */
export class Gone extends Error {}

/**
 * @param {string} method
 * @param {string} path
 * @param {object} [body] A file is sent as it is, and anything else as JSON.
 * @param {AbortSignal | null} [signal] Null waits for as long as chiron-ask does.
 */
async function send(method, path, body, signal = AbortSignal.timeout(patience)) {
  const headers = { "Chiron-Ask-Person": session.person };
  const response = await fetch(path, { method, headers, body: body instanceof Blob ? body : JSON.stringify(body), signal }).catch(() => {
    throw new Error("chiron-ask does not answer. Is it still running?");
  });
  if (response.status === 401) session.dispatchEvent(new Event("doubt"));
  if (!response.ok) {
    const body = await response.json().catch(() => ({}));
    const message = body.error ?? `chiron-ask answered with status ${response.status}.`;
    throw response.status === 404 ? new Gone(message) : new Error(message);
  }
  return response;
}

/**
 * @param {boolean} idle True if nobody is using the page, so that the sign-in is not renewed.
 * @returns {Promise<Status>}
 */
export const status = async (idle) => (await send("GET", idle ? "api/status?idle" : "api/status")).json();

/** @returns {Promise<string>} Why the person can use no dataset, or nothing. */
export const accessProblem = async () => (await (await send("GET", "api/access")).json()).problem;

/**
 * @param {Blob} file
 * @returns {Promise<string>} The id of the conversation in which it runs.
 */
export const openStudy = async (file) => (await (await send("POST", "api/studies", file)).json()).id;

export const signOut = () => send("POST", "auth/logout");

/** @returns {Promise<Summary[]>} */
export const conversations = async () => (await (await send("GET", "api/conversations")).json()).conversations;

/**
 * Yields an answer's updates. The last is its ending, or else this throws.
 * @param {(signal: AbortSignal) => Promise<Response>} open
 * @param {AbortSignal} leave
 * @returns {AsyncGenerator<Update>}
 */
async function* updates(open, leave) {
  const silence = new AbortController();
  const watch = () => setTimeout(() => silence.abort(), patience);
  let timer = watch();
  try {
    const response = await open(AbortSignal.any([leave, silence.signal]));
    const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
    for (let pending = ""; reader; ) {
      const { value } = await reader.read().catch(() => ({ value: undefined }));
      if (value === undefined) break;
      clearTimeout(timer);
      timer = watch();
      const lines = (pending + value).split("\n");
      pending = lines.pop() ?? "";
      for (const line of lines) {
        const update = JSON.parse(line);
        yield update;
        if (update.done) return;
      }
    }
  } finally {
    clearTimeout(timer);
  }
  throw new Error("The connection to chiron-ask broke before the answer was complete. Reload the page to see whether it went on.");
}

export class Conversation {
  /** @param {string} id Empty until it has been started. */
  constructor(id) {
    this.id = id;
  }

  get #path() {
    return `api/conversations/${encodeURIComponent(this.id)}`;
  }

  async start() {
    this.id = (await (await send("POST", "api/conversations")).json()).id;
  }

  /** @returns {Promise<Exchange[]>} */
  async transcript() {
    return (await (await send("GET", this.#path)).json()).exchanges;
  }

  /**
   * @param {string} question
   * @param {AbortSignal} leave Ends the updates, but not the answer.
   */
  ask(question, leave) {
    return updates((signal) => send("POST", `${this.#path}/questions`, { question, detach: true }, signal), leave);
  }

  /**
   * @param {number} index The answer's place in the transcript.
   * @param {AbortSignal} leave
   */
  follow(index, leave) {
    return updates((signal) => send("GET", `${this.#path}/answer?exchange=${index}`, undefined, signal), leave);
  }

  async study() {
    if (!this.id) throw new Error("This conversation is no longer held, so it cannot be saved. It can still be printed.");
    const response = await send("GET", `${this.#path}/study`);
    const [, name = "study.json"] = response.headers.get("Content-Disposition")?.match(/filename\*?=(?:utf-8'')?"?([^"]+)/) ?? [];
    return { content: await response.blob(), name: decodeURIComponent(name) };
  }

  stop() {
    return send("POST", `${this.#path}/stop`);
  }

  /** @param {string} title */
  rename(title) {
    return send("PATCH", this.#path, { title });
  }

  forget() {
    return send("DELETE", this.#path);
  }

  /**
   * @param {string} id
   * @param {boolean} approved
   */
  decide(id, approved) {
    return send("POST", `${this.#path}/decisions/${id}`, { approved });
  }

  /**
   * @param {string} id
   * @returns {Promise<Link>}
   */
  async saveReport(id) {
    return (await send("POST", `${this.#path}/reports/${id}`, undefined, null)).json();
  }

  /**
   * @param {string} id
   * @param {string} file
   */
  async csv(id, file) {
    return (await send("GET", `${this.#path}/rows/${id}?file=${encodeURIComponent(file)}`, undefined, null)).blob();
  }
}
