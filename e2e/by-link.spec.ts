// Playing a friend from a static host, which has no room server.

import { App, expect, points, test } from "./support/app";

const reply = (app: App) => app.page.locator("input[data-invite]");

test("without a server, an invitation is a game played by link", async ({ app, context }) => {
  await app.open("tic-tac-toe");
  await app.menu("Invite a friend");
  await expect(app.status).toContainText("you get a link to send");
  await app.play("c3");
  await app.expectAccessible();
  await app.button("Undo").click();
  await expect(reply(app)).toHaveCount(0);

  let [mover, other] = [app, new App(await context.newPage())];
  for (const point of points("a1b1a2b2a3")) {
    await mover.play(point);
    await other.open(await reply(mover).inputValue());
    await expect(other.cell(point)).toHaveAttribute("data-stone", /./);
    [mover, other] = [other, mover];
  }
  await mover.expectResult("first");
  await expect(mover.status).toContainText("You lost");
  await mover.button("Rematch").click();
  await expect(mover.status).toContainText("Your move");
  await mover.goTo("Study");
  await expect(mover.page.locator("[aria-posinset]")).toHaveCount(2);
});

test("a reload keeps the move and the side", async ({ app }) => {
  await app.open("room/new?rule=renju&moves=h8");
  await app.play("i9");
  await app.reload();
  await expect(reply(app)).toHaveValue(/\/room\/link\?rule=renju&moves=h8i9&side=first$/);
  await app.cell("a1").click();
  await expect(app.page.locator(".toast")).toContainText("friend’s turn");
  await expect(app.stones).toHaveCount(2);
  await app.goTo("Settings");
  await expect(app.page.getByRole("heading", { level: 1 })).toHaveText("Settings");
  await app.page.goBack();
  await expect(app.stones).toHaveCount(2);
});

test("a link that cannot be played says why", async ({ app }) => {
  for (const [route, cause] of [
    ["room/link?moves=h8h8", "h8 is taken"],
    ["room/new?clock=soon", "clock cannot be “soon”"],
    ["room/7k2m9x4q1v8c3b", "no room server"],
  ] as const) {
    await app.open(route);
    await expect(app.page.locator("main")).toContainText(cause);
  }
  await app.button(/^Gomoku/).click();
  await expect(app.status).toContainText("Your move");
});
