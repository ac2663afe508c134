import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { signal, until } from "../support/desktop.js";
import { ORANGE, appProcesses, watchScreen } from "../support/display.js";
import { built, scratch } from "../support/paths.js";
import { launch } from "../support/webkit.js";

test("the window", async (t) => {
  const app = await launch();
  t.after(() => app.close());

  await t.test("opens in the shape of a phone", async () => {
    assert.deepEqual(await app.evaluate(() => [innerWidth, innerHeight]), [420, 820]);
  });

  await t.test("is the only one on its saves", async () => {
    const second = spawnSync(built("dimsum"), { env: app.env, encoding: "utf8", timeout: 30_000 });
    assert.equal(second.status, 0);
    assert.match(second.stderr, /already open/);
    assert.equal((await app.invoke("open", { game: "flip" })).level, 1);
  });

  await t.test("lets the page write to the clipboard, and reach no other plugin", async () => {
    await app.evaluate(() => window.__TAURI__.clipboardManager.writeText("flip:1x1:0"));
    const denied = ["store|load", "fs|read_dir", "dialog|open", "window|close", "event|emit"];
    for (const command of [...denied, "clipboard-manager|read_text", "clipboard-manager|write_html"]) {
      await assert.rejects(app.invoke(`plugin:${command}`), /not allowed/);
    }
  });

  await t.test("runs no script but its own files", async () => {
    const ran = await app.evaluate(() => {
      document.head.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
      return window.ran;
    });
    assert.equal(ran, undefined);
    await app.waitFor(() => window.errorsSeen.some((error) => error.startsWith("CSP: script-src")));
  });
});

test("a page that crashes is loaded again", async (t) => {
  async function prepare(invoke) {
    await invoke("start", { game: "flip", setup: { level: 7 } });
    // With a move made, no sheet of new rules dims the board.
    await invoke("tap", { game: "flip", cell: 0 });
  }
  const app = await launch({ prepare });
  t.after(() => app.close());
  const count = watchScreen(app.screenFile);
  // WebDriver ends its session with the page, so the app is started without it.
  app.kill();
  const pages = () => appProcesses().filter(({ name }) => name.startsWith("WebKitWeb"));
  await until(() => count(ORANGE) === 0 && pages().length === 0);
  const alone = spawn(built("dimsum"), { env: app.env, stdio: "ignore" });
  t.after(() => alone.kill("SIGKILL"));
  await until(() => count(ORANGE) > 0);

  const [{ pid }] = pages();
  signal(Number(pid), "SIGKILL");
  assert.ok(await until(() => pages().find((page) => page.pid !== pid)));
  assert.equal(alone.exitCode, null);
});

test("a first launch on a disk that cannot be written plays, with a warning", async (t) => {
  // Permissions do not stop root, but nobody can make a folder inside a file.
  const file = path.join(scratch(), "file");
  writeFileSync(file, "");
  const app = await launch({ env: { XDG_DATA_HOME: path.join(file, "data") } });
  t.after(() => app.close());
  await app.click(".continue");
  await app.waitFor(() => document.body.textContent.includes("Progress cannot be saved"));
  assert.equal((await app.invoke("tap", { game: "link", cell: 0 })).selected, 0);
});
