// Fails if a Rust module imports one that is not below it. `docs/architecture.md` explains the layers.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./paths.ts";

/** For each crate, its modules from the bottom up. Those on one line may not import each other. */
const LAYERS: Record<string, string[]> = {
  core: [
    "checksum job problem grid skill language",
    "input tokens mistake",
    "step dice edit",
    "frame gears disks",
    "machine catalogue generate paste",
    "timeline link predict",
    "diagnose",
    "follow pack",
    "solution",
  ],
  app: ["same splice remark starters", "i18n", "examples traps scene", "state", "browser", "model", "export", "views"],
};
/** These modules of the app must draw, speak and decide without a browser. */
const PURE = ["i18n", "scene", "state", "examples", "traps", "starters"];

/** The first name of each path that starts with `crate::`, in braces too. */
function importedNames(source: string): string[] {
  const paths = source.replace(/\/\/.*/g, "").matchAll(/\bcrate::(?:(\w+)|\{([^;]*)\};)/g);
  return [...paths].flatMap(([, single, list = ""]) =>
    single
      ? [single]
      : list
          .replace(/::\{[^}]*\}|::\w+/g, "")
          .split(/[\s,]+/)
          .filter(Boolean),
  );
}

function violations(crate: string, layers: string[]): string[] {
  const folder = join(ROOT, "crates", crate, "src");
  const read = (file: string): string => readFileSync(join(folder, file), "utf8");
  const level = (module: string): number => layers.findIndex((layer) => layer.split(" ").includes(module));
  const exported = [...read(crate === "core" ? "lib.rs" : "main.rs").matchAll(/^pub use (\w+)::(.*);/gm)];
  const home = (name: string): string =>
    exported.find(([, , names]) => names?.split(/\W+/).includes(name))?.[1] ?? name;
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return files
    .filter((file) => file.endsWith(".rs") && !/^(lib|main)\.rs$/.test(file))
    .flatMap((file) => {
      const [module = ""] = file.split(/[/.]/);
      if (level(module) < 0) return [`${crate}/${file}: ${module} has no layer`];
      const upward = importedNames(read(file))
        .map(home)
        .filter((other) => other !== module && level(other) >= level(module));
      const browser = PURE.includes(module) ? (read(file).match(/\b(yew|web_sys|js_sys|gloo_\w+)(?=::)/g) ?? []) : [];
      return [...new Set([...upward, ...browser])].map((other) => `${crate}/${file} imports ${other}`);
    });
}

const found = Object.entries(LAYERS).flatMap(([crate, layers]) => violations(crate, layers));
for (const violation of found) console.error(violation);
process.exitCode = found.length > 0 ? 1 : 0;
