/**
 * Prints bindings.js: the core's enums, the offsets of its structs' fields, and a typed method for each export. They come
 * from the compiler's own view of the headers, and the compiler then checks every offset. `make wasm` runs this.
 */
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

/**
 * @typedef {{ kind: string, name?: string, value?: string, id: string, type?: { qualType: string }, ownedTagDecl?: { id: string }, inner?: Node[] }} Node
 * @typedef {{ name: string, source: string, type: string }} Member `type` is as marshal.js takes it
 */

const SOURCE = '#include "internal.h"\n#include "../wasm/exports.c"\n';
/** instance.js calls the first six itself, and an internal function does the work of the last. */
const UNBOUND = ["reserve", "open", "close", "error", "output", "outputSize", "queryWithTies"];

/** @param {string} source @param {string[]} flags */
const compile = (source, ...flags) =>
  execFileSync("emcc", ["-iquote", "core", "-fsyntax-only", ...flags, "-xc", "-c", "-"], {
    input: source,
    maxBuffer: 2 ** 28,
  });

/** @param {string} name */
const camel = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
/** @param {Node} node @param {string} kind */
const children = (node, kind) => (node.inner ?? []).filter((child) => child.kind === kind);

/** @type {Node} */
const tree = JSON.parse(String(compile(SOURCE, "-Xclang", "-ast-dump=json")));
const isOurs = (/** @type {Node} */ { name = "" }) => /^rci?_/.test(name);

/** @param {Node} node */
function enumCode(node) {
  const constants = children(node, "EnumConstantDecl");
  const words = constants.map(({ name = "" }) => name.toLowerCase().split("_"));
  const isShared = (/** @type {number} */ at) => words.every((each) => each[at] === words[0][at] && each[at + 1]);
  const shared = words.length > 1 ? words[0].findIndex((_, at) => !isShared(at)) : String(node.name).split("_").length;
  /** @param {Node | undefined} at @returns {string | undefined} */
  const stated = (at) => at && (at.kind === "ConstantExpr" ? at.value : stated(at.inner?.[0]));
  let value = -1;
  const entries = constants.map((constant, at) => {
    value = Number(stated(constant) ?? value + 1);
    return `"${words[at].slice(shared).join("-")}": ${value}`;
  });
  return `export const ${node.name?.replace(/^rci?_/, "").toUpperCase()} = { ${entries.join(", ")} };`;
}

/**
 * A pointer and the size or count after it become one member.
 * @param {Node[]} nodes
 * @param {boolean} inCall
 * @returns {Member[]}
 */
function membersOf(nodes, inCall) {
  return nodes.flatMap(({ name = "", type }, at) => {
    const isLength = (/** @type {number} */ index) =>
      /(^|_)(count|size)$/.test(nodes[index]?.name ?? "") &&
      /^const (?!rc_recipe|rc_range).*\*$/.test(nodes[index - 1]?.type?.qualType ?? "");
    if (isLength(at)) return [];
    const [, isConst, base, pointer] = /^(const )?(\w+) ?(\*)?/.exec(type?.qualType ?? "") ?? [];
    const item = { uint32_t: "u32", bool: "u32", _Bool: "u32", uint64_t: "u64", rc_text: "text" }[base] ?? base;
    // The compiler passes a struct by its address.
    const single = item === "text" && inCall ? "&text" : item;
    const several = isLength(at + 1) ? (base === "uint8_t" ? "text" : `[]${item}`) : `${inCall ? "&" : "*"}${item}`;
    return [{ name: camel(name), source: name, type: !pointer ? single : isConst ? several : "out" }];
  });
}

/** @param {string} type @returns {string} */
function scriptType(type) {
  if (/^(\[\]|\*)/.test(type)) return `ReadonlyArray<${scriptType(type.replace(/^\W+/, ""))}>`;
  const item = type.replace("&", "");
  return { u32: "number | boolean", u64: "bigint", text: "string | Uint8Array" }[item] ?? item;
}

const records = children(tree, "RecordDecl");
const structs = children(tree, "TypedefDecl")
  .filter((node) => isOurs(node) && !["rc_cohort", "rc_text", "rc_error"].includes(node.name ?? ""))
  .map(({ name, inner }) => {
    const record = /** @type {Node} */ (records.find(({ id }) => id === inner?.[0].ownedTagDecl?.id));
    let size = 0;
    const members = membersOf(children(record, "FieldDecl"), false).map((member) => {
      const offset = size;
      size += /^(u64|text|\[\].*)$/.test(member.type) ? 8 : 4;
      return { ...member, offset };
    });
    return { name, members, size: members.some(({ type }) => type === "u64") ? Math.ceil(size / 8) * 8 : size };
  });

const checks = structs.flatMap(({ name, members, size }) => [
  `sizeof(${name}) == ${size}`,
  ...members.map(({ source, offset }) => `__builtin_offsetof(${name}, ${source}) == ${offset}`),
]);
compile(SOURCE + checks.map((check) => `_Static_assert(${check}, "");\n`).join(""));

const outputs = readFileSync(new URL("outputs.d.ts", import.meta.url), "utf8").split("interface Outputs")[1];
/** An internal function comes first, and takes the place of a released one of its name. @type {Map<string, string>} */
const methods = new Map();
for (const node of children(tree, "FunctionDecl")) {
  const [, prefix, bare] = /^(rci|export)_(.*)/.exec(node.name ?? "") ?? [];
  const name = camel(bare ?? "");
  if (!prefix || UNBOUND.includes(name) || methods.has(name)) continue;
  const members = membersOf(children(node, "ParmVarDecl").slice(1), true);
  const given = members.filter(({ type }) => type !== "out");
  const names = given.map((member) => member.name).join(", ");
  const call = `(${JSON.stringify(prefix === "rci" ? `internal_${bare}` : name)}, ${JSON.stringify(members.map(({ type }) => type))}, [${names}])`;
  const isJson = outputs.includes(`\n  ${name}:`);
  const tags = given.map((member) => ` * @param {${scriptType(member.type)}} ${member.name}\n`).join("");
  const result = ` * @returns {${isJson ? `import("./outputs.js").Outputs["${name}"]` : "number"}}\n`;
  methods.set(name, `/**\n${tags}${result} */\n${name}(${names}) { return this.${isJson ? "ask" : "call"}${call}; }`);
}

const typedefs = structs.map(
  ({ name, members }) =>
    `/**\n * @typedef {object} ${name}\n${members.map((member) => ` * @property {${scriptType(member.type)}} [${member.name}]\n`).join("")} */`,
);
const layouts = structs.map(
  ({ name, members, size }) =>
    `${name}: { size: ${size}, fields: ${JSON.stringify(members.map((member) => [member.name, member.offset, member.type]))} }`,
);
console.log(`/** Generated from the core's headers by generate-bindings.js. Do not edit; run \`make wasm\`. */
import { Handle } from "./instance.js";

${children(tree, "EnumDecl").filter(isOurs).map(enumCode).join("\n")}

${typedefs.join("\n\n")}

/** @type {import("./marshal.js").Structs} */
const STRUCTS = {\n${layouts.join(",\n")} };

/** One cohort in the C core. The headers say what each method does. */
export class Core extends Handle {
structs = STRUCTS;

${[...methods.values()].join("\n\n")}
}`);
