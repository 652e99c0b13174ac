/** The thread of openpyxl.js. It talks to Python in lines of JSON, and Python ends when its input does. */
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { answerWith } from "./blocking.js";
import { TOOLS } from "./tools.js";

const SCRIPT = `
import base64, io, json, sys, traceback, openpyxl
for question in map(json.loads, sys.stdin.buffer):
    try:
        book = openpyxl.load_workbook(io.BytesIO(base64.b64decode(question["book"])))
        print(json.dumps({"value": eval(question["expression"])}), flush=True)
    except Exception:
        print(json.dumps({"failure": traceback.format_exc()}), flush=True)`;

const python = spawn(TOOLS.openpyxl.find(), ["-c", SCRIPT]);
const lines = createInterface({ input: python.stdout })[Symbol.asyncIterator]();

answerWith(async (question) => {
  python.stdin.write(`${JSON.stringify(question)}\n`);
  const { value, failure } = JSON.parse((await lines.next()).value);
  if (failure) throw new Error(failure);
  return value;
});
