/**
 * Programs that can be started many times in one process. Each start has state of its own, but the code is loaded and
 * optimised only once, which is nearly all of the time that a new process or thread would take.
 */
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { ROOT } from "./tools.js";

const require = createRequire(import.meta.url);
const AsyncFunction = (async () => {}).constructor;

/** A function cannot import, so Node's own modules are passed in to it. */
const nodeModulesPassedIn = {
  name: "node-modules-passed-in",
  setup(bundler) {
    bundler.onResolve({ filter: /^node:/ }, ({ path }) => ({ path, namespace: "passed-in" }));
    bundler.onLoad({ filter: /^node:/, namespace: "passed-in" }, ({ path }) => ({
      contents: `module.exports = nodeModule("${path}");`,
    }));
  },
};

/**
 * Returns a function that starts the program. That takes the values of the `globals` by name, and any stand-ins for
 * Node's modules.
 */
export async function loadProgram(entry, globals) {
  const { outputFiles } = await build({
    entryPoints: [join(ROOT, entry)],
    bundle: true,
    write: false,
    format: "esm",
    platform: "node",
    conditions: [],
    plugins: [nodeModulesPassedIn],
    // The modules that look for a file beside them are all one folder deep in the package.
    define: { "import.meta.url": JSON.stringify(pathToFileURL(join(ROOT, "wasm/engine/")).href) },
  });
  const code = outputFiles[0].text.replace(/^#!.*/, "");
  const program = new AsyncFunction("nodeModule", ...globals, `"use strict";${code}`);
  return (values, modules = {}) =>
    program((name) => modules[name] ?? require(name), ...globals.map((name) => values[name]));
}
