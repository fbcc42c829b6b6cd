import { fileURLToPath } from "node:url";

const fromRoot = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const ROOT = fromRoot("");
export const WEB = fromRoot("web");
export const DIST = fromRoot("dist");
export const PACKAGES = fromRoot("web/node_modules");
/** What the build keeps between runs. */
export const CACHE = fromRoot("web/node_modules/.cache/dolligi");
