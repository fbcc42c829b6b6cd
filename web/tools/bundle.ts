import { createHash } from "node:crypto";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { WEB } from "./paths.ts";

/** One self-contained script from a source under web/. */
export function bundle(source: string, define: Record<string, string> = {}): string {
  const { outputFiles } = buildSync({
    entryPoints: [join(WEB, source)],
    bundle: true,
    write: false,
    minify: true,
    format: "esm",
    loader: { ".py": "text", ".h": "text" },
    external: ["node:*", "ws"],
    define,
  });
  return outputFiles.map((file) => file.text).join("");
}

export function shortHash(...contents: (string | Uint8Array)[]): string {
  return contents
    .reduce((hash, content) => hash.update(content), createHash("sha256"))
    .digest("hex")
    .slice(0, 16);
}
