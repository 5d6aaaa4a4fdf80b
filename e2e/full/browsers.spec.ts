// Playwright cannot drive stock Firefox or WebKitGTK, so all three engines go through WebDriver.

import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { Builder, By, until, type WebDriver } from "selenium-webdriver";
import { expect, test } from "../support/app";
import { freePort } from "../support/host";

const QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--disable-sync"];
// Chromium will not start as root with its sandbox on.
const SANDBOX = process.getuid?.() === 0 ? ["--no-sandbox"] : [];

const ENGINES = {
  Chromium: {
    driver: ["chromedriver"],
    capabilities: {
      browserName: "chrome",
      "goog:chromeOptions": { args: ["--headless", ...QUIET, ...SANDBOX] },
    },
  },
  Firefox: {
    driver: ["geckodriver", "--websocket-port=0"],
    capabilities: { browserName: "firefox", "moz:firefoxOptions": { args: ["-headless"] } },
  },
  WebKit: {
    driver: ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1280x1024x24", "WebKitWebDriver"],
    capabilities: { browserName: "MiniBrowser" },
  },
};

const count = async (browser: WebDriver, selector: string) => (await browser.findElements(By.css(selector))).length;

/** Plays the first free point until the computer has won. */
async function loseAGame(browser: WebDriver, address: string): Promise<void> {
  await browser.get(address);
  for (let turn = 0; turn < 30; turn++) {
    await browser.wait(until.elementLocated(By.css(".board[data-placing], .board.finished")), 30_000);
    if (await count(browser, ".board.finished")) break;
    await browser.findElement(By.css("[data-point]:not([data-stone])")).click();
    await browser.wait(async () => (await count(browser, "[data-stone]")) === 2 * turn + 2, 30_000);
  }
  await browser.navigate().refresh();
  const status = await browser.wait(until.elementLocated(By.css("[data-result]")), 30_000);
  expect(await status.getAttribute("data-result")).toBe("second");
}

for (const [name, { driver, capabilities }] of Object.entries(ENGINES)) {
  test(`games against the computer are played to the end in ${name}`, async ({ host }, info) => {
    test.setTimeout(240_000);
    const port = await freePort();
    // In a group of its own, so that the display and the browser end with it.
    const program = spawn(driver[0], [...driver.slice(1), `--port=${port}`], { detached: true, stdio: "ignore" });
    try {
      const server = `http://127.0.0.1:${port}`;
      await expect(() => fetch(`${server}/status`)).toPass({ timeout: 30_000 });
      const browser = await new Builder().usingServer(server).withCapabilities(capabilities).build();
      try {
        await loseAGame(browser, `${host.url}tic-tac-toe?opponent=3`);
        await loseAGame(browser, `${host.url}gomoku?opponent=4`);
        writeFileSync(info.outputPath(`${name}.png`), await browser.takeScreenshot(), "base64");
        console.log(`${name} ${(await browser.getCapabilities()).getBrowserVersion()}`);
      } finally {
        await browser.quit();
      }
    } finally {
      if (program.pid) process.kill(-program.pid);
    }
  });
}
