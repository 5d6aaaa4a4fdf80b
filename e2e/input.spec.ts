import type { Locator } from "@playwright/test";
import { expect, test } from "./support/app";

async function centre(cell: Locator): Promise<{ x: number; y: number; width: number }> {
  const box = await cell.boundingBox();
  if (!box) throw new Error("the cell is not on screen");
  return { x: box.x + box.width / 2, y: box.y + box.height / 2, width: box.width };
}

test.beforeEach(({ app }) => app.open("gomoku?opponent=human"));

test("on a small board the first tap aims and the second places", async ({ app, page }) => {
  await app.cell("h8").tap();
  await app.cell("j12").tap();
  await expect(app.status).toContainText("Tap j12 again to place.");
  await expect(page.locator(".overlay .crosshair")).toHaveCount(1);
  await expect(app.stones).toHaveCount(0);
  await app.button("Place j12").tap();

  const { x, y } = await centre(app.cell("c3"));
  await page.touchscreen.tap(x, y);
  await page.touchscreen.tap(x, y);
  await expect.poll(() => app.position()).toEqual({ j12: "black", c3: "white" });
  expect(await page.evaluate(() => visualViewport?.scale)).toBe(1);
});

test("a confirmed stone is painted first, and nothing that follows overtakes it", async ({ app, page }) => {
  const tap = async (target: Locator) => {
    const { x, y } = await centre(target);
    await page.touchscreen.tap(x, y);
  };
  await app.goTo("Tic-tac-toe");
  await app.goTo("Gomoku");
  await app.cell("o15").waitFor();
  // With no frame callbacks, only what follows can tell the page of the move.
  await page.evaluate("window.requestAnimationFrame = () => 0");
  const confirm = async (point: string, player: string) => {
    await tap(app.cell(point));
    await tap(app.cell(point));
    await expect(app.cell(point)).toHaveAttribute("data-stone", player);
    await expect(app.status).toContainText(`Tap ${point} again`);
  };
  await confirm("h8", "black");
  await confirm("c3", "white");
  await page.keyboard.press("Shift");
  await expect(app.status).toContainText("Black to move");
  await confirm("e5", "black");
  await app.button("Undo").dispatchEvent("click");
  await expect(app.stones).toHaveCount(2);
  await confirm("k4", "black");
  await page.goBack();
  await expect(app.stones).toHaveCount(0);
  await page.goForward();
  await expect(app.stones).toHaveCount(3);
  await confirm("m12", "white");
  await app.reload();
  expect(await app.position()).toEqual({ h8: "black", c3: "white", k4: "black", m12: "white" });
});

test("a mouse, a large point and the setting each place at once", async ({ app, page }) => {
  await app.cell("h8").click();
  await expect(app.stones).toHaveCount(1);
  await app.open("gomoku?opponent=human&size=9");
  await app.cell("e5").tap();
  await expect(app.stones).toHaveCount(1);
  await app.goTo("Settings");
  await page.getByRole("switch", { name: "Tap twice to place" }).uncheck();
  await app.open("gomoku?opponent=human");
  await app.cell("h8").tap();
  await expect(app.stones).toHaveCount(1);
});

test("a tap snaps to the nearest point, and one on the frame does nothing", async ({ app, page }) => {
  for (const viewport of [
    { width: 390, height: 844 },
    { width: 667, height: 375 },
  ]) {
    await page.setViewportSize(viewport);
    const { x, y, width } = await centre(app.cell("a8"));
    await page.touchscreen.tap(x + width * 2.4, y - width * 0.6);
    await expect(app.status).toContainText("Tap c9 again");
    await page.touchscreen.tap(x - width * 0.7, y);
    await page.touchscreen.tap(x - width * 0.7, y);
    await expect(app.status).toContainText("Tap c9 again");
    await page.touchscreen.tap(x - width * 0.3, y);
    await expect(app.status).toContainText("Tap a8 again");
  }
  await expect(app.stones).toHaveCount(0);
});

test("scrolling and pinching place nothing, and zoom is allowed", async ({ app, page, context }) => {
  await app.cell("h8").tap();
  const { x, y } = await centre(app.cell("h8"));
  const device = await context.newCDPSession(page);
  const gesture = async (fingers: (step: number) => { x: number; y: number }[]) => {
    for (let step = 0; step < 10; step++) {
      const touchPoints = fingers(step);
      await device.send("Input.dispatchTouchEvent", { type: step ? "touchMove" : "touchStart", touchPoints });
    }
    await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };
  await gesture((step) => [{ x, y: y - step * 10 }]);
  await gesture((step) => [{ x, y: y - Math.min(step, 9 - step) * 20 }]);
  await gesture(() => [
    { x, y },
    { x: x + 60, y },
  ]);
  await gesture(() => [
    { x, y },
    { x, y: y + 300 },
  ]);
  await gesture((step) => [
    { x: x - step * 8, y },
    { x: x + 40 + step * 8, y },
  ]);
  await expect.poll(() => page.evaluate(() => visualViewport?.scale)).toBeGreaterThan(1);
  await expect(app.stones).toHaveCount(0);
});

test("a whole game is played by keyboard, with each move announced", async ({ app, page }) => {
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await app.button(/^White/).focus();
  await press("Tab");
  await expect(app.cell("h8")).toBeFocused();
  for (let pair = 0; pair < 4; pair++) await press("Enter", "ArrowUp", "Space", "ArrowDown", "ArrowRight");
  await expect(app.status).toContainText("White played k9.");
  await press("Enter");
  await app.expectResult("first");
  await expect(app.cell("l8")).toBeFocused();
  await expect(app.cell("l8")).toHaveAccessibleName("l8, Black, last move");
  await press("Tab");
  await expect(app.button("Undo")).toBeFocused();
  await press("Shift+Tab");
  await expect(app.cell("l8")).toBeFocused();
});

test("pieces scale in over 300 ms, unless motion is reduced", async ({ app, page }) => {
  await app.play("h8");
  const piece = app.cell("h8").locator(".piece");
  await expect(piece).toHaveCSS("animation-duration", "0.3s");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(piece).toHaveCSS("animation-duration", "0s");
});
