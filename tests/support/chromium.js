// The real page in Chromium, talking to the real commands. Only here can a test have true touches,
// pinches and a phone's screen.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";

import { chromium } from "playwright-core";

import { startBridge } from "./bridge.js";
import { installed, root, scratch, tauriConfig } from "./paths.js";

const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
  locale: "en-US",
  colorScheme: "light",
};

const OFFLINE_FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

const MEDIA_TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".woff2": "font/woff2",
};

/** Serves the folders that the app embeds, from disk, under the app's own CSP. */
async function servePage() {
  const shell = path.join(root, "src-tauri");
  const { app, build } = tauriConfig;
  const csp = Object.entries(app.security.csp).map((rule) => rule.join(" "));
  const server = createServer(async (request, response) => {
    const name = new URL(request.url, "http://localhost").pathname.replace(/\/$/, "/index.html");
    const copies = build.frontendDist.map((folder) => readFile(path.join(shell, folder, name)));
    const body = await Promise.any(copies).catch(() => null);
    response.writeHead(body || name === "/favicon.ico" ? 200 : 404, {
      "Content-Type": MEDIA_TYPES[path.extname(name)] ?? "application/octet-stream",
      ...(name.endsWith(".html") && { "Content-Security-Policy": csp.join("; ") }),
    });
    response.end(body);
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return server;
}

/** Runs in the page before its own scripts. */
function standInForTauri() {
  const invoke = async (command, args) => {
    const answer = JSON.parse(await window.callBridge(command, JSON.stringify(args ?? {})));
    if ("error" in answer) throw answer.error;
    return answer.value;
  };
  window.__TAURI__ = { core: { invoke } };
}

/**
 * Opens the app on a touch phone. Options other than these go to Playwright's `newContext`.
 * @param {object} [options]
 * @param {string} [options.dataDir] the folder of the saves; a new one by default
 * @param {(invoke: Function) => Promise<unknown>} [options.prepare] runs commands before the page first loads
 */
export async function launch({ dataDir = scratch(), prepare, ...profile } = {}) {
  const executablePath = process.env.CHROMIUM ?? installed("chromium", "chromium-browser", "google-chrome");
  let bridge = startBridge(dataDir);
  let server, browser, context;

  const app = {
    dataDir,
    /** Playwright's page. `relaunch` replaces it. */
    page: null,
    /** Uncaught exceptions and console errors, which include CSP violations and missing files. */
    errors: [],
    /** Every `{command, args}` that the page has invoked. */
    calls: [],
    /** Invokes a command behind the page's back. */
    invoke: (command, args) => bridge.invoke(command, args),
    /** Makes `file` the choice in the next backup or restore dialog, which is otherwise cancelled. */
    choose: (file) => bridge.choose(file),
    /** Closes the app, or kills it, and opens it on the same saves. `meanwhile` runs in between. */
    async relaunch({ kill = false, meanwhile } = {}) {
      if (kill) await bridge.stop({ kill });
      await app.page.close();
      await bridge.stop();
      await meanwhile?.();
      bridge = startBridge(dataDir);
      await openPage();
      return app.page;
    },
    async close() {
      await browser?.close();
      await bridge.stop();
      server?.close();
    },
  };

  async function openPage() {
    app.page = await context.newPage();
    app.page.on("pageerror", (error) => app.errors.push(error.stack || error.message));
    app.page.on("console", (message) => {
      if (message.type() === "error") app.errors.push(`${message.text()} (${message.location().url})`);
    });
    await app.page.goto(`http://127.0.0.1:${server.address().port}/`);
  }

  try {
    [server, browser] = await Promise.all([
      servePage(),
      chromium.launch({ executablePath, args: OFFLINE_FLAGS }),
    ]);
    const given = Object.entries(profile).filter(([, value]) => value !== undefined);
    context = await browser.newContext({ ...PHONE, ...Object.fromEntries(given) });
    await context.exposeFunction("callBridge", async (command, json) => {
      const args = JSON.parse(json);
      app.calls.push({ command, args });
      return JSON.stringify(await bridge.call(command, args));
    });
    await context.addInitScript(standInForTauri);
    await prepare?.(app.invoke);
    await openPage();
  } catch (error) {
    await app.close();
    throw error;
  }
  return app;
}
