/** The page's side of the worker. */

/**
 * @import { Refusal, Service } from "./service.js"
 * @typedef {{ resolve: (result: any) => void, reject: (refusal: Refusal) => void }} Waiter
 */

/** A worker file would not load from file://, but a Blob does. */
const workerUrl = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));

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

  /** Stops whatever the worker is doing, at once, and frees its memory. @param {Refusal} [why] */
  stop(why = { code: "cancelled", params: {} }) {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const { reject } of this.#waiting.values()) reject(why);
    this.#waiting.clear();
  }

  #start() {
    const worker = new Worker(workerUrl);
    worker.onerror = ({ message }) =>
      worker === this.#worker && this.stop({ code: "crashed", params: { text: message } });
    worker.onmessage = ({ data: { id, result, refusal, progress } }) => {
      if (worker !== this.#worker) return;
      if (progress) this.onProgress(progress);
      else if (refusal) this.#waiting.get(id)?.reject(refusal);
      else this.#waiting.get(id)?.resolve(result);
      this.#waiting.delete(id);
    };
    return worker;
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
      this.#worker ??= this.#start();
      this.#waiting.set(id, { resolve, reject });
      this.#worker.postMessage({ id, name, args });
    });
  }
}

export const engine = new Client();
