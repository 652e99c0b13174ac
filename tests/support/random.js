/** Numbers in [0, 1) that are the same for the same seed: a counter put through an integer hash. */
export function seeded(seed) {
  let counter = Math.imul(seed, 0x2c1b3c6d);
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
  };
}

/** Cuts bytes into chunks of 1 to `largest` bytes. */
export function* chunked(bytes, random, largest) {
  for (let at = 0; at < bytes.length; ) {
    const size = 1 + Math.floor(random() * largest);
    yield bytes.subarray(at, at + size);
    at += size;
  }
}
