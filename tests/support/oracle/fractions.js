/** Exact arithmetic. The bottom of a fraction is always positive. */

export const fraction = (top, bottom = 1n) => ({ top: BigInt(top), bottom: BigInt(bottom) });
export const ZERO = fraction(0);
export const HALF = fraction(1, 2);
export const HUNDRED = fraction(100);

export const plus = (a, b) =>
  a.bottom === b.bottom
    ? fraction(a.top + b.top, a.bottom)
    : fraction(a.top * b.bottom + b.top * a.bottom, a.bottom * b.bottom);
export const minus = (a, b) => plus(a, fraction(-b.top, b.bottom));
export const times = (a, b) => fraction(a.top * b.top, a.bottom * b.bottom);
export const over = (a, b) => fraction(a.top * b.bottom, a.bottom * b.top);
export const sum = (values) => values.reduce(plus, ZERO);
export const compare = (a, b) => Math.sign(Number(a.top * b.bottom - b.top * a.bottom));
export const floor = ({ top, bottom }) => fraction((top - (((top % bottom) + bottom) % bottom)) / bottom);
export const roundHalfUp = (value) => floor(plus(value, HALF));

export const present = (values) => values.filter((value) => value !== null);
export const descending = (values) => present(values).sort((a, b) => compare(b, a));

export function parse(text) {
  const [whole, part = ""] = String(text).split(".");
  return fraction(whole + part, 10n ** BigInt(part.length));
}

/** Half away from zero. */
export function toNumber(value, places) {
  if (value === null) return null;
  const digits = roundHalfUp(times(value, fraction((value.top < 0n ? -1n : 1n) * 10n ** BigInt(places)))).top;
  return Number(`${value.top < 0n && digits ? "-" : ""}${digits}e-${places}`);
}
