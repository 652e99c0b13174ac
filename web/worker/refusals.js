/** Any failure, as a value that can be posted to the page. */
import { RankcardError } from "../../wasm/internal.js";

/** @param {unknown} error @returns {import("./service.js").Refusal} */
export function asRefusal(error) {
  if (error instanceof RankcardError) return { code: error.code, params: error.params };
  const name = error instanceof Error ? error.name : "";
  if (name === "AbortError") return { code: "cancelled", params: {} };
  if (name === "NotReadableError" || name === "NotFoundError") return { code: "file-changed", params: {} };
  return { code: name === "RangeError" ? "out-of-memory" : "crashed", params: { text: String(error) } };
}
