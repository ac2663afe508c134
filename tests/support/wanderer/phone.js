// The wanderer's phone: one browser and one page for any number of walks, since loading is what costs most.

import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

import { startBridge } from "../bridge.js";
import { PHONE, launchBrowser, shippedPage } from "../chromium.js";
import { root } from "../paths.js";
import { CACHED, STAND_IN, answerCall, servePage } from "../server.js";

/** Far from UTC, so that a date taken from the wrong clock is a different day for a third of the time. */
export const TIME_ZONE = { name: "Asia/Shanghai", offset: "+08:00" };

const SCRIPTS = [
  path.join(root, "node_modules/sinon/pkg/sinon-no-sourcemaps.cjs"),
  STAND_IN,
  ...["unrendered", "system", "player"].map((name) =>
    fileURLToPath(new URL(`in-page/${name}.js`, import.meta.url)),
  ),
];

export async function openPhone() {
  let bridge = null;
  let folder = null;
  const call = async (command, args) => {
    const answer = await bridge.call(command, args);
    phone.calls.push({ command, args, ...answer, value: answer.whole || answer.value });
    return answer;
  };

  const { server, url } = await servePage(call, 0, {
    headers: CACHED,
    bundled: await shippedPage(),
    unanswered: "/never.js",
  });
  server.unref();
  const browser = await launchBrowser();
  const context = await browser.newContext({
    ...PHONE,
    viewport: null,
    deviceScaleFactor: undefined,
    isMobile: false,
    reducedMotion: "reduce",
    timezoneId: TIME_ZONE.name,
    userAgent: "Mozilla/5.0 (Linux; Android 14) Chrome/130 Mobile",
  });
  for (const script of SCRIPTS) await context.addInitScript({ path: script });
  const page = await context.newPage();
  // Chromium's own protocol costs a fraction of Playwright's `evaluate` and `exposeFunction`.
  const session = await context.newCDPSession(page);
  async function evaluate(expression) {
    const options = { expression, awaitPromise: true, userGesture: true };
    const { result, exceptionDetails } = await session.send("Runtime.evaluate", options);
    if (exceptionDetails) throw new Error(result.description);
    return result.value;
  }
  // The tab of a page that is still loading has a spinner, which Chromium would draw even with no display.
  const { windowId } = await session.send("Browser.getWindowForTarget");
  await session.send("Browser.setWindowBounds", { windowId, bounds: { windowState: "minimized" } });
  await session.send("Runtime.enable");
  await session.send("Runtime.addBinding", { name: "sendCall" });
  session.on("Runtime.bindingCalled", async ({ payload, executionContextId: contextId }) => {
    const [id, json] = JSON.parse(payload);
    const expression = `system.answer(${id}, ${JSON.stringify(await answerCall(json, call))})`;
    // The page that asked may have gone.
    await session.send("Runtime.evaluate", { expression, contextId }).catch(() => {});
  });
  page.on("pageerror", (error) => phone.errors.push(error.stack || error.message));
  page.on("console", (message) => message.type() === "error" && phone.errors.push(message.text()));
  // With a listener, a file dialog never opens.
  page.on("filechooser", () => {});

  const phone = {
    page,
    size: PHONE.viewport,
    /** Unlike Playwright's `setViewportSize`, this leaves the window alone. */
    async resize(size) {
      phone.size = size;
      await session.send("Emulation.setDeviceMetricsOverride", {
        ...size,
        deviceScaleFactor: 1,
        mobile: true,
      });
    },
    /** @type {Function | null} Runs in each page that is loaded, to show that a check can fail. */
    sabotage: null,
    /** Uncaught exceptions and console errors. */
    errors: [],
    /** The page's `{command, args}`, each with its `value` or `error`. */
    calls: [],
    /** Invokes a command behind the page's back. */
    invoke: (command, args) => bridge.invoke(command, args),
    choose: (file) => bridge.choose(file),
    /** Does a deed of `in-page/player.js`, and answers with what is then on screen. */
    play: async (move) => JSON.parse(await evaluate(`play(${JSON.stringify(move)})`)),

    /** Every daily that has been won, as the saves have it. A win is on disk before it is answered. */
    dailiesWon: () =>
      ["link", "slide", "flip", "guard"].flatMap((game) => {
        const file = path.join(folder, `${game}-daily-records.json`);
        const dailies = existsSync(file) ? JSON.parse(readFileSync(file, "utf8")).dailies : {};
        return Object.entries(dailies).map(([date, best]) => ({ game, date, best }));
      }),

    startEngine(dataDir, seed) {
      folder = dataDir;
      bridge = startBridge(dataDir, seed);
    },
    async kill() {
      if (page.url().startsWith(url)) await evaluate("system.die()");
      await bridge?.stop({ kill: true });
    },
    /** Loads the page with the clock at `now`. */
    async loadPage(now) {
      await page.goto(`${url}?now=${now}`, { waitUntil: "commit" });
      await evaluate("system.launched()");
      if (phone.sabotage) await evaluate(`(${phone.sabotage})()`);
    },
    /** Makes the phone a new one, but for its cache. */
    async wipe() {
      await phone.kill();
      if (page.url().startsWith(url)) await evaluate("localStorage.clear()");
      phone.errors.length = phone.calls.length = 0;
    },
    async close() {
      await bridge?.stop({ kill: true });
      await browser.close();
      server.closeAllConnections();
      server.close();
    },
  };
  return phone;
}
