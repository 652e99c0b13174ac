import assert from "node:assert/strict";
import { test } from "node:test";
import { layerFaults } from "../layers.js";

test("the check of the layers finds each kind of fault, and lets the rest pass", () => {
  const faults = layerFaults({
    "core/read/a.c": '#include "rank/b.h"\n#include "table/c.h"\n#include "read/d.h"',
    "core/read/d.c": '#include "read/a.h"',
    "wasm/detect/e.js": 'import "../model/f.js";\nimport "../text/g.js";\n/** @type {import("../model/f.js").F} */',
    "wasm/model/h.js": 'instance.invoke("load");',
    "web/i.js": 'import "../wasm/model/f.js";\nimport "../wasm/internal.js";\nimport "./j.js";',
  });
  assert.deepEqual(faults, [
    "core/read/a.c uses core/rank/b.h",
    "wasm/detect/e.js uses wasm/model/f.js",
    "web/i.js uses wasm/model/f.js",
    "wasm/model/h.js touches the module",
    "a circle: core/read/a → core/read/d → core/read/a",
  ]);
});
