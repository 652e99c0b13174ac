/** `npm start`: builds the page and serves it to this computer alone. */
import "./dependencies.js";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";

await import("./build.js");
const page = fileURLToPath(new URL("../../dist/index.html", import.meta.url));

const server = createServer((request, response) => {
  const found = /^\/(index\.html)?(\?|$)/.test(request.url ?? "");
  response.writeHead(found ? 200 : 404, { "content-type": "text/html; charset=utf-8" });
  response.end(found ? readFileSync(page) : "Not found");
});
server.once("error", () => server.listen(0, "127.0.0.1")); // the port is taken, so any will do
server.on("listening", () => {
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`Rankcard is at http://localhost:${port}/\nThe same page opens by double-click, with no server: ${page}`);
});
server.listen(Number(process.env.PORT ?? 8012), "127.0.0.1");
