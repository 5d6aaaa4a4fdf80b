import { readFileSync } from "node:fs";
import { type App, expect, test } from "./support/app";
import { answerIsHeld, holdAnswers, releaseAnswers } from "./support/engine";
import { installed } from "./support/offline";
import { first, own, set } from "./support/puzzles";
import { openLibrary, pickFile, saved } from "./support/study";

const DAY_MS = 86_400_000;

const standing = (app: App) => app.page.locator(".standing");

/** The puzzle on the board, known by its stones. */
async function shown(app: App) {
  await app.stones.first().waitFor();
  const stones = Object.keys(await app.position()).sort();
  const puzzle = set.find((puzzle) => `${[...puzzle.moves].sort()}` === `${stones}`);
  if (!puzzle) throw new Error("the board shows no known puzzle");
  return puzzle;
}

test("a newcomer is offered the lessons once, and a solve raises the rating for good", async ({ app }) => {
  await app.open();
  await app.goTo("Puzzles");
  const puzzle = await shown(app);
  await expect(app.notice).toContainText("eight short lessons");
  await app.expectAccessible();
  await app.play(own(puzzle.solution).join(""));
  await expect(app.status).toContainText("Solved");
  await expect(standing(app)).toHaveText(/Your rating 6\d\d \(\+\d+\)/);
  const rating = (await standing(app).innerText()).replace(/ \(.*/, "");
  await app.button("Next").click();
  await expect(standing(app)).toHaveText(rating);
  const next = await shown(app);
  expect(next).not.toBe(puzzle);

  await app.reload();
  expect(await shown(app)).toBe(next);
  await expect(standing(app)).toHaveText(rating);
  await expect(app.notice).toHaveCount(0);
});

test("a prepared line is solved by keyboard, and answered without the engine", async ({ app, page }) => {
  const { id, solution } = first("win", "continuous-threats");
  await holdAnswers(page);
  await app.open(`puzzles?id=${id}`);
  for (const point of own(solution)) {
    await app.cell(point).press("Enter");
    await expect(app.cell(point)).toHaveAttribute("data-stone", /./);
  }
  await expect(app.status).toContainText("You won by one threat after another.");
  await app.button("Next").press("Enter");
  await expect(page).toHaveURL(/puzzles$/);
});

test("a wrong move is refuted on the board, and hints lead to the right one", async ({ app, page }) => {
  const { id, solution, moves } = first("defend", "open-four");
  await app.open(`puzzles?id=${id}`);
  await app.play("a1");
  await expect(app.status).toContainText(/a1 loses.*has an open three from .* a1 does not stop it/);
  await expect(page.locator(".overlay .ghost")).toHaveCount(3);
  await expect(standing(app)).toContainText("(−");
  await app.expectAccessible();
  await app.button("Try again").click();
  await expect(app.stones).toHaveCount(moves.length);
  for (const hint of ["threatens to win by an open four", "Look in the square", `Play ${solution[0]}.`]) {
    await app.button("Hint").click();
    await expect(app.status).toContainText(hint);
  }
  await app.play(solution.join(""));
  await expect(app.status).toContainText("Solved, with help");
});

test("a verdict that comes after the move was taken back is dropped", async ({ app, page }) => {
  await holdAnswers(page);
  await app.open(`puzzles?id=${first("defend", "open-four").id}`);
  await app.play("a1");
  await answerIsHeld(page);
  await app.button("Take back").click();
  await releaseAnswers(page);
  await expect(app.status).toContainText("to defend");
  await expect(standing(app)).toHaveText("Your rating 600");
});

test("the lessons lead from the fork to swap2, and accept other right moves", async ({ app, page }) => {
  await app.open("puzzles");
  await app.button("Start").click();
  await expect(app.notice).toHaveCount(0);
  const done = async () => {
    await expect(app.status).toContainText("Well done");
    await app.button("Continue").click();
    await expect(app.status).not.toContainText("Well done");
  };
  // j7 is not the prepared answer.
  for (const moves of ["b1b3", "j10", "i7", "j8k8", "j7", "i8", "h8h7h11", "h8h7h11", "h8h7g7f7"]) {
    await app.play(moves);
    await done();
  }
  await app.cell("h8").tap();
  await expect(page.locator(".overlay .trace")).toHaveCount(2);
  await done();
  await app.play("g9h8");
  await done();
  await app.button(/^White/).click();
  await expect(app.status).toContainText("Look again");
  await app.button(/^Black/).click();
  await done();
  await app.play("h8i9k6");
  await app.button("More").click();
  await expect(app.sheet.getByText("done")).toHaveCount(8);
  await app.expectAccessible();
});

test("the daily puzzle is the same in every time zone, and a theme can be practised", async ({
  app,
  page,
  browser,
  baseURL,
}) => {
  const instant = new Date("2030-03-01T12:00:00Z");
  await page.clock.setFixedTime(instant);
  await app.open("puzzles?mode=daily");
  const daily = await shown(app);
  await app.button("More").click();
  await expect(app.sheet.getByLabel("Link")).toHaveValue(`${baseURL}puzzles?id=${daily.id}`);
  await app.expectAccessible();
  await app.button("Four-three").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Four-three");
  expect(await shown(app)).toMatchObject({ goal: "win", theme: "four-three" });

  const elsewhere = await browser.newPage({ timezoneId: "Pacific/Kiritimati", locale: "zh-CN" });
  await elsewhere.clock.setFixedTime(instant);
  await elsewhere.goto(`${baseURL}puzzles?mode=daily`);
  await expect(elsewhere.getByRole("heading", { level: 1 })).toHaveText("每日一题");
  await expect(elsewhere.locator("[data-stone]")).toHaveCount(daily.moves.length);
  await expect(elsewhere.locator(`.last[data-point=${daily.moves.at(-1)}]`)).toBeVisible();
  await elsewhere.close();
});

test("a mistake comes back after a longer wait", async ({ app, page }) => {
  const save = readFileSync("tests/fixtures/puzzles-v1.json", "utf8");
  await page.addInitScript((save) => (localStorage["inarow:puzzles"] ??= save), save);
  await page.clock.setFixedTime(20_000 * DAY_MS);
  await app.open("puzzles?mode=mistakes");
  await app.play("j7");
  await expect(app.status).toContainText("comes back in 3 days");
  await app.button("Next").click();
  await expect(page.getByRole("heading", { level: 2 })).toHaveText("Nothing to go over today");
  await app.expectAccessible();
  await page.clock.setFixedTime(20_003 * DAY_MS);
  await app.reload();
  await expect(app.status).toContainText("Your move here lost the game");
});

test("progress travels in the backup", async ({ app, page }) => {
  await app.open("puzzles?lesson=five");
  await app.play("j10");
  const progress = () => page.evaluate(() => localStorage.getItem("inarow:puzzles"));
  await expect.poll(progress).toContain('"five"');
  const before = await progress();
  await openLibrary(app);
  await app.button("Backup").click();
  const backup = await saved(app, "Save a backup");
  await page.evaluate(() => localStorage.clear());
  await openLibrary(app);
  await app.button("Backup").click();
  await pickFile(app, "backup.json", backup);
  await app.button("Restore").click();
  await expect.poll(progress).toBe(before);
});

test.describe("when something is missing", () => {
  test.use({ expectedErrors: /ERR_FAILED/ });

  test("a failed download can be retried, and a bad link says so", async ({ app, page }) => {
    await page.route("**/renju.tsv", (route) => route.abort(), { times: 1 });
    await app.open("puzzles?id=0");
    await app.button("Retry").click();
    await expect(page.getByRole("heading", { level: 2 })).toHaveText("There is no such puzzle");
    await app.button("Solve puzzles").click();
    await shown(app);
  });

  test("a move that the engine cannot check does not count", async ({ app, page }) => {
    await page.route("**/engine.js", (route) => route.abort());
    await app.open(`puzzles?id=${first("defend", "open-four").id}`);
    await app.play("a1");
    await expect(app.status).toContainText("could not check a1");
    await expect(standing(app)).toHaveText("Your rating 600");
  });
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow", expectedErrors: /ERR_CONNECTION_REFUSED/ });

  test("puzzles are dealt and judged after one visit to any page", async ({ app, page, host }) => {
    await app.open("settings");
    await installed(page);
    await host.stop();
    await app.open(`puzzles?id=${first("defend", "open-four").id}`);
    await app.play("a1");
    await expect(app.status).toContainText("a1 loses");
  });
});
