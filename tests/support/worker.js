/** The page's real worker, on this thread. As in a browser, each message is a copy, and arrives in a later turn. */
import { setImmediate as turn } from "node:timers/promises";
import { loadProgram } from "./programs.js";

const start = await loadProgram("web/worker/service.js", ["self", "postMessage"]);

export class Worker {
  /** The IDs of the calls that it has yet to answer. */
  unanswered = new Set();
  #self = {};
  #isStopped = false;
  #started = start({
    self: this.#self,
    postMessage: (message, options) =>
      this.#deliver(structuredClone(message, options), (data) => {
        this.unanswered.delete(data.id);
        this.onmessage({ data });
      }),
  });

  async #deliver(data, receive) {
    await turn();
    await this.#started;
    if (!this.#isStopped) receive(data);
  }

  postMessage(message) {
    this.unanswered.add(message.id);
    this.#deliver(structuredClone(message), (data) => this.#self.onmessage({ data }));
  }

  terminate() {
    this.unanswered.clear();
    this.#isStopped = true;
  }
}
