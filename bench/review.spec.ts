// How long a review takes, as docs/review.md reports it.

import { expect, test } from "../e2e/support/app";

const GAMES = [
  "rule=renju&moves=h8g9i8h9i9j8k11j10i11i10j11l11g11h11h10g12f13i6e13f12d13j9k8j6j7g13d10d12e12g6h6e9e11e10e14e15d11d9f9f11h13c8",
  "rule=renju&moves=h8h10k10k9j7g7k6l5i6j5j9j8i8h7i7i9i5i4g11g10f10g9i11e9h11f11g12i10g6k7l6e7m6j6j11k11n6o6l11m12f8e8e6d7f7f9c6h9",
];

test("a review of 40 moves or a few more", async ({ app, page }) => {
  for (const game of GAMES) {
    await app.open(`gomoku?${game}&opponent=human`);
    const start = Date.now();
    await app.button("Review").tap();
    await page.getByRole("progressbar").waitFor();
    await page.getByRole("progressbar").waitFor({ state: "detached", timeout: 60_000 });
    console.log(`${game.match(/[a-z]\d+/g)?.length} moves: ${Date.now() - start} ms`);
    await expect(page.locator(".commentary")).toContainText(/Move \d+, /);
  }
});
