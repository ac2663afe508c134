// The stores link to docs/privacy.md, and the app shows its own copy.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { PRIVACY_POLICY } from "../../ui/words/privacy.js";
import { root } from "../support/paths.js";

test("the published privacy policy is the one that the app shows, in both languages", () => {
  const published = readFileSync(`${root}/docs/privacy.md`, "utf8")
    .trim()
    .split("\n\n")
    .filter((paragraph) => !paragraph.startsWith("#"));
  assert.deepEqual(published, [...PRIVACY_POLICY.map(([en]) => en), ...PRIVACY_POLICY.map(([, zh]) => zh)]);
});
