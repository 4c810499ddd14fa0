// The page that an MCP client shows for a tool's result.

import { drawCard } from "../painters/card.js";
import { element, errorNotice } from "../painters/dom.js";
import { askHost, onHost, tellHost } from "./host.js";

/** @import { Downloads } from "../painters/card.js" */
/** @import { Export, Figure } from "../painters/figure.js" */
/**
 * @typedef {{content?: {text?: string}[], isError?: boolean, _meta?: {"chiron/figure"?: Figure}}} ToolResult
 * @typedef {{theme?: string, styles?: {variables?: Record<string, string>}}} HostContext
 */

/** @type {{downloadFile?: object, serverTools?: object, serverResources?: object, openLinks?: object}} */
let hostOffers = {};

/** @param {HostContext} context Only what has changed. */
function takeTheme({ theme, styles }) {
  const { style } = document.documentElement;
  if (theme) style.colorScheme = theme;
  for (const [name, value] of Object.entries(styles?.variables ?? {})) style.setProperty(name, value);
}

/**
 * @param {ToolResult} result
 * @returns {{error?: string, csv?: string}}
 */
function replyOf({ content }) {
  const text = content?.[0]?.text ?? "";
  try {
    return JSON.parse(text);
  } catch {
    return { error: text }; // the host's own words
  }
}

/**
 * Reads a whole table from the server. The model sees none of it.
 * @param {Export} whole
 * @returns {Promise<string>}
 */
async function readExport({ uri, tool, arguments: given }) {
  if (!(uri ? hostOffers.serverResources : hostOffers.serverTools)) {
    throw new Error("This app does not let the page read from Chiron. Ask for the rows a page at a time instead.");
  }
  if (uri) return (await askHost("resources/read", { uri })).contents[0].text;
  const { error, csv } = replyOf(await askHost("tools/call", { name: tool, arguments: given }));
  if (csv === undefined) throw new Error(error ?? "Chiron gave no rows.");
  return csv;
}

/**
 * @param {string} text
 * @param {string} name
 * @param {string} mimeType
 */
async function download(text, name, mimeType) {
  const resource = { uri: `file:///${encodeURIComponent(name)}`, mimeType, text };
  const { isError } = await askHost("ui/download-file", { contents: [{ type: "resource", resource }] });
  if (isError) throw new Error("The file was not saved.");
}

/** @type {Downloads} */
const throughHost = {
  // Without the byte order mark, Excel does not read UTF-8.
  csv: async (part) => download(`\ufeff${part.export ? await readExport(part.export) : part.csv}`, `${part.file}.csv`, "text/csv"),
  svg: (text, name) => download(text, name, "image/svg+xml"),
};

/** @param {ToolResult} result */
function showResult(result) {
  const figure = result._meta?.["chiron/figure"];
  if (result.isError) document.body.replaceChildren(errorNotice(replyOf(result).error || "The call failed."));
  else if (figure) document.body.replaceChildren(drawCard(figure, hostOffers.downloadFile && throughHost));
  else document.body.replaceChildren();
}

onHost("ui/notifications/tool-result", showResult);
onHost("ui/notifications/tool-cancelled", () => document.body.replaceChildren(element("p", { className: "note" }, "The call was cancelled.")));
onHost("ui/notifications/host-context-changed", takeTheme);
onHost("ui/resource-teardown", () => {});
onHost("ping", () => {});

// A frame may not open a window itself.
document.body.addEventListener("click", (event) => {
  if (!(event.target instanceof HTMLAnchorElement) || !hostOffers.openLinks) return;
  event.preventDefault();
  askHost("ui/open-link", { url: event.target.href }).catch((error) => document.body.append(errorNotice(error)));
});

const welcome = await askHost("ui/initialize", { appInfo: { name: "Chiron", version: "1" }, appCapabilities: {}, protocolVersion: "2026-01-26" });
hostOffers = welcome.hostCapabilities ?? {};
takeTheme(welcome.hostContext ?? {});
tellHost("ui/notifications/initialized", {});
// A host takes a height of 0 for none given, and keeps an empty frame.
new ResizeObserver(() => {
  tellHost("ui/notifications/size-changed", { height: Math.max(1, Math.ceil(document.body.getBoundingClientRect().height)) });
}).observe(document.body);
