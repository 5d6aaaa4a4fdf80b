import { readFileSync } from "node:fs";
import { expect, test } from "./support/app";
import { fillLibrary, openLibrary, pickFile, rows, saved } from "./support/study";

const BACKUP = readFileSync("tests/fixtures/backup-v1.json");
const X_ABOUT_TO_WIN = "tic-tac-toe?opponent=human&moves=a1a2b1b2";

test("finished and replaced games are kept once each, and deleting can be undone", async ({ app, page }) => {
  await app.open(X_ABOUT_TO_WIN);
  await app.play("c1");
  await app.button("Undo").click();
  await app.play("c1");
  await app.button("Play again").click();
  await app.play("b2");
  await app.newGame();
  await app.goTo("Study");
  await expect(rows(app)).toHaveText([/No result.*Tic-tac-toe · 1 move/, /X wins.*5 moves/]);
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain("kept:");
  await app.expectAccessible();

  await rows(app).last().getByRole("button").click();
  await app.expectAccessible();
  await app.button("Delete").click();
  await expect(rows(app)).toHaveCount(1);
  await app.button("Undo").click();
  await expect(rows(app)).toHaveCount(2);
  await app.reload();
  await expect(rows(app)).toHaveCount(2);

  await rows(app).last().getByRole("link").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Review");
  await expect(page).toHaveURL(/study\/review\?game=tic-tac-toe&moves=a1a2b1b2c1/);
});

test("a renju game lost by a forbidden move is reviewed as lost", async ({ app, page }) => {
  await openLibrary(app);
  await app.button("Import").click();
  await app.sheet.getByRole("textbox").fill("(;GM[4]RU[renju];B[hh];W[aa];B[gh];W[ac];B[ig];W[ae];B[if];W[ag];B[ih])");
  await app.button(/^Add/).click();
  await rows(app).getByRole("link").click();
  await expect(page.locator(".table-head")).toContainText("White wins");
  await expect(page.getByRole("progressbar")).toHaveCount(0, { timeout: 40_000 });
  await page.getByRole("slider").press("End");
  await expect(page.locator(".commentary")).toContainText(/i8 .*double three.* Black played there, and so lost/);
});

test("an imported game's review names its players, as text and on one line", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await openLibrary(app);
  await app.button("Import").click();
  const [black, white] = ["<b>Li & Na</b>", "a #1 player with 100% of a very long name"];
  await app.sheet.getByRole("textbox").fill(`(;GM[4]PB[${black}]PW[${white}];B[hh];W[ig])`);
  await app.button(/^Add/).click();
  await rows(app).getByRole("link").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(new RegExp(`^${black}.*${white}$`));
  const overflow = (main: HTMLElement) => [main.scrollWidth - main.clientWidth, main.scrollHeight - main.clientHeight];
  expect(await page.locator("main").evaluate(overflow)).toEqual([0, 0]);
});

test("a game outlives a database that fails, and an import still opens", async ({ app, page }) => {
  await page.addInitScript(() => {
    const open = indexedDB.open.bind(indexedDB);
    indexedDB.open = (name, version) => {
      if (!sessionStorage.getItem("mended")) throw new DOMException("lost", "UnknownError");
      return open(name, version);
    };
  });
  await app.open(X_ABOUT_TO_WIN);
  await app.play("c1");
  await openLibrary(app);
  await expect(rows(app)).toHaveCount(1);
  await expect(app.notice).toContainText("cannot be read just now");

  await app.button("Import").click();
  await app.sheet.getByRole("textbox").fill("h8 i9");
  await app.button("Add to my games").click();
  await expect(app.sheet).toContainText("Nothing was changed");
  await app.button("Analyse").click();
  await expect(app.stones).toHaveCount(2);

  await page.evaluate(() => sessionStorage.setItem("mended", "yes"));
  await openLibrary(app);
  await expect(rows(app)).toHaveCount(1);
  await expect(app.notice).toHaveCount(0);
});

test("import names a bad move, shows its assumptions and lets them be changed", async ({ app }) => {
  await openLibrary(app);
  await app.button("Import").click();
  await app.sheet.getByRole("textbox").fill("h8 i9\nzz9 j10");
  await expect(app.sheet).toContainText("Line 2. Move 3: “zz9” is not a point.");
  await expect(app.button("Add to my games")).toBeDisabled();

  await app.sheet.getByRole("textbox").fill("<img src=x>\n１．Ｈ８，Ｉ９");
  await expect(app.sheet).toContainText("Read as Freestyle.");
  await app.sheet.getByLabel("Rule").selectOption("Standard");
  await app.sheet.getByLabel("Board").selectOption("19×19");
  await app.expectAccessible();
  await app.sheet.getByRole("textbox").pressSequentially(" j10");
  await app.button("Add to my games").click();
  await expect(rows(app)).toHaveText([/<img src=x>.*Standard · 19×19 · 3 moves/]);

  await app.button("Import").click();
  await app.sheet.getByRole("textbox").fill("(;SZ[5];B[aa];W[ae];B[bb];W[be];B[cc])");
  await expect(app.sheet).toContainText("X wins");
  await app.sheet.getByRole("combobox").selectOption("4");
  await expect(app.sheet).toContainText("No result");
});

test("files are read by their content when picked, dropped or pasted, and kept once", async ({ app, page }) => {
  const hand = (type: "drop" | "paste", bytes: number[]) =>
    page.evaluate(
      ([type, bytes]) => {
        const data = new DataTransfer();
        if (type === "paste") data.setData("text/plain", String.fromCharCode(...bytes));
        else data.items.add(new File([new Uint8Array(bytes)], "game.sgf"));
        const options = { bubbles: true, dataTransfer: data, clipboardData: data };
        document.body.dispatchEvent(type === "drop" ? new DragEvent(type, options) : new ClipboardEvent(type, options));
      },
      [type, bytes] as const,
    );
  const gbk = Buffer.from("(;PB[\xC1\xD6]PW[Ada];B[hh])", "latin1");
  await openLibrary(app);
  await app.button("Import").click();
  await pickFile(app, "huge.sgf", Buffer.alloc(20_000_001));
  await expect(app.sheet).toContainText("huge.sgf: This is more than the 20 MB");
  await pickFile(app, "game.dat", gbk);
  await app.button("Add to my games").click();
  await expect(rows(app)).toHaveText([/林 – Ada/]);

  await hand("drop", [...gbk]);
  await app.button("Add to my games").click();
  await expect(app.notice).toContainText("Nothing new");
  await hand("paste", [...Buffer.from("Piskvorky 20x20, 0:0, 0\n1,1,0\n")]);
  await app.button("Analyse").click();
  await expect(app.cell("a20")).toHaveAttribute("data-stone", "black");
});

test("a backup restores everything, and twice makes no duplicates", async ({ app, page }) => {
  await openLibrary(app);
  await app.button("Backup").click();
  await app.expectAccessible();
  await pickFile(app, "backup.json", BACKUP);
  await app.button("Restore").click();
  await expect(rows(app)).toHaveText([/You – Level 2Won/, /Drawn/, /Lin – Ada.*2 Nov 2023/]);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");

  await app.button("Backup").click();
  const backup = await saved(app, "Save a backup");
  expect(JSON.parse(backup.toString()).games).toEqual(JSON.parse(BACKUP.toString()).games);
  await app.button("Backup").click();
  await pickFile(app, "again.json", backup);
  await app.button("Restore").click();
  await expect(app.notice).toContainText("Nothing new");
  await expect(rows(app)).toHaveCount(3);
});

test("work under way in a backup goes to My games when this device has its own", async ({ app, page }) => {
  const work = async (move: string) => {
    await app.open(`tic-tac-toe?opponent=human&moves=${move}`);
    await expect(app.stones).toHaveCount(1);
    await app.open("study/board?game=tic-tac-toe");
    await app.cell(move).tap();
    await openLibrary(app);
  };
  const restore = async (backup: Buffer) => {
    await app.button("Backup").click();
    await pickFile(app, "backup.json", backup);
    await app.button("Restore").click();
  };
  await work("a1");
  await app.button("Backup").click();
  const backup = await saved(app, "Save a backup");
  await restore(backup);
  await expect(app.notice).toContainText("Added 0 games");

  await page.evaluate(() => localStorage.clear());
  await work("b2");
  await restore(backup);
  await expect(app.notice).toContainText("Added 2 games");
  await restore(backup);
  await expect(app.notice).toContainText("Nothing new");
  await expect(rows(app)).toHaveCount(2);
  await app.open("tic-tac-toe");
  await expect.poll(() => app.position()).toEqual({ b2: "x" });
});

test("a game restored under way never overwrites how it ended", async ({ app }) => {
  await app.open(X_ABOUT_TO_WIN);
  await expect(app.stones).toHaveCount(4);
  await app.goTo("Study");
  await app.button("Backup").click();
  const backup = await saved(app, "Save a backup");
  await app.open("tic-tac-toe");
  await app.play("c1");
  await openLibrary(app);
  await app.page.evaluate(() => localStorage.removeItem("inarow:tic-tac-toe"));
  await app.button("Backup").click();
  await pickFile(app, "backup.json", backup);
  await app.button("Restore").click();
  await expect(app.notice).toContainText("Added 0 games");

  await app.open("tic-tac-toe");
  await app.newGame();
  await openLibrary(app);
  await expect(rows(app)).toHaveText([/No result.*4 moves/, /X wins.*5 moves/]);
});

test("a long list draws only the rows in view, filters, and tallies by level", async ({ app, page }) => {
  await openLibrary(app);
  await fillLibrary(app, 240);
  await expect(rows(app).first()).toContainText("Level 1 – You");
  await page.locator(".long-list").evaluate((list) => list.scrollTo(0, list.scrollHeight));
  await expect(page.locator('[aria-posinset="240"]')).toBeInViewport();
  expect(await rows(app).count()).toBeLessThan(30);

  await app.button("Filter").click();
  await app.sheet.getByLabel("Level").selectOption("Level 3");
  await app.sheet.getByLabel("Result").selectOption("Lost");
  await app.expectAccessible();
  await app.button("Done · 20 games").click();
  await expect(page.locator(".library-head")).toContainText("20 of 240");
  await expect(page.locator('[aria-posinset="1"]')).toBeInViewport();
  await page.getByRole("textbox").fill("nobody");
  await app.button("Show all").click();

  await app.button("Results").click();
  await expect(app.sheet.getByRole("row", { name: /Level 3/ }).getByRole("cell")).toHaveText(["20", "0", "20"]);
  await app.expectAccessible();
});
