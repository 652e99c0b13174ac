/** The module's instances, and the handle through which a cohort in one is called. */
import { moduleBytes } from "#module";
import { asciiText } from "#platform";
import { RankcardError } from "../text/errors.js";
import { Marshal } from "./marshal.js";

/**
 * WASM memory never shrinks, and browsers allow only about a hundred instances. So small cohorts share an instance,
 * but none joins one that is in use and past CROWDED. The garbage collector can then take a whole instance with its
 * dropped cohorts, even in a loop that never lets finalizers run. An idle one is kept warm up to WORTH_KEEPING.
 */
const CROWDED = 16 * 2 ** 20;
const WORTH_KEEPING = 256 * 2 ** 20;

/** An rc_error starts with six 32-bit words, and its text comes after them. */
const ERROR_WORDS = 6;
/** More than the longest error code takes, with the NUL that ends it. */
const MOST_CODE_BYTES = 32;
/** A 32-bit allocator cannot give so much in one piece. */
const ALLOCATION_LIMIT = 2 ** 31;

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** A file cannot see the seed that it is hashed with, so this is random enough, and Node starts `crypto` slowly. */
const randomWord = () => Math.floor(Math.random() * 2 ** 32);

/** An instance of the module, with its own memory, and a count of the cohorts that are open in it. */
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
   * @param {string} name
   * @param {number[]} words
   * @returns {number}
   */
  invoke(name, ...words) {
    return /** @type {Function} */ (this.exports.get(name))(...words);
  }

  /**
   * Closes a cohort. If that leaves a large instance idle, the instance is left to the garbage collector.
   * @param {number} pointer
   */
  release(pointer) {
    this.invoke("close", pointer);
    this.cohorts--;
    if (this.cohorts === 0 && current === this && this.memory.buffer.byteLength > WORTH_KEEPING) current = undefined;
  }

  /**
   * Some bytes of the module's memory. Addresses above 2 GB arrive negative, so they are made unsigned.
   * @param {number} address
   * @param {number} size
   */
  view(address, size) {
    return new Uint8Array(this.memory.buffer, address >>> 0, size >>> 0);
  }

  /**
   * Reads a cohort's last error, if it has one.
   * @param {number} pointer
   */
  error(pointer) {
    const address = this.invoke("error", pointer) >>> 0;
    const [codeAddress, row, column, expected, found, size] = new Uint32Array(this.memory.buffer, address, ERROR_WORDS);
    const code = this.view(codeAddress, MOST_CODE_BYTES);
    const text = decoder.decode(this.view(address + ERROR_WORDS * Uint32Array.BYTES_PER_ELEMENT, size));
    const name = /** @type {import("../text/messages.js").ErrorCode} */ (
      decoder.decode(code.subarray(0, code.indexOf(0)))
    );
    if (!name) return undefined;
    return new RankcardError(name, { ...(row && { row }), ...(column && { column }), text, expected, found });
  }
}

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;
/**
 * The instance that new cohorts join.
 * @type {Instance | undefined}
 */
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
    if (!(cause instanceof RangeError)) throw new RankcardError("no-engine", {}, { cause });
    throw new RankcardError("out-of-memory", { reason: "address-space" }, { cause });
  } finally {
    starting = undefined;
  }
}

/**
 * Calls `join` with an instance that has room. `join` must open its cohort before any await, or another caller might
 * crowd the instance first.
 * @template T
 * @param {(instance: Instance) => T} join
 */
export async function withAvailableInstance(join) {
  while (!current || (current.cohorts > 0 && current.memory.buffer.byteLength > CROWDED)) {
    starting ??= startInstance();
    await starting;
  }
  return join(current);
}

/** One cohort in an instance. If it is dropped without `close`, the garbage collector frees it. */
export class Handle {
  /** The bindings replace it with one that knows the core's structs. */
  marshal = new Marshal({});
  /** @type {Instance | undefined} */
  #instance;
  #pointer;

  /** @param {Instance} instance */
  constructor(instance) {
    this.#pointer = instance.invoke("open", randomWord(), randomWord());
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
   * @protected
   * @param {string} name
   * @param {string[]} types of its parameters after the cohort
   * @param {unknown[]} values
   * @returns {number} the export's count, if it gives one
   */
  call(name, types, values) {
    const instance = this.#live();
    const size = this.marshal.spaceFor(types, values);
    const space = size < ALLOCATION_LIMIT ? instance.invoke("reserve", size) >>> 0 : 0;
    if (!space) throw new RankcardError("out-of-memory");
    const words = this.marshal.words(types, values, instance.memory.buffer, space);
    const result = instance.invoke(name, this.#pointer, ...words);
    if (!result) throw instance.error(this.#pointer);
    // An export returns its count plus one, since 0 means failure; or it writes the count through its last argument.
    if (types.at(-1) !== "out") return result - 1;
    return new DataView(instance.memory.buffer).getUint32(words[words.length - 1], true);
  }

  /**
   * The same, for an export that outputs JSON.
   * @protected
   * @param {Parameters<Handle["call"]>} call
   */
  ask(...call) {
    this.call(...call);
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

  /**
   * A copy of the last call's output.
   * @param {ArrayBuffer} [reusable] a buffer to copy it into, if it fits
   */
  bytes(reusable) {
    const output = this.#output();
    if (!reusable || reusable.byteLength < output.length) return output.slice();
    const copy = new Uint8Array(reusable, 0, output.length);
    copy.set(output);
    return copy;
  }
}
