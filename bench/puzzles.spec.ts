// How soon a move of a puzzle's prepared line is answered, as docs/puzzles.md reports it.

import { expect, test } from "../e2e/support/app";
import { first, own } from "../e2e/support/puzzles";

test("feedback on a prepared line", async ({ app, page }) => {
  const { id, solution } = first("win", "continuous-threats");
  await app.open(`puzzles?id=${id}`);
  await app.status.evaluate((status) => {
    let pressed = 0;
    let slowest = 0;
    addEventListener("keydown", (event) => (pressed = event.timeStamp), true);
    const note = () => {
      if (pressed) slowest = Math.max(slowest, performance.now() - pressed);
      status.dataset.slowest = slowest.toFixed();
    };
    new MutationObserver(note).observe(status, { subtree: true, characterData: true, childList: true });
  });
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  for (const point of own(solution)) {
    await app.cell(point).press("Enter");
    await expect(app.cell(point)).toHaveAttribute("data-stone", /./);
  }
  await expect(app.status).toContainText("You won");
  console.log(`slowest of ${own(solution).length} moves: ${await app.status.getAttribute("data-slowest")} ms`);
});
