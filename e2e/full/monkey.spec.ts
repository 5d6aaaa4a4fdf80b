import type { Page } from "@playwright/test";
import { expect, test } from "../support/app";
import { expectedScreen, type Screen } from "../support/referee";

const SEED = Number(process.env.MONKEY_SEED ?? 1);
const ACTIONS = 5000;
const BATCH = 50;
/** After this many actions there are no more reloads, which would hide a leak. */
const RELOAD_UNTIL = 2000;

interface Sighting extends Screen {
  kind: string;
  saved: string;
}

/** Runs in the page: seeded random actions, noting the screen and the save after each. */
async function misbehave({ seed, actions }: { seed: number; actions: number }): Promise<Sighting[]> {
  let state = seed;
  const random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];
  const pick = <T>(items: T[]) => items[Math.floor(random() * items.length)] as T | undefined;
  const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));
  const sightings: Sighting[] = [];
  for (let action = 0; action < actions; action++) {
    const roll = random();
    if (all("dialog").length) {
      const list = document.querySelector<HTMLSelectElement>("dialog select");
      if (list && roll < 0.1) {
        list.selectedIndex = Math.floor(random() * list.length);
        list.dispatchEvent(new Event("change", { bubbles: true }));
      } else {
        pick(all("dialog :is(button:not(.link-box *, .game-picture *), input[type])"))?.click();
      }
    } else if (!all(".tabs a").length) {
      (roll < 0.6 ? all(".site-nav a")[0] : pick(all(".form input[type]")))?.click();
    } else if (roll < 0.7) {
      // Near the middle, so that lines form.
      const cells = all("[data-point]");
      pick(cells.length > 49 ? cells.filter((cell) => /^[f-i][6-9]$/.test(`${cell.dataset.point}`)) : cells)?.click();
    } else if (roll < 0.92) {
      pick(all(".actions .button, .player"))?.click();
    } else if (roll < 0.97) {
      pick(all(".tabs a, .site-nav a"))?.click();
    } else {
      await pause(400);
    }
    await pause(0);
    const kind = all(".tabs a[aria-current]")[0]?.getAttribute("href")?.slice(1);
    if (!kind) continue;
    sightings.push({
      kind,
      saved: JSON.parse(localStorage.getItem(`inarow:${kind}`) ?? "null")?.data.current.game ?? "",
      stones: Object.fromEntries(all("[data-stone]").map((cell) => [cell.dataset.point, cell.dataset.stone])),
      result: `${all("[data-result]")[0].dataset.result}`,
    });
  }
  return sightings;
}

/** Lets `wasmBytes` see the page's module. */
async function exposeWasmMemory(page: Page): Promise<void> {
  await page.addInitScript(`{
    const instantiate = WebAssembly.instantiate;
    WebAssembly.instantiate = async (...parts) => {
      const instance = await instantiate(...parts);
      window.wasmMemory = instance.exports.memory;
      return instance;
    };
  }`);
}

async function wasmBytes(page: Page): Promise<number> {
  return Number(await page.evaluate("wasmMemory.buffer.byteLength"));
}

/** Bytes held by the page's scripts and wasm, on the same small page each time. */
async function memory(page: Page): Promise<number> {
  await page.evaluate(() => document.querySelector<HTMLElement>(".site-nav a:last-child")?.click());
  await page.locator(".page .form").first().waitFor();
  const browser = await page.context().newCDPSession(page);
  await browser.send("HeapProfiler.collectGarbage");
  await browser.send("HeapProfiler.collectGarbage");
  const { usedSize, embedderHeapUsedSize } = await browser.send("Runtime.getHeapUsage");
  return usedSize + embedderHeapUsedSize + (await wasmBytes(page));
}

test(`${ACTIONS} random actions keep the screen true and memory level`, async ({ app, page }) => {
  test.setTimeout(900_000);
  await exposeWasmMemory(page);
  await app.open();
  const results = new Set<string>();
  const held: number[] = [];
  for (let done = BATCH; done <= ACTIONS; done += BATCH) {
    const seed = Math.imul(SEED * ACTIONS + done, 0x9e3779b1);
    for (const { kind, saved, ...screen } of await page.evaluate(misbehave, { seed, actions: BATCH })) {
      expect(screen, saved).toEqual(expectedScreen(kind, saved));
      results.add(screen.result);
    }
    if (done <= RELOAD_UNTIL) await app.reload();
    else if (done % 1000 === 0) held.push(await memory(page));
  }
  console.log(`Memory each 1,000 actions without a reload: ${held.map((bytes) => (bytes / 1e6).toFixed(1))} MB`);
  expect([...results]).toEqual(expect.arrayContaining(["playing", "first", "second", "ended"]));
  expect(held[2]).toBeLessThan(held[1] * 1.1);
});

test("a page that is left gives its memory back", async ({ app, page }) => {
  await exposeWasmMemory(page);
  await app.open("/gomoku");
  const leaveAndReturn = async (times: number) => {
    for (let time = 0; time < times; time++) {
      await page.locator(".site-nav a").last().dispatchEvent("click");
      await page.locator(".page .form").first().waitFor();
      await page.locator(".site-nav a").first().dispatchEvent("click");
      await page.locator("[data-point=h8]").waitFor();
    }
  };
  await leaveAndReturn(5);
  const before = await wasmBytes(page);
  await leaveAndReturn(50);
  // If the labels of one board's cells stayed behind each time, they would come to 1.2 MB.
  expect((await wasmBytes(page)) - before).toBeLessThan(400_000);
});
