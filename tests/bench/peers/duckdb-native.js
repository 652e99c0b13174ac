import { DuckDBInstance } from "@duckdb/node-api";
import { NO_DOWNLOADS, statements } from "./sql.js";

const connection = await (await DuckDBInstance.create(":memory:", NO_DOWNLOADS)).connect();

export async function run({ kind, path, scratch }) {
  for (const statement of statements(kind, path, scratch)) await connection.run(statement);
  return { file: scratch };
}
