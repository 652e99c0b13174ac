/** A small zip writer and reader that share no code with the package's. */
import { deflateRawSync, gzipSync, inflateRawSync } from "node:zlib";

function fields(...pairs) {
  return Buffer.concat(
    pairs.map(([size, value]) => {
      const field = Buffer.alloc(size);
      field.writeUIntLE(value, 0, Math.min(size, 6));
      return field;
    }),
  );
}

/** `parts` maps each name to its text or bytes. Level 0 stores them. */
export function zip(parts, level = 1) {
  const [bodies, directory] = [[], []];
  let offset = 0;
  for (const [path, content] of Object.entries(parts)) {
    const [name, bytes] = [Buffer.from(path), Buffer.from(content)];
    const packed = level ? deflateRawSync(bytes, { level }) : bytes;
    const crc = gzipSync(bytes, { level: 0 }).subarray(-8).readUInt32LE();
    const method = level ? 8 : 0;
    const common = fields(
      [2, 20],
      [2, 0],
      [2, method],
      [4, 0x210000],
      [4, crc],
      [4, packed.length],
      [4, bytes.length],
      [4, name.length],
    );
    bodies.push(fields([4, 0x04034b50]), common, name, packed);
    directory.push(fields([4, 0x02014b50], [2, 20]), common, fields([10, 0], [4, offset]), name);
    offset += 30 + name.length + packed.length;
  }
  const [listing, count] = [Buffer.concat(directory), Object.keys(parts).length];
  const end = fields([4, 0x06054b50], [4, 0], [2, count], [2, count], [4, listing.length], [4, offset], [2, 0]);
  return Buffer.concat([...bodies, listing, end]);
}

export function unzip(source) {
  const bytes = Buffer.from(source);
  const parts = {};
  const skip = (at, ...sizes) => sizes.reduce((sum, field) => sum + bytes.readUInt16LE(at + field), at);
  for (
    let at = bytes.readUInt32LE(bytes.length - 6);
    bytes.readUInt32LE(at) === 0x02014b50;
    at = skip(at, 28, 30, 32) + 46
  ) {
    const start = skip(bytes.readUInt32LE(at + 42), 26, 28) + 30;
    const packed = bytes.subarray(start, start + bytes.readUInt32LE(at + 20));
    parts[bytes.subarray(at + 46, skip(at, 28) + 46)] = bytes[at + 10] ? inflateRawSync(packed) : packed;
  }
  return parts;
}
