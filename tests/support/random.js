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

/** Seeded choices. */
export function dice(seed) {
  const random = seeded(seed);
  const int = (least, most) => least + Math.floor(random() * (most - least + 1));
  const shuffled = (items) =>
    items
      .map((item) => [random(), item])
      .sort(([a], [b]) => a - b)
      .map(([, item]) => item);
  return {
    int,
    shuffled,
    chance: (share) => random() < share,
    pick: (items) => items[int(0, items.length - 1)],
    /** At least so many of the items, in any order. */
    some: (items, least = 0) => shuffled(items).slice(0, int(least, items.length)),
  };
}
