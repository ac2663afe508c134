// What Home, the menus, a basket and the records say, and the sheets that open over them.

import assert from "node:assert/strict";

import { daysAfter } from "../../play.js";
import {
  clockName,
  dateName,
  gameName,
  has,
  mentions,
  number,
  roundName,
  roundNameIn,
  say,
  starsName,
  stopwatchName,
} from "../wording.js";
import { expectFigure, expectMention, expectPhrase, expectStars } from "./expect.js";

const PORTIONS = ["small", "medium", "large"];

const starCount = (n) => say("stars", { n });
const ofKind = ({ controls }, kind) => controls.filter((control) => control.kind === kind);
const longDate = (day) => dateName(day, { month: "long", day: "numeric" });
const packTitle = (game, pack) => `${gameName(game)} · ${say(`pack.${pack}`)}`;

/** The controls of a kind, of which a check that found none would prove nothing. */
function someOfKind(layer, kind) {
  const controls = ofKind(layer, kind);
  assert(controls.length > 0, `there is no "${kind}" button`);
  return controls;
}

async function home(invoke, { sight: { main, today }, home, dailies }) {
  for (const { game, says } of someOfKind(main, "game-card")) {
    const { stars, bonusStars, pack, level, packs, ladder } = home.games[game];
    if (home.resume) expectPhrase(says, starCount(stars + bonusStars));
    if (ladder) expectPhrase(says, roundName({ game, pack, level }));
    const bests = packs
      .filter(({ score }) => score && !ladder)
      .map(({ pack, score }) => say("guard.packBest", { name: say(`pack.${pack}`), n: score }));
    assert(bests.length === 0 || bests.some((best) => says.includes(best)), `"${says}" has none of ${bests}`);
  }
  checkStreak(main, home);
  await checkSeason(invoke, main, today, today, dailies);
  const done = dailies.filter(({ date }) => date === today).map(({ game }) => game);
  checkDailies(main, today, done, home);
  const { opens } = home.games[home.resume ?? "link"];
  const onward = main.controls.find((control) => has(control, "home.continue", "home.begin", "home.newRun"));
  expectMention(onward.says, gameName(opens.game));
  expectMention(onward.says, roundName(opens));
}

function checkDailies(main, day, done, home) {
  for (const { game, says } of someOfKind(main, "daily")) {
    const underWay = home.games[game].unfinished.some(({ daily, begun }) => daily === day && begun);
    expectPhrase(says, say(done.includes(game) ? "daily.done" : underWay ? "daily.underWay" : "daily.play"));
  }
}

const figureOf = ({ runSetup, left, score }) => (runSetup?.rush ? score : (left ?? score));

async function menu(invoke, { sight: { main }, home }) {
  const { game } = main;
  const { stars, bonusStars, unfinished, packs, ladder } = home.games[game];
  expectPhrase(main.says, starCount(stars + bonusStars));
  for (const round of unfinished.filter(({ begun }) => begun)) {
    const line = round.wave ? say("records.wave", { n: round.wave }) : number(figureOf(round));
    const isListed = ({ says: [name = ""] }) =>
      mentions(name, roundNameIn([name], round)) && mentions(name, line);
    assert(main.controls.some(isListed), `${roundName(round)} at ${line} is not listed as under way`);
  }
  const chosen = packs.find(({ pack }) =>
    main.controls.some((each) => each.pressed && has(each, `pack.${pack}`)),
  );
  const pack = ladder ? (chosen ?? packs[0]).pack : "feast";
  if (pack === "endless") {
    const portions = main.controls.filter((each) => PORTIONS.some((it) => has(each, `portion.${it}`)));
    assert.equal(portions.filter(({ pressed }) => pressed).length, 1, "one portion is chosen");
    return;
  }
  const levels = await invoke("levels", { game, pack });
  const buttons = someOfKind(main, "level");
  if (!ladder) {
    const open = levels.filter(({ offered, locked }) => offered && !locked).map(({ level }) => `${level}`);
    assert.equal(`${buttons.map(({ says }) => says[1])}`, `${open}`);
    for (const { pack, stars, score } of packs) {
      expectStars(main.says.slice(main.says.lastIndexOf(say(`pack.${pack}`))), stars);
      if (score) expectMention(main.says, say("records.score", { n: score }));
    }
    const { done, total } = home.games[game].own;
    expectPhrase(main.says, say("guard.doneOf", { n: done, all: total }));
    return;
  }
  assert(
    levels.slice(buttons.length).every(({ locked }) => locked),
    "an open level is folded away",
  );
  levels.slice(0, buttons.length).forEach(({ level, locked, best }, at) => {
    const facts = buttons[at].says[0].split(", ");
    expectPhrase(facts, roundName({ game, pack, level }));
    assert(facts.includes(say("menu.locked")) === locked, `"${facts}" is ${locked ? "locked" : "open"}`);
    if (!locked) expectStars(buttons[at].says, best?.stars ?? 0);
    if (best) expectPhrase(facts, starsName(best.stars));
    if (facts.includes(say("menu.onPar"))) assert(best?.onPar, `"${facts}" has no crown`);
  });
}

/** The first day of the month that the calendar shows. */
function shownMonth({ main, today }) {
  let first = `${today.slice(0, 8)}01`;
  for (let months = 0; months < 240; months++) {
    if (main.says.includes(dateName(first, { year: "numeric", month: "long" }))) return first;
    first = `${daysAfter(first, -1).slice(0, 8)}01`;
  }
  assert.fail(`the calendar shows no month up to ${today}`);
}

export const chosenDay = (sight) =>
  daysAfter(
    shownMonth(sight),
    ofKind(sight.main, "day").findIndex(({ pressed }) => pressed),
  );

async function basket(invoke, { sight, home, dailies }) {
  const { main, today } = sight;
  const wonOn = (day) => dailies.filter(({ date }) => date === day).map(({ game }) => game);
  const first = shownMonth(sight);
  checkStreak(main, home);
  someOfKind(main, "day").forEach(({ says, current, enabled }, at) => {
    const day = daysAfter(first, at);
    expectMention(says, longDate(day));
    assert(current === (day === today) && enabled === day <= today, `${day} is shown wrongly on ${today}`);
    const won = say("calendar.won", { n: wonOn(day).length, all: 4 });
    if (day <= today) expectMention(says, home.forgiven.includes(day) ? say("calendar.forgiven") : won);
  });
  const day = chosenDay(sight);
  assert.equal(main.title === say("basket.today"), day === today, `${day} is called "${main.title}"`);
  expectMention(main.says, dateName(day, { weekday: "long" }));
  assert.equal(has(main, "card.share"), wonOn(day).length > 0, "a card needs a win");
  checkDailies(main, day, wonOn(day), home);
  await checkSeason(invoke, main, day, today, dailies);
}

function checkStreak(main, { streak }) {
  if (streak.current > 0) expectMention(main.says, say("home.streak", { n: streak.current }));
}

/** The term of `day`, and the way to its dish as it is counted from the list of wins. */
async function checkSeason(invoke, main, day, today, dailies) {
  const { term, from, to } = await invoke("season", { day, today });
  const dates = dailies.map(({ date }) => date).filter((date) => from <= date && date <= to && date <= today);
  const n = new Set(dates).size;
  const [key, goal] =
    n < 5 ? ["season.daysToServe", 5] : [n < 12 ? "season.daysToGild" : "season.gilded", 12];
  expectMention(main.says, say("season.terms").split("|")[term]);
  const toGild = n >= 5 && n < 12 && main.says.includes(say("season.toGild", { n: goal - n }));
  if (!toGild) expectMention(main.says, say(key, { n, goal }));
}

async function album(invoke, { sight: { main } }) {
  const { album } = await invoke("options", { game: "slide" });
  const won = album.filter(({ won }) => won);
  expectPhrase(main.says, say("album.count", { n: won.length, all: album.length }));
  for (const { name, won } of album) assert.equal(has(main, `picture.${name}`), won, name);
}

async function records(invoke, { sight: { main, today }, home, dailies }) {
  const isThisYear = main.controls.some(({ current }) => current);
  if (isThisYear) await checkSeason(invoke, main, today, today, dailies);
  const { stars } = await invoke("records");
  expectPhrase(main.says.slice(0, 4), starCount(stars));
  expectFigure(main.says, "records.streak", number(home.streak.current));
  expectFigure(main.says, "records.bestStreak", number(home.streak.best));
  expectFigure(main.says, "records.dailies", number(dailies.length));
  const row = (title) => main.says.slice(main.says.indexOf(title)).slice(0, 3);
  let sum = 0;
  for (const [game, summary] of Object.entries(home.games)) {
    for (const { pack, stars, score } of summary.packs.filter(({ won }) => won > 0)) {
      const says = row(packTitle(game, pack));
      expectPhrase(says, starCount(stars));
      if (score) expectMention(says, say("records.score", { n: score }));
    }
    if (summary.dailies.won > 0)
      expectPhrase(row(`${gameName(game)} · ${say("home.dailies")}`), starCount(summary.dailies.stars));
    if (summary.bonusStars > 0)
      expectPhrase(row(`${gameName(game)} · ${say("guard.missions")}`), starCount(summary.bonusStars));
    sum += summary.stars + summary.bonusStars + summary.dailies.stars;
  }
  assert.equal(sum, stars, `the rows have ${sum} stars, and the total is ${stars}`);
}

export const PAGES = { home, menu, basket, album, records };

/** The table of a pack's bests, and the result of a daily. */
export async function checkSheet(invoke, sheet, { home, dailies }) {
  if (sheet.title === say("rush.bestsTitle")) {
    for (const { result } of home.games.link.own.rush) expectPhrase(sheet.says, number(result.score));
  } else if (sheet.title === say("speed.times")) {
    const { says } = sheet.controls.find(({ pressed }) => pressed);
    const times = home.games.slide.own.speed?.[parseInt(says[0])];
    for (const { result } of times?.bests ?? []) expectPhrase(sheet.says, stopwatchName(result.ms));
  } else if (sheet.rows.length > 0) {
    const [game, pack] = Object.entries(home.games)
      .flatMap(([game, summary]) => summary.packs.map(({ pack }) => [game, pack]))
      .find(([game, pack]) => packTitle(game, pack) === sheet.title);
    const won = (await invoke("levels", { game, pack })).filter(({ best }) => best);
    assert.equal(sheet.rows.length, won.length);
    won.forEach(({ level, best }, at) => expectBest(sheet.rows[at], best, `${level}`));
  } else if (has(sheet, "daily.best")) {
    const title = ({ game, date }) => `${gameName(game)} · ${roundName({ daily: date })}`;
    const win = dailies.findLast((win) => title(win) === sheet.title);
    assert(win, `"${sheet.title}" has not been won`);
    expectBest(sheet.says, win.best);
  }
}

function expectBest(says, { stars, score, moves, ms }, ...more) {
  expectStars(says, stars);
  for (const phrase of [number(score ?? moves), ms !== undefined && clockName(ms), ...more].filter(Boolean))
    expectPhrase(says, phrase);
}
