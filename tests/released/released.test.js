/** The `.out` files are what the clients printed with the release. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { succeed } from "../support/helpers.js";
import { needs, ROOT } from "../support/tools.js";

/** `found` less the fields that `released` does not have, since those may be added. */
function narrowed(found, released) {
  if (!found || !released || typeof found !== "object") return found;
  if (Array.isArray(found)) return found.map((item, at) => narrowed(item, released[at]));
  return Object.fromEntries(Object.keys(released).map((key) => [key, narrowed(found[key], released[key])]));
}

function agrees(printed, name) {
  const parse = (text) => text.split("\n").map((line) => (/^[[{].*[}\]]$/.test(line) ? JSON.parse(line) : line));
  const released = parse(readFileSync(join(ROOT, "tests/released", name), "utf8"));
  assert.deepEqual(narrowed(parse(printed), released), released);
}

test("a program on the released API and exports prints what it did", () =>
  agrees(succeed(process.execPath, ["tests/released/client.js", ROOT]), "client.js.out"));

test("a program on the released header prints what it did", needs("clang"), () => {
  succeed("make", ["build/released_client"]);
  agrees(succeed("build/released_client", []), "client.c.out");
});
