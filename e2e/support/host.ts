// A static host for tests: compressing, with a strict Content-Security-Policy, on a free port.

import { readFile } from "node:fs/promises";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, normalize } from "node:path";
import { gzipSync } from "node:zlib";

const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; object-src 'none'; base-uri 'self'";

const TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

export interface Site {
  /** The built site. Changing it on a running host is a deploy. */
  folder: string;
  /** The path that it is served under, with both slashes. */
  base: string;
  /** What answers a path with no file: index.html as a 200, or 404.html as a 404. */
  unknownPaths: "rewrite" | "404";
}

export interface Host {
  site: Site;
  /** The site's address, with a final slash. */
  url: string;
  /** Stops answering, as if the network had gone. */
  stop(): Promise<void>;
}

const compressed = new Map<string, Buffer>();

async function send(response: ServerResponse, status: number, file: string): Promise<void> {
  const immutable = /\/app\/[0-9a-f]+\//.test(file);
  const body = compressed.get(file) ?? gzipSync(await readFile(file));
  if (immutable) compressed.set(file, body);
  response.writeHead(status, {
    "Cache-Control": immutable ? "max-age=31536000, immutable" : "no-cache",
    "Content-Encoding": "gzip",
    "Content-Length": body.length,
    "Content-Security-Policy": POLICY,
    "Content-Type": TYPES[extname(file)] ?? "text/plain; charset=utf-8",
  });
  response.end(body);
}

export async function startHost(options: Partial<Site> = {}): Promise<Host> {
  const site: Site = { folder: "dist", base: "/", unknownPaths: "rewrite", ...options };
  const server = createServer((request, response) => {
    const path = normalize((request.url ?? "/").replace(/\?.*/, ""));
    if (!path.startsWith(site.base)) return void response.writeHead(404).end();
    const [status, fallback] = site.unknownPaths === "rewrite" ? [200, "index.html"] : [404, "404.html"];
    send(response, 200, join(site.folder, path.slice(site.base.length) || "index.html"))
      .catch(() => send(response, status, join(site.folder, fallback)))
      .catch(() => response.writeHead(500).end(`No site in ${site.folder}: run ./dev build`));
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  const stop = () =>
    new Promise<void>((stopped) => {
      server.close(() => stopped());
      server.closeAllConnections();
    });
  return { site, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${site.base}`, stop };
}

/** A loopback port for a program that cannot pick its own. */
export async function freePort(): Promise<number> {
  const host = await startHost();
  await host.stop();
  return Number(new URL(host.url).port);
}
