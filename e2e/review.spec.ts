// Reviewing a game, trying a move again, and the coach.

import type { Page } from "@playwright/test";
import { type App, expect, points, test } from "./support/app";

const IGNORED_THREE = "moves=h8i9h9h10i7g9j8i11k9j12k13f8&opponent=2&side=first";
const BLAMELESS = "moves=h8h9i9g7i10h7h10j10i11i8g11f12f10e9g9f8i7e11j6&opponent=5&side=second";
const FORK = "game=tic-tac-toe&moves=a1b2c3a3c1b1c2&opponent=human";
/** A review is limited by nodes, so a busy machine only makes it slower. */
const REVIEWED = { timeout: 40_000 };

const commentary = (page: Page) => page.locator(".commentary [role=status]");
const rings = (page: Page) => page.locator(".overlay .danger");
/** How many pixels of a box's content lie below its edge. */
const overflow = (page: Page, selector: string) =>
  page.locator(selector).evaluate((box) => box.scrollHeight - box.clientHeight);

async function openReview(app: App, query: string): Promise<void> {
  await app.open(`study/review?${query}`);
  await app.page.getByRole("slider").waitFor(REVIEWED);
  await expect(app.page.getByRole("progressbar")).toHaveCount(0, REVIEWED);
}

test.slow();

test("one tap from a lost game says why, and a second try is judged", async ({ app, page }) => {
  await app.open(`gomoku?${IGNORED_THREE.replace("k13f8", "")}`);
  await app.play("k13");
  await app.button("Review").tap();
  await expect(commentary(page)).toContainText("Move 9, k9, lost the game", REVIEWED);
  await expect(commentary(page)).toContainText("White has an open three from g9 to i11.");
  await expect(page.locator(".table-head")).toContainText("You lost to Casual · 12 moves");
  await expect(rings(page)).toHaveCount(3);
  await app.expectAccessible();

  await app.button("Try again").tap();
  await expect(app.stones).toHaveCount(8);
  await app.play("l5");
  await expect(commentary(page)).toContainText("The move l5 does not stop it.", REVIEWED);
  await expect(page.locator(".point.winning")).toHaveCount(5, REVIEWED);
  await expect(app.stones).toHaveCount(12);

  await app.button("Try again").tap();
  await app.play("j12");
  await expect(commentary(page)).toContainText("Well done!", REVIEWED);

  await app.button("Play on").tap();
  await expect(app.status).toContainText("Your move");
  await expect(app.stones).toHaveCount(10);
  await expect(app.cell("j12")).toHaveAttribute("data-stone", "black");
});

test("a loss too deep to prove opens on the plain threat, and names its losing move with care", async ({
  app,
  page,
}) => {
  await openReview(app, "rule=standard&moves=h8j10i8i10h9j12g10f11h7l10h10h11h6&opponent=2&side=second");
  await expect(commentary(page)).toContainText("Move 10, l10, missed a threat");
  await app.button(/next mistake/).tap();
  await expect(commentary(page)).toContainText("Move 2, j10, probably lost it");
});

test("a four that only puts a threat off is not praised", async ({ app, page }) => {
  await openReview(app, "moves=h8g7i8g8g9i7h7g6h9h6j8g10j9g5g4i9f8j10h10h11i11j12e7&opponent=human");
  await app.button(/next mistake/).tap();
  await expect(commentary(page)).toContainText("Move 18, j10, missed a threat");
  await app.button("Try again").tap();
  await app.play("e3");
  await expect(commentary(page)).toContainText("Keep lookinge3 only gains time.", REVIEWED);
});

test("an ordinary move is told by what it made, or by the win that it leaves", async ({ app, page }) => {
  await openReview(app, FORK);
  await app.button("Next").tap();
  await expect(commentary(page)).toContainText("Move 5: X, c1That makes a fork.");
  await app.button("Next").tap();
  await expect(commentary(page)).toContainText("Move 6: O, b1X needs only c2 to win.");
});

test("a game that did not end on the board keeps its result", async ({ app, page }) => {
  const three = "moves=h8a1i8a15j8o1";
  for (const [query, sentence] of Object.entries({
    [`${three}&end=first-resigned`]: "Black should win from here. It was too early to give up.",
    [`${three}&won=second`]: "The record gives the game to White.",
  })) {
    await openReview(app, query);
    await page.getByRole("slider").press("End");
    await expect(commentary(page)).toContainText(sentence);
    await expect(page.locator(".table-head")).toContainText("White wins");
  }
  await app.open(`study/review?${three}&foul=k8`);
  await expect(page.getByRole("alert").first()).toContainText("k8");
});

test("a fork is explained, shown step by step, and every defence is accepted", async ({ app, page }) => {
  await openReview(app, FORK);
  await expect(commentary(page)).toContainText("Move 4, a3, lost the gameX can make a fork at c1.");
  await app.button("Show").click();
  await expect(commentary(page)).toHaveText("Why it loses · 1 of 3X played c1. That makes a fork.");
  await app.button("Next").click();
  await page.keyboard.press("ArrowRight");
  await expect(commentary(page)).toContainText("That wins the game.");
  await app.button("Back").click();

  for (const [point, verdict] of Object.entries({ a2: "Well done!", b1: "Well done!", c1: "a fork at a3" })) {
    await app.button("Try again").click();
    await app.cell(point).press("Enter");
    await expect(commentary(page)).toContainText(verdict, REVIEWED);
    await app.button("Back").click();
  }
});

test("the graph moves through the game by touch and by key, and missed wins are flagged", async ({ app, page }) => {
  await openReview(app, "game=tic-tac-toe&moves=a1b2c3a3b1c1&opponent=1&side=first");
  const graph = page.getByRole("slider");
  await expect(commentary(page)).toContainText("Move 5, b1, lost the game");
  await expect(commentary(page)).toContainText("There is even a forced win.");
  await graph.press("Home");
  await expect(app.stones).toHaveCount(0);
  await graph.press("ArrowRight");
  await expect(commentary(page)).toHaveText("Move 1: X, a1With best play, this is a draw.");
  await graph.tap();
  await expect(graph).toHaveAttribute("aria-valuenow", "3");
  await app.button("Next mistake").tap();
  await expect(app.stones).toHaveCount(5);

  await openReview(app, "game=tic-tac-toe&moves=a1a2b2c3b3b1c1a3c2&opponent=1&side=first");
  await expect(commentary(page)).toContainText("Move 5, b3, missed a winX could have won by force, with a fork.");
  await app.button("Try again").tap();
  await app.cell("c1").tap();
  await expect(commentary(page)).toContainText("c1 makes a fork, and wins by force.", REVIEWED);
});

test("a game that the first move decided blames no move, and points to the opening rules", async ({ app, page }) => {
  await openReview(app, BLAMELESS);
  await expect(commentary(page)).toContainText(
    "Moving second, White had almost no chance. An opening rule makes it fair. Black went on to make a double three at g9.",
  );
  await expect(rings(page)).toHaveCount(5);
  await app.expectAccessible();
});

test("a game lost under an opening rule is not put down to the first move", async ({ app, page }) => {
  await openReview(app, "swap2=black&moves=h8a1h9o1h10a15h11o15h12&opponent=human");
  await page.getByRole("slider").press("End");
  await expect(commentary(page)).toContainText("The opening already left almost no chance.");
});

test("after a successful try the main button goes on to a summary, which leads to a new game", async ({
  app,
  page,
}) => {
  await openReview(app, "game=tic-tac-toe&moves=a1b2c1b1b3c3a2c2a3&opponent=2&side=second");
  await app.button("Try again").tap();
  await app.play("a3");
  await expect(commentary(page)).toContainText("Well done!", REVIEWED);
  await app.button("Summary").tap();
  await expect(commentary(page)).toHaveText(
    "You lost to CasualThe game was decided at move 8. Move 6, c3, was good: it stopped a fork.",
  );
  await expect(app.button("Analyse")).toBeVisible();
  await app.expectAccessible();
  await app.button("Play again").tap();
  await expect(app.status).toContainText("Your move");
  await expect(app.stones).toHaveCount(1);
});

test("an online opponent's blunder is not my puzzle", async ({ app, page }) => {
  await openReview(app, "game=tic-tac-toe&moves=b2a2a1c3c1b1a3&opponent=online&side=first");
  await expect(page.locator(".table-head")).toContainText("You won · 7 moves");
  await app.goTo("Puzzles");
  await expect(page.getByRole("link", { name: /^My mistakes/ })).toContainText("None due");
});

test.describe("when the engine is down", () => {
  test.use({ expectedErrors: /ERR_FAILED/ });

  test("Retry stays while the player steps through the game", async ({ app, page }) => {
    await page.route("**/engine.js", (route) => route.abort());
    await app.open(`study/review?${FORK}`);
    await expect(commentary(page)).toContainText("The computer has stopped");
    await app.button("Previous").tap();
    await expect(app.stones).toHaveCount(6);
    await page.unroute("**/engine.js");
    await app.button("Retry").tap();
    await expect(commentary(page)).toContainText("Move 6: O, b1");
  });
});

test.describe("on a desktop", () => {
  test.use({ viewport: { width: 1280, height: 800 }, isMobile: false, hasTouch: false });

  test("the opening is named, and the move list leads through the game", async ({ app, page }) => {
    await app.open("study/review?rule=renju&moves=h8h9j10i9");
    await expect(page.locator(".table-head")).toContainText("D3 Sosei");
    await app.button("2 h9").click();
    await expect(app.stones).toHaveCount(2);
    await expect(commentary(page)).toContainText("Move 2");
  });
});

test("leaving cancels the review", async ({ app, page }) => {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message: string) {
      document.documentElement.dataset.sent = message;
      // The review never reaches the worker, so it is still running when the page goes.
      if (!message.includes('"review"')) post.call(this, message);
    };
  });
  await app.open(`study/review?${IGNORED_THREE}`);
  await expect(page.locator("html")).toHaveAttribute("data-sent", /"review"/, REVIEWED);
  await expect(commentary(page)).toContainText("Reviewing…");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await app.goTo("Settings");
  await expect(page.locator("html")).toHaveAttribute("data-sent", '"cancel"');
});

test("a link without a game, or with a wrong one, says so", async ({ app, page }) => {
  await app.open("study/review");
  await expect(page.getByRole("main")).toContainText("There is no game to review", REVIEWED);
  await app.open("study/review?moves=h8h8");
  await expect(page.getByRole("main")).toContainText("This link fails at move 2. h8 is taken.", REVIEWED);
});

test.describe("in Russian", () => {
  test.use({ locale: "ru-RU" });

  test("a summary of four lines fits", async ({ app, page }) => {
    await openReview(app, BLAMELESS);
    await expect(commentary(page)).toContainText("g9");
    expect(await overflow(page, ".commentary")).toBe(0);
  });
});

test.describe("in Chinese, on the smallest phone", () => {
  test.use({ locale: "zh-CN", viewport: { width: 320, height: 568 } });

  test("the whole sentence fits", async ({ app, page }) => {
    await openReview(app, FORK);
    await expect(commentary(page)).toContainText("第 4 手 a3 是败着X方可以在 c1 下出双杀。");
    for (const box of ["main", ".commentary"]) {
      expect(await overflow(page, box)).toBe(0);
    }
  });
});

test("the coach warns only the players it was asked to", async ({ app, page }) => {
  const three = "gomoku?moves=h8i9h9h10i7g9j8i11";
  await app.open(`${three}&opponent=human`);
  await expect(app.stones).toHaveCount(8);
  await expect(rings(page)).toHaveCount(0);
  await app.goTo("Settings");
  await page.getByRole("radio", { name: "Player 1", exact: true }).check();
  await page.goBack();
  await expect(app.status).toContainText("White has an open three from g9 to i11.");
  await expect(rings(page)).toHaveCount(3);

  await app.open("tic-tac-toe?moves=a1b2a2&opponent=human");
  await expect(app.status).toHaveAttribute("data-result", "playing");
  await expect(rings(page)).toHaveCount(0);
  await app.open("tic-tac-toe?moves=a1b2a2&opponent=1&side=second");
  await expect(app.status).toContainText("X needs only one more to win. Block it!");
});

test("a proved mistake comes back as a puzzle", async ({ app, page }) => {
  await openReview(app, IGNORED_THREE);
  await app.goTo("Puzzles");
  await page.getByRole("link", { name: /^My mistakes \d+ due/ }).click();
  await expect(app.status).toContainText("Your move here lost the game");
  const stones = Object.keys(await app.position());
  expect(stones.sort()).toEqual(points(IGNORED_THREE).slice(0, stones.length).sort());
  expect(stones.length).toBeGreaterThan(3);
});
