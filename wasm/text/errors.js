import { describe } from "./messages.js";

/** @typedef {import("../index.js").Params} Params */

export class RankcardError extends Error {
  /**
   * @param {import("./messages.js").ErrorCode} code
   * @param {Params} [params]
   * @param {ErrorOptions} [options]
   */
  constructor(code, params = {}, options = undefined) {
    super(describe({ code, params }), options);
    this.name = "RankcardError";
    this.code = code;
    this.params = params;
  }
}

/**
 * @param {import("./messages.js").NoticeCode} code
 * @param {Params} [params]
 * @returns {import("../index.js").Notice}
 */
export const notice = (code, params = {}) => ({ code, params, message: describe({ code, params }) });
