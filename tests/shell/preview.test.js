// `scripts/preview` as a person runs it, and the server that it shares with the touch tests.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, copyFileSync, cpSync, existsSync, readdirSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import path from "node:path";
import { text } from "node:stream/consumers";
import { test } from "node:test";

import { unwrap } from "../support/bridge.js";
import { launchBrowser } from "../support/chromium.js";
import { until } from "../support/desktop.js";
import { built, root, scratch } from "../support/paths.js";

const ENV = {
  PATH: process.env.PATH,
  HOME: scratch(),
  DIMSUM_BIN_DIR: path.join(built("examples/bridge"), "../.."),
};

const run = (script, args, env = {}) =>
  spawnSync(path.join(root, "scripts", script), args, {
    env: { ...ENV, ...env },
    encoding: "utf8",
    timeout: 30_000,
  });

/** Variables under which a script finds its packages installed, and a Cargo that only prints its arguments. */
function withoutBuilding() {
  const folder = scratch();
  const programs = { cargo: 'echo cargo "$@"', "dpkg-query": "echo ok installed", "apt-get": "exit 1" };
  for (const [name, line] of Object.entries(programs)) {
    writeFileSync(path.join(folder, name), `#!/bin/sh\n${line}\n`, { mode: 0o755 });
  }
  return { PATH: `${folder}:${ENV.PATH}`, DIMSUM_BIN_DIR: "", CARGO_TARGET_DIR: scratch() };
}

async function startPreview(t, args = ["--saves", scratch()], project = root) {
  const script = path.join(project, "scripts/preview");
  const child = spawn(script, ["--port", "0", ...args], { env: ENV, detached: true });
  const closed = once(child, "close");
  t.after(() => (child.kill(), closed));
  let printed = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (data) => (printed += data));
  await until(() => printed.includes("Ctrl+C") || child.exitCode !== null);
  assert.match(printed, /http:\/\/127\.0\.0\.1:\d+/);
  const [url, port] = printed.match(/http:\S+:(\d+)/);

  /** Unlike `fetch`, this sends the path and the headers just as they are given. */
  async function send(name, { body, ...headers } = {}) {
    const method = body === undefined ? "GET" : "POST";
    const sent = request({ host: "127.0.0.1", port, path: name, method, headers, agent: false }).end(body);
    const [response] = await once(sent, "response");
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  }
  async function invoke(command, args) {
    const { body } = await send("/invoke", { origin: url, body: JSON.stringify({ command, args }) });
    return unwrap(JSON.parse(body));
  }
  /** A terminal sends Ctrl+C to the whole process group. */
  async function stop(signal = "SIGINT") {
    process.kill(-child.pid, signal);
    return (await closed)[0];
  }
  return { url, port, send, invoke, stop, printed: () => printed };
}

test("a browser plays the real game, copies text, and sees an edit on reload", async (t) => {
  const copy = scratch();
  for (const part of [
    "ui",
    "assets",
    "scripts",
    "tools",
    "tests/support",
    "package.json",
    "src-tauri/tauri.conf.json",
  ]) {
    cpSync(path.join(root, part), path.join(copy, part), { recursive: true });
  }
  const preview = await startPreview(t, undefined, copy);
  await preview.invoke("start", { game: "flip", setup: { level: 4 } });
  const browser = await launchBrowser();
  t.after(() => browser.close());
  const page = await browser.newPage({ locale: "en-US", permissions: ["clipboard-read", "clipboard-write"] });
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));

  const response = await page.goto(preview.url);
  assert.match(response.headers()["content-security-policy"], /script-src 'self';/);
  // A new player is shown the rules first.
  await page.getByRole("button", { name: "Play", exact: true }).press("Enter");
  await page.getByRole("gridcell").first().click({ force: true });
  await until(async () => (await preview.invoke("tick", { game: "flip", ms: 0 })).moves === 1);

  await page.evaluate(() => window.__TAURI__.clipboardManager.writeText("点心"));
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), "点心");

  appendFileSync(path.join(copy, "ui/main.js"), "window.edited = true;\n");
  await page.reload();
  await page.waitForFunction(() => window.edited);
  assert.deepEqual(errors, []);
});

test("with --bundled it serves one script and one stylesheet, which play, and none of the source", async (t) => {
  const preview = await startPreview(t, ["--bundled", "--saves", scratch()]);
  const browser = await launchBrowser();
  t.after(() => browser.close());
  const page = await browser.newPage({ locale: "en-US" });
  const loaded = [];
  page.on("request", (request) => loaded.push(new URL(request.url()).pathname));
  await page.goto(preview.url);
  await page.locator(".continue").click();
  await page.getByRole("gridcell").first().waitFor();
  assert.deepEqual(loaded.filter((name) => /\.(js|css)$/.test(name)).sort(), [
    "/main.js",
    "/old-webview.js",
    "/style.css",
    "/tauri-stand-in.js",
  ]);
  assert.equal((await preview.send("/api.js")).status, 404);
});

test("Ctrl+C saves, and the default folder lasts and is not the app's", async (t) => {
  const first = await startPreview(t, []);
  await first.invoke("start", { game: "flip", setup: { level: 4 } });
  await first.invoke("tap", { game: "flip", cell: 0 });
  await first.invoke("flush");
  // Time alone is written only with the next save.
  await first.invoke("tick", { game: "flip", ms: 700 });
  assert.equal(await first.stop(), 0);
  assert.deepEqual(readdirSync(path.join(ENV.HOME, ".local/share")), ["dimsum-preview"]);

  const second = await startPreview(t, []);
  const { level, moves, elapsedMs } = await second.invoke("open", { game: "flip" });
  assert.deepEqual({ level, moves, elapsedMs }, { level: 4, moves: 1, elapsedMs: 700 });
});

test("a folder is free again after its preview is killed", async (t) => {
  const saves = ["--saves", scratch()];
  await (await startPreview(t, saves)).stop("SIGKILL");
  assert.equal(await (await startPreview(t, saves)).stop(), 0);
});

test("Back up and Restore use one file in the saves folder, and name it", async (t) => {
  const folders = [scratch(), scratch()];
  const [written, read] = folders.map((folder) => path.join(folder, "dim-sum-backup.json"));
  const [from, to] = await Promise.all(folders.map((folder) => startPreview(t, ["--saves", folder])));
  await from.invoke("start", { game: "flip", setup: { level: 4 } });
  await from.invoke("tap", { game: "flip", cell: 0 });
  assert.equal(await from.invoke("back_up"), true);
  await until(() => from.printed().includes(written));

  await assert.rejects(to.invoke("restore"), { kind: "disk" });
  await until(() => to.printed().includes(`copy it to ${read}`));
  copyFileSync(written, read);
  assert.equal((await to.invoke("restore")).outcome, "restored");
  assert.equal((await to.invoke("open", { game: "flip" })).moves, 1);
});

test("the server", async (t) => {
  const { url, port, send, invoke } = await startPreview(t);

  await t.test("answers to its own names only", async () => {
    assert.equal((await send("/", { host: `localhost:${port}` })).status, 200);
    for (const host of [`other.example:${port}`, `localhost.example:${port}`]) {
      assert.equal((await send("/", { host })).status, 403);
      assert.equal((await send("/invoke", { host, origin: `http://${host}`, body: "{}" })).status, 403);
    }
  });

  await t.test("runs no command for another page", async () => {
    const body = JSON.stringify({ command: "configure", args: { changes: { theme: "dark" } } });
    for (const origin of ["http://other.example", "http://127.0.0.1:1", "null"]) {
      assert.equal((await send("/invoke", { origin, body })).status, 403);
    }
    assert.equal((await send("/invoke", { body })).status, 403);
    assert.equal((await invoke("home")).settings.theme, "system");
  });

  await t.test("serves nothing outside the page's folders", async () => {
    assert.equal((await send("/main.js")).headers["cache-control"], "no-store");
    for (const up of ["/", "/../", "/..%2f", "/%2e%2e/", "/icons/..%2f..%2f", "/..%5c", `/.${root}`]) {
      assert.equal((await send(`${up}package.json`)).status, 404, up);
    }
  });

  await t.test("refuses what it cannot read, and goes on", async () => {
    for (const body of ["", "{", "null", '{"command":7}', '{"command":"start","args":{"code":"\\ud83d"}}']) {
      assert.equal((await send("/invoke", { origin: url, body })).status, 400, body);
    }
    assert.equal((await send("/%")).status, 400);
    assert.equal((await send("/%00")).status, 404);
    assert.equal((await invoke("open", { game: "flip" })).level, 1);
  });
});

test("a mistake is named before anything is built", async (t) => {
  const [used, env] = [scratch(), withoutBuilding()];
  const { port } = await startPreview(t, ["--saves", used]);
  const file = path.join(scratch(), "file");
  writeFileSync(file, "");
  for (const [args, status, message] of [
    [["--cheat"], 2, /--cheat/],
    [["8000"], 2, /8000/],
    [["--port"], 2, /--port/],
    [["--port", "65536"], 2, /0 to 65535, not '65536'/],
    [["--saves="], 2, /--saves takes a folder/],
    [["--port", port], 1, new RegExp(`port ${port}: it is in use`)],
    [["--port", "0", "--saves", file], 1, /file: it is not a folder/],
    [["--port", "0", "--saves", used], 1, /another preview is using it/],
  ]) {
    const result = run("preview", args, env);
    assert.match(result.stderr, message);
    assert.deepEqual([result.status, result.stdout], [status, ""]);
  }
  assert.ok(existsSync(path.join(used, "preview.pid")));
  assert.match(run("preview", ["--help"], env).stdout, /Usage: scripts\/preview/);
});

test("the bridge is built unless DIMSUM_BIN_DIR is set, and a missing one is named", () => {
  const [args, env] = [["--port", "0", "--saves", scratch()], withoutBuilding()];
  assert.match(run("preview", args, env).stdout, /^cargo build .*--example bridge/);
  const ready = run("preview", args, { ...env, DIMSUM_BIN_DIR: scratch() });
  assert.match(ready.stderr, /^preview: .*examples\/bridge is missing/);
  assert.deepEqual([ready.status, ready.stdout], [1, ""]);
});

test("with no display, scripts/play names the preview in place of building", () => {
  const env = withoutBuilding();
  const { status, stdout, stderr } = run("play", [], env);
  assert.match(stderr, /scripts\/preview/);
  assert.deepEqual([status, stdout], [1, ""]);
  for (const flag of ["--help", "--version"]) {
    assert.equal(run("play", [flag], env).stdout, `cargo run --locked -- ${flag}\n`);
  }
  assert.match(run("play", [], { ...env, WAYLAND_DISPLAY: "wayland-0" }).stdout, /^cargo run/);
});
