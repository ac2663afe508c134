// The table of endings: for each game and kind of round, what the result says and where its buttons lead.

import assert from "node:assert/strict";
import { test } from "node:test";

import { defend } from "../support/guard.js";
import { loseGuard } from "../support/play.js";
import { newPlayerApp, playPuzzle, screenOf } from "../support/player.js";
import { viewOf } from "../support/touch.js";
import { WORDS } from "../support/words.js";

const app = newPlayerApp();
const screen = screenOf(app);
const { invoke } = app;

/** A Monday, whose dailies are easy enough for `defend`. */
const DAILY = { daily: "2027-12-06" };
const FEAST = { pack: "feast", level: 1 };
const PUZZLE = { pack: "puzzles", level: 3 };
const LINK_CODE = { code: "link:4x1:none:aabb" };

// The ways to end a round. Each starts from a new deal, and may be played again.

const win = (how) => (game, setup) => playPuzzle(invoke, game, setup, how);
const fresh = (game, setup) => invoke("start", { game, setup: { ...setup, fresh: true } });
const open = fresh;
const runOut = (game, setup) => fresh(game, setup).then(() => invoke("tick", { game, ms: 3_600_000 }));
const tapOnce = (cell) => (game, setup) => fresh(game, setup).then(() => invoke("tap", { game, cell }));
const guardToEnd = (game, setup) => fresh(game, setup).then(() => defend(invoke));
const standStill = (game, setup) => fresh(game, setup).then(() => loseGuard(invoke));
const giveUpAt = (enough) => async (game, setup) => {
  // Runs differ, and now and then one is lost too soon.
  do await fresh(game, setup);
  while (!enough(await defend(invoke, enough)));
  // The hero goes to a corner, where it hits next to nothing.
  await defend(invoke, undefined, ({ treats }) => treats.offered[0]?.at ?? [50, 1550]);
};
const oneStar = giveUpAt(({ stars }) => stars > 0);

async function runOutAfterHint(game, setup) {
  await fresh(game, setup);
  await invoke("hint", { game });
  await invoke("tick", { game, ms: 3_600_000 });
}

/** The board has no move, so its first tap shuffles it. Each kind's two tiles then link. */
async function winAfterDeadEnd(game, setup) {
  await tapOnce(0)(game, setup);
  const { cells } = await viewOf(app, game);
  for (const cell of [1, 2].flatMap((kind) => [cells.indexOf(kind), cells.lastIndexOf(kind)]))
    await invoke("tap", { game, cell });
}

// Where a button may lead. Each is given the view that ended, and says whether that round is still there.

const sees = (heading) => () => screen.heading(heading).then(() => true);
const home = () =>
  app.page
    .locator(".home")
    .waitFor()
    .then(() => true);
const shares = (code) => async (ended) => {
  await screen.copies(new RegExp(`\n${(code ?? ended.code).replaceAll(".", "\\.")}=vs=\\w+=$`));
  return true;
};
const plays = (fields) => async (ended) => {
  await app.page.locator(".result").waitFor({ state: "detached" });
  const view = await viewOf(app, ended.game);
  const expected = { status: "playing", ...fields(ended, view) };
  assert.deepEqual(Object.fromEntries(Object.keys(expected).map((name) => [name, view[name]])), expected);
};
const anew = (fields) =>
  plays((ended, view) => (assert.notEqual(view.id, ended.id), { score: 0, ...fields(ended) }));
const afresh = anew(({ code, level, daily, custom, locked }) => ({
  ...{ code, level, daily, custom, locked },
  ...{ moves: 0, stars: 3, assisted: false, canUndo: false },
}));
const next = anew(({ pack, level }) => ({ pack, level: level + 1, moves: 0 }));
const another = anew(({ custom }) => ({ custom, moves: 0 }));
const sameRun = anew(({ pack, level, daily }) => ({ pack, level, daily }));
const fromWave = (level) => anew(() => ({ pack: "feast", level }));
const goesOnForOneStar = plays(({ id }) => ({ id, stars: 1, timer: null }));

const ofLevel = (code) => ({ Home: home, Share: shares(code), Replay: afresh, Next: next });
const TO_CALENDAR = { "Next day": sees("Nov 22 basket") };
const ofDaily = (code) => ({ Home: home, Share: shares(code), Replay: afresh, ...TO_CALENDAR });
const ofCode = (menu, code) => ({ Home: home, Share: shares(code), Levels: sees(menu), Replay: afresh });
const OF_CUSTOM = { Home: home, Share: shares(), Replay: afresh, Another: another };
const OUT_OF_TIME = {
  Home: home,
  "Play on": goesOnForOneStar,
  "Try again": afresh,
  "No timers": goesOnForOneStar,
};
const ofRun = (code, more) => ({ Home: home, Share: shares(code), Again: sameRun, ...more });

/** Headings vary from round to round, so a row names the list that its own is from. */
const praise = (list) => new RegExp(`^(${WORDS.en[`praise.${list}`].replaceAll("?", "\\?")})$`);
const [ONE, TWO, THREE, PAR] = [1, 2, 3, "par"].map(praise);

const bestBy = (gain) => `A new best! ${gain}`;
const helpIn = (moves) => `3 stars: win in ${moves} moves, without Show me.`;
const forStars = (stars) => new RegExp(`^[\\d,]+ more points for ${stars} stars?\\.$`);
const MORE_POINTS = /^A new best! Up [\d,]+ points$/;
const ALBUM = "New in your album";
const HOLD_OUT = "Win for a star.";
const KEPT = /^You keep your [123] stars?\.$/;
const BASKET = "1 of 4 done.";
const DOTS = "Tapping only the dotted cells also wins.";
const CROWN = "A crown!";
const HELP = "3 stars: win without Show me or Shuffle.";
const LOCKED = "Still locked, so no stars are kept.";
const TIME_UP = "Finish this board to earn 1 star.";

/**
 * A row has: what happened; the setup; how an earlier round of it ended, if one did; how this one ends; and
 * then the heading, stars and notes that are shown. Last come figures to check, and the buttons. Rows that
 * leave the buttons out have those of the row above, which are then only counted.
 */
// prettier-ignore
const ENDINGS = {
  link: [
    ["an untimed level", { level: 2 }, null, win(), THREE, 3, [], { buttons: ofLevel("link:level:2") }],
    ["the same again", { level: 2 }, win(), win(), THREE, 3, []],
    ["with help", { level: 2 }, null, win({ help: true }), TWO, 2, [HELP]],
    ["with help, after 3 stars", { level: 2 }, win(), win({ help: true }), TWO, 2, [HELP, /^Your best: ★3 \d+ points$/]],
    ["unaided, after help", { level: 2 }, win({ help: true }), win(), THREE, 3, [bestBy("1 more star")]],
    ["on the target time", { level: 11 }, null, win({ ms: 45_000 }), THREE, 3, [], { Time: "0:45" }],
    ["faster than before", { level: 11 }, win({ ms: 40_000 }), win({ ms: 28_000 }), THREE, 3, [bestBy("12 s faster")]],
    ["in time, with help", { level: 11 }, null, win({ help: true }), TWO, 2, ["3 stars: win in 0:45, without Show me or Shuffle."]],
    ["just past the target", { level: 11 }, null, win({ ms: 45_190 }), TWO, 2, ["3 stars: win in 0:45."], { Time: "0:46" }],
    ["after the bar ran out", { level: 11 }, null, win({ ms: 70_000 }), ONE, 1, ["2 stars: win before time’s up."]],
    ["out of time, with help", { level: 11 }, null, runOutAfterHint, "Time’s up", null, [TIME_UP], { buttons: OUT_OF_TIME }],
    ["out of time, after a win", { level: 11 }, win(), runOut, "Time’s up", null, [TIME_UP]],
    ["a daily, out of time", DAILY, null, runOut, "Time’s up", null, [TIME_UP], { buttons: OUT_OF_TIME }],
    ["a daily", DAILY, null, win(), THREE, 3, [BASKET], { buttons: ofDaily("link:daily:2027-12-06") }],
    ["a custom board, with help", { custom: { cols: 2, rows: 2 } }, null, win({ help: true }), TWO, 2, [HELP], { buttons: OF_CUSTOM }],
    ["a code", LINK_CODE, null, win(), THREE, 3, [], { buttons: ofCode("Link") }],
    ["after an automatic shuffle", { code: "link:2x2:none:abba" }, null, winAfterDeadEnd, TWO, 2, ["3 stars: win with no shuffle."]],
    ["a locked level", { code: "link:level:5" }, null, win(), THREE, 3, [LOCKED], { buttons: ofCode("Link", "link:level:5") }],
    ["walled in", { code: "link:5x3:none:######a#a######" }, null, tapOnce(6), "The stones win", null, [], { buttons: { Home: home, Undo: plays(({ id }) => ({ id })), "Try again": afresh } }],
  ],
  slide: [
    ["a level in par", { level: 1 }, null, win(), PAR, 3, [CROWN, ALBUM], { Moves: "4", Par: "4", buttons: ofLevel("slide:level:1") }],
    ["within the target", { level: 1 }, null, win({ waste: 2 }), THREE, 3, [ALBUM]],
    ["past the target", { level: 1 }, null, win({ waste: 4 }), TWO, 2, ["3 stars: win in 6 moves.", ALBUM]],
    ["past twice the target", { level: 1 }, null, win({ waste: 10 }), ONE, 1, ["2 stars: win in 12 moves.", ALBUM]],
    ["in par, with help", { level: 1 }, null, win({ help: true }), TWO, 2, [helpIn(6), ALBUM]],
    ["in fewer moves than before", { level: 1 }, win({ waste: 2 }), win(), PAR, 3, [CROWN, bestBy("2 moves fewer")]],
    ["in more moves than before", { level: 1 }, win(), win({ waste: 2 }), THREE, 3, ["Your best: ★3 4 moves"]],
    ["in a par that is not proven", { level: 48 }, null, win(), "As good as the best known!", 3, [CROWN, ALBUM], { "Best known": "64" }],
    ["a daily", DAILY, null, win(), PAR, 3, [CROWN, ALBUM, BASKET], { buttons: ofDaily("slide:daily:2027-12-06") }],
    // These are won once in finding their taps, which has put the picture in the album.
    ["a picture in par", { custom: { cols: 2, rows: 3 }, picture: "koi-pond" }, null, win(), PAR, 3, [], { buttons: OF_CUSTOM }],
    ["a code in par", { code: "1 2 3/4 5 6/7 0 8" }, null, win(), PAR, 3, [], { buttons: ofCode("Slide") }],
    ["a locked level in par", { code: "slide:level:9" }, null, win(), PAR, 3, [LOCKED]],
  ],
  flip: [
    ["a puzzle in par", PUZZLE, null, win(), PAR, 3, [], { buttons: ofLevel("flip:puzzles:3") }],
    ["past par", PUZZLE, null, win({ waste: 2 }), TWO, 2, ["3 stars: win in 2 moves.", DOTS]],
    ["with help, after par", PUZZLE, win(), win({ help: true }), TWO, 2, [helpIn(2), "Your best: ★3 2 moves"]],
    ["in par, after one star", PUZZLE, win({ waste: 4 }), win(), PAR, 3, [bestBy("4 moves fewer")]],
    ["the summit", { level: 10 }, null, win(), "You reached the summit!", 3, [], { buttons: ofLevel("flip:level:10") }],
    ["a level of Classic that is behind the player", { level: 2 }, (game) => win()(game, { level: 3 }), win(), PAR, 3, [], { buttons: ofLevel("flip:level:2") }],
    ["a daily, with help", DAILY, null, win({ help: true }), TWO, 2, [/^3 stars: win in \d+ moves, without Show me\.$/, BASKET], { buttons: ofDaily("flip:daily:2027-12-06") }],
    ["a daily in par, after help", DAILY, win({ help: true }), win(), PAR, 3, [bestBy("1 more star"), BASKET]],
    ["a custom board", { custom: { cols: 3, rows: 3 } }, null, win(), PAR, 3, [], { buttons: OF_CUSTOM }],
    ["a locked level of Classic", { code: "flip:level:5" }, null, win(), PAR, 3, [LOCKED], { buttons: ofCode("Flip", "flip:level:5") }],
    ["a code that came solved", { code: "flip:2x2:1111" }, null, open, "Already solved", null, ["So there are no stars to earn."], { buttons: { Home: home, Levels: sees("Flip") } }],
  ],
  guard: [
    ["a first Feast, lost early", FEAST, null, giveUpAt(({ score }) => score > 0), "Gobbled up!", 0, [forStars(1)], { best: "score", buttons: ofRun("guard:feast:1") }],
    ["a Feast that beats the best", FEAST, giveUpAt(({ score }) => score > 0), oneStar, "Gobbled up!", 1, [forStars(2), MORE_POINTS], { best: "score" }],
    ["a Feast below the best", FEAST, oneStar, standStill, "Gobbled up!", 0, [KEPT], { best: "earlier" }],
    ["a Feast, with a king beaten before", FEAST, giveUpAt(({ checkpoint }) => checkpoint > 1), standStill, "Gobbled up!", 0, [KEPT], { best: "earlier", buttons: ofRun("guard:feast:1", { "Wave 6": fromWave(6) }) }],
    ["a Feast from a locked wave", { code: "guard:feast:11" }, null, standStill, "Gobbled up!", 0, [forStars(1), LOCKED], { buttons: ofRun("guard:feast:11") }],
    ["Classic, with one star", { level: 1 }, null, oneStar, "Gobbled up!", 1, [forStars(2)], { best: "score", buttons: ofRun("guard:level:1") }],
    ["a daily, lost", DAILY, null, giveUpAt(({ score }) => score > 0), "Gobbled up!", 0, [HOLD_OUT], { buttons: ofRun("guard:daily:2027-12-06") }],
    ["a daily, lost after a win", DAILY, guardToEnd, standStill, "Gobbled up!", 0, [KEPT], { best: "earlier" }],
    ["a daily, won", DAILY, null, guardToEnd, "The dumpling is safe!", 2, [forStars(3), BASKET], { best: "score", buttons: ofRun("guard:daily:2027-12-06", TO_CALENDAR) }],
    ["a daily, won with the same score", DAILY, guardToEnd, guardToEnd, "The dumpling is safe!", 2, [forStars(3), BASKET], { best: "score" }],
  ],
};

/** Runs in the page. A row of stars within a note is read as ★ and their number. */
function readResult() {
  const all = (selector) => [...document.querySelector(".result").querySelectorAll(selector)];
  const count = (stars) => (stars ? parseInt(stars.ariaLabel) : null);
  const words = (node) => (node.matches?.(".stars") ? `★${count(node)}` : node.textContent);
  return {
    heading: all("h2")[0].textContent,
    stars: count(all(":scope > .stars")[0]),
    notes: all(".note").map((note) => [...note.childNodes].map(words).join(" ").trim()),
    cheered: all(".spectator").length > 0,
    figures: Object.fromEntries(all(".figure").map(({ children }) => [...children].map(words))),
    buttons: all(".actions button .label").map(words),
    extra: all(".extra button").map(words),
  };
}

for (const [game, rows] of Object.entries(ENDINGS)) {
  let lastButtons;
  for (const [name, setup, earlier, end, heading, stars, notes, { buttons, best, ...figures } = {}] of rows) {
    const labels = Object.keys((lastButtons = buttons ?? lastButtons));

    test(`${game}: ${name}`, async () => {
      await earlier?.(game, setup);
      const before = earlier && (await viewOf(app, game));
      await end(game, setup);
      let ended = await viewOf(app, game);
      await screen.show(game);
      await screen.result();

      const shown = await app.page.evaluate(readResult);
      assert.deepEqual(
        [heading.test?.(shown.heading) ? heading : shown.heading, shown.stars],
        [heading, stars],
      );
      const matched = shown.notes.map((note, at) => (notes[at]?.test?.(note) ? notes[at] : note));
      assert.deepEqual(matched, notes);
      assert.equal(shown.cheered, ended.status === "won" && stars > 0);
      assert.equal(
        shown.figures.Best,
        { score: ended, earlier: before?.best }[best]?.score.toLocaleString("en"),
      );
      for (const [label, value] of Object.entries(figures)) assert.equal(shown.figures[label], value, label);
      assert.deepEqual(shown.buttons.sort(), [...labels].sort());
      const isAbovePar = ["slide", "flip"].includes(game) && ended.moves > ended.par;
      assert.deepEqual(shown.extra, isAbovePar ? ["See the best way"] : []);

      let isStillThere = true;
      for (const [label, leadsOn] of Object.entries(buttons ?? {})) {
        if (!isStillThere) {
          await screen.leave();
          await end(game, setup);
          ended = await viewOf(app, game);
        }
        await screen.show(game);
        await screen.result();
        await (label === "Share" ? screen.share() : screen.tap(label));
        isStillThere = await leadsOn(ended);
      }
    });
  }
}
