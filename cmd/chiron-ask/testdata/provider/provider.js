// Runs oidc-provider on loopback with one client, the chat page. It signs in any name.
//
// Usage: node provider.js PORT PAGE_URL RESOURCE SECRET
// It prints "ready", and then a line for each refresh and each revoked grant.

import console from "node:console";
import { generateKeyPairSync } from "node:crypto";
import process from "node:process";
import Provider from "oidc-provider";

const [port, page, resource, secret] = process.argv.slice(2);
const key = generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({ format: "jwk" });

const provider = new Provider(`http://127.0.0.1:${port}`, {
  jwks: { keys: [key] },
  clients: [
    {
      client_id: "chiron-ask",
      client_secret: secret,
      grant_types: ["authorization_code", "refresh_token"],
      redirect_uris: [`${page}auth/callback`],
      backchannel_logout_uri: `${page}auth/backchannel-logout`,
      backchannel_logout_session_required: true,
    },
  ],
  features: {
    revocation: { enabled: true },
    backchannelLogout: { enabled: true },
    resourceIndicators: {
      // The page renews a token ten seconds early, so each of these is due at once.
      getResourceServerInfo: () => ({ scope: "chiron:read", audience: resource, accessTokenFormat: "jwt", accessTokenTTL: 10 }),
    },
  },
  // The default does not post a logout to loopback, where the test's page is.
  fetch: (url, options) => globalThis.fetch(url, { method: options?.method, headers: options?.headers, body: options?.body }),
});
provider.on("grant.success", (context) => context.oidc.params?.grant_type === "refresh_token" && console.log("refreshed"));
provider.on("grant.revoked", () => console.log("revoked"));
provider.on("backchannel.error", (_, error) => console.error(error));
provider.listen(Number(port), "127.0.0.1", () => console.log("ready"));
