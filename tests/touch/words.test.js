// Every language is complete. The type checker covers the keys in the code; this covers those that data names.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";

import { artIn } from "../support/art.js";
import { root } from "../support/paths.js";
import { sharedApp } from "../support/touch.js";
import { GAME_WORDS, SHARED_WORDS, WORDS } from "../support/words.js";

const app = sharedApp({ locale: "zh-CN" });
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
    if (/[a-z]{4}/.test(english.replace(/\{.*?\}/g, ""))) assert.match(WORDS.zh[key], /\p{Script=Han}/u, key);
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

test("every pack, chapter, introduction, picture and dish has words and art", async () => {
  assertWorded(
    (await app.invoke("records")).dishes.flatMap(({ name }) => [`dish.${name}`, `dishLine.${name}`]),
    SHARED_WORDS.en,
  );
  for (const [game, { packs }] of Object.entries((await app.invoke("home")).games)) {
    const keys = packs.map(({ pack }) => `pack.${pack}`);
    // Guard's levels are starting waves, of which no chapter or introduction is shown.
    for (const { pack } of game === "guard" ? [] : packs) {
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
    ["dish", "dishes"],
    ["picture", "pictures"],
    ["tile", "tiles", "tea-tiles"],
  ]) {
    const worded = Object.keys(WORDS.en).filter((key) => key.startsWith(`${prefix}.`));
    const drawn = folders.flatMap(artIn).map((name) => `${prefix}.${name}`);
    assert.deepEqual(worded.sort(), drawn.sort());
  }
});

test("a Chinese system gets Chinese from the first launch", async () => {
  assert.equal(await app.page.title(), "点心");
  await app.page.getByRole("button", { name: "开始游戏" }).waitFor();
});

test("Chinese has one word for starting again, which Redo does not resemble", () => {
  const others = Object.entries(WORDS.zh).filter(([, text]) => /重做|重置|重玩|重新开始|重新挑战/.test(text));
  assert.deepEqual(others, []);
});
