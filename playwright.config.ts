import { defineConfig } from "@playwright/test";

/** A phone with a touch screen, in the Chromium that ./dev found. */
export const phone = {
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  isMobile: true,
  locale: "en-GB",
  // Tests of offline use turn this on; for the rest it would only add downloads.
  serviceWorkers: "block",
  launchOptions: { executablePath: process.env.CHROMIUM },
} as const;

export default defineConfig({
  testDir: "e2e",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "line",
  use: { ...phone, actionTimeout: 15_000 },
  projects: [
    { name: "quick", testIgnore: "**/full/**" },
    { name: "full", testMatch: "**/full/*.spec.ts" },
  ],
});
