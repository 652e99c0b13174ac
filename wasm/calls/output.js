/** Bytes that are made as they are asked for. */

/**
 * A stream, so that `new Response(…)` takes it in a browser, which is also the generator that it is made from. Not every
 * browser can iterate over a stream by itself.
 * @param {AsyncGenerator<Uint8Array<ArrayBuffer>>} chunks
 * @returns {import("../index.js").Output}
 */
export function asOutput(chunks) {
  /** @type {UnderlyingDefaultSource<Uint8Array<ArrayBuffer>>} */
  const source = {
    async pull(controller) {
      const { done, value } = await chunks.next();
      if (done) controller.close();
      else controller.enqueue(value);
    },
    cancel: async () => void (await chunks.return(undefined)),
  };
  return Object.assign(new ReadableStream(source, { highWaterMark: 0 }), {
    [Symbol.asyncIterator]: () => chunks,
    next: chunks.next.bind(chunks),
    return: chunks.return.bind(chunks),
    throw: chunks.throw.bind(chunks),
  });
}
