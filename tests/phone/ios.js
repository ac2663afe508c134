// Installs the app of `scripts/ios --simulator` on an iPhone simulator, and looks at it. It leaves a screenshot
// in dist. Run: node --test tests/phone/ios.js

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { root, tauriConfig } from "../support/paths.js";
import { drawsHome } from "./checks.js";

const APP = process.env.IOS_BUNDLE_ID || tauriConfig.identifier;
const SCREENSHOT = `${root}/dist/ios.png`;

const simctl = (...args) =>
  execFileSync("xcrun", ["simctl", ...args], { encoding: "utf8", timeout: 600_000 });

test("the home screen is drawn", async () => {
  const { devices } = JSON.parse(simctl("list", "--json", "devices", "available"));
  const iPhone = Object.values(devices)
    .flat()
    .findLast(({ name }) => name.startsWith("iPhone"));
  assert.ok(iPhone, "Xcode has no iPhone simulator.");
  simctl("bootstatus", iPhone.udid, "-b");
  simctl("install", iPhone.udid, `${root}/dist/dimsum-simulator.app`);
  simctl("launch", iPhone.udid, APP);
  await drawsHome({
    screenshot() {
      simctl("io", iPhone.udid, "screenshot", SCREENSHOT);
      return readFileSync(SCREENSHOT);
    },
  });
});
