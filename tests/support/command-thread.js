/** The thread of command.js. It runs the whole command, with stand-ins for its three standard streams. */
import fs from "node:fs";
import { Readable, Writable } from "node:stream";
import { answerWith } from "./blocking.js";
import { loadProgram } from "./programs.js";

const start = await loadProgram("wasm/cli.js", ["process"]);

const STANDARD_STREAMS = [0, 1, 2];
const PIPE = { isFile: () => false, isCharacterDevice: () => false };

async function runCommand({ args, input }) {
  const [stdout, stderr] = [[], []];
  const ownProcess = {
    argv: [process.execPath, "rankcard", ...args],
    platform: process.platform,
    pid: process.pid,
    stdin: Readable.from(input.length ? [input] : []),
    stdout: {},
    stderr: new Writable({
      write(chunk, _encoding, done) {
        stderr.push(chunk);
        done();
      },
    }),
    once() {},
    off() {},
  };
  const ownFs = {
    ...fs,
    fstatSync: (descriptor, options) =>
      STANDARD_STREAMS.includes(descriptor) ? PIPE : fs.fstatSync(descriptor, options),
    write(descriptor, bytes, offset, length, done) {
      if (descriptor !== 1) return fs.write(descriptor, bytes, offset, length, done);
      // As with a real write, the bytes are taken later, so a buffer that is reused too soon would show.
      setImmediate(() => {
        stdout.push(Buffer.from(bytes.subarray(offset, offset + length)));
        done(null, length);
      });
    },
  };
  await start({ process: ownProcess }, { "node:fs": ownFs });
  return { status: ownProcess.exitCode, stdout: Buffer.concat(stdout), stderr: Buffer.concat(stderr) };
}

answerWith(runCommand);
