/** The last release, which the Makefile unpacks. */
import * as api from "../../../build/release/wasm/index.js";
import { runWith } from "./rankcard.js";

export const run = (job) => runWith(api, job);
