/** Asynchronous work in a thread that stays, called as plainly as spawnSync is. */
import { MessageChannel, parentPort, receiveMessageOnPort, Worker } from "node:worker_threads";
import { PATIENCE } from "./waiting.js";

/** Returns a function that waits for the answer of the module at this URL. The thread starts with the first call. */
export function askingThread(url) {
  let thread;
  return (question) => {
    thread ??= new Worker(url, { execArgv: [] });
    thread.unref();
    const { port1: replies, port2: replyTo } = new MessageChannel();
    const isDone = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
    thread.postMessage({ question, replyTo, isDone }, [replyTo]);
    const outcome = Atomics.wait(isDone, 0, 0, PATIENCE);
    if (outcome === "timed-out") {
      thread.terminate();
      thread = undefined;
      throw new Error(`${url} gave no answer.`);
    }
    const { answer, error } = receiveMessageOnPort(replies).message;
    if (error) throw error;
    return answer;
  };
}

/** The other side, for that module. */
export function answerWith(work) {
  parentPort.on("message", async ({ question, replyTo, isDone }) => {
    try {
      replyTo.postMessage({ answer: await work(question) });
    } catch (error) {
      replyTo.postMessage({ error });
    }
    Atomics.store(isDone, 0, 1);
    Atomics.notify(isDone, 0);
  });
}
