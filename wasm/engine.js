/** The only file that touches the module's memory. core/rankcard.h says what each export does. */
import { asciiText, moduleBytes } from "#module";
import { RankcardError } from "./errors.js";

/**
 * An argument or a struct's field. Text becomes an address and a size; a list becomes the address of its fields.
 * @typedef {number | boolean | string | Uint8Array | Fields} Field
 * @typedef {Array<Field>} Fields
 */

/** RC_NONE in the core. */
export const NONE = 0xffffffff;

/**
 * WASM memory never shrinks, and browsers allow only about a hundred instances. So small cohorts share an instance,
 * but none joins one that is in use and past CROWDED. The garbage collector can then take a whole instance with its
 * dropped cohorts, even in a loop that never lets finalizers run. An idle one is kept warm up to WORTH_KEEPING.
 */
const CROWDED = 16 * 2 ** 20;
const WORTH_KEEPING = 256 * 2 ** 20;

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

class Instance {
  cohorts = 0;
  /** @type {FinalizationRegistry<number>} */
  dropped = new FinalizationRegistry((pointer) => this.release(pointer));

  /** @param {WebAssembly.Instance} instance */
  constructor({ exports }) {
    this.memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    this.exports = new Map(Object.entries(exports));
    this.invoke("_initialize");
  }

  /**
   * Every call goes through this one site, where V8 cannot tell which export it will be. Given a site that always
   * calls the same one, Node 20's optimiser inlines it, miscompiles the JavaScript around it, and crashes.
   * @param {string} name @param {number[]} words @returns {number}
   */
  invoke(name, ...words) {
    return /** @type {Function} */ (this.exports.get(name))(...words);
  }

  /** @param {number} pointer */
  release(pointer) {
    this.invoke("close", pointer);
    if (--this.cohorts === 0 && current === this && this.memory.buffer.byteLength > WORTH_KEEPING) current = undefined;
  }

  /** Addresses above 2 GB arrive negative. @param {number} address @param {number} size */
  view(address, size) {
    return new Uint8Array(this.memory.buffer, address >>> 0, size >>> 0);
  }

  /** Copies text and lists into the module. @param {Fields} fields @returns {number[]} */
  pass(fields) {
    const size = spaceFor(fields);
    let next = size < 2 ** 31 ? this.invoke("reserve", size) >>> 0 : 0;
    if (!next) throw new RankcardError("out-of-memory");
    /** @param {Uint8Array} bytes */
    const place = (bytes) => {
      const address = next;
      this.view(address, bytes.length).set(bytes);
      next += aligned(bytes.length);
      return address;
    };
    /** @param {Field} field @returns {number | number[]} */
    const toWords = (field) => {
      if (typeof field === "number" || typeof field === "boolean") return Number(field);
      if (Array.isArray(field)) return place(new Uint8Array(new Uint32Array(field.flatMap(toWords)).buffer));
      const bytes = typeof field === "string" ? encoder.encode(field) : field;
      return [place(bytes), bytes.length];
    };
    return fields.flatMap(toWords);
  }

  /** Reads an rc_error. @param {number} pointer */
  error(pointer) {
    const address = this.invoke("error", pointer) >>> 0;
    const [codeAddress, row, column, expected, found, size] = new Uint32Array(this.memory.buffer, address, 6);
    const code = this.view(codeAddress, 32);
    const text = decoder.decode(this.view(address + 24, size));
    const name = /** @type {import("./messages.js").ErrorCode} */ (decoder.decode(code.subarray(0, code.indexOf(0))));
    if (!name) return undefined;
    return new RankcardError(name, { ...(row && { row }), ...(column && { column }), text, expected, found });
  }
}

/** @param {number} size */
const aligned = (size) => Math.ceil(size / 8) * 8;

/** At least the bytes that the fields take. @param {Fields} fields @returns {number} */
function spaceFor(fields) {
  let size = 0;
  for (const field of fields) {
    if (typeof field === "string") size += aligned(field.length * 3);
    else if (Array.isArray(field)) size += spaceFor(field);
    else if (typeof field === "object") size += aligned(field.length);
  }
  return size + fields.length * 8;
}

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;
/** @type {Instance | undefined} */
let current;
/** @type {Promise<void> | undefined} */
let starting;

async function startInstance() {
  try {
    compiled ??= moduleBytes().then((bytes) => WebAssembly.compile(bytes));
    const imports = { env: { emscripten_notify_memory_growth() {} } };
    current = new Instance(await WebAssembly.instantiate(await compiled, imports));
  } catch (cause) {
    compiled = undefined;
    throw new RankcardError(cause instanceof RangeError ? "out-of-memory" : "no-engine", {}, { cause });
  } finally {
    starting = undefined;
  }
}

/** One cohort in the C core. */
export class Core {
  /** @type {Instance | undefined} */
  #instance;
  #pointer;

  static async open() {
    while (!current || (current.cohorts > 0 && current.memory.buffer.byteLength > CROWDED)) {
      starting ??= startInstance();
      await starting;
    }
    return new Core(current);
  }

  /** @param {Instance} instance */
  constructor(instance) {
    this.#pointer = instance.invoke("open", ...crypto.getRandomValues(new Uint32Array(2)));
    if (!this.#pointer) throw new RankcardError("out-of-memory");
    this.#instance = instance;
    instance.cohorts++;
    instance.dropped.register(this, this.#pointer, this);
  }

  close() {
    this.#instance?.dropped.unregister(this);
    this.#instance?.release(this.#pointer);
    this.#instance = undefined;
  }

  #live() {
    if (!this.#instance) throw new RankcardError("closed");
    return this.#instance;
  }

  /**
   * Calls an export on this cohort, and throws the core's error if it fails.
   * @param {string} name
   * @param {Fields} fields
   * @returns {number} the export's count, if it gives one
   */
  call(name, ...fields) {
    const instance = this.#live();
    const result = instance.invoke(name, this.#pointer, ...instance.pass(fields));
    if (!result) throw instance.error(this.#pointer);
    return result - 1;
  }

  /** Calls an export that outputs JSON. @param {string} name @param {Fields} fields @returns {any} */
  ask(name, ...fields) {
    this.call(name, ...fields);
    return JSON.parse(this.text());
  }

  /** The error that a call recorded without failing, as `split` may. */
  lastError() {
    return this.#live().error(this.#pointer);
  }

  #output() {
    const instance = this.#live();
    return instance.view(instance.invoke("output", this.#pointer), instance.invoke("outputSize", this.#pointer));
  }

  /** The last call's output. */
  text() {
    return decoder.decode(this.#output());
  }

  /** The same, where it is known to be ASCII. */
  ascii() {
    return asciiText(this.#output());
  }

  /** A copy of the last call's output. */
  bytes() {
    return this.#output().slice();
  }
}
