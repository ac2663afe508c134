// Every stylesheet is loaded on every screen, so a game's own classes must not reach beyond it.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";

import { root } from "../support/paths.js";

const files = readdirSync(`${root}/ui`, { recursive: true });
const found = (file, pattern) => readFileSync(`${root}/ui/${file}`, "utf8").match(pattern) ?? [];

/** The classes that a stylesheet styles wherever they are, and those that a module gives its elements. */
const styledBy = (file) => found(file, /(?<=^ *\.)[\w-]+(?= \{|,$)/gm);
const givenBy = (file) =>
  found(file, /(?<=(?:class: |h\(\s*"\w+",\s*|classList\.\w+\()")[^"]+/g).flatMap((list) => list.split(" "));

test("no other game or shared screen uses a class that a game styles for itself", () => {
  const sheets = files.filter((file) => /^games\/.*\.css$/.test(file));
  assert.ok(sheets.flatMap(styledBy).length > 0);
  const clashes = sheets.flatMap((sheet) => {
    const [folder, own] = [sheet.split("/", 2).join("/"), styledBy(sheet)];
    const others = files.filter((file) => file.endsWith(".js") && !file.startsWith(folder));
    return others.flatMap((file) =>
      givenBy(file).flatMap((name) => (own.includes(name) ? [`.${name} of ${sheet} is in ${file}`] : [])),
    );
  });
  assert.deepEqual(clashes, []);
});
