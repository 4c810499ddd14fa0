// Usage: node signin.js MAJOR SERVER TOOL
//
// Meets a server as a new installation of the official client does: it registers itself, and
// prints the address at which a person signs in. Then it calls the tool, refreshes its token,
// calls the tool again, and prints that reply.
import { once } from "node:events";
import { createServer } from "node:http";
import process from "node:process";
import { URL } from "node:url";

const [major, server, tool] = process.argv.slice(2);

async function loadVersion1() {
  const library = {
    ...(await import("@modelcontextprotocol/sdk/client/index.js")),
    ...(await import("@modelcontextprotocol/sdk/client/streamableHttp.js")),
    ...(await import("@modelcontextprotocol/sdk/client/auth.js")),
  };
  // The two versions have the same names for all that is used here.
  return /** @type {typeof import("@modelcontextprotocol/client")} */ (/** @type {unknown} */ (library));
}

const { Client, StreamableHTTPClientTransport, UnauthorizedError, auth } =
  major === "1" ? await loadVersion1() : await import("@modelcontextprotocol/client");

const callback = createServer((_, response) => response.end("Signed in.")).listen(0, "127.0.0.1");
await once(callback, "listening");
const redirectUrl = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (callback.address()).port}/callback`;

/** @type {Record<string, any>} */
const saved = {};
/** @type {import("@modelcontextprotocol/client").OAuthClientProvider} */
const authProvider = {
  redirectUrl,
  clientMetadata: {
    client_name: "typescript-test",
    redirect_uris: [redirectUrl],
    grant_types: ["authorization_code", "refresh_token"],
    response_types: ["code"],
    token_endpoint_auth_method: "none",
  },
  clientInformation: () => saved.client,
  saveClientInformation: (client) => void (saved.client = client),
  tokens: () => saved.tokens,
  saveTokens: (tokens) => void (saved.tokens = tokens),
  codeVerifier: () => saved.verifier,
  saveCodeVerifier: (verifier) => void (saved.verifier = verifier),
  discoveryState: () => saved.discovery,
  saveDiscoveryState: (discovery) => void (saved.discovery = discovery),
  redirectToAuthorization: (url) => void process.stdout.write(`${url}\n`),
};

const newTransport = () => new StreamableHTTPClientTransport(new URL(server), { authProvider });
const newClient = () => new Client({ name: "typescript-test", version: "1" });

async function signIn() {
  const transport = newTransport();
  try {
    await newClient().connect(transport);
    throw new Error("the server asked for no sign-in");
  } catch (error) {
    if (!(error instanceof UnauthorizedError)) {
      throw error;
    }
  }
  const [request] = await once(callback, "request");
  const answer = new URL(request.url, redirectUrl).searchParams;
  // Version 2 checks the answer's issuer too.
  await (major === "1" ? transport.finishAuth(String(answer.get("code"))) : transport.finishAuth(answer));
}

await signIn();
const client = newClient();
await client.connect(newTransport());
await client.callTool({ name: tool, arguments: {} });
const first = saved.tokens.access_token;
await auth(authProvider, { serverUrl: server });
if (saved.tokens.access_token === first) {
  throw new Error("the token was not refreshed");
}
const reply = await client.callTool({ name: tool, arguments: {} });
process.stdout.write(`${JSON.stringify(reply.structuredContent ?? reply.content)}\n`);
await client.close();
callback.close();
callback.closeAllConnections();
