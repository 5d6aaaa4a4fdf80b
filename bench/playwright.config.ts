import { defineConfig } from "@playwright/test";
import { phone } from "../playwright.config";

// Benchmarks print their figures and judge nothing. One at a time, on an idle machine.
export default defineConfig({
  outputDir: "../test-results",
  workers: 1,
  timeout: 600_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: phone,
});
