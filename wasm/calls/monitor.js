/** Milliseconds of unbroken work after which an abort gets its chance to be heard. */
const TURN = 40;

/** Progress and cancellation for one long job. */
export class Monitor {
  #options;
  /** @type {{ from: number, to: number } | undefined} */
  #share;
  /** @type {number | null} */
  #sourceSize = null;
  #lastPause = performance.now();

  /** @param {import("../index.js").WorkOptions} options */
  constructor(options) {
    this.#options = options;
    options.signal?.throwIfAborted();
  }

  /**
   * A workbook is read in several passes. This gives the next one its share of what is left of the progress.
   * @param {number} share
   */
  nextShare(share) {
    const from = this.#share?.to ?? 0;
    this.#share = { from, to: from + (1 - from) * share };
  }

  /** @param {number} fraction of the pass that is under way */
  reportShare(fraction) {
    return this.report("reading", fraction * (this.#sourceSize ?? 0), this.#sourceSize);
  }

  /**
   * @param {import("../index.js").Progress["stage"]} stage
   * @param {number} done
   * @param {number | null} total
   */
  report(stage, done, total) {
    const share = stage === "reading" && total && this.#share;
    if (stage === "reading") this.#sourceSize = total;
    const shown = share ? Math.round(share.from * total + (share.to - share.from) * Math.min(done, total)) : done;
    this.#options.onProgress?.({ stage, done: shown, total });
    return this.pause();
  }

  /** Gives an abort its chance to be heard. */
  async pause() {
    const { signal } = this.#options;
    if (signal && performance.now() - this.#lastPause > TURN) {
      await new Promise((resolve) => setTimeout(resolve));
      this.#lastPause = performance.now();
    }
    signal?.throwIfAborted();
  }

  /**
   * Waits for something that may never come, such as a stalled stream.
   * @template T
   * @param {Promise<T>} promise
   * @returns {Promise<T>}
   */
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
