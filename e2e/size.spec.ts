import { expect, test } from "./support/app";
import { bytesBeforeFirstMove, total } from "./support/size";

const BUDGET = 180_000;

test("the page stays within its budget", async ({ app }) => {
  const sizes = await bytesBeforeFirstMove(app);
  expect(Object.keys(sizes)).toContain("inarow-web_bg.wasm");
  expect(total(sizes), JSON.stringify(sizes)).toBeLessThanOrEqual(BUDGET);
});
