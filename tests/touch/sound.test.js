// Sound effects, and all audio after an app switch, which on an iPhone can leave a context dead for good.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { test } from "node:test";

import { root } from "../support/paths.js";
import { round, skipNewRules, tapCell } from "../support/screens.js";
import { eventually, reload, setHidden, sharedApp } from "../support/touch.js";
import { GAME_FOLDERS } from "../support/words.js";

const app = sharedApp();

test("every sound is audible, starts and ends at silence, and never clips even with all at once", async () => {
  const files = ["/feedback", ...GAME_FOLDERS.map((game) => `/games/${game}`)]
    .map((folder) => `${folder}/voices.js`)
    .filter((file) => existsSync(`${root}/ui${file}`));
  const shapes = await app.page.evaluate(async (files) => {
    const { mixer, playNote } = await import("/feedback/synth.js");
    const tables = await Promise.all(files.map(async (file) => Object.entries(await import(file))));
    const VOICES = Object.fromEntries(
      tables
        .flat()
        .flatMap(([table, voices]) =>
          Object.entries(voices).map(([name, voice]) => [`${table}.${name}`, voice]),
        ),
    );
    async function render(names) {
      const audio = new OfflineAudioContext(1, 3 * 44100, 44100);
      const output = mixer(audio);
      for (const name of names) VOICES[name](2).forEach((note) => playNote(output, note));
      const samples = (await audio.startRendering()).getChannelData(0).map(Math.abs);
      const heard = samples.filter((sample) => sample > 1e-6);
      return {
        peak: heard.reduce((a, b) => Math.max(a, b)),
        edge: Math.max(heard[0], heard.at(-1), samples.at(-1)),
      };
    }
    const names = Object.keys(VOICES);
    const each = await Promise.all(names.map(async (name) => [name, await render([name])]));
    return [...each, ["all", await render([...names, ...names])]];
  }, files);
  for (const [name, { peak, edge }] of shapes) {
    assert.ok(peak > 0.005 && peak < 0.9, `${name} peaks at ${peak}`);
    assert.ok(edge < 0.002, `${name} steps by ${edge}`);
  }
});

/** Runs in the page, before it loads. Hiding kills each context: it says that it runs, but its clock stands still. */
function killAudioOnHiding() {
  window.contexts = [];
  const notes = new WeakMap();
  window.AudioContext = class extends window.AudioContext {
    constructor(options) {
      super(options);
      notes.set(this, { use: options ? "music" : "effects", context: new WeakRef(this), started: 0 });
      window.contexts.push(notes.get(this));
    }
    get state() {
      return notes.get(this).isDead ? "running" : super.state;
    }
    async resume() {
      if (!notes.get(this).isDead) await super.resume();
    }
    close() {
      notes.get(this).isClosed = true;
      return super.close();
    }
  };
  for (const { prototype } of [AudioScheduledSourceNode, AudioBufferSourceNode]) {
    const { start } = prototype;
    prototype.start = function (...args) {
      notes.get(this.context).started++;
      start.apply(this, args);
    };
  }
  document.addEventListener("visibilitychange", () => {
    for (const noted of document.hidden ? window.contexts.filter(({ isDead }) => !isDead) : []) {
      noted.isDead = true;
      noted.context.deref().suspend();
    }
  });
}

const expectBothHeard = () =>
  eventually(async () => {
    const heard = await app.page.evaluate(() =>
      window.contexts
        .filter(({ isDead, started, context }) => !isDead && started && context.deref().state === "running")
        .map(({ use }) => use),
    );
    assert.deepEqual(heard.sort(), ["effects", "music"]);
  });

test("sound and music come back after an interruption or an app switch, and dead contexts are let go", async () => {
  await app.page.addInitScript(killAudioOnHiding);
  await round(app, "flip", { level: 4 });
  await app.invoke("configure", { changes: { music: true } });
  await reload(app);
  await skipNewRules(app);
  await tapCell(app, 0);
  await expectBothHeard();

  // A phone call suspends the contexts, and the next tap resumes them.
  await app.page.evaluate(() => Promise.all(window.contexts.map(({ context }) => context.deref().suspend())));
  await tapCell(app, 5);
  await expectBothHeard();

  // It comes straight back, as a page that was frozen does before any of its timers has run.
  await setHidden(app, true);
  await setHidden(app, false);
  await round(app, "flip", { level: 4 });
  await tapCell(app, 0);
  await expectBothHeard();

  // Any node that was still held would keep its context, and with it the context's buffers.
  await eventually(async () => {
    await app.page.requestGC();
    const dead = await app.page.evaluate(() =>
      window.contexts.flatMap(({ isDead, isClosed, context }) =>
        isDead ? [{ isClosed, isKept: Boolean(context.deref()) }] : [],
      ),
    );
    assert.deepEqual(dead, Array(2).fill({ isClosed: true, isKept: false }));
  });
});
