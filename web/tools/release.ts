// Finishes what trunk built in dist/. `scripts/build` describes the options.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { transformSync } from "esbuild";
import { assemble, type Files } from "./assemble.ts";
import { licences } from "./licences.ts";
import { DIST } from "./paths.ts";
import { packRuntimes } from "./runtimes.ts";

const { values: options } = parseArgs({
  options: { lite: { type: "boolean", default: false }, url: { type: "string" } },
});

const PAGE = "index.html";
const GLUE = "dolligi-app.js";

const read = (name: string): Buffer => readFileSync(join(DIST, name));

function pageFiles(): Files {
  const names = readdirSync(DIST).filter((name) => name !== PAGE && !name.startsWith("."));
  const files: Files = new Map(names.map((name) => [name, read(name)]));
  // Trunk leaves wasm-bindgen's glue as it is.
  return files.set(GLUE, transformSync(read(GLUE).toString(), { minify: true }).code);
}

assemble(DIST, {
  page: read(PAGE).toString(),
  pageFiles: pageFiles(),
  runtimes: packRuntimes(options.lite),
  licences: licences(options.lite),
  url: options.url,
});
