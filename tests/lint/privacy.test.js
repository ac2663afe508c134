// The stores link to docs/privacy.md, and the app shows its own copy.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";

import { LANGUAGES, setLanguage } from "../../ui/words/index.js";
import { privacyPolicy } from "../../ui/words/privacy.js";
import { root, scratch } from "../support/paths.js";

test("the published privacy policy is the one that the app shows, in every language", () => {
  const published = readFileSync(`${root}/docs/privacy.md`, "utf8")
    .trim()
    .split("\n\n")
    .filter((paragraph) => !paragraph.startsWith("#"));
  const shown = LANGUAGES.flatMap((language) => (setLanguage(language), privacyPolicy()));
  assert.deepEqual(published, shown);
});

test("a store upload is refused without a contact, and with one the policy and the listings give it", () => {
  const cwd = scratch();
  const script = "tools/store-contact.js";
  for (const each of [script, "package.json", "ui/words", "docs/privacy.md", "fastlane/metadata"])
    cpSync(`${root}/${each}`, `${cwd}/${each}`, { recursive: true });
  function prepareAs(publisher) {
    writeFileSync(`${cwd}/ui/words/publisher.js`, `export const PUBLISHER = ${JSON.stringify(publisher)};`);
    return spawnSync(process.execPath, [script], { cwd, encoding: "utf8" });
  }
  const read = (file) => readFileSync(`${cwd}/${file}`, "utf8");

  const refused = prepareAs({ name: "Example", email: "", policyUrl: "example.org" });
  assert.equal(refused.status, 1);
  assert.match(refused.stderr, /publisher\.js a valid email, policyUrl/);

  const policyUrl = "https://example.org/privacy";
  assert.equal(prepareAs({ name: "Example", email: "help@example.org", policyUrl }).status, 0);
  assert.match(
    read("docs/privacy.md"),
    /by Example\..*help@example\.org[^]*点心由 Example.*help@example\.org[^]*點心由 Example/,
  );
  for (const listing of ["en-US", "zh-Hans", "zh-Hant"])
    assert.equal(read(`fastlane/metadata/${listing}/support_url.txt`).trim(), policyUrl);
});
