import { createContext } from "preact";
import { useContext, useEffect, useRef, useState } from "preact/hooks";
import { en } from "./text/en.js";

export const Language = createContext(en);
export const useText = () => useContext(Language);

/**
 * Asks the worker again whenever `inputs` change. One question is out at a time and only the latest waits, so
 * fast typing or scrolling builds no queue. The last answer stays, marked `stale`, until the next comes.
 * @template T
 * @param {() => Promise<T> | undefined} ask
 * @param {unknown[]} inputs
 * @returns {{ value?: T, refusal?: import("./worker.js").Refusal, stale: boolean }}
 */
export function useAnswer(ask, inputs) {
  const [answer, setAnswer] = useState(/** @type {{ value?: T, refusal?: any, inputs?: unknown[] }} */ ({}));
  const state = useRef({
    asking: false,
    next: /** @type {{ ask: typeof ask, inputs: unknown[] } | undefined} */ (undefined),
  }).current;
  useEffect(() => {
    async function drain() {
      state.asking = true;
      for (let question = state.next; question; question = state.next) {
        state.next = undefined;
        try {
          setAnswer({ value: await question.ask(), inputs: question.inputs });
        } catch (refusal) {
          setAnswer({ refusal, inputs: question.inputs });
        }
      }
      state.asking = false;
    }
    state.next = { ask, inputs };
    if (!state.asking) drain();
    return () => {
      state.next = undefined;
    };
  }, inputs);
  return { ...answer, stale: !answer.inputs || inputs.some((input, at) => input !== answer.inputs?.[at]) };
}
