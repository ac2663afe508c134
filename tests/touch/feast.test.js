// Feast's treats, tables, bosses and missions on screen. The page's time is stopped, and each tick is the test's.

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";

import { defend, nearVictory, pointOnScreen, startWithTreats, takeOverTicks } from "../support/guard.js";
import { loseGuard } from "../support/play.js";
import { configure, go, press } from "../support/screens.js";
import { eventually, fingers, sharedApp, viewOf } from "../support/touch.js";
import { WORDS } from "../support/words.js";

const app = sharedApp({ viewport: { width: 320, height: 568 } });
const english = (key) => WORDS.en[key];
const start = (setup) => app.invoke("start", { game: "guard", setup: { ...setup, fresh: true } });
const texts = (selector) => app.page.locator(selector).allTextContents();
const happened = (type) => (view) => view.events.some((event) => event.type === type);
const standStill = () => undefined;

/** An `invoke` whose ticks go through the page. */
let onScreen;

beforeEach(async () => {
  await go(app, "settings");
  await app.newPlayer();
  onScreen = await takeOverTicks(app);
  await app.page.evaluate(async () => {
    (await import("/core/remembered.js")).remember("guard.steered", true);
    const announcer = document.getElementById("announcer");
    if (!window.heard)
      new MutationObserver(() => window.heard.push(announcer.textContent)).observe(announcer, {
        childList: true,
      });
    window.heard = [];
  });
});

async function show() {
  await go(app, "open", "guard");
  await app.page.locator(".guard[data-phase=playing]").waitFor();
}

async function assertHeard(text) {
  const heard = await app.page.evaluate(() => window.heard.join("\n"));
  assert.ok(heard.includes(text), `"${text}" is not in:\n${heard}`);
}

/** The words that the next frame writes on the field. */
const written = () =>
  app.page.evaluate(async () => {
    const { prototype } = (await import("/games/guard/draw/effects.js")).Effects;
    const { write } = prototype;
    const words = new Set();
    prototype.write = function (...args) {
      words.add(args[0]);
      write.apply(this, args);
    };
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    prototype.write = write;
    return [...words];
  });

/** The mean colour of the field. */
const fieldColour = () =>
  app.page.locator(".guard canvas").evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const sums = [0, 0, 0, 0];
    data.forEach((value, at) => (sums[at % 4] += value));
    return sums.slice(0, 3).map((sum) => (4 * sum) / data.length);
  });

test("each treat on offer says what it does, a finger takes one, and the pause sheet lists it", async () => {
  await start({ pack: "feast", level: 2 });
  await show();
  const { offered } = (await onScreen("tick", { ms: 100 })).treats;
  const names = offered.map(({ kind }) => english(`guard.treat.${kind}`));
  const lines = offered.map(({ kind }) => english(`guard.does.${kind.replace("sesame", "sesameLater")}`));
  const cards = names.map((name, nth) => `${name} ${lines[nth]}`);
  assert.deepEqual(await texts(".offer-cards li"), cards);
  await assertHeard(`${names[0]}. ${lines[0]}`);
  assert.deepEqual(await texts(".banner"), ["Choose one, and run into it"]);

  const field = await app.page.locator(".cloth").boundingBox();
  const [{ kind, at }] = offered;
  const hand = await fingers(app);
  const { x, y } = await pointOnScreen(app, at);
  await hand.down({ x, y: y + 54 });
  const view = await defend(onScreen, happened("treatTaken"), standStill);
  await hand.up();
  assert.deepEqual(view.treats.held, [kind]);

  // The news of a mission waits for the banner to go, and then moves and covers nothing.
  assert.deepEqual(await texts(".offer-cards li, .notice"), []);
  await defend(onScreen, ({ step }) => step > view.step + 240, standStill);
  assert.deepEqual(await texts(".banner, .notice"), ["Mission done! Take 1 treat"]);
  assert.deepEqual(await app.page.locator(".cloth").boundingBox(), field);
  assert.ok((await app.page.locator(".notice").boundingBox()).y >= field.y + field.height);
  await assertHeard("Mission done! Take 1 treat.");

  await press(app, "tool.pause");
  assert.deepEqual(await texts(".sheet .treats-held li"), [names[0] + lines[0]]);
  assert.deepEqual(await texts(".sheet .missions .done span"), ["Take 1 treat"]);
  assert.equal((await texts(".sheet .missions li:not(.done)")).length, 3);
});

test("every treat's card lies beside its dish and covers nothing, in each language and on the smallest phone", async () => {
  await start({ pack: "feast", level: 51 });
  await show();
  const lines = Object.values(WORDS).flatMap((words) =>
    Object.keys(words)
      .flatMap((key) => key.match(/^guard\.does\.(.*)/)?.[1] ?? [])
      .map((kind) => [words[`guard.treat.${kind.replace("Later", "")}`], words[`guard.does.${kind}`]]),
  );
  for (const size of [
    { width: 320, height: 568 },
    { width: 568, height: 320 },
  ]) {
    await app.page.setViewportSize(size);
    const { offered } = (await viewOf(app, "guard")).treats;
    await eventually(async () => {
      const field = await app.page.locator(".cloth").boundingBox();
      const cards = await app.page.locator(".offer-cards li").all();
      const boxes = await Promise.all(cards.map((card) => card.boundingBox()));
      const banner = await app.page.locator(".banner:visible").boundingBox();
      const gap = (box, { x, y }) =>
        Math.hypot(
          Math.max(box.x - x, x - box.x - box.width, 0),
          Math.max(box.y - y, y - box.y - box.height, 0),
        );
      for (const [nth, { at }] of offered.entries()) {
        const dish = await pointOnScreen(app, at);
        const radius = (92 * Math.max(field.width, field.height)) / 1600;
        assert.ok(Math.abs(gap(boxes[nth], dish) - radius) < 5 && gap(banner, dish) > radius);
      }
    });
    const tooLarge = await app.page.locator(".offer-cards").evaluate((list, lines) => {
      const card = list.firstChild;
      const room = list.clientWidth > list.clientHeight ? list.clientHeight : list.clientHeight / 3;
      return lines.filter(([name, line]) => {
        [card.firstChild.textContent, card.lastChild.textContent] = [name, line];
        return card.offsetHeight > room || card.firstChild.offsetHeight > 20;
      });
    }, lines);
    assert.deepEqual(tooLarge, []);
  }
});

test("a later start's dishes have their full size during the count-in", async () => {
  await start({ pack: "feast", level: 6 });
  await show();
  assert.equal((await viewOf(app, "guard")).step, 0);
  const scaled = await app.page.locator(".guard canvas").evaluate(async (canvas) => {
    const zooms = [];
    canvas.getContext("2d").scale = (zoom) => zooms.push(zoom);
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    return zooms;
  });
  assert.deepEqual(scaled, []);
});

test("the chick arrives with a word before wave 3, and a screen reader hears Chinese stops", async () => {
  await configure(app, { language: "zh" });
  await start({ pack: "feast", level: 1 });
  const before = await defend(app.invoke, ({ wave }) => wave.number === 2 && wave.rest === 0);
  assert.equal(before.friend, null);
  await defend(app.invoke, ({ friend }) => friend);
  await show();
  await assertHeard(`第 3/15 波。 ${WORDS.zh["guard.meet.friend"]}`);
  await configure(app, { language: "en" });
});

test("a daily introduces what it sends, and starting it again says that the first try will go", async () => {
  await start({ daily: "2027-01-04" });
  await show();
  assert.deepEqual(await texts(".banner"), [`Wave 1/5${english("guard.meet.dash")}`]);
  await onScreen("tick", { ms: 100 });
  await press(app, "tool.pause");
  await press(app, "pause.restart");
  await app.page.getByText("first-try badge").waitFor();
  assert.equal((await viewOf(app, "guard")).step, 6);
});

test("clearing wave 15 shows a victory, which waits for the player to play on", async () => {
  await nearVictory(app.invoke);
  await show();
  await defend(onScreen, happened("victory"));
  const victory = app.page.getByRole("region", { name: english("guard.victory") });
  await victory.waitFor();
  assert.deepEqual(await texts(".offer-cards li, .banner"), []);
  await go(app, "home");
  await go(app, "open", "guard");
  await victory.and(app.page.locator(":not([data-settling])")).waitFor();
  await press(app, "guard.playOn");
  await app.page.locator(".guard[data-phase=playing]").waitFor();
  assert.equal((await texts(".offer-cards li")).length, 3);
  assert.equal((await defend(onScreen, happened("waveStarted"))).wave.number, 16);
  await loseGuard(app.invoke);
  await app.page.locator(".result", { hasText: english("guard.wonBefore") }).waitFor();
});

test("words that pop up on one spot take a line each", async () => {
  await start({ pack: "feast", level: 1 });
  const lines = await app.page.evaluate(
    async ({ field }) => {
      const files = ["effects", "projection"].map((name) => import(`/games/guard/draw/${name}.js`));
      const [{ Effects }, { Projection }] = await Promise.all(files);
      const canvas = Object.assign(document.createElement("canvas"), { width: 1000, height: 1600 });
      const [effects, lines] = [new Effects(canvas.getContext("2d"), new Projection(field)), []];
      for (const text of ["Trolley tipped!", "Cleared!", "+30"]) effects.pop([500, 800], text, { size: 76 });
      effects.write = (text, x, y) => lines.push(y);
      effects.draw("words", performance.now());
      return lines.sort((a, b) => a - b);
    },
    await viewOf(app, "guard"),
  );
  assert.ok(lines.length === 3 && lines[1] - lines[0] > 76 && lines[2] - lines[1] > 76, `${lines}`);
});

/**
 * Runs in the page: how many pixels of a view's field change when its treats are taken away. The row of those
 * held, along the foot, is left out.
 */
async function pixelsOfTreats([view, none]) {
  const files = ["scene", "projection", "preload"].map((name) => import(`/games/guard/draw/${name}.js`));
  const [{ Scene, stillMoment }, { Projection }, { loadArtOf }] = await Promise.all(files);
  await loadArtOf(view);
  const [shown, bare] = [view, { ...view, treats: none }].map((view) => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 250, height: 400 });
    const stage = { canvas, ctx: canvas.getContext("2d"), ratio: 1, colour: () => "white" };
    const scene = new Scene(stage, new Projection(view.field), view.table);
    scene.resized();
    scene.draw(stillMoment(view), null, 0, false);
    return new Uint32Array(stage.ctx.getImageData(0, 0, 250, 370).data.buffer);
  });
  return shown.filter((pixel, at) => pixel !== bare[at]).length;
}

test("every treat can be seen at work on the field", async () => {
  const { treats: none } = await start({ pack: "feast", level: 1 });
  const kinds = Object.keys(WORDS.en).flatMap((key) => key.match(/^guard\.treat\.(?!tea$)(.*)/)?.[1] ?? []);
  assert.equal(kinds.length, 10);
  for (const kind of kinds) {
    let offer;
    while (!offer) {
      const { treats } = await start({ pack: "feast", level: 3 });
      offer = treats.offered.find((each) => each.kind === kind);
    }
    await defend(app.invoke, happened("treatTaken"), () => offer.at);
    // By a knock-out in the open, the shiba has left a trail and a mouse is in flight.
    const inTheOpen = ({ out, at }) => out && Math.abs(at[1] - 800) < 600;
    const view = await defend(app.invoke, ({ events }) => events.some(inTheOpen));
    assert.deepEqual(view.treats.held, [kind]);
    assert.ok((await app.page.evaluate(pixelsOfTreats, [view, none])) > 30, kind);
  }
});

/** Runs in the page: the field of a view, drawn now and again after all the art that this has asked for is in. */
async function drawTwice([view, preloaded]) {
  const files = ["scene", "projection", "preload", "art"].map(
    (name) => import(`/games/guard/draw/${name}.js`),
  );
  const [{ Scene, stillMoment }, { Projection }, { loadArtOf }, { wantedArtLoaded }] =
    await Promise.all(files);
  const canvas = Object.assign(document.createElement("canvas"), { width: 250, height: 400 });
  const stage = { canvas, ctx: canvas.getContext("2d"), ratio: 1, colour: () => "white" };
  const scene = new Scene(stage, new Projection(view.field), view.table);
  scene.resized();
  function draw() {
    stage.ctx.clearRect(0, 0, 250, 400);
    scene.draw(stillMoment(view), null, 0, false);
    return canvas.toDataURL();
  }
  if (preloaded) await loadArtOf(view);
  const first = draw();
  await wantedArtLoaded();
  const fetched = performance.getEntriesByType("resource").map(({ name }) => name);
  return { first, later: draw(), fetched: fetched.join(" ") };
}

test("a run opens with all the art of its first frame and little else, and art that comes late fills its gap", async () => {
  await startWithTreats(app.invoke, 10);
  const view = await defend(app.invoke, ({ boss }) => boss?.open);
  // A browser lists only the first 250 requests, and the page makes more.
  await app.page.addInitScript(() => performance.setResourceTimingBufferSize(100_000));
  // A new page has loaded no art, and a new player has no run that would open and load some.
  await app.newPlayer();
  await app.page.reload();
  const ready = await app.page.evaluate(drawTwice, [view, true]);
  assert.ok(ready.first === ready.later, "the first frame lacks some art");
  assert.match(ready.fetched, /table-market/);
  assert.doesNotMatch(ready.fetched, /table-banquet|mouse-wok/);

  await app.page.reload();
  const late = await app.page.evaluate(drawTwice, [view, false]);
  assert.ok(late.first !== ready.first, "no art was late");
  assert.ok(late.later === ready.first, "a sprite has kept its gap");
});

test("a shiba that races round the dumpling is told why its treats have stopped", async () => {
  await startWithTreats(app.invoke, 6);
  await defend(app.invoke, ({ walkers }) => walkers.length > 0);
  await show();
  const round = ({ step }) => [500 + 200 * Math.cos(step / 12), 800 + 200 * Math.sin(step / 12)];
  await defend(onScreen, happened("giddy"), round);
  assert.deepEqual(await texts(".notice"), ["Giddy! Stop circling, and your treats work again."]);
});

const colours = [];
for (const [level, kind, move] of [
  [5, "king", "leap"],
  [10, "trolley", "charge"],
  [15, "wok", "turn"],
]) {
  test(`the ${kind} has a table of his own, a tip and a name, and announces a move before he makes it`, async () => {
    const name = english(`guard.boss.${kind}`);
    await startWithTreats(app.invoke, level);
    await show();
    await defend(onScreen, ({ wave }) => wave.intro === kind, standStill);
    assert.deepEqual(await texts(".banner"), [name + english(`guard.meet.${kind}`)]);
    const colour = await fieldColour();
    for (const other of colours) assert.ok(Math.hypot(...colour.map((part, at) => part - other[at])) > 20);
    colours.push(colour);

    await defend(onScreen, happened("bossArrived"), standStill);
    await app.page.getByRole("meter", { name }).waitFor();
    const { boss } = await defend(onScreen, ({ boss }) => boss.move?.kind === move, standStill);
    assert.equal(boss.move.acting, false);
    assert.ok((await written()).includes(english(`guard.move.${move}`)));
    await assertHeard(`${name}: ${english(`guard.move.${move}`)}`);
  });
}

test("clearing the king's wave says that a start has opened, and lays the next table", async () => {
  await startWithTreats(app.invoke, 5);
  await defend(app.invoke, ({ boss }) => boss?.health <= 2);
  await show();
  await defend(onScreen, happened("waveCleared"));
  await assertHeard("King toppled!");
  await assertHeard("Wave 6 unlocked!");
  await defend(onScreen, happened("treatTaken"));
  assert.match((await texts(".banner"))[0], /^Night market/);
  // Lilac has less green in it than the gingham's blue.
  await eventually(async () => {
    const now = await fieldColour();
    assert.ok(now[0] > now[1] && now[2] > now[0], `${now}`);
  });
});

test("the result and the menu list the missions as Rust has them", async () => {
  await start({ pack: "feast", level: 1 });
  await defend(app.invoke, ({ missionsDone }) => missionsDone.length > 0);
  await loseGuard(app.invoke);
  const view = await viewOf(app, "guard");
  await go(app, "round", view);
  await app.page.locator(".result .missions").waitFor();
  const progress = (field) => (mission) =>
    `${mission[field].toLocaleString("en")}/${mission.goal.toLocaleString("en")}`;
  assert.deepEqual(await texts(".missions li:not(.done) small"), view.missions.map(progress("count")));
  assert.deepEqual(await texts(".mission-stars"), [`+${view.missionsDone.length}`]);

  await go(app, "menu", "guard");
  const { missions, done, total } = (await app.invoke("home")).games.guard.own;
  assert.deepEqual(await texts(".missions li small"), missions.map(progress("best")));
  await app.page.getByText(`${done} of ${total}`).waitFor();

  await go(app, "records");
  const row = app.page.getByRole("button", { name: /^Guard · Missions/ });
  await row.getByRole("img", { name: new RegExp(`^${done} stars?$`) }).waitFor();
});

test("Classic has no treats and no missions", async () => {
  await start({ pack: "classic", level: 1 });
  await go(app, "open", "guard");
  await press(app, "tool.pause");
  await app.page.locator(".sheet").waitFor();
  assert.deepEqual(await texts(".missions, .treats-held, .notice"), []);
});
