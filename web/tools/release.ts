// Finishes what trunk built in dist/: the code runner, the policy and the service worker.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { transformSync } from "esbuild";
import { bundle, shortHash } from "./bundle.ts";
import { licences } from "./licences.ts";
import { DIST, WEB } from "./paths.ts";
import { packRuntimes } from "./runtimes.ts";

const { values: options } = parseArgs({
  options: { lite: { type: "boolean", default: false }, url: { type: "string" } },
});

const integrity = (content: string | Uint8Array): string =>
  `sha256-${createHash("sha256").update(content).digest("base64")}`;

function policy(html: string): string {
  const inline = [...html.matchAll(/<script type="?module"?>([\s\S]*?)<\/script>/g)];
  const hashes = inline.map((script) => `'${integrity(script[1] ?? "")}'`);
  const own = ["connect-src", "frame-src", "worker-src", "manifest-src"].map((kind) => `${kind} 'self'`);
  const scripts = `script-src 'self' 'wasm-unsafe-eval' ${hashes.join(" ")}`;
  // The editor writes its own style sheet, and an animation's numbers are a style attribute.
  const styles = "style-src 'self' 'unsafe-inline'";
  return [
    "default-src 'none'",
    scripts,
    styles,
    ...own,
    "img-src 'self' blob:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}

function runnerPage(): string {
  const keeper = `<script>${bundle("runner/keeper.ts")}</script>`.replaceAll("&", "&amp;").replaceAll('"', "&quot;");
  return readFileSync(join(WEB, "runner/runner.html"), "utf8").replace("@KEEPER@", () => keeper);
}

const write = (name: string, content: string): void => writeFileSync(join(DIST, name), content);

// Trunk leaves wasm-bindgen's glue as it is.
for (const glue of readdirSync(DIST).filter((file) => /^dolligi-app.*\.js$/.test(file))) {
  write(glue, transformSync(readFileSync(join(DIST, glue), "utf8"), { minify: true }).code);
}

const built = readFileSync(join(DIST, "index.html"), "utf8");
const runtimes = packRuntimes(options.lite);
const runner = runnerPage();
const list = JSON.stringify(runtimes);
const editorScript = bundle("editor/main.ts");
const editor = `editor-${shortHash(editorScript)}.js`;
const name = shortHash(built, runner, list, editor, options.url ?? "");
const head = `<meta http-equiv="Content-Security-Policy" content="${policy(built)}" /><meta name="release" content="${name}" /><meta name="editor" content="${editor}" />`;
const preview = options.url ? new URL("preview.png", options.url.replace(/\/?$/, "/")).href : "preview.png";

write(
  "index.html",
  built.replace(/<meta charset[^>]*>/, (charset) => charset + head).replace(/"?preview\.png"?/, `"${preview}"`),
);
write(`runner-${name}.html`, runner);
write(`runtimes-${name}.json`, list);
write(editor, editorScript);
write("licences.txt", licences(options.lite));

const files = readdirSync(DIST).filter(
  (file) => !["index.html", "preview.png", "runtimes"].includes(file) && !file.startsWith("."),
);
const hashes = Object.fromEntries(files.map((file) => [file, integrity(readFileSync(join(DIST, file)))]));
const release = { name, files: hashes, editor, runtimeFiles: runtimes.map((listing) => listing.path) };
write("service-worker.js", bundle("service-worker.ts", { RELEASE: JSON.stringify(release) }));
