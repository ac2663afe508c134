// The real page in Chromium, talking to the real commands. Only here can a test have true touches,
// pinches and a phone's screen.

import { chromium } from "playwright-core";

import { bundlePage } from "../../tools/bundle.js";
import { startBridge } from "./bridge.js";
import { installed, scratch } from "./paths.js";
import { STAND_IN, answerCall, servePage } from "./server.js";

export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
  locale: "en-US",
  colorScheme: "light",
};

const OFFLINE_FLAGS = [
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

/** A GPU in software, whose process may be ended any number of times. It is far slower than having none. */
const GPU_FLAGS = [
  "--use-angle=swiftshader",
  "--enable-gpu",
  "--ignore-gpu-blocklist",
  "--disable-gpu-process-crash-limit",
];

/**
 * Even with no display, each window keeps a renderer busy with the address bar's pop-ups. Chromium heeds only
 * the last `--disable-features`, so the others repeat Playwright's own list.
 */
const DISABLED_FEATURES = [
  ...["WebUIOmniboxPopup", "WebUIOmniboxAimPopup"],
  ...["AvoidUnnecessaryBeforeUnloadCheckSync", "BoundaryEventDispatchTracksNodeRemoval", "RenderDocument"],
  ...["DestroyProfileOnBrowserClose", "DialMediaRouteProvider", "GlobalMediaControls", "HttpsUpgrades"],
  ...["LensOverlay", "MediaRouter", "OptimizationHints", "PaintHolding", "ThirdPartyStoragePartitioning"],
  ...["Translate", "AutoDeElevate"],
];

let page;

/** The page as it is shipped, in which a test can still import any module by its path. */
export const shippedPage = () =>
  (page ??= bundlePage().then(({ files, forwarders }) => new Map([...files, ...forwarders])));

/** The system's Chromium, with no page open. */
export function launchBrowser({ gpu = false, flags = [] } = {}) {
  const executablePath = process.env.CHROMIUM ?? installed("chromium", "chromium-browser", "google-chrome");
  return chromium.launch({
    executablePath,
    args: [
      ...OFFLINE_FLAGS,
      ...flags,
      ...(gpu ? GPU_FLAGS : ["--disable-gpu"]),
      `--disable-features=${DISABLED_FEATURES}`,
    ],
  });
}

/**
 * Opens the app on a touch phone. Options other than these go to Playwright's `newContext`.
 * @param {object} [options]
 * @param {(invoke: Function) => Promise<unknown>} [options.prepare] runs commands before the page first loads
 * @param {number} [options.seed] fixes the chance of the first launch
 * @param {Record<string, string>} [options.headers] replace the server's usual ones
 * @param {boolean} [options.gpu] keeps canvases in a GPU's memory, as a phone does
 */
export async function launch({ prepare, seed, headers, gpu, ...profile } = {}) {
  let dataDir = scratch();
  let bridge = startBridge(dataDir, seed);
  let server, url, browser, context;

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
    /**
     * Closes the app, or kills it, and opens it on the same saves. `meanwhile` runs in between, and `beforeLoad`
     * is given the new page while it is still blank.
     */
    async relaunch({ kill = false, meanwhile, beforeLoad } = {}) {
      if (kill) await bridge.stop({ kill });
      await app.page.close();
      await bridge.stop();
      await meanwhile?.();
      bridge = startBridge(dataDir);
      await openPage(beforeLoad);
    },
    /** Puts a new player's empty saves behind the open page, which is far quicker than a launch. */
    async newPlayer() {
      const old = bridge;
      app.dataDir = dataDir = scratch();
      bridge = startBridge(dataDir);
      await old.stop();
    },
    async close() {
      await browser?.close();
      await bridge.stop();
      server?.close();
    },
  };

  function call(command, args) {
    app.calls.push({ command, args });
    return bridge.call(command, args);
  }

  async function openPage(beforeLoad) {
    app.page = await context.newPage();
    app.page.on("pageerror", (error) => app.errors.push(error.stack || error.message));
    app.page.on("console", (message) => {
      if (message.type() === "error") app.errors.push(`${message.text()} (${message.location().url})`);
    });
    await beforeLoad?.(app.page);
    await app.page.goto(url);
  }

  try {
    ({ server, url } = await servePage(call, 0, { headers, bundled: await shippedPage() }));
    server.unref();
    browser = await launchBrowser({ gpu });
    context = await browser.newContext({ ...PHONE, ...profile });
    // Calls take Playwright's own channel. It is quicker than HTTP, and keeps them in order with a test's steps.
    await context.exposeFunction("callBridge", (json) => answerCall(json, call));
    await context.addInitScript({ path: STAND_IN });
    await prepare?.(app.invoke);
    await openPage();
  } catch (error) {
    await app.close();
    throw error;
  }
  return app;
}
