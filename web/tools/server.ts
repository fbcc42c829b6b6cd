// A plain static file server on the loopback address, for trying and testing the site.

import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";

export type Server = { url: string; close(): void };

/** Serves `folder` under the path `base`. */
export function files(folder: string, base = "/"): RequestListener {
  const serve = sirv(folder, { dev: true, etag: true });
  return (request, response) => {
    if (!request.url?.startsWith(base)) {
      response.writeHead(404).end();
      return;
    }
    request.url = request.url.slice(base.length - 1);
    serve(request, response);
  };
}

/** Port 0 takes any free one. */
export function listen(handler: RequestListener, port = 0): Promise<Server> {
  const server = createServer(handler);
  const close = (): void => server.close().closeAllConnections();
  return new Promise((resolve, reject) => {
    server.on("error", reject);
    server.listen(port, "127.0.0.1", () =>
      resolve({ url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`, close }),
    );
  });
}
