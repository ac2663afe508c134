// Every screen and sheet, and the way to each. Checks of all screens and the screenshots share this list.

import { addFaces } from "./faces.js";
import { KINDS, challengeOf } from "./challenges.js";
import { showGallery } from "./gallery.js";
import { defend, nearVictory, startWithTreats } from "./guard.js";
import { file, png } from "./pictures.js";
import {
  cellMiddle,
  daysAfter,
  followHints,
  loseGuard,
  outlastDoubleTap,
  playUnaided,
  wasteMoves,
  winWithHints,
} from "./play.js";
import { playRush, runOut } from "./rush.js";
import { solveSpeed } from "./speed.js";
import { WORDS } from "./words.js";

const daysAgo = (days) => new Date(Date.now() - days * 864e5).toLocaleDateString("sv");

/** A player a few days in. */
export async function seedProgress(invoke) {
  for (const [game, levels, pack] of [
    ["link", 11],
    ["slide", 6],
    ["flip", 7, "puzzles"],
    ["flip", 4],
  ]) {
    for (let level = 1; level <= levels; level++) {
      if (level % 4 > 0) await playUnaided(invoke, game, { level, pack });
      else await invoke("start", { game, setup: { level, pack } }).then(() => followHints(invoke, game));
    }
  }
  for (const [days, game] of [
    [3, "flip"],
    [2, "flip"],
    [2, "slide"],
    [1, "flip"],
    [0, "link"],
  ]) {
    await winWithHints(invoke, game, { daily: daysAgo(days) });
  }
}

/** The same player with dishes on this year's table, for pictures. */
export async function seedSeasons(invoke) {
  const { seasons } = await invoke("year", { day: daysAgo(0), today: daysAgo(0) });
  for (const { term, from } of seasons.filter(({ to }) => to < daysAgo(0))) {
    for (let nth = 0; nth < [5, 12, 5, 5, 3][term % 5]; nth++)
      await winWithHints(invoke, "flip", { daily: daysAfter(from, nth) });
  }
  await seedProgress(invoke);
  await invoke("dish_seen", { dish: "mango-pudding" });
}

/** Shows a screen by the page's own `go`, as a button would. */
export const go = (app, way, ...args) =>
  app.page.evaluate(async ([way, args]) => (await import("/core/go.js")).go[way](...args), [way, args]);

/** Changes settings as the page's own switches do. */
export const configure = (app, changes) =>
  app.page.evaluate(async (changes) => (await import("/core/settings.js")).configure(changes), changes);

/** A word of the page, in its present language. */
export async function word(app, key) {
  const tag = await app.page.evaluate(() => document.documentElement.lang);
  return Object.values(WORDS).find((words) => words["language.tag"] === tag)[key];
}

/** Presses the button whose name is that word, on the top sheet if there is one. */
export async function press(app, key) {
  await app.page
    .getByRole("button", { name: await word(app, key) })
    .last()
    .click();
}

export async function tapCell(app, cell) {
  const { x, y } = await app.page.evaluate(cellMiddle, cell);
  await app.page.mouse.click(x, y);
}

/** Closes the sheet of new rules or of a challenge, if the round on screen has opened with one. */
export const skipNewRules = (app) =>
  app.page.evaluate(() =>
    document.querySelector(".briefing :is(.new-rules, .challenge-card) + .primary")?.click(),
  );

/** Shows the game's current round as it stands. `go.open` would pass over one that is won. */
export async function showRound(app, game) {
  await go(app, "round", await app.invoke("tick", { game, ms: 0 }));
  await skipNewRules(app);
}

export const showResult = (app, game) =>
  showRound(app, game).then(() => app.page.locator(".result").waitFor());

/** Shows a fresh round, after `moves` good moves. */
export async function round(app, game, setup, moves = 0) {
  await go(app, "home");
  await app.invoke("start", { game, setup: { ...setup, fresh: true } });
  if (moves > 0) await followHints(app.invoke, game, moves);
  await showRound(app, game);
}

/** Shows a round with all its stars still on offer, and gives the `short` taps that it takes to win. */
export async function nearlyWon(app, game, setup, short) {
  await go(app, "home");
  const last = await playUnaided(app.invoke, game, setup, short);
  await showRound(app, game);
  return last;
}

async function won(app, game, setup) {
  const last = await nearlyWon(app, game, setup, game === "link" ? 2 : 1);
  for (const cell of last) await tapCell(app, cell);
  await app.page.locator(".result").waitFor();
}

const then =
  (way, ...keys) =>
  async (app) => {
    await way(app);
    for (const key of keys) {
      const sheets = await app.page.locator(".sheet").count();
      await press(app, key);
      await app.page.locator(".sheet").nth(sheets).waitFor();
      await outlastDoubleTap();
    }
  };

/** Like `then`, for a control that no word names. */
const thenClick = (way, selector) => async (app) => {
  await way(app);
  await app.page.locator(selector).first().click();
  await app.page.locator(".sheet").waitFor();
  await outlastDoubleTap();
};

/** Climbs the rungs of help. */
const advised =
  (way, ...keys) =>
  async (app) => {
    await way(app);
    for (const key of keys) {
      await press(app, key);
      await app.page.locator(".line [aria-keyshortcuts=X]").waitFor();
      await outlastDoubleTap();
    }
  };

/** A win above par. */
async function longWin(app) {
  await go(app, "home");
  await app.invoke("start", { game: "slide", setup: { level: 5, fresh: true } });
  await wasteMoves(app.invoke, "slide", 2);
  await followHints(app.invoke, "slide");
  await showResult(app, "slide");
}

async function wentStraightOn(app) {
  await round(app, "flip", { level: 1 });
  await tapCell(app, 0);
  await app.page.getByRole("gridcell").nth(3).waitFor();
}

const home = (app) => go(app, "home");
const link = (app) => round(app, "link", { level: 24 }, 4);
const flip = (app) => round(app, "flip", { level: 5 }, 6);
const settings = (app) => go(app, "settings");
const records = (app) => go(app, "records");
const licences = then(settings, "about.licences");
const menu = (game, pack) => (app) => go(app, "menu", game, pack);

/** A run of Rush after some links, and after whatever `more` does. */
const rush = (links, more) => async (app) => {
  await home(app);
  await playRush(app.invoke, links, { today: daysAgo(0) });
  await more?.(app.invoke);
  await showRound(app, "link");
};

async function rushOver(app) {
  await rush(28, runOut)(app);
  await app.page.locator(".result").waitFor();
}

const gallery = (app) => app.page.evaluate(showGallery);

async function crop(app) {
  await gallery(app);
  await app.page.setInputFiles("[type=file]", file("photo.png", png(400, 300)));
  await app.page.locator(".crop").waitFor();
}

const swap = (moves) => (app) => round(app, "slide", { custom: { cols: 4, rows: 4, rule: "swap" } }, moves);

/** The sheet of a dozen faces. The setting is put back, so that the other screens keep their fruit. */
async function faces(app) {
  const missing = 12 - (await app.invoke("faces")).length;
  await app.page.evaluate(addFaces, Array(Math.max(0, missing)).fill([224, 172, 140]));
  await configure(app, { tiles: "faces" });
  await then(settings, "faces.title")(app);
  await configure(app, { tiles: "level" });
}

async function cutFaces(app) {
  await faces(app);
  await app.page.setInputFiles("[type=file]", file("photo.png", png(400, 300)));
  await app.page.locator(".crop").waitFor();
}

/** Speed after a dozen solves, each faster than the one before, and `short` taps from the end of one more. */
const speed = (short) => async (app) => {
  await home(app);
  const kept = (await app.invoke("home")).games.slide.own.speed?.[3]?.bests ?? [];
  let ms = kept[0]?.result.ms ?? 200_000;
  for (let solves = kept.length > 0 ? 12 : 0; solves < 12; solves++)
    await solveSpeed(app.invoke, (ms -= 1230), { today: daysAgo(12 - solves) });
  await solveSpeed(app.invoke, ms - 1230, { today: daysAgo(0), short });
  await (short === 0 ? showResult : showRound)(app, "slide");
};

/** A run of Feast with treats held, a boss on the field and missions done. */
async function feast(app) {
  await home(app);
  await startWithTreats(app.invoke, 10);
  await defend(app.invoke, ({ boss }) => boss?.move);
  await go(app, "open", "guard");
}

async function guardLost(app) {
  await feast(app);
  await loseGuard(app.invoke);
  await app.page.locator(".result").waitFor();
}

async function guardVictory(app) {
  await home(app);
  do await nearVictory(app.invoke);
  while (!(await defend(app.invoke, ({ victory }) => victory)).victory);
  await showResult(app, "guard");
}

/** As wide as a name can well be. */
const WIDE_NAME = "欧阳🥟WWWW小笼包大王🐉麻婆腐";

/** Opens a challenge, and leaves its first sheet up. Gives the way to play it. */
async function challenged(app, kind) {
  await home(app);
  const { code, play } = await challengeOf(app.invoke, KINDS[kind], WIDE_NAME);
  await go(app, "round", await app.invoke("start", { setup: { code } }));
  await app.page.locator(".challenge-card").waitFor();
  return play;
}

/** A challenge that is half played, or played to its end. */
export const race = (kind, toTheEnd) => async (app) => {
  const play = await challenged(app, kind);
  await home(app);
  await play.first(app.invoke, false);
  if (toTheEnd) await play.rest(app.invoke, false);
  await (toTheEnd ? showResult : showRound)(app, KINDS[kind].game);
};

/** A daily with all that its result can say: the usual for its weekday, and the dish of a season long ago. */
async function servedSeason(app) {
  let [season, ago] = [null, 400];
  do season = await app.invoke("season", { day: daysAgo((ago += 45)), today: daysAgo(0) });
  while (season.daysWon > 0);
  await home(app);
  for (const nth of [-17, -10, -3, 0, 1, 2, 3, 4])
    await winWithHints(app.invoke, "flip", { daily: daysAfter(season.from, nth) });
  await showResult(app, "flip");
}

async function askedForName(app) {
  await configure(app, { name: null });
  await won(app, "flip", { pack: "puzzles", level: 2 });
  await app.page.locator(".result:not([data-settling])").waitFor();
}

export const SCREENS = {
  link,
  home,
  "link-first": (app) => round(app, "link", { level: 1 }),
  "link-largest": (app) => round(app, "link", { level: 100 }),
  "link-advice": advised(link, "tool.hint"),
  "link-shuffle": then((app) => round(app, "link", { level: 24 }), "tool.shuffle"),
  async "link-new-rules"(app) {
    await home(app);
    // Which drifts the player has met depends on the day's daily, so the levels are searched for a new one.
    for (let level = 30; level < 100; level++) {
      const view = await app.invoke("start", { game: "link", setup: { level, fresh: true } });
      if (view.newRules.length === 0) continue;
      await go(app, "round", view);
      break;
    }
    await app.page.locator(".new-rules").waitFor();
  },
  "link-pause": then(link, "tool.pause"),
  "link-won": (app) => won(app, "link", { level: 3 }),
  "link-ending": (app) => won(app, "link", { level: 100 }),
  "link-late": async (app) => {
    await link(app);
    await app.invoke("tick", { game: "link", ms: 3_600_000 });
    await showResult(app, "link");
  },
  "link-menu": menu("link", "classic"),
  "link-special": (app) => round(app, "link", { pack: "specials", level: 21 }, 2),
  "link-specials-menu": menu("link", "specials"),
  "link-endless-menu": menu("link", "endless"),
  "link-custom": then(menu("link"), "custom.title"),
  "link-faces": faces,
  "link-cut-faces": cutFaces,
  "link-rush": rush(66, (invoke) => invoke("firecracker", { game: "link" })),
  "link-rush-intro": then(rush(1), "tool.pause", "rush.how"),
  "link-rush-over": rushOver,
  "link-rush-bests": then(rushOver, "rush.bests"),
  slide: (app) => round(app, "slide", { level: 33 }, 5),
  "slide-intro": (app) => round(app, "slide", { level: 1 }),
  "slide-won": (app) => won(app, "slide", { level: 7 }),
  "slide-advice": advised((app) => round(app, "slide", { level: 33 }), "tool.hint", "tool.showMe"),
  "slide-long-win": longWin,
  async "slide-best-way"(app) {
    await longWin(app);
    await press(app, "best.see");
    await app.page.locator(".best-way .note:not(:empty)").waitFor();
  },
  "slide-menu": menu("slide"),
  "slide-gallery": gallery,
  "slide-size": then(gallery, "gallery.other"),
  "slide-crop": crop,
  async "slide-refused-files"(app) {
    await gallery(app);
    await app.page.setInputFiles("[type=file]", [file("empty.jpg", ""), file("notes.jpg", "no picture")]);
    await app.page.locator(".refused-files").waitFor();
  },
  "slide-swap": swap(3),
  "slide-swap-first": (app) => round(app, "slide", { code: "slide:2x2:swap:2,1,4,3" }),
  "slide-swap-help": then(swap(3), "tool.pause", "help.title"),
  async "slide-swap-won"(app) {
    await swap(0)(app);
    await followHints(app.invoke, "slide");
    await showResult(app, "slide");
  },
  "slide-speed-sizes": thenClick(menu("slide"), ".run-card"),
  "slide-speed-ready": (app) => round(app, "slide", { speed: { side: 6 } }),
  "slide-speed-won": speed(0),
  "slide-speed-times": then(speed(0), "speed.times"),
  "slide-speed": speed(3),
  flip,
  "flip-intro": (app) => round(app, "flip", { level: 4 }),
  "flip-last-result": then(wentStraightOn, "tool.pause", "result.last"),
  "flip-pause": then(wentStraightOn, "tool.pause"),
  "flip-huge": (app) => round(app, "flip", { level: 30 }, 40),
  "flip-reset": then(flip, "flip.reset"),
  "flip-help": then((app) => round(app, "flip", { level: 3 }), "tool.pause", "help.title"),
  "flip-lesson": then(flip, "tool.lesson"),
  "flip-advice": advised((app) => round(app, "flip", { pack: "puzzles", level: 7 }), "tool.hint"),
  "flip-menu": menu("flip", "puzzles"),
  "flip-shapes-menu": menu("flip", "shapes"),
  "flip-shape": advised((app) => round(app, "flip", { code: "flip:shapes:17" }), "tool.hint"),
  "flip-endless-won": (app) => won(app, "flip", { pack: "endless", level: 99_990, portion: "large" }),
  "flip-endless-menu": menu("flip", "endless"),
  "flip-custom": then(menu("flip"), "custom.title"),
  // Practice cannot end while it is being looked at.
  guard: (app) => round(app, "guard", { custom: { walkers: 3 } }),
  // Twelve offers hold its first wave back for far longer than it is looked at.
  "guard-offer": (app) => round(app, "guard", { pack: "feast", level: 51 }),
  "guard-pause": then(feast, "tool.pause"),
  "guard-lost": guardLost,
  "guard-victory": guardVictory,
  "guard-menu": menu("guard"),
  "guard-practice": then(menu("guard"), "round.practice"),
  "guard-help": then(menu("guard"), "help.title"),
  help: then(home, "help.short"),
  lesson: then(home, "help.short", "lesson.link.title"),
  code: then(home, "code.title"),
  "challenge-name": then(askedForName, "share"),
  challenge: (app) => challenged(app, "Rush"),
  "challenge-race": race("a level of Link"),
  "challenge-figure": race("a daily of Slide"),
  "challenge-result": race("a daily of Slide", true),
  async "challenge-damaged"(app) {
    await then(home, "code.title")(app);
    await app.page.getByRole("textbox").fill("link:level:2=vs=0k3h");
    await then(() => {}, "play")(app);
  },
  basket: (app) => go(app, "basket"),
  "earlier-basket": (app) => go(app, "basket", daysAgo(400)),
  "daily-result": thenClick(home, ".daily[data-game=link]"),
  "daily-dish": servedSeason,
  records,
  dish: then(records, "dish.tea"),
  season: thenClick(records, ".year-table [aria-current]"),
  album: (app) => go(app, "album"),
  "album-picture": then((app) => go(app, "album"), "picture.red-sails"),
  // Slide's first row is its levels. Its last is its dailies, which lead to the basket.
  bests: thenClick(records, "[data-game=slide] > button"),
  settings,
  privacy: then(settings, "about.privacy"),
  licences,
  async licence(app) {
    await licences(app);
    await app.page.getByRole("button", { name: "Unicode" }).click();
    await app.page.locator(".licence").first().waitFor();
  },
};

/** Waits until the page has its art and has stopped fading in. */
export async function settled(app) {
  await app.page.locator(".inline-art:empty").first().waitFor({ state: "detached" });
  await app.page.evaluate(async () => {
    await Promise.all([...document.images].map((image) => image.decode().catch(() => {})));
    const finite = document.getAnimations().filter(({ effect }) => effect.getTiming().iterations < Infinity);
    await Promise.allSettled(finite.map(({ finished }) => finished));
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  });
}
