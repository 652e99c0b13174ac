/**
 * Copies a call's arguments into the module's memory. A type is "u32", "u64", "text" or a struct's name; `&T` is the
 * address of one, `*T` the address of a list, and `[]T` the same with its count. "out" is a number for the core to fill.
 */
import { RankcardError } from "../text/errors.js";

/** @typedef {Record<string, { size: number, fields: { name: string, offset: number, type: string }[] }>} Structs */

/**
 * How the values of one type are passed. It is worked out once from the type's name, since a list may have thousands.
 * @typedef {object} Type
 * @property {number} size in bytes, as a field or in a list
 * @property {(value: any) => number} spaceFor an upper bound on the memory taken by whatever the value points to
 * @property {(space: Space, address: number, value: any) => void} store
 */

const encoder = new TextEncoder();

/** The widest member of any struct has 64 bits. */
const ALIGNMENT = 8;
const WORD_BYTES = 4;
/** The most bytes that UTF-8 takes for one UTF-16 unit of a string. */
const UTF8_GROWTH = 3;

/** @param {number} size */
const aligned = (size) => Math.ceil(size / ALIGNMENT) * ALIGNMENT;

/** The memory that was reserved for one call. */
class Space {
  /**
   * @param {ArrayBuffer} memory
   * @param {number} address
   */
  constructor(memory, address) {
    this.bytes = new Uint8Array(memory);
    this.view = new DataView(memory);
    this.next = address;
  }

  /** @param {number} size */
  allocate(size) {
    const address = this.next;
    this.next += aligned(size);
    return address;
  }

  /**
   * A value that does not fit 32 bits is a bug in the package, so it throws and never wraps round.
   * @param {number} address
   * @param {unknown} value
   */
  setWord(address, value = 0) {
    const word = Number(value);
    if (word >>> 0 !== word) throw new RankcardError("misuse", { text: String(value) });
    this.view.setUint32(address, word, true);
  }

  /**
   * Writes a text as UTF-8 where the next allocation will be, and returns its size.
   * @param {string | Uint8Array} text
   */
  writeText(text) {
    if (!text.length) return 0;
    if (typeof text === "string")
      return encoder.encodeInto(text, this.bytes.subarray(this.next, this.next + text.length * UTF8_GROWTH)).written;
    this.bytes.set(text, this.next);
    return text.length;
  }
}

/** @type {Record<string, Type | undefined>} */
const SIMPLE_TYPES = {
  u32: {
    size: WORD_BYTES,
    spaceFor: () => 0,
    store: (space, address, value) => space.setWord(address, value),
  },
  u64: {
    size: 2 * WORD_BYTES,
    spaceFor: () => 0,
    store(space, address, value) {
      space.setWord(address, (value ?? 0n) % 2n ** 32n);
      space.setWord(address + WORD_BYTES, (value ?? 0n) >> 32n);
    },
  },
  text: {
    size: 2 * WORD_BYTES,
    spaceFor: (value) => aligned((value?.length ?? 0) * (typeof value === "string" ? UTF8_GROWTH : 1)),
    store(space, address, value = "") {
      const size = space.writeText(value);
      space.setWord(address, space.allocate(size));
      space.setWord(address + WORD_BYTES, size);
    },
  },
  out: {
    size: WORD_BYTES,
    spaceFor: () => aligned(WORD_BYTES),
    store: (space, address) => space.setWord(address, space.allocate(WORD_BYTES)),
  },
};

/**
 * @param {Type} item
 * @param {boolean} isCounted
 * @returns {Type}
 */
const listOf = (item, isCounted) => ({
  size: isCounted ? 2 * WORD_BYTES : WORD_BYTES,
  spaceFor(items) {
    let size = ALIGNMENT;
    for (const each of items ?? []) size += item.size + item.spaceFor(each);
    return size;
  },
  store(space, address, items) {
    const count = items?.length ?? 0;
    const first = space.allocate(count * item.size);
    for (let at = 0; at < count; at++) item.store(space, first + at * item.size, items[at]);
    space.setWord(address, first);
    if (isCounted) space.setWord(address + WORD_BYTES, count);
  },
});

/**
 * @param {Type} item
 * @returns {Type}
 */
const pointerTo = (item) => ({
  size: WORD_BYTES,
  spaceFor: (value) => aligned(item.size) + item.spaceFor(value),
  store(space, address, value) {
    const target = space.allocate(item.size);
    item.store(space, target, value);
    space.setWord(address, target);
  },
});

/**
 * @param {number} size
 * @param {{ name: string, offset: number, type: Type }[]} fields
 * @returns {Type}
 */
const structOf = (size, fields) => ({
  size,
  spaceFor: (value) => fields.reduce((sum, field) => sum + field.type.spaceFor(value[field.name]), 0),
  store(space, address, value) {
    for (const field of fields) field.type.store(space, address + field.offset, value[field.name]);
  },
});

/** One serves every call, since it keeps only the types. */
export class Marshal {
  #structs;
  /** @type {Map<string, Type>} */
  #types = new Map();

  /** @param {Structs} structs */
  constructor(structs) {
    this.#structs = structs;
  }

  /**
   * @param {string} name
   * @returns {Type}
   */
  #newType(name) {
    if (name.startsWith("&")) return pointerTo(this.#typeNamed(name.slice(1)));
    if (name.startsWith("*")) return listOf(this.#typeNamed(name.slice(1)), false);
    if (name.startsWith("[]")) return listOf(this.#typeNamed(name.slice(2)), true);
    const { size, fields } = this.#structs[name];
    const typed = fields.map((field) => ({ ...field, type: this.#typeNamed(field.type) }));
    return structOf(size, typed);
  }

  /** @param {string} name */
  #typeNamed(name) {
    const type = SIMPLE_TYPES[name] ?? this.#types.get(name) ?? this.#newType(name);
    this.#types.set(name, type);
    return type;
  }

  /**
   * How much memory to reserve for these arguments.
   * @param {string[]} types
   * @param {unknown[]} values
   */
  spaceFor(types, values) {
    return types.reduce((sum, name, at) => {
      const type = this.#typeNamed(name);
      return sum + aligned(type.size) + type.spaceFor(values[at]);
    }, 0);
  }

  /**
   * Puts the arguments in the memory that was reserved, and returns the words that stand for them.
   * @param {string[]} types
   * @param {unknown[]} values
   * @param {ArrayBuffer} memory
   * @param {number} reserved its address
   */
  words(types, values, memory, reserved) {
    const space = new Space(memory, reserved);
    const words = [];
    for (const [at, name] of types.entries()) {
      const type = this.#typeNamed(name);
      const address = space.allocate(type.size);
      type.store(space, address, values[at]);
      for (let offset = 0; offset < type.size; offset += WORD_BYTES)
        words.push(space.view.getUint32(address + offset, true));
    }
    return words;
  }
}
