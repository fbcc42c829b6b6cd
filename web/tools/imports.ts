// Fails if a Rust module uses one that is not below it, or if files use each other in a circle.
// `docs/architecture.md` explains the layers.

import { join } from "node:path";
import { ROOT } from "./paths.ts";
import { readCrate, type SourceFile } from "./rust-modules.ts";

/** A crate's modules from the bottom up. Those on one line may not use each other. */
type Layers = string[];

const CORE: Layers = [
  "checksum job problem grid skill stage",
  "input tokens mistake code zip",
  "step dice language",
  "frame fate",
  "description",
  "gears disks",
  "machine",
  "catalogue edit generate limits printing paste",
  "timeline predict",
  "diagnose",
  "output pack runner",
  "replay",
  "examine",
  "judge still",
  "fix link",
  "released",
];
const APP: Layers = [
  "same splice remark starters library",
  "i18n revision",
  "examples traps scene",
  "state",
  "browser",
  "model",
  "export",
  "views",
];
/** These modules of the app must draw, speak and decide without a browser. */
const PURE = ["i18n", "library", "revision", "scene", "state", "examples", "traps", "starters"];
const BROWSER_CRATE = /\b(yew|web_sys|js_sys|idb|gloo_\w+)(?=::)/g;

function moduleOf(file: SourceFile): string {
  return file.name.split(/[/.]/)[0] ?? "";
}

function layerViolations(files: SourceFile[], layers: Layers): string[] {
  const level = (file: SourceFile): number => layers.findIndex((layer) => layer.split(" ").includes(moduleOf(file)));
  const violations = [];
  for (const file of files.filter((each) => !/^(lib|main)\.rs$/.test(each.name))) {
    if (level(file) < 0) {
      violations.push(`${file.name}: ${moduleOf(file)} has no layer`);
      continue;
    }
    for (const used of file.uses) {
      const isUpward = moduleOf(used) !== moduleOf(file) && level(used) >= level(file);
      if (isUpward) violations.push(`${file.name} uses ${used.name}, which is not below it`);
    }
  }
  return violations;
}

function browserViolations(files: SourceFile[]): string[] {
  const pure = files.filter((file) => PURE.includes(moduleOf(file)));
  return pure.flatMap((file) =>
    [...new Set(file.code.match(BROWSER_CRATE))].map((used) => `${file.name} uses ${used}`),
  );
}

/** At least one circle of each group of files that use each other. */
function circles(files: SourceFile[]): string[] {
  const found: string[] = [];
  const seen = new Set<SourceFile>();
  const visit = (file: SourceFile, way: SourceFile[]): void => {
    if (way.includes(file)) {
      const circle = [...way.slice(way.indexOf(file)), file];
      found.push(`a circle: ${circle.map((each) => each.name).join(" → ")}`);
    } else if (!seen.has(file)) {
      seen.add(file);
      for (const used of file.uses) visit(used, [...way, file]);
    }
  };
  for (const file of files) visit(file, []);
  return found;
}

const core = readCrate(join(ROOT, "crates/core/src"), "lib.rs");
const app = readCrate(join(ROOT, "crates/app/src"), "main.rs");
const violations = [
  ...[...layerViolations(core, CORE), ...circles(core)].map((violation) => `core: ${violation}`),
  ...[...layerViolations(app, APP), ...circles(app), ...browserViolations(app)].map((violation) => `app: ${violation}`),
];
for (const violation of violations) console.error(violation);
process.exitCode = violations.length > 0 ? 1 : 0;
