/** Bytes in any supported encoding to UTF-8, as a stream. */
import { notice } from "../text/errors.js";

/** How much is looked at, from the first byte outside ASCII, to choose an encoding. */
const EVIDENCE = 256 * 1024;

/** The encoding that a byte-order mark gives, or that the zeros of UTF-16 give away. @param {Uint8Array} head */
export function markedEncoding(head) {
  if (head[0] === 0xef && head[1] === 0xbb && head[2] === 0xbf) return { encoding: "utf-8", markSize: 3 };
  if (head[0] === 0xff && head[1] === 0xfe) return { encoding: "utf-16le", markSize: 2 };
  if (head[0] === 0xfe && head[1] === 0xff) return { encoding: "utf-16be", markSize: 2 };
  const zeros = [0, 0];
  head.forEach((byte, at) => {
    if (byte === 0) zeros[at % 2]++;
  });
  const [even, odd] = zeros;
  if (Math.max(even, odd) * 5 < head.length || Math.min(even, odd) * 4 >= Math.max(even, odd)) return undefined;
  return { encoding: odd > even ? "utf-16le" : "utf-16be", markSize: 0 };
}

/** @param {string} encoding @param {Uint8Array} bytes @param {boolean} whole */
export function isValid(encoding, bytes, whole) {
  try {
    new TextDecoder(encoding, { fatal: true }).decode(bytes, { stream: !whole });
    return true;
  } catch {
    return false;
  }
}

/** @param {number | undefined} byte */
const isLower = (byte = 0) => byte >= 0x61 && byte <= 0x7a;
/** @param {number | undefined} byte */
const isLetter = (byte = 0) => isLower(byte | 0x20);

/**
 * "Müller" in Windows-1252 is also valid GB18030, so validity cannot decide. Common Chinese characters are two
 * high bytes; an accented letter is one, or two inside a Latin word.
 * @param {Uint8Array} bytes
 */
function readsAsChinese(bytes) {
  let balance = 0;
  let afterChinese = -1;
  for (let at = 0; at < bytes.length; at++) {
    if (bytes[at] < 0x80) continue;
    const [before, lead, trail, after] = [bytes[at - 1], bytes[at], bytes[at + 1], bytes[at + 2]];
    const inWord =
      (isLetter(before) && isLetter(after)) || (lead >= 0xe0 && trail >= 0xe0 && (isLower(before) || isLower(after)));
    const common = lead >= 0xa1 && trail >= 0xa1 && !inWord;
    // A rarer character says nothing by itself, but is Chinese straight after one that is.
    if (common || at === afterChinese) afterChinese = at + 2;
    if (common) balance++;
    else if (afterChinese < at && (trail < 0x80 || inWord)) balance--;
    if (trail >= 0x80 || afterChinese > at) at++;
  }
  return balance > 0;
}

/** Text that is mostly sound UTF-8 is UTF-8 with a damaged cell, which should be named, not misread. @param {Uint8Array} bytes */
function isMostlyUtf8(bytes) {
  const wide = new TextDecoder().decode(bytes).replace(/\p{ASCII}+/gu, "");
  return wide.replaceAll("\ufffd", "").length > wide.length * 0.7;
}

/** @param {Uint8Array} bytes @param {boolean} whole */
function guessEncoding(bytes, whole) {
  if (isValid("utf-8", bytes, whole)) return "utf-8";
  const chinese = readsAsChinese(bytes);
  if (chinese && isValid("gb18030", bytes, whole)) return "gb18030";
  if (isMostlyUtf8(bytes)) return "utf-8";
  return chinese ? "gb18030" : "windows-1252";
}

/** Marks what could not be decoded with a byte that is not UTF-8, so that the core refuses it by row. @param {string} text */
function encodeDecoded(text) {
  const bytes = new TextEncoder().encode(text);
  if (!text.includes("\ufffd")) return bytes;
  return bytes.map((byte, at) => (byte === 0xef && bytes[at + 1] === 0xbf && bytes[at + 2] === 0xbd ? 0xff : byte));
}

/**
 * Sets `reading.encoding`. ASCII passes straight through, so the choice can wait for an accent far down the file.
 * @param {import("../model/read.js").Reading} reading
 * @param {import("./source.js").Bytes} bytes
 * @returns {AsyncGenerator<Uint8Array>}
 */
export async function* decode(reading, bytes) {
  const marked = markedEncoding(await bytes.peek(1024));
  const stated = reading.options.encoding && new TextDecoder(reading.options.encoding).encoding;
  // Node's gbk lacks characters that its superset has.
  let encoding = stated === "gbk" ? "gb18030" : (stated ?? marked?.encoding);
  if (marked && marked.encoding === encoding) bytes.skip(marked.markSize);

  while (!encoding) {
    const chunk = await bytes.next();
    if (!chunk) return;
    const ascii = reading.core.asciiPrefix(chunk);
    if (ascii === chunk.length) {
      yield chunk;
      continue;
    }
    bytes.unread(chunk);
    const evidence = await bytes.peek(ascii + EVIDENCE);
    encoding = guessEncoding(evidence.subarray(Math.max(ascii - 1, 0)), evidence.length < ascii + EVIDENCE);
    if (encoding !== "utf-8") reading.findings.notices.push(notice("guessed-encoding", { encoding }));
  }
  reading.encoding = encoding;
  if (encoding === "utf-8") return yield* bytes;

  // Only when streaming does Node 20 decode windows-1252 as itself, not as Latin-1.
  const decoder = new TextDecoder(encoding);
  for await (const chunk of bytes) yield encodeDecoded(decoder.decode(chunk, { stream: true }));
  yield encodeDecoded(decoder.decode());
}
