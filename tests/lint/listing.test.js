// The store listings in fastlane/metadata are whole, and short enough for the stores to take.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { root } from "../support/paths.js";

const GOOGLE = { title: 30, short_description: 80, full_description: 4000 };
const APPLE = { name: 30, subtitle: 30, keywords: 100, description: 4000 };

const read = (file) => readFileSync(`${root}/fastlane/metadata/${file}.txt`, "utf8").trim();

for (const [google, apple] of [
  ["android/en-US", "en-US"],
  ["android/zh-CN", "zh-Hans"],
  ["android/zh-TW", "zh-Hant"],
  ["android/zh-HK", "zh-Hant"],
]) {
  test(`the listings ${google} and ${apple} fit their stores, and say the same`, () => {
    for (const [folder, limits] of [
      [google, GOOGLE],
      [apple, APPLE],
    ]) {
      for (const [field, most] of Object.entries(limits)) {
        const { length } = read(`${folder}/${field}`);
        assert.ok(length > 0 && length <= most, `${folder}/${field} has ${length} characters`);
      }
    }
    assert.equal(read(`${google}/full_description`), read(`${apple}/description`));
  });
}
