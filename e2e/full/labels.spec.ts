// No label is cut off on the narrowest phone, in any language.

import { expect, test } from "../support/app";
import { LANGUAGES, misfits, phrase } from "../support/languages";

const WON = "moves=h8a1i8a3j8a5k8a7l8";
const LESSONS = "fork five fours open-threes double-threats continuous-fours renju swap2 ultimate vanishing";

/** A route, then what to press there in turn: a button's phrase, or a selector. */
const TOURS = [
  ["gomoku", "play-more"],
  ["gomoku", "play-new-game", "summary", ".segments label:nth-child(2)", ".segments label:nth-child(3)"],
  ["tic-tac-toe?variant=ultimate&opponent=3", "play-new-game"],
  ["tic-tac-toe?variant=ultimate&opponent=human&moves=e5d6", "[data-point=c7]", "[data-point=a1]", "play-hint"],
  ["tic-tac-toe?variant=vanishing&opponent=human", "play-new-game"],
  ["tic-tac-toe?variant=vanishing&opponent=human&moves=b3b2c2b1a1a2", "play-hint"],
  ["tic-tac-toe?opponent=1&moves=a1b1a2b2", "[data-point=a3]", "play-share"],
  ["gomoku?rule=renju&opponent=human&moves=h8a1i8a3j9a5j10a7", "[data-point=j8]", "play-hint"],
  ["gomoku?rule=omok&opponent=human"],
  ["gomoku?rule=caro&opponent=human"],
  ["gomoku?opening=swap2&opponent=human"],
  ["gomoku?opening=swap2&opponent=human&moves=h8i9j6"],
  ["gomoku?rule=renju&opening=yamaguchi&opponent=human&moves=h8h9j10"],
  ["gomoku?rule=renju&opening=rif&opponent=human&moves=h8"],
  [`gomoku?opponent=human&${WON}`],
  ["tic-tac-toe?opponent=human&moves=a1b1a2b2", "[data-point=a3]"],
  ["gomoku?moves=h8h8"],
  ["settings"],
  ["nowhere"],
  ["puzzles"],
  ["puzzles?mode=rated", "play-hint", "play-hint", "puzzles-themes"],
  ["puzzles?mode=daily"],
  ["puzzles?mode=mistakes"],
  ["puzzles?stage=long-fours"],
  ...LESSONS.split(" ").map((lesson) => [`puzzles?lesson=${lesson}`]),
  ["puzzles?lesson=fork", "puzzles-lessons"],
  ["study", "library-filter"],
  ["study", "import-title"],
  ["study", "backup-title"],
  ["study/board?moves=h8i9", "[role=switch]", "analysis-tools", "analysis-set-up", "analysis-rules"],
  ["study/board?moves=h8i9", "export-title"],
  [`study/review?opponent=2&side=second&${WON}`, ".commentary.bad", "review-show"],
  ["study/review?game=tic-tac-toe&variant=ultimate&moves=d5b5f5h5e5a4b1d1b3d7b2c6h7f3h9f9h8", ".commentary.bad"],
  ["room/new?rule=renju"],
  ["room/link?moves=h8&side=second"],
];

for (const locale of LANGUAGES) {
  test.describe(locale, () => {
    test.use({ locale, viewport: { width: 320, height: 568 }, reducedMotion: "reduce" });

    test("every label fits at 320 wide", async ({ app, page }) => {
      test.slow();
      const found = new Set<string>();
      for (const [route, ...presses] of TOURS) {
        await app.open(route);
        for (const press of [undefined, ...presses]) {
          if (press) {
            const scope = (await app.sheet.count()) > 0 ? app.sheet : page;
            const isPhrase = /^[a-z]+-[a-z-]+$/.test(press);
            const target = isPhrase ? scope.getByRole("button", { name: phrase(locale, press) }) : scope.locator(press);
            await target.first().tap();
          }
          await page.waitForTimeout(250);
          for (const text of await misfits(page)) found.add(`${route}: ${text}`);
        }
      }
      expect([...found]).toEqual([]);
    });

    test("the rail's labels fit in landscape", async ({ app, page }) => {
      await page.setViewportSize({ width: 568, height: 320 });
      await app.open("settings");
      expect(await misfits(page)).toEqual([]);
    });

    test("the graph's caption is whole wherever it shows", async ({ app, page }) => {
      await app.open(`study/review?opponent=2&side=second&${WON}`);
      await page.locator(".commentary.bad").waitFor();
      const caption = page.locator(".chances p > span");
      await expect(caption).toBeVisible();
      for (const width of [320, 568, 667, 740, 800, 844, 932]) {
        await page.setViewportSize({ width, height: 375 });
        if (await caption.isHidden()) continue;
        expect.soft(await caption.evaluate((text) => text.scrollWidth - text.clientWidth), `at ${width}`).toBe(0);
      }
    });
  });
}
