/** The engine, as the layers above see it. */
import { Core } from "./bindings.js";
import { roomyInstance } from "./instance.js";

export { deflate, gunzip } from "#platform";
export * from "./bindings.js";

/** RC_NONE, which is a macro and so not in the bindings. */
export const NONE = 0xffffffff;

export const openCore = () => roomyInstance((instance) => new Core(instance));
