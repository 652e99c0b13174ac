/** The engine, as the layers above see it. */
import { Core } from "./bindings.js";
import { roomyInstance } from "./instance.js";

export { deflate, gunzip } from "#platform";
export * from "./bindings.js";

/** RC_NONE, which is a macro and so not in the bindings. */
export const NONE = 0xffffffff;

export const openCore = () => roomyInstance((instance) => new Core(instance));

/**
 * Gives some work a new core, and closes it if the work fails. Otherwise the core is the work's to keep or close.
 * @template T
 * @param {(core: Core) => T | Promise<T>} work
 */
export async function withNewCore(work) {
  const core = await openCore();
  try {
    return await work(core);
  } catch (error) {
    core.close();
    throw error;
  }
}
