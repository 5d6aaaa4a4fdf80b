// What a first visit downloads.

import { gzipSync } from "node:zlib";
import type { App } from "./app";

/** Gzipped bytes by file, for all that the page fetches up to its first move, but the engine. */
export async function bytesBeforeFirstMove(app: App): Promise<Record<string, number>> {
  const sizes: Promise<[string, number]>[] = [];
  app.page.on("response", (response) => {
    const name = response.url().replace(/.*\//, "") || "index.html";
    if (!/^engine|worker/.test(name)) sizes.push(response.body().then((body) => [name, gzipSync(body).length]));
  });
  await app.open();
  await app.play("h8");
  return Object.fromEntries(await Promise.all(sizes));
}

export const total = (sizes: Record<string, number>): number => Object.values(sizes).reduce((sum, size) => sum + size);
