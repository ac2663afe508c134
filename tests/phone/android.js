// Installs the APK in dist on the one emulator that adb sees, and plays it. It leaves a screenshot and the
// system's log in dist. Run: node --test tests/phone/android.js

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, writeFileSync } from "node:fs";
import { after, before, test } from "node:test";

import { root, tauriConfig } from "../support/paths.js";
import { drawsHome, keepsAMove } from "./checks.js";
import { labelsOf } from "./uiautomator.js";

const APP = tauriConfig.identifier;

// `-e` keeps to an emulator, since the test wipes the app's saves.
const adb = (...args) => execFileSync("adb", ["-e", ...args], { maxBuffer: 1 << 28, timeout: 120_000 });
const open = () => adb("shell", "am", "start", "-W", "-n", `${APP}/.MainActivity`);

/** @type {import("./checks.js").Phone} */
const phone = {
  screenshot: () => adb("exec-out", "screencap", "-p"),
  labels: () => labelsOf(String(adb("exec-out", "uiautomator", "dump", "/dev/tty"))),
  tap: ({ x, y }) => adb("shell", "input", "tap", String(x), String(y)),
  killAndOpen() {
    adb("shell", "am", "force-stop", APP);
    open();
  },
};

before(() => {
  const apk = readdirSync(`${root}/dist`).find((file) => file.endsWith(".apk"));
  assert.ok(apk, "There is no APK in dist. Run scripts/android.");
  adb("install", "-r", `${root}/dist/${apk}`);
  adb("shell", "pm", "clear", APP);
  // A slow emulator may say that its own launcher does not respond, in a dialog that would cover the app.
  adb("shell", "settings", "put", "global", "hide_error_dialogs", "1");
  open();
});

after(() => {
  writeFileSync(`${root}/dist/android.png`, phone.screenshot());
  writeFileSync(`${root}/dist/android.log`, adb("logcat", "-d"));
});

test("the home screen is drawn", () => drawsHome(phone));
test("a move outlasts a force-stop", () => keepsAMove(phone));
