// A round opens with little left to do: Home gets it ready, and a launch asks for few files. A match leaves
// the rest of its motion to the compositor.

import assert from "node:assert/strict";
import { test } from "node:test";

import { followHints, solution } from "../support/play.js";
import { go, round, showRound, tapCell } from "../support/screens.js";
import {
  colourAt,
  eventually,
  expectView,
  middleOf,
  relaunch,
  sharedApp,
  untilStill,
} from "../support/touch.js";

const app = sharedApp();

/** Runs in the page: counts the paths that are painted on canvases, and the audio contexts that are made. */
function countWork() {
  const work = (window.work = { paths: 0, audio: 0 });
  const { stroke } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.stroke = function (...args) {
    work.paths += args.length;
    stroke.apply(this, args);
  };
  window.AudioContext = new Proxy(AudioContext, { construct: (Real) => (work.audio++, new Real()) });
}

const work = () => app.page.evaluate(() => window.work);
const relaunchCounting = () => relaunch(app, { beforeLoad: (page) => page.addInitScript(countWork) });

test("Home paints the next level's tiles beforehand, and starts, sounds and changes nothing", async () => {
  await round(app, "link", { level: 1 });
  await followHints(app.invoke, "link");
  await go(app, "open", "link");
  await untilStill(app);
  // The next launch then opens on Home, and the room that it remembers is level 2's.
  await go(app, "settings");
  await app.newPlayer();
  await app.invoke("start", { game: "link", setup: { level: 1 } });
  await followHints(app.invoke, "link");
  const before = await app.invoke("home");

  app.calls.length = 0;
  await relaunchCounting();
  let painted = 0;
  await eventually(async () => {
    const [last, { paths }] = [painted, await app.page.waitForTimeout(300).then(work)];
    assert.ok((painted = paths) > 0 && paths === last);
  });
  assert.deepEqual((await app.invoke("home")).games, before.games);
  assert.ok(!app.calls.some(({ command }) => ["open", "start", "tick"].includes(command)));
  assert.equal((await work()).audio, 0);

  await app.page.locator(".continue").click();
  await eventually(async () => assert.equal((await colourAt(app, await middleOf(app, 0)))[3], 255));
  assert.equal((await work()).paths, painted);
});

test("a match's points and glints are shown over the board, and then go", async () => {
  const taps = await solution(app.invoke, "link", { level: 4 });
  await showRound(app, "link");
  await app.page.evaluate(() => {
    window.added = [];
    const note = (changes) => changes.forEach(({ addedNodes }) => window.added.push(...addedNodes));
    new MutationObserver(note).observe(document.querySelector(".board"), { childList: true });
  });
  for (const cell of taps.slice(0, 2)) await tapCell(app, cell);
  const { score } = await expectView(app, "link", { moves: 1 });
  await eventually(async () => {
    const added = await app.page.evaluate(() => window.added.map((it) => [it.textContent, it.isConnected]));
    assert.deepEqual(added, [
      ["", false],
      ["", false],
      [`+${score}`, false],
    ]);
  });
});

test("a launch into a paused round asks for few files, and paints the board behind the sheet", async () => {
  await round(app, "link", { level: 100 }, 1);
  const files = [];
  const note = (request) => request.url().startsWith("http") && files.push(request.url());
  await relaunch(app, { beforeLoad: (page) => page.on("request", note) });
  await app.page.getByRole("button", { name: "Resume" }).waitFor();
  await eventually(async () => assert.equal((await colourAt(app, await middleOf(app, 60)))[3], 255));
  assert.ok(files.length <= 15, files.join("\n"));
});
