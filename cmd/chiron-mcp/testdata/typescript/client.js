// Usage: node client.js SERVER <calls.json
//
// Starts SERVER with this environment, lists its tools, and makes each call that
// is to a listed tool. Prints the tools and each call's outcome as JSON.
import process from "node:process";
import { text } from "node:stream/consumers";

import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";

/** @typedef {{name: string, arguments: Record<string, unknown>}} Call */
/** @typedef {{outcome: "answered" | "refused" | "unlisted" | "threw", detail?: string}} Result */

/**
 * The client checks a reply against the tool's output schema, and throws if it does not fit.
 * @param {Client} client
 * @param {Call} call
 * @returns {Promise<Result>}
 */
async function attempt(client, call) {
  try {
    const reply = await client.callTool(call);
    return { outcome: reply.isError ? "refused" : "answered", detail: JSON.stringify(reply.content) };
  } catch (error) {
    return { outcome: "threw", detail: String(error) };
  }
}

/** @type {Call[]} */
const calls = JSON.parse(await text(process.stdin));
const client = new Client({ name: "typescript-test", version: "1" });
const env = /** @type {Record<string, string>} */ (process.env);
await client.connect(new StdioClientTransport({ command: process.argv[2], env }));
try {
  const { tools, nextCursor } = await client.listTools();
  if (nextCursor) {
    throw new Error("the tools come in pages, and this client keeps only the last page's schemas");
  }
  const listed = tools.map((tool) => tool.name);
  /** @type {Result[]} */
  const results = [];
  for (const call of calls) {
    results.push(listed.includes(call.name) ? await attempt(client, call) : { outcome: "unlisted" });
  }
  process.stdout.write(JSON.stringify({ listed, results }));
} finally {
  await client.close();
}
