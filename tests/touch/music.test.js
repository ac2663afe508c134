// The music: what its notes and its rendered sound are like, and when it plays.

import assert from "node:assert/strict";
import { describe, test } from "node:test";

import { CALM } from "../../ui/feedback/music/calm.js";
import { EIGHTHS, readScore } from "../../ui/feedback/music/score.js";
import { LIVELY } from "../../ui/games/guard/music.js";
import { outlastDoubleTap } from "../support/play.js";
import { installRecording } from "../support/recording.js";
import { configure, go, press, round, settled, tapCell, skipNewRules } from "../support/screens.js";
import { eventually, reload, sharedApp } from "../support/touch.js";

const app = sharedApp();
const secondsOf = (piece) => (readScore(piece).length * EIGHTHS * 30) / piece.tempo;

for (const [name, piece] of Object.entries({ calm: CALM, lively: LIVELY })) {
  test(`the ${name} piece is pentatonic, outlasts three minutes, and plays no eight bars twice`, () => {
    const bars = readScore(piece);
    assert.deepEqual(new Set(bars.flat().map(({ pitch }) => pitch % 12)), new Set([0, 2, 4, 7, 9]));
    assert.ok(secondsOf(piece) > 180);
    const stretches = bars.map((_, at) => JSON.stringify([...bars, ...bars].slice(at, at + 8)));
    assert.equal(new Set(stretches).size, bars.length);
  });

  test(`the ${name} piece renders with no clipping, click or gap, and well under the effects`, async (t) => {
    await app.page.evaluate(installRecording);
    // It plays on into its second time round, and then fades out.
    const fadesAt = Math.ceil(secondsOf(piece)) + 4;
    const heard = await app.page.evaluate(
      async ([piece, fadesAt]) => {
        const { RATE, renderMusic, renderEffect, most, peak, levels, click } = window.recording;
        const { VOICES } = await import("/feedback/voices.js");
        const samples = await renderMusic(piece, fadesAt + 2, (performer, second) => {
          if (second === fadesAt) performer.fadeOut(1);
        });
        const between = (from, to) => samples.slice(from * RATE, to * RATE);
        const loudest = (sound) => most(levels(sound, 0.05));
        const whole = between(10, 12);
        const crest = whole.indexOf(most(whole));
        const effects = await Promise.all([VOICES.pluck, VOICES.hint, VOICES.win].map(renderEffect));
        return {
          peak: peak(samples),
          loudest: loudest(samples),
          average: levels(samples, fadesAt)[0],
          quietest: Math.min(...levels(between(1, fadesAt), 0.25)),
          effect: Math.min(...effects.map(loudest)),
          click: click(samples),
          clickIfCut: click(whole.fill(0, crest)),
          opening: peak(between(0, 0.15)),
          ending: peak(between(fadesAt + 1, fadesAt + 2)),
        };
      },
      [piece, fadesAt],
    );
    t.diagnostic(`In dB: ${JSON.stringify(heard)}`);
    assert.ok(heard.peak < -12, "far from clipping");
    assert.ok(heard.loudest < heard.effect - 6 && heard.average < heard.effect - 14, "under the effects");
    assert.ok(heard.average > -45, "loud enough to hear");
    assert.ok(heard.quietest > heard.average - 20, "no gap");
    assert.ok(heard.click < -62 && heard.clickIfCut > -55, "no click, by a measure that does find a cut");
    assert.ok(heard.opening < heard.peak - 9 && heard.ending < -75, "it fades in and out");
  });
}

test("a score with a short bar, or a note outside the scale, is refused", () => {
  const withTune = (notes) => () =>
    readScore({ ...CALM, tunes: { only: { chords: "C", notes } }, form: [["only", "zither", "bare"]] });
  assert.throws(withTune("C5 - - - D5 - -"), /not a whole bar/);
  assert.throws(withTune("C5 - - - F5 - - -"), /has no F/);
});

/** Runs in the page, before it loads: notes the audio contexts, the notes, and the music's repeating timers. */
function spyOnAudio() {
  const spy = (window.spy = { contexts: [], faders: [], notes: 0, timers: new Set() });
  navigator.audioSession = { type: "auto" };
  window.AudioContext = class extends window.AudioContext {
    constructor(options) {
      super(options);
      spy.contexts.push(this);
    }
  };
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (to) {
    if (to instanceof AudioDestinationNode) spy.faders.push(this);
    if (this instanceof AudioBufferSourceNode) spy.notes++;
    return connect.call(this, to);
  };
  const { setInterval, clearInterval } = window;
  window.setInterval = (...args) => {
    const timer = setInterval(...args);
    spy.timers.add(timer);
    return timer;
  };
  window.clearInterval = (timer) => (spy.timers.delete(timer), clearInterval(timer));
}

describe("with the sound effects off", () => {
  const musicSwitch = () => app.page.getByRole("switch", { name: "Music" });
  const spied = () =>
    app.page.evaluate(() => ({
      contexts: window.spy.contexts.map(({ state }) => state),
      sounding: window.spy.faders.map(
        ({ gain, context }) => context.state === "running" && gain.value > 0.01,
      ),
      timers: window.spy.timers.size,
      notes: window.spy.notes,
    }));
  const expectAudio = (wanted) =>
    eventually(async () => {
      const found = await spied();
      assert.deepEqual(found, { ...found, ...wanted });
      return found;
    });
  const PLAYING = { contexts: ["running"], sounding: [true], timers: 1 };

  async function launchWith(music, game, setup) {
    await round(app, game, setup);
    await app.invoke("configure", { changes: { sound: false, music } });
    await reload(app);
    await skipNewRules(app);
  }

  test("music that is off makes no timer and no audio", async () => {
    await app.page.addInitScript(spyOnAudio);
    await launchWith(undefined, "flip", { level: 4 });
    await tapCell(app, 0);
    await round(app, "guard", { custom: { walkers: 3 } });
    await go(app, "settings");
    assert.equal(await musicSwitch().isChecked(), false);
    assert.deepEqual(await spied(), { contexts: [], sounding: [], timers: 0, notes: 0 });
  });

  test("one tap in a pause starts it, it carries on between levels, and Guard has its own piece", async () => {
    await launchWith(false, "flip", { level: 4 });
    await press(app, "tool.pause");
    await outlastDoubleTap();
    await musicSwitch().tap();
    const first = await expectAudio(PLAYING);
    assert.equal(await app.page.evaluate(() => navigator.audioSession.type), "ambient");

    await round(app, "link", { level: 2 });
    await eventually(async () => assert.ok((await spied()).notes > first.notes));
    await expectAudio(PLAYING);

    await round(app, "guard", { custom: { walkers: 3 } });
    await expectAudio({ ...PLAYING, sounding: [false, true] });
  });

  test("switching it off lets go of everything, and it can be switched on again during the fade", async () => {
    await launchWith(false, "flip", { level: 4 });
    await go(app, "settings");
    await musicSwitch().tap();
    await expectAudio(PLAYING);
    await app.page.evaluate(async () => {
      const { configure } = await import("/core/settings.js");
      await Promise.all([configure({ music: false }), configure({ music: true })]);
    });
    await eventually(async () => assert.deepEqual((await spied()).sounding, [false, true]));
    await outlastDoubleTap();
    await musicSwitch().tap();
    await eventually(async () => assert.ok((await spied()).contexts.every((state) => state === "closed")));
    await expectAudio({ timers: 0 });
    assert.equal((await app.invoke("home")).settings.music, false);
  });

  test("its switch is in view in a puzzle's pause and in Guard's, on a small phone and on its side", async () => {
    for (const [game, setup] of [
      ["link", { level: 12 }],
      ["guard", { custom: { walkers: 3 } }],
    ]) {
      await round(app, game, setup, game === "link" ? 1 : 0);
      await press(app, "tool.pause");
      for (const size of [
        { width: 320, height: 568 },
        { width: 568, height: 320 },
      ]) {
        await app.page.setViewportSize(size);
        await settled(app);
        const { y, height } = await musicSwitch().boundingBox();
        assert.ok(y >= 0 && y + height <= size.height, `${game} at ${size.width} px`);
      }
    }
  });

  test("the app plays on with no audio device, though music and effects are on", async () => {
    await app.page.addInitScript(() => {
      window.AudioContext = function () {
        window.wasRefused = true;
        throw new DOMException("no device", "NotSupportedError");
      };
    });
    await launchWith(true, "flip", { level: 4 });
    await configure(app, { sound: true });
    await app.page.waitForFunction(() => window.wasRefused);
    await tapCell(app, 0);
    await app.page.getByRole("gridcell", { name: "Blue moon, row 1, column 1" }).waitFor();
    await expectAudio({ timers: 0 });
  });
});
