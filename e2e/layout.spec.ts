import { expect, test } from "./support/app";

const SCREENS = [
  [320, 568],
  [390, 844],
  [568, 320],
  [844, 390],
  [768, 1024],
  [1280, 800],
];

for (const [locale, colorScheme] of [
  ["en-GB", "light"],
  ["zh-CN", "dark"],
] as const) {
  test.describe(`${locale}, ${colorScheme}`, () => {
    test.use({ locale, colorScheme });

    test("the board and its actions fit every screen, and stay put as the status changes", async ({ app, page }) => {
      await app.open("gomoku?rule=renju&opponent=human&moves=h8a1i8a3j9a5j10a7");
      const parts = page.locator(".board, .status, .actions .button, .player, .site-nav a");
      const boxes = () => parts.evaluateAll((all) => all.map((part) => part.getBoundingClientRect().toJSON()));
      for (const [width, height] of SCREENS) {
        await page.setViewportSize({ width, height });
        await app.cell("h8").tap();
        const before = await boxes();
        await app.cell("j8").tap();
        expect(await boxes()).toEqual(before);
        for (const box of before) {
          expect(box.top >= 0 && box.left >= 0 && box.bottom <= height && box.right <= width, `${width}`).toBe(true);
        }
        expect(before.find((box) => box.width === box.height)?.width).toBeGreaterThan(Math.min(width, height) * 0.85);
        const overflowing = await page
          .locator("html, main, .status, .button, .player b, .player small")
          .evaluateAll((all) =>
            all
              .filter((part) => part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1)
              .map((part) => part.outerHTML.slice(0, 80)),
          );
        expect(overflowing, `${width}`).toEqual([]);
      }
    });

    test("axe finds nothing on a page or in a sheet", async ({ app, page }) => {
      for (const route of [
        "tic-tac-toe?opponent=human&moves=a1b1a2b2a3",
        "settings",
        "nowhere",
        "gomoku?size=8",
        "gomoku?size=9&opponent=2&moves=e5e6",
      ]) {
        await app.open(route);
        await app.expectAccessible();
      }
      await expect(page.locator("html")).toHaveAttribute("lang", locale === "zh-CN" ? "zh-Hans" : "en");
      await app.button(/^(More|更多)$/).click();
      await app.expectAccessible();
      await app.sheet.getByRole("button", { name: /^(Share|分享)$/ }).click();
      await app.expectAccessible();
      await page.keyboard.press("Escape");
      await app.button(/^(New game|新对局)$/).click();
      await app.expectAccessible();
    });
  });
}
