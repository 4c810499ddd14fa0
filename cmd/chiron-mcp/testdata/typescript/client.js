// Usage: node client.js MAJOR PROTOCOL SERVER <calls.json
//
// Connects with the official client of that major version, in that protocol. SERVER is
// a URL, or a program to start with this environment. Lists the tools, makes each call,
// and reads each resource. Prints what happened as JSON.
import process from "node:process";
import { text } from "node:stream/consumers";
import { URL } from "node:url";

/** @typedef {{name: string, arguments: Record<string, unknown>}} Call */
/** @typedef {{outcome: "answered" | "refused" | "threw", detail: string}} Result */

const [major, protocol, server] = process.argv.slice(2);
const url = server.startsWith("http://") ? new URL(server) : undefined;
const program = { command: server, env: /** @type {Record<string, string>} */ (process.env) };
const identity = { name: "typescript-test", version: "1" };

/** Version 1 has no way to choose: it speaks 2025-11-25. */
async function connectVersion1() {
  const { Client } = await import("@modelcontextprotocol/sdk/client/index.js");
  const { StdioClientTransport } = await import("@modelcontextprotocol/sdk/client/stdio.js");
  const { StreamableHTTPClientTransport } = await import("@modelcontextprotocol/sdk/client/streamableHttp.js");
  const client = new Client(identity);
  await client.connect(url ? new StreamableHTTPClientTransport(url) : new StdioClientTransport(program));
  return client;
}

async function connectVersion2() {
  const { Client, StreamableHTTPClientTransport } = await import("@modelcontextprotocol/client");
  const { StdioClientTransport } = await import("@modelcontextprotocol/client/stdio");
  const client = new Client(identity, { versionNegotiation: { mode: protocol === "2025-11-25" ? "legacy" : "auto" } });
  await client.connect(url ? new StreamableHTTPClientTransport(url) : new StdioClientTransport(program));
  if (client.getNegotiatedProtocolVersion() !== protocol) {
    await client.close();
    throw new Error(`the protocol is not ${protocol}`);
  }
  return client;
}

/** @type {Call[]} */
const calls = JSON.parse(await text(process.stdin));
const client = await (major === "1" ? connectVersion1() : connectVersion2());
/** @type {string[]} */
const linked = [];

/**
 * The client checks a reply against the tool's output schema, and throws if it does not fit.
 * @param {Call} call
 * @returns {Promise<Result>}
 */
async function attempt(call) {
  try {
    const reply = await client.callTool(call);
    const content = /** @type {{type: string, uri: string}[]} */ (reply.content);
    linked.push(...content.filter((block) => block.type === "resource_link").map((link) => link.uri));
    return { outcome: reply.isError ? "refused" : "answered", detail: JSON.stringify(content) };
  } catch (error) {
    return { outcome: "threw", detail: String(error) };
  }
}

try {
  const { tools, nextCursor } = await client.listTools();
  if (nextCursor) {
    throw new Error("the tools come in pages, and this client keeps only the last page's schemas");
  }
  /** @type {Result[]} */
  const results = [];
  for (const call of calls) {
    results.push(await attempt(call));
  }
  const { resources } = await client.listResources();
  /** @type {(string | undefined)[]} */
  const read = [];
  for (const uri of [...resources.map((resource) => resource.uri), ...linked]) {
    read.push((await client.readResource({ uri })).contents[0].mimeType);
  }
  process.stdout.write(JSON.stringify({ listed: tools.map((tool) => tool.name), results, read }));
} finally {
  await client.close();
}
