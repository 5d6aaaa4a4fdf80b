import { defineConfig } from "@playwright/test";
import { phone } from "../../playwright.config";

export default defineConfig({ outputDir: "../../test-results", workers: 1, timeout: 120_000, use: phone });
