// How My games opens and scrolls with 10,000 games. docs/study.md has the figures.

import { test } from "../e2e/support/app";
import { fillLibrary, openLibrary } from "../e2e/support/study";

const GAMES = 10_000;
const RUNS = 5;
const FRAMES = 300;
/** A hard flick. */
const PIXELS_A_FRAME = 60;

const rank = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))]?.toFixed(0);

test("ten thousand games", async ({ app, page }) => {
  await openLibrary(app);
  await fillLibrary(app, GAMES);
  await page.addInitScript(() => {
    const watcher = new MutationObserver(() => {
      if (!document.querySelector(".game-row")) return;
      watcher.disconnect();
      requestAnimationFrame(() => performance.mark("rows"));
    });
    watcher.observe(document, { childList: true, subtree: true });
  });
  const loads: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    await page.reload();
    const drawn = await page.waitForFunction(() => performance.getEntriesByName("rows")[0]?.startTime);
    loads.push((await drawn.jsonValue()) ?? Number.NaN);
  }
  console.log(`Reload to first rows: median ${rank(loads, 0.5)} ms, slowest ${rank(loads, 1)} ms`);

  const gaps = await page.locator(".long-list").evaluate(
    async (list, { frames, step }) => {
      const times: number[] = [];
      while (times.length <= frames) {
        times.push(await new Promise<number>(requestAnimationFrame));
        list.scrollTop += step;
      }
      return times.slice(1).map((time, index) => time - (times[index] ?? time));
    },
    { frames: FRAMES, step: PIXELS_A_FRAME },
  );
  console.log(`Frames: median ${rank(gaps, 0.5)} ms, 95% ${rank(gaps, 0.95)} ms, slowest ${rank(gaps, 1)} ms`);
});
