/** Milliseconds of unbroken work after which an abort gets its chance to be heard. */
const TURN = 40;

/** Progress and cancellation for one long job. */
export class Monitor {
  #options;
  #lastPause = performance.now();

  /** @param {import("../index.js").WorkOptions} options */
  constructor(options) {
    this.#options = options;
    options.signal?.throwIfAborted();
  }

  /** @param {import("../index.js").Progress["stage"]} stage @param {number} done @param {number | null} total */
  async report(stage, done, total) {
    const { signal, onProgress } = this.#options;
    onProgress?.({ stage, done, total });
    if (signal && performance.now() - this.#lastPause > TURN) {
      await new Promise((resolve) => setTimeout(resolve));
      this.#lastPause = performance.now();
    }
    signal?.throwIfAborted();
  }

  /** Waits for something that may never come, such as a stalled stream. @template T @param {Promise<T>} promise @returns {Promise<T>} */
  unlessAborted(promise) {
    const { signal } = this.#options;
    if (!signal) return promise;
    return new Promise((resolve, reject) => {
      const abort = () => reject(signal.reason);
      if (signal.aborted) abort();
      signal.addEventListener("abort", abort);
      promise.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
    });
  }
}
