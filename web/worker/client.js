/** The page's side of the worker. */
import { unpack } from "../unpack.js";

/**
 * @import { Refusal, Service } from "./service.js"
 * @typedef {{ resolve: (result: any) => void, reject: (refusal: Refusal) => void }} Waiter
 */

/** A worker file would not load from file://, but a Blob does. */
const workerUrl = unpack(WORKER_SOURCE).then((source) =>
  URL.createObjectURL(new Blob([source], { type: "text/javascript" })),
);

/**
 * Reads a Blob for the worker, which blobs.js explains. A file that cannot be read gives null.
 * @param {Blob} blob
 * @param {MessagePort} replyTo
 */
async function readForWorker(blob, replyTo) {
  // Through a new Blob, Firefox reads a changed file as it now is, and not up to its old size.
  const bytes = await new Blob([blob]).arrayBuffer().catch(() => null);
  replyTo.postMessage(bytes, bytes ? [bytes] : []);
}

class Client {
  /** @type {(progress: import("../../wasm/index.js").Progress) => void} */
  onProgress = () => {};
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Map<number, Waiter>} */
  #waiting = new Map();
  #calls = 0;

  get busy() {
    return this.#waiting.size > 0;
  }

  /**
   * Stops whatever the worker is doing, at once, and frees its memory.
   * @param {Refusal} [why]
   */
  stop(why = { code: "cancelled", params: {} }) {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const { reject } of this.#waiting.values()) reject(why);
    this.#waiting.clear();
  }

  /** @param {string} url */
  #start(url) {
    const worker = new Worker(url);
    worker.onerror = ({ message }) =>
      worker === this.#worker && this.stop({ code: "crashed", params: { text: message } });
    worker.onmessage = ({ data: { id, result, refusal, progress, blobToRead, replyTo } }) => {
      if (worker !== this.#worker) return;
      if (blobToRead) readForWorker(blobToRead, replyTo);
      else if (progress) this.onProgress(progress);
      else if (refusal) this.#waiting.get(id)?.reject(refusal);
      else this.#waiting.get(id)?.resolve(result);
      this.#waiting.delete(id);
    };
    return worker;
  }

  /** Starts the worker before it has work, so that the first input need not wait for its code to load. */
  async prepare() {
    const url = await workerUrl;
    this.#worker ??= this.#start(url);
  }

  /**
   * @template {keyof Service} Name
   * @param {Name} name
   * @param {Parameters<Service[Name]>} args
   * @returns {Promise<Awaited<ReturnType<Service[Name]>>>} rejected with a Refusal
   */
  call(name, ...args) {
    return new Promise((resolve, reject) => {
      const id = ++this.#calls;
      this.#waiting.set(id, { resolve, reject });
      workerUrl
        .then((url) => {
          if (!this.#waiting.has(id)) return; // it has been stopped
          this.#worker ??= this.#start(url);
          this.#worker.postMessage({ id, name, args });
        })
        .catch((error) => this.stop({ code: "crashed", params: { text: String(error) } }));
    });
  }
}

export const engine = new Client();
