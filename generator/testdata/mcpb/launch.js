// Prints the command by which a client starts an unpacked bundle.
// Usage: node launch.js DIRECTORY ANSWERS_AS_JSON
import { readFileSync } from "node:fs";
import { join, sep } from "node:path";
import process from "node:process";

import { getMcpConfigForManifest } from "@anthropic-ai/mcpb";

const [extensionPath, answers] = process.argv.slice(2);
const launch = await getMcpConfigForManifest({
  manifest: JSON.parse(readFileSync(join(extensionPath, "manifest.json"), "utf8")),
  extensionPath,
  systemDirs: {},
  userConfig: JSON.parse(answers),
  pathSeparator: sep,
});
process.stdout.write(JSON.stringify(launch));
