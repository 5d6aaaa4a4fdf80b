// What the tests of My games and the analysis board share.

import { readFile } from "node:fs/promises";
import type { Locator } from "@playwright/test";
import { type App, expect } from "./app";

export const rows = (app: App): Locator => app.page.locator(".game-row");

/** Opens My games, and waits until the library has been read. */
export async function openLibrary(app: App): Promise<void> {
  await app.open("study");
  await expect(app.page.locator(".library-head")).toContainText(/\d (games?|局)/);
}

export async function pickFile(app: App, name: string, content: string | Buffer): Promise<void> {
  const buffer = Buffer.from(content);
  await app.sheet.locator("input[type=file]").setInputFiles({ name, mimeType: "application/octet-stream", buffer });
}

/** Presses a button that saves a file, and returns the file's content. */
export async function saved(app: App, button: string): Promise<Buffer> {
  const [download] = await Promise.all([app.page.waitForEvent("download"), app.button(button).click()]);
  return readFile(await download.path());
}

/** Restores a backup of `count` different 40-move games, the newest against level 1. */
export async function fillLibrary(app: App, count: number): Promise<void> {
  // Steps of 2 along a row, with the colours alternating, never make a line.
  const point = (n: number) => `${"acegikmo"[n % 8]}${1 + (Math.floor(n / 8) % 15)}`;
  const games = Array.from({ length: count }, (_, index) => {
    const moves = Array.from({ length: 40 }, (_, move) => point(Math.floor(move / 8) * 24 + ((move + index) % 8)));
    return {
      id: `play-${index}`,
      time: 1_700_000_000_000 - index * 3_600_000,
      game: `rule=freestyle&moves=${moves.join("")}&end=second-resigned`,
      ending: "first",
      source: "computer",
      level: 1 + (index % 6),
      you: index % 4 === 0 ? "second" : "first",
    };
  });
  await app.button("Import").click();
  await pickFile(app, "backup.json", JSON.stringify({ format: "inarow-backup", version: 1, saves: {}, games }));
  await app.button("Restore").click();
  await expect(app.notice).toContainText(`Added ${count} games`, { timeout: 60_000 });
}
