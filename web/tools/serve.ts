import { DIST } from "./paths.ts";
import { files, listen } from "./server.ts";

const USUAL_PORT = 8080;
const { PORT } = process.env;

const server = PORT
  ? await listen(files(DIST), Number(PORT))
  : await listen(files(DIST), USUAL_PORT).catch(() => listen(files(DIST)));
console.log(`Dolligi is at ${server.url}`);
