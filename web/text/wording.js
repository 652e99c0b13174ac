/** Numbers and lists, as each language writes them. */

/** @param {number} count */
export const n = (count) => count.toLocaleString("en");

/** @param {string[]} names @param {number} [most] */
export const listed = (names, most = 6) =>
  new Intl.ListFormat("en-GB").format(
    names.length > most ? [...names.slice(0, most - 1), `${n(names.length - most + 1)} more`] : names,
  );

/** @param {string[]} names @param {number} [most] @param {string} [unit] what they are counted in */
export const listedZh = (names, most = 6, unit = "科") =>
  names.length > most ? `${names.slice(0, most - 1).join("、")}等 ${n(names.length)} ${unit}` : names.join("、");
