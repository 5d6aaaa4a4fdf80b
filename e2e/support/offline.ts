// The service worker, as tests wait for it.

import type { Page } from "@playwright/test";

/** Resolves once the whole build is cached and serves this page. */
export async function installed(page: Page): Promise<void> {
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

/** The folder of the build that this page runs. */
export async function buildOf(page: Page): Promise<string> {
  return String(await page.locator("script[src$='boot.js']").getAttribute("src")).replace("boot.js", "");
}
