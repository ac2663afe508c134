// Real touches, through Chromium's own input, and the waits that tests of them share.

import assert from "node:assert/strict";
import { after, afterEach, before } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";

import { PHONE, launch } from "./chromium.js";
import { cellMiddle } from "./play.js";
import { CACHED } from "./server.js";

/** One app for a whole file of tests. None of them may log an error, and each begins with the window's first size. */
export function sharedApp(options) {
  const app = { invoke: (command, args) => real.invoke(command, args) };
  let real;
  before(async () => {
    real = await launch({ headers: CACHED, deviceScaleFactor: 1, ...options });
    Object.setPrototypeOf(app, real);
    await app.page.locator("main").waitFor();
  });
  afterEach(async () => {
    const first = options?.viewport ?? PHONE.viewport;
    if (!isDeepStrictEqual(app.page.viewportSize(), first)) await app.page.setViewportSize(first);
    assert.deepEqual(real.errors.splice(0), []);
  });
  after(() => real?.close());
  return app;
}

export const resize = (app, width, height) => app.page.setViewportSize({ width, height });

export const reload = (app) => app.page.reload().then(() => app.page.locator("main").waitFor());

export const relaunch = (app, options) =>
  app.relaunch(options).then(() => app.page.locator("main").waitFor());

/** Repeats `check` until it stops throwing. */
export async function eventually(check) {
  for (let tries = 0; ; tries++) {
    try {
      return await check();
    } catch (error) {
      if (tries === 600) throw error;
      await sleep(25);
    }
  }
}

export const viewOf = (app, game) => app.invoke("tick", { game, ms: 0 });

/** Waits until the game's view has these fields. */
export const expectView = (app, game, fields) =>
  eventually(async () => {
    const view = await viewOf(app, game);
    assert.deepEqual(Object.fromEntries(Object.keys(fields).map((name) => [name, view[name]])), fields);
    return view;
  });

export const middleOf = (app, cell) => app.page.evaluate(cellMiddle, cell);

/** `down` and `move` take every finger that is on the glass, and `up` those that leave it. */
export async function fingers(app) {
  const session = await app.page.context().newCDPSession(app.page);
  const send = (type, points) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map((point, id) => ({ id, ...point })),
    });
  const hand = {
    down: (...points) => send("touchStart", points),
    move: (...points) => send("touchMove", points),
    up: (...points) => send("touchEnd", points),
    async tap(point) {
      await hand.down(point);
      await hand.up();
    },
    /** Puts fingers down and moves each from its first point to its second, without lifting them. */
    async stroke(...ways) {
      const at = (t) => ways.map(([a, b]) => ({ x: a.x + (b.x - a.x) * t, y: a.y + (b.y - a.y) * t }));
      await hand.down(...at(0));
      for (let step = 1; step <= 8; step++) await hand.move(...at(step / 8));
    },
  };
  return hand;
}

/**
 * Fingers that are known by number, and whose touches carry their own times, so that a busy machine cannot
 * stretch a tap into a long press. Only `wait` passes time while any is down.
 */
export async function thumbs(app) {
  const session = await app.page.context().newCDPSession(app.page);
  const held = new Map();
  let now = 0;
  const send = (type, touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: (now += 4) / 1000 });
  const hand = {
    wait: (ms) => void (now += ms),
    down(id, point) {
      if (held.size === 0) now = Math.max(now, Date.now());
      held.set(id, { ...point, id });
      return send("touchStart", [...held.values()]);
    },
    /** Moves fingers together, each by `[id, dx, dy]`. */
    async move(...ways) {
      for (let step = 0; step < 2; step++) {
        for (const [id, dx, dy] of ways) held.set(id, { ...shifted(held.get(id), dx / 2, dy / 2), id });
        await send("touchMove", [...held.values()]);
      }
    },
    async up(...ids) {
      for (const id of ids) {
        await send("touchEnd", [held.get(id)]);
        held.delete(id);
      }
    },
    async tap(id, point) {
      await hand.down(id, point);
      await hand.up(id);
    },
  };
  return hand;
}

export const shifted = ({ x, y }, dx, dy) => ({ x: x + dx, y: y + dy });

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** The side of a cell on the topmost board, in CSS pixels. */
export const cellSize = async (app) => (await app.page.getByRole("gridcell").last().boundingBox()).width;

/** The arguments of each `command` in `app.calls`. */
export const callsOf = (app, command, from = 0) =>
  app.calls.slice(from).flatMap((call) => (call.command === command ? [call.args] : []));

/** The arguments of each `command` that the page sends because of `action`. */
export async function sentBy(app, command, action) {
  const from = app.calls.length;
  await action();
  // Commands are queued, so by the time that two more are answered, so is any that waited for an answer.
  // Speed sends its moves one at a time, so another may be waiting behind that one.
  let sent;
  do {
    sent = callsOf(app, command, from).length;
    await app.page.evaluate(async () => {
      const { api } = await import("/api.js");
      for (let trips = 0; trips < 2; trips++) await api.photos();
    });
  } while (callsOf(app, command, from).length > sent);
  return callsOf(app, command, from);
}

/** The cells that the page taps because of `action`. */
export const tapsBy = async (app, action) => (await sentBy(app, "tap", action)).map(({ cell }) => cell);

/** Keeps the page's commands, or `only` one, from Rust, as a slow device would, until the result is called. */
export async function holdCommands(app, only) {
  await app.page.evaluate((only) => {
    const { core } = window.__TAURI__;
    const { invoke } = core;
    window.held = [];
    const hold = (...call) => new Promise((answer) => window.held.push(() => answer(invoke(...call))));
    core.invoke = (command, args) => (only && command !== only ? invoke : hold)(command, args);
    window.release = () => ((core.invoke = invoke), window.held.forEach((send) => send()));
  }, only);
  return () => app.page.evaluate(() => window.release());
}

/** Hides the page or shows it, as switching apps does. */
export const setHidden = (app, hidden) =>
  app.page.evaluate((hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);

/** Makes the newest board on screen `window.board`. */
export async function exposeBoard(app) {
  await app.page.evaluate(async () => {
    const { prototype } = (await import("/board/board.js")).Board;
    const { fit } = prototype;
    prototype.fit = function () {
      window.board = this;
      fit.call(this);
    };
    window.dispatchEvent(new Event("resize"));
    prototype.fit = fit;
  });
}

/** How many animation frames the page asks for in `ms`. */
export const framesIn = (app, ms) =>
  app.page.evaluate(async (ms) => {
    const real = window.requestAnimationFrame;
    let frames = 0;
    window.requestAnimationFrame = (callback) => (frames++, real(callback));
    await new Promise((done) => setTimeout(done, ms));
    window.requestAnimationFrame = real;
    return frames;
  }, ms);

/** Waits until the page has stopped asking for frames. */
export const untilStill = (app, ms = 100) => eventually(async () => assert.equal(await framesIn(app, ms), 0));

/** The topmost board's colour at a point of the screen, as `[red, green, blue, alpha]`. */
export const colourAt = (app, point) =>
  app.page.evaluate(({ x, y }) => {
    const canvas = [...document.querySelectorAll(".board canvas")].pop();
    const { left, top } = canvas.getBoundingClientRect();
    const at = [x - left, y - top].map((side) => side * devicePixelRatio);
    return [...canvas.getContext("2d").getImageData(...at, 1, 1).data];
  }, point);
