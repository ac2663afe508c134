// Settings: the language and theme, the version, the privacy policy and the licences.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { LANGUAGES, setLanguage } from "../../ui/words/index.js";
import { privacyPolicy } from "../../ui/words/privacy.js";
import { root } from "../support/paths.js";
import { SCREENS, go, round } from "../support/screens.js";
import { eventually, reload, sharedApp } from "../support/touch.js";

const app = sharedApp();

test("Settings gives the version of Cargo.toml", async () => {
  const [, version] = readFileSync(`${root}/Cargo.toml`, "utf8").match(/^version = "(.*)"/m);
  await SCREENS.settings(app);
  assert.equal(await app.page.getByText(`Dim Sum ${version}`, { exact: true }).count(), 1);
});

test("a licence shows its text, the libraries under it, and Close at its end", async () => {
  await SCREENS.licences(app);
  await app.page.getByRole("button", { name: "MIT" }).tap();
  const notice = app.page.getByRole("dialog", { name: "MIT" }).locator(".licence", { hasText: /\btauri,/ });
  assert.match(await notice.innerText(), /Copyright.*Tauri[^]*Permission is hereby granted/);
  const sheet = app.page.getByRole("dialog", { name: "MIT" });
  await sheet.locator(".licence").last().scrollIntoViewIfNeeded();
  const { y } = await sheet.getByRole("button", { name: "Close" }).boundingBox();
  assert.ok(y >= 0, `Close is ${-y} px above the screen`);
});

test("language and theme follow the system until they are set, and then last", async () => {
  const heading = (name) => app.page.getByRole("heading", { name }).waitFor();
  const theme = () => app.page.evaluate(() => document.documentElement.dataset.theme);
  await round(app, "flip", { level: 6 }, 1);
  await go(app, "settings");
  await app.page.emulateMedia({ colorScheme: "dark" });
  await eventually(async () => assert.equal(await theme(), "dark"));
  await app.page.getByRole("button", { name: "简体中文" }).click();
  await heading("设置");
  await app.page.getByRole("button", { name: "深色" }).click();
  await eventually(async () => assert.equal((await app.invoke("home")).settings.theme, "dark"));
  await app.relaunch();
  await heading("第 6 关");
  assert.equal(await theme(), "dark");
});

test("the privacy policy is in the player's language", async () => {
  for (const language of LANGUAGES) {
    setLanguage(language);
    await app.invoke("configure", { changes: { language } });
    await reload(app);
    await SCREENS.privacy(app);
    assert.deepEqual(await app.page.locator(".sheet p").allTextContents(), privacyPolicy());
  }
});

test("Dot my taps, as the webview kept it, becomes a setting", async () => {
  await app.page.evaluate(() => localStorage.setItem("flipDots", "true"));
  await app.relaunch();
  await app.page.waitForFunction(() => localStorage.getItem("flipDots") === null);
  assert.equal((await app.invoke("home")).settings.dots, true);
});
