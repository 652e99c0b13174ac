/**
 * The languages. Each is a folder with the same files and keys as en/, and is typed from it, so a missing text fails tsc.
 * A language is loaded only when it is asked for, which keeps the judge's start quick.
 */

/**
 * @import { LanguageCode } from "../index.js"
 * @typedef {typeof import("./en/index.js").LANGUAGE} Language
 */

/** @type {Record<LanguageCode, () => Promise<{ LANGUAGE: Language }>>} */
const FOLDERS = {
  en: () => import("./en/index.js"),
  zh: () => import("./zh/index.js"),
};

/**
 * The headers alone, which are all that a table needs.
 * @type {Record<LanguageCode, () => Promise<{ HEADERS: Language["headers"] }>>}
 */
const HEADER_FILES = {
  en: () => import("./en/headers.js"),
  zh: () => import("./zh/headers.js"),
};

/** What the `language` options accept. */
export const LANGUAGES = /** @type {LanguageCode[]} */ (Object.keys(FOLDERS));

/** @param {LanguageCode} [code] */
export const loadLanguage = async (code = "en") => (await FOLDERS[code]()).LANGUAGE;

/** @param {LanguageCode} [code] */
export const loadHeaders = async (code = "en") => (await HEADER_FILES[code]()).HEADERS;
