/** Matching the names that people type: of students, subjects and tracks. */
import { RankcardError } from "../text/errors.js";

/** The same whatever the case, spaces and Unicode form. @param {string} name */
export const nameKey = (name) =>
  name
    .normalize("NFKC")
    .toUpperCase()
    .toLowerCase()
    .replace(/[\s\p{Cf}]/gu, "");

/** @param {readonly string[]} names @param {string} name @returns {number} its index, or -1 */
export function indexOfName(names, name) {
  const [exact, key] = [names.indexOf(name), nameKey(name)];
  return exact >= 0 ? exact : names.findIndex((other) => nameKey(other) === key);
}

/** @param {readonly string[]} names @param {string} option @param {string} name */
export function subjectIndex(names, option, name) {
  const index = indexOfName(names, name);
  if (index < 0) throw new RankcardError("unknown-subject", { option, text: name, names: [...names] });
  return index;
}

/** @param {string} name @param {import("../index.js").LayoutOptions["rename"]} rename */
export function renamed(name, rename = {}) {
  return Object.values(rename)[indexOfName(Object.keys(rename), name)]?.trim() ?? name;
}

/**
 * Whether students can be matched by their IDs. A serial number counts a file's rows, unless it is said to be more.
 * @param {Pick<import("./ranking.js").Sealed, "idSource" | "hasNames" | "idChosen">} sealed
 * @param {import("../index.js").LayoutOptions} [options]
 */
export const hasOwnIds = ({ idSource, hasNames, idChosen }, options = {}) =>
  idSource === "own" || (idSource === "serial" && (!hasNames || idChosen || options.idScope === "group"));
