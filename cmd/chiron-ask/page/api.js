// The calls to chiron-ask, and the shapes that it sends.

/**
 * @typedef {{tag?: string, text?: string, href?: string, children?: ProseNode[]}} ProseNode
 * @typedef {{value?: number, masked?: boolean}} Tally
 * @typedef {{title: string, bars: (Tally & {label: string})[], note?: string}} Chart
 * @typedef {{title: string, header: string[], rows: string[][], note?: string}} Table
 * @typedef {{label: string, url: string}} Link
 * @typedef {{count?: Tally, description?: string, charts?: Chart[], tables?: Table[], link?: Link,
 *   warnings?: string[], can_download?: boolean, can_open?: boolean}} Card
 * @typedef {{tool: string, arguments: string}} Call
 * @typedef {{dataset: string, description: string}} Confirm
 * @typedef {{text: string, refusal?: string, card?: Card}} Result
 * @typedef {{id: string, prose?: ProseNode[], call?: Call, confirm?: Confirm, result?: Result}} Update
 */

/**
 * @param {string} path
 * @param {RequestInit} [init]
 */
async function send(path, init) {
  const response = await fetch(path, init).catch(() => {
    throw new Error("chiron-ask does not answer. Is it still running?");
  });
  if (!response.ok) {
    const body = await response.json().catch(() => ({}));
    throw new Error(body.error ?? `chiron-ask answered with status ${response.status}.`);
  }
  return response;
}

/**
 * @param {string} path
 * @param {object} [body]
 * @param {AbortSignal} [signal]
 */
const post = (path, body, signal) => send(path, { method: "POST", body: JSON.stringify(body), signal });

/** @returns {Promise<{endpoint?: string, model?: string, setup?: string}>} */
export const status = async () => (await send("api/status")).json();

/** @param {Response} response */
async function* lines(response) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let pending = "";
  while (reader) {
    const { value } = await reader.read().catch(() => ({ value: undefined }));
    if (value === undefined) return;
    const complete = (pending + value).split("\n");
    pending = complete.pop() ?? "";
    yield* complete;
  }
}

export class Conversation {
  /** Empty until the first question. */
  #path = "";

  /**
   * Yields the answer as it arrives, and throws if it does not end well.
   * @param {string} question
   * @param {AbortSignal} signal
   * @returns {AsyncGenerator<Update>}
   */
  async *ask(question, signal) {
    this.#path ||= `api/conversations/${(await (await post("api/conversations")).json()).id}`;
    for await (const line of lines(await post(`${this.#path}/questions`, { question }, signal))) {
      const update = JSON.parse(line);
      if (update.error) throw new Error(update.error);
      if (update.done) return;
      yield update;
    }
    throw new Error("The connection to chiron-ask broke before the answer was complete.");
  }

  /**
   * @param {string} id
   * @param {boolean} approved
   */
  decide(id, approved) {
    return post(`${this.#path}/decisions/${id}`, { approved });
  }

  /**
   * @param {string} id
   * @returns {Promise<Link>}
   */
  async saveReport(id) {
    return (await post(`${this.#path}/reports/${id}`)).json();
  }

  /** @param {string} id */
  downloadURL(id) {
    return `${this.#path}/rows/${id}`;
  }

  /** Drops the results from chiron-ask's memory. If this fails they are evicted later. */
  forget() {
    if (this.#path) send(this.#path, { method: "DELETE", keepalive: true }).catch(() => {});
  }
}
