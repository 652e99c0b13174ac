/** The output that a learner has given to be checked. The workspace holds it, so that it outlasts a change of screen. */
import { useState } from "preact/hooks";
import { NO_SOURCE } from "../../state/source.js";

/** @typedef {ReturnType<typeof useAttempt>} Attempt */

/** Their program's output, which is `old` once another input has been loaded. @param {number} serial of the input */
export function useAttempt(serial) {
  const [given, setGiven] = useState({ source: NO_SOURCE, serial });
  return {
    source: given.source,
    old: given.serial !== serial && given.source.content !== "",
    /** @param {import("../../state/source.js").Source} source */
    give: (source) => setGiven({ source, serial }),
  };
}
