// JSON-RPC with the MCP client that frames the page.

const methodNotFound = -32601;

/** @type {Map<number, {resolve: (result: unknown) => void, reject: (error: Error) => void}>} */
const awaited = new Map();
/** @type {Map<string, (params: any) => void>} */
const handlers = new Map();
let lastId = 0;

/** @param {object} message */
const post = (message) => parent.postMessage({ jsonrpc: "2.0", ...message }, "*");

/**
 * @param {string} method
 * @param {object} params
 */
export const tellHost = (method, params) => post({ method, params });

/**
 * @param {string} method
 * @param {object} params
 * @returns {Promise<any>}
 */
export const askHost = (method, params) =>
  new Promise((resolve, reject) => {
    awaited.set(++lastId, { resolve, reject });
    post({ id: lastId, method, params });
  });

/**
 * Handles a notification, or a request whose result is empty.
 * @param {string} method
 * @param {(params: any) => void} handle
 */
export const onHost = (method, handle) => handlers.set(method, handle);

addEventListener("message", ({ source, data }) => {
  if (source !== parent || data?.jsonrpc !== "2.0") return;
  const { id, method, params, result, error } = data;
  if (!method) {
    if (error) awaited.get(id)?.reject(new Error(error.message));
    else awaited.get(id)?.resolve(result);
    awaited.delete(id);
    return;
  }
  const handle = handlers.get(method);
  handle?.(params ?? {});
  if (id !== undefined) post(handle ? { id, result: {} } : { id, error: { code: methodNotFound, message: `The page has no ${method}.` } });
});
