// Lays out a site: its files under their hashed names, the page that names them, and the service worker.
// Each file is written once, so the hash in its name is that of the bytes that are served.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, parse } from "node:path";
import { bundle, shortHash } from "./bundle.ts";
import { WEB } from "./paths.ts";
import type { Listing, RuntimeFile } from "./runtimes.ts";

type Content = string | Uint8Array;
/** By their paths in the site. */
export type Files = Map<string, Content>;

export type Ingredients = {
  /** The page as trunk wrote it. */
  page: string;
  /** What that page names, ready to be served. */
  pageFiles: Files;
  runtimes: RuntimeFile[];
  licences: string;
  /** Where the site will live. */
  url?: string;
};

const PREVIEW = "preview.png";
/** The others, such as icons, are named from outside the page too, and keep their names. */
const HASHED = /\.(js|css|wasm)$/;

const integrity = (content: Content): string => `sha256-${createHash("sha256").update(content).digest("base64")}`;

const integrities = (files: Files): Record<string, string> =>
  Object.fromEntries([...files].map(([path, content]) => [path, integrity(content)]));

/** Adds a file with its hash in its name, and returns that path. */
function addHashed(files: Files, path: string, content: Content): string {
  const { ext } = parse(path);
  const hashedPath = `${path.slice(0, -ext.length)}-${shortHash(content)}${ext}`;
  files.set(hashedPath, content);
  return hashedPath;
}

function hashPageFiles(page: string, pageFiles: Files): { html: string; files: Files } {
  const files: Files = new Map();
  let html = page;
  for (const [path, content] of pageFiles) {
    if (HASHED.test(path)) html = html.replaceAll(`./${path}`, `./${addHashed(files, path, content)}`);
    else files.set(path, content);
  }
  return { html, files };
}

function policy(html: string): string {
  const inline = [...html.matchAll(/<script type="?module"?>([\s\S]*?)<\/script>/g)];
  const hashes = inline.map((script) => `'${integrity(script[1] ?? "")}'`);
  return [
    "default-src 'none'",
    `script-src 'self' 'wasm-unsafe-eval' ${hashes.join(" ")}`,
    // The editor writes its own style sheet, and an animation's numbers are a style attribute.
    "style-src 'self' 'unsafe-inline'",
    ...["connect-src", "frame-src", "worker-src", "manifest-src"].map((kind) => `${kind} 'self'`),
    "img-src 'self' blob:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}

function runnerPage(): string {
  const keeper = `<script>${bundle("runner/keeper.ts")}</script>`.replaceAll("&", "&amp;").replaceAll('"', "&quot;");
  return readFileSync(join(WEB, "runner/runner.html"), "utf8").replace("@KEEPER@", () => keeper);
}

function finishPage(html: string, release: string, editor: string, url?: string): string {
  const head = [
    `<meta http-equiv="Content-Security-Policy" content="${policy(html)}" />`,
    `<meta name="release" content="${release}" />`,
    `<meta name="editor" content="${editor}" />`,
  ];
  const preview = url ? new URL(PREVIEW, url.replace(/\/?$/, "/")).href : PREVIEW;
  return html
    .replace(/<meta charset[^>]*>/, (charset) => charset + head.join(""))
    .replace(/"?preview\.png"?/, () => `"${preview}"`);
}

/** C and C++ list the same compiler under the same path, so it is downloaded once. */
function listRuntimes(runtimes: RuntimeFile[]): { listings: Listing[]; runtimeFiles: Files } {
  const runtimeFiles: Files = new Map();
  const listings = runtimes.map(({ language, name, packed }) => {
    // With an extension that no host compresses or unpacks.
    const path = addHashed(runtimeFiles, `runtimes/${name}.bin`, packed);
    return { language, name, path, size: packed.length };
  });
  return { listings, runtimeFiles };
}

function write(folder: string, files: Files): void {
  rmSync(folder, { recursive: true, force: true });
  for (const [path, content] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

/** Replaces `folder` with the site. */
export function assemble(folder: string, { page, pageFiles, runtimes, licences, url }: Ingredients): void {
  const { html, files } = hashPageFiles(page, pageFiles);
  const editor = addHashed(files, "editor.js", bundle("editor/main.ts"));
  files.set("licences.txt", licences);

  const { listings, runtimeFiles } = listRuntimes(runtimes);
  const list = JSON.stringify(listings);
  const runner = runnerPage();
  const name = shortHash(html, list, runner, url ?? "", ...files.values());
  files.set(`runtimes-${name}.json`, list);
  files.set(`runner-${name}.html`, runner);

  const offlineFiles = new Map([...files].filter(([path]) => path !== PREVIEW));
  const release = { name, files: integrities(offlineFiles), runtimeFiles: integrities(runtimeFiles), listings };
  files.set("service-worker.js", bundle("service-worker.ts", { RELEASE: JSON.stringify(release) }));
  files.set("release.json", JSON.stringify({ name }));
  files.set("index.html", finishPage(html, name, editor, url));
  write(folder, new Map([...files, ...runtimeFiles]));
}
