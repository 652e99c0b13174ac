import { createRequire } from "node:module";
import { NO_DOWNLOADS, statements } from "./sql.js";

const require = createRequire(import.meta.url);
const duckdb = require("@duckdb/duckdb-wasm/dist/duckdb-node-blocking.cjs");
const bundle = { mainModule: require.resolve("@duckdb/duckdb-wasm/dist/duckdb-eh.wasm") };
const database = await duckdb.createDuckDB({ mvp: bundle, eh: bundle }, new duckdb.VoidLogger(), duckdb.NODE_RUNTIME);
await database.instantiate();
const connection = database.connect();
for (const [setting, value] of Object.entries(NO_DOWNLOADS)) connection.query(`SET ${setting} = ${value}`);

export function run({ kind, bytes, scratch }) {
  database.registerFileBuffer("input", bytes);
  for (const statement of statements(kind, "input", scratch)) connection.query(statement);
  database.dropFiles();
  return { file: scratch };
}
