// `./dev test --full` makes the archive first.

import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "../support/app";
import { freePort } from "../support/host";

test("the release archive plays from another folder", async ({ app, request }) => {
  const cwd = mkdtempSync(join(tmpdir(), "inarow-package-"));
  const [archive] = readdirSync("target/package");
  execFileSync("tar", ["-xzf", join("target/package", archive), "--strip-components=1", "-C", cwd]);

  const fourInARow = "START 15\nBOARD\n0,0,1\n9,9,2\n1,0,1\n9,11,2\n2,0,1\n11,9,2\n3,0,1\n5,9,2\nDONE\n";
  expect(execFileSync("bin/pbrain-inarow", { cwd, input: fourInARow, encoding: "utf8" })).toMatch(/^4,0$/m);
  expect(execFileSync("bin/inarow", ["--help"], { cwd, encoding: "utf8" })).toContain("analyse");

  const address = `127.0.0.1:${await freePort()}`;
  const server = spawn("bin/inarow-server", ["--listen", address, "--dist", "dist"], { cwd, stdio: "ignore" });
  try {
    await expect(async () => expect((await request.get(`http://${address}/`)).ok()).toBe(true)).toPass();
    await app.open(`http://${address}/gomoku`);
    await app.play("h8");
    await expect(app.stones).toHaveCount(2);
  } finally {
    server.kill("SIGKILL");
    rmSync(cwd, { recursive: true });
  }
});
