/**
 * Prints bindings.js: the core's enums, the offsets of its structs' fields, and a typed method for each export. They come
 * from the compiler's own view of the headers, and the compiler then checks every offset. `make wasm` runs this.
 */
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

/**
 * A node of Clang's syntax tree.
 * @typedef {object} Node
 * @property {string} id
 * @property {string} kind
 * @property {string} [name]
 * @property {string} [value]
 * @property {{ qualType: string }} [type]
 * @property {{ id: string }} [ownedTagDecl]
 * @property {Node[]} [inner]
 */

/**
 * A field of a struct, or a parameter of a function.
 * @typedef {object} Member
 * @property {string} name in JavaScript
 * @property {string} source its name in C
 * @property {string} type as marshal.js takes it
 */

const SOURCE = '#include "internal.h"\n#include "../wasm/exports.c"\n';
/** These exports get no method, because instance.js calls them itself. */
const CALLED_BY_INSTANCE = ["reserve", "open", "close", "error", "output", "outputSize"];
/** These get none because an internal function of another name does their work. */
const SUPERSEDED = ["queryWithTies", "stats"];
const UNBOUND = [...CALLED_BY_INSTANCE, ...SUPERSEDED];

/**
 * @param {string} source
 * @param {string[]} flags
 */
const compile = (source, ...flags) =>
  execFileSync("emcc", ["-iquote", "core", "-fsyntax-only", ...flags, "-xc", "-c", "-"], {
    input: source,
    maxBuffer: 2 ** 28,
  });

/** @param {string} name */
const camel = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
/**
 * @param {Node} node
 * @param {string} kind
 */
const children = (node, kind) => (node.inner ?? []).filter((child) => child.kind === kind);

/** @type {Node} */
const tree = JSON.parse(String(compile(SOURCE, "-Xclang", "-ast-dump=json")));
const isOurs = (/** @type {Node} */ { name = "" }) => /^rci?_/.test(name);

/**
 * An enum as an object. Its keys lack the words that all its constants start with: RCI_CELL_TOO_LARGE is CELL["too-large"].
 * @param {Node} node
 */
function enumCode(node) {
  const constants = children(node, "EnumConstantDecl");
  const words = constants.map(({ name = "" }) => name.toLowerCase().split("_"));
  const isShared = (/** @type {number} */ at) => words.every((each) => each[at] === words[0][at] && each[at + 1]);
  const shared = words.length > 1 ? words[0].findIndex((_, at) => !isShared(at)) : String(node.name).split("_").length;
  /**
   * The value that a constant is given in the header, if it is given one.
   * @param {Node | undefined} at
   * @returns {string | undefined}
   */
  const stated = (at) => at && (at.kind === "ConstantExpr" ? at.value : stated(at.inner?.[0]));
  let value = -1;
  const entries = constants.map((constant, at) => {
    value = Number(stated(constant) ?? value + 1);
    return `"${words[at].slice(shared).join("-")}": ${value}`;
  });
  return `export const ${node.name?.replace(/^rci?_/, "").toUpperCase()} = { ${entries.join(", ")} };`;
}

/**
 * Describes a struct's fields or a function's parameters. A pointer and the size or count after it become one member.
 * @param {Node[]} nodes
 * @param {boolean} inCall whether they are parameters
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

/**
 * The JSDoc type for one of marshal.js's.
 * @param {string} type
 * @returns {string}
 */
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
      // A text or a list is a pointer and a count, so it is as wide as a 64-bit number.
      size += /^(u64|text|\[\].*)$/.test(member.type) ? 8 : 4;
      return { ...member, offset };
    });
    return { name, members, size: members.some(({ type }) => type === "u64") ? Math.ceil(size / 8) * 8 : size };
  });

// The offsets above were only worked out, so the compiler is made to confirm each.
const checks = structs.flatMap(({ name, members, size }) => [
  `sizeof(${name}) == ${size}`,
  ...members.map(({ source, offset }) => `__builtin_offsetof(${name}, ${source}) == ${offset}`),
]);
compile(SOURCE + checks.map((check) => `_Static_assert(${check}, "");\n`).join(""));

/** The keys in these interfaces are the functions that output JSON. */
const outputs = ["outputs.d.ts", "audit-outputs.d.ts", "class-outputs.d.ts"]
  .map((file) => readFileSync(new URL(file, import.meta.url), "utf8").split(/interface \w*Outputs/)[1])
  .join("");
/**
 * The code of each method, by name. An internal function comes first, and takes the place of a released one of its name.
 * @type {Map<string, string>}
 */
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
    `${name}: { size: ${size}, fields: ${JSON.stringify(members.map((member) => ({ name: member.name, offset: member.offset, type: member.type })))} }`,
);
console.log(`/** Generated from the core's headers by generate-bindings.js. Do not edit; run \`make wasm\`. */
import { Handle } from "./instance.js";
import { Marshal } from "./marshal.js";

${children(tree, "EnumDecl").filter(isOurs).map(enumCode).join("\n")}

${typedefs.join("\n\n")}

/** @type {import("./marshal.js").Structs} */
const STRUCTS = {\n${layouts.join(",\n")} };
const MARSHAL = new Marshal(STRUCTS);

/** One cohort in the C core. The headers say what each method does. */
export class Core extends Handle {
marshal = MARSHAL;

${[...methods.values()].join("\n\n")}
}`);
