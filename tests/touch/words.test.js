// Every language is complete. The type checker covers the keys in the code; this covers those that data names.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";

import { artIn } from "../support/art.js";
import { root } from "../support/paths.js";
import { configure, go } from "../support/screens.js";
import { reload, resize, sharedApp } from "../support/touch.js";
import { GAME_WORDS, SHARED_WORDS, WORDS } from "../support/words.js";

const CHINESE = ["zh", "zh-Hant"];

const app = sharedApp({ locale: "zh-HK" });
const matching = (language, pattern) =>
  Object.entries(WORDS[language]).filter(([, text]) => pattern.test(text));
const assertWorded = (keys, words = WORDS.en) =>
  assert.deepEqual(
    [...new Set(keys)].filter((key) => !(key in words)),
    [],
  );

test("every language has the keys of English, with the same placeholders", () => {
  const placeholders = (text) => [...new Set(text.match(/(?<=\{)\w+/g))].sort();
  const shape = (texts) =>
    Object.fromEntries(Object.keys(texts).map((key) => [key, placeholders(texts[key])]));
  for (const words of [SHARED_WORDS, ...Object.values(GAME_WORDS)])
    for (const language in WORDS) assert.deepEqual(shape(words[language]), shape(words.en));
});

test("no text is empty, and no Chinese one was left in English", () => {
  for (const [key, english] of Object.entries(WORDS.en)) {
    for (const language in WORDS) assert.ok(WORDS[language][key], key);
    if (/[a-z]{4}/.test(english.replace(/\{.*?\}/g, "")))
      for (const language of CHINESE) assert.match(WORDS[language][key], /\p{Script=Han}/u, key);
  }
});

test("no game redefines a shared word", () => {
  const keys = Object.values(GAME_WORDS).flatMap(({ en }) => Object.keys(en));
  assert.deepEqual(
    keys.filter((key) => key in SHARED_WORDS.en),
    [],
  );
});

test("every kind of refusal and notice has words", async () => {
  const types = await readFile(`${root}/ui/types.d.ts`, "utf8");
  const kinds = (name) => types.match(new RegExp(`type ${name} =([^;]*)`))[1].match(/\w+/g);
  assertWorded([
    ...kinds("ErrorKind").map((kind) => `error.${kind}`),
    ...kinds("NoticeKind").map((kind) => `notice.${kind}`),
  ]);
});

const QUARTERS = ["spring", "summer", "autumn", "winter"];

test("every pack, chapter, introduction, picture and dish has words and art", async () => {
  assertWorded(
    (await app.invoke("records")).dishes.flatMap(({ name }) => [`dish.${name}`, `dishLine.${name}`]),
    SHARED_WORDS.en,
  );
  for (const [game, { packs }] of Object.entries((await app.invoke("home")).games)) {
    const keys = packs.map(({ pack }) => `pack.${pack}`);
    // Endless has no chapters or end, and Guard's levels are starting waves.
    for (const { pack } of game === "guard" ? [] : packs.filter(({ pack }) => pack !== "endless")) {
      const levels = await app.invoke("levels", { game, pack });
      for (const { chapter, intro, picture } of levels) {
        const end = chapter === levels.at(-1).chapter ? `ending.${pack}` : `closing.${chapter}`;
        keys.push(end, `${end}.line`);
        keys.push(`chapter.${chapter}`, intro && `intro.${game}.${intro}`, picture && `picture.${picture}`);
      }
    }
    assertWorded(keys.filter(Boolean), { ...SHARED_WORDS.en, ...GAME_WORDS[game].en });
  }
  for (const [prefix, ...folders] of [
    ["dish", "dishes", ...QUARTERS],
    ["picture", "pictures"],
    ["tile", "tiles", "tea-tiles"],
  ]) {
    const worded = Object.keys(WORDS.en).filter((key) => key.startsWith(`${prefix}.`));
    const drawn = folders
      .flatMap(artIn)
      .filter((name) => name !== "sprig")
      .map((name) => `${prefix}.${name}`);
    assert.deepEqual(worded.sort(), drawn.sort());
  }
});

test("every language names all 24 solar terms, and each has a dish of its own", async () => {
  for (const words of Object.values(WORDS)) assert.equal(new Set(words["season.terms"].split("|")).size, 24);
  const { seasons } = await app.invoke("year", { day: "2027-06-01", today: "2027-06-01" });
  assert.equal(new Set(seasons.map(({ dish }) => dish)).size, 24);
  const sheets = QUARTERS.flatMap((quarter) => artIn(quarter).filter((name) => name !== "sprig"));
  assert.deepEqual(
    sheets,
    seasons.map(({ dish }) => dish),
  );
  assertWorded(seasons.flatMap(({ dish }) => [`dish.${dish}`, `dishLine.${dish}`]));
});

test("Hong Kong gets Traditional Chinese from the first launch, with its own wordmark and glyphs", async () => {
  assert.equal(await app.page.title(), "點心");
  await app.page.getByRole("button", { name: "開始遊戲" }).waitFor();
  const titleStyle = () =>
    app.page.locator("h1").evaluate((title) => {
      const style = getComputedStyle(title);
      return { mask: style.webkitMaskImage, fonts: style.fontFamily };
    });
  const { mask, fonts } = await titleStyle();
  assert.match(fonts, /PingFang TC/);
  assert.doesNotMatch(fonts, / SC|system-ui/);
  await configure(app, { language: "zh" });
  assert.notEqual((await titleStyle()).mask, mask);
});

test("every language can be chosen by its own name, from one row on the narrowest phone", async () => {
  await resize(app, 320, 568);
  await go(app, "settings");
  for (const words of Object.values(WORDS)) {
    await app.page.getByRole("button", { name: words["language.name"] }).click();
    const choices = app.page.getByRole("group", { name: words["settings.language"] }).getByRole("button");
    await choices.getByText(words["settings.system"]).waitFor();
    assert.equal(await app.page.title(), words["app.name"]);
    const tops = await choices.evaluateAll((buttons) => buttons.map((button) => button.offsetTop));
    assert.equal(new Set(tops).size, 1);
  }
  await configure(app, { language: "system" });
});

test("each system gets its language until the player chooses one", async () => {
  const systems = {
    en: ["en-GB", "fr", "zha"],
    "zh-Hans": ["zh", "zh-CN", "zh-SG", "zh-Hans-HK", "yue-Hans"],
    "zh-Hant": ["zh-TW", "zh-tw", "zh-MO", "zh-Hant", "zh-Hant-CN", "yue-HK"],
  };
  await app.page.addInitScript(() =>
    Object.defineProperty(navigator, "language", { value: sessionStorage.getItem("system") }),
  );
  for (const [expected, tags] of Object.entries(systems)) {
    for (const tag of tags) {
      await app.page.evaluate((tag) => sessionStorage.setItem("system", tag), tag);
      await reload(app);
      assert.equal(await app.page.locator("html").getAttribute("lang"), expected, tag);
    }
  }
});

test("Chinese has one word for starting again, which Redo does not resemble", () => {
  for (const language of CHINESE)
    assert.deepEqual(matching(language, /重做|重置|重設|重玩|重新[开開]始|重新挑[战戰]/), []);
});

test("Traditional Chinese has no Simplified character, and none of the mainland's own words or marks", () => {
  const simplified =
    /[点关开个这来时间为会过还没对发后里们与无从题图块连线盘颗设备进数记录选择请错误击转动游戏档删战绩复说学视频页显术样条种长张头边级满计续经号码换试现总将应]/;
  assert.deepEqual(matching("zh-Hant", simplified), []);
  assert.deepEqual(
    matching("zh-Hant", /[“”]|設置|文件|保存|撤銷|粘貼|鼠標|默認|設備|信息|口令|回車|屏幕/),
    [],
  );
  // Taiwan and Hong Kong read these in opposite ways.
  assert.deepEqual(matching("zh-Hant", /列|[一兩\d}] ?行/), []);
});
