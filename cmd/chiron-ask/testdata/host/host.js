// An MCP Apps host, made of the extension's own bridge, which checks every message.
// The Go test relays its requests to the server.

import { AppBridge, PostMessageTransport } from "@modelcontextprotocol/ext-apps/app-bridge";

/** @type {unknown[]} */
const downloads = [];
/** @type {string[]} */
const faults = [];
/** @type {AppBridge[]} */
let bridges = [];

/**
 * @param {string} path
 * @param {object} params
 */
async function relay(path, params) {
  const response = await fetch(path, { method: "POST", body: JSON.stringify(params) });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/**
 * Adds a frame, and resolves once its page has been given the result and has said how tall it is.
 * @param {Parameters<AppBridge["sendToolResult"]>[0]} result
 * @param {{theme: "light" | "dark", width: number, plain?: boolean}} look A plain host offers no downloads.
 */
async function addFrame(result, { theme, width, plain }) {
  const frame = document.createElement("iframe");
  frame.sandbox.add("allow-scripts", "allow-same-origin"); // so that the test can look inside
  frame.style.cssText = `width: ${width}px; padding: 8px; border: 0; color-scheme: ${theme}; background: ${theme === "dark" ? "#262624" : "#faf9f5"}`;
  document.body.append(frame);
  const view = /** @type {Window} */ (frame.contentWindow);
  const offers = plain ? {} : { downloadFile: {}, serverTools: {}, serverResources: {} };
  const bridge = new AppBridge(null, { name: "test", version: "1" }, offers, { hostContext: { theme } });
  bridges.push(bridge);
  bridge.onerror = (error) => faults.push(error.message);
  bridge.oncalltool = (params) => relay("call", params);
  bridge.onreadresource = (params) => relay("read", params);
  bridge.ondownloadfile = async ({ contents }) => {
    downloads.push(...contents);
    return {};
  };
  const sized = new Promise((resolve) => {
    bridge.onsizechange = ({ height }) => {
      if (!height) faults.push("a height of 0");
      frame.style.height = `${height}px`;
      resolve(height);
    };
  });
  const initialized = new Promise((resolve) => (bridge.oninitialized = resolve));
  await bridge.connect(new PostMessageTransport(view, view));
  frame.src = "page";
  await initialized;
  await bridge.sendToolInput({ arguments: {} });
  await bridge.sendToolResult(result);
  await bridge.request({ method: "ping" }); // which is answered after the result has been drawn
  await sized;
}

/**
 * Calls a tool, and shows its result once in each look.
 * @param {object} call
 * @param {Parameters<typeof addFrame>[1][]} looks
 */
async function show(call, looks) {
  await Promise.all(bridges.map((bridge) => bridge.teardownResource({}).then(() => bridge.close())));
  bridges = [];
  document.body.replaceChildren();
  const result = await relay("call", call);
  await Promise.all(looks.map((look) => addFrame(result, look)));
  return true;
}

/** @param {Parameters<AppBridge["setHostContext"]>[0]} context */
const changeContext = (context) => bridges.forEach((bridge) => bridge.setHostContext(context));

document.body.style.cssText = "display: flex; align-items: start; margin: 0";
Object.assign(window, { show, changeContext, downloads, faults });
