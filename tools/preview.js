// What `scripts/preview` runs. With `--check` it only tries the arguments, which is done before a long build.

import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";

import { startBridge } from "../tests/support/bridge.js";
import { servePage } from "../tests/support/server.js";

/** @type {(message: string, status?: number) => never} */
function fail(message, status = 1) {
  console.error(`preview: ${message}`);
  process.exit(status);
}

/** @returns {{ port: number, folder: string, bundled?: boolean, check?: boolean }} */
function readArguments() {
  const options = {
    port: { type: "string" },
    saves: { type: "string" },
    bundled: { type: "boolean" },
    check: { type: "boolean" },
  };
  try {
    const { port, saves, bundled, check } = parseArgs({ options }).values;
    if (!/^\d+$/.test(port) || Number(port) > 65535) {
      throw new Error(`--port takes a number from 0 to 65535, not '${port}'`);
    }
    if (!saves) throw new Error("--saves takes a folder");
    return { port: Number(port), folder: path.resolve(saves), bundled, check };
  } catch (error) {
    fail(`${error.message}\nTry: scripts/preview --help`, 2);
  }
}

/** @type {(pid: number) => boolean} */
function isRunning(pid) {
  try {
    return pid > 0 && pid !== process.pid && process.kill(pid, 0);
  } catch {
    return false;
  }
}

/**
 * Makes the folder and marks it as in use, since two previews would write over each other's saves.
 * @param {string} folder
 */
function claim(folder) {
  const marker = path.join(folder, "preview.pid");
  try {
    mkdirSync(folder, { recursive: true });
    const owner = existsSync(marker) ? Number(readFileSync(marker, "utf8")) : 0;
    if (isRunning(owner)) throw new Error(`another preview is using it (process ${owner}, says ${marker})`);
    writeFileSync(marker, String(process.pid));
  } catch (error) {
    const why = ["EEXIST", "ENOTDIR"].includes(error.code) ? "it is not a folder" : error.message;
    fail(`cannot keep saves in ${folder}: ${why}. Name another folder with --saves.`);
  }
  process.on("exit", () => rmSync(marker, { force: true }));
}

/**
 * There is no system dialog here, so Back up and Restore always choose the same file.
 * @type {import("../tests/support/server.js").Call}
 */
function call(command, args) {
  if (command === "back_up" || command === "restore") {
    bridge.choose(backup);
    if (command === "back_up") console.log(`Backing up to ${backup}`);
    else
      console.log(existsSync(backup) ? `Restoring ${backup}` : `To restore a backup, copy it to ${backup}`);
  }
  return bridge.call(command, args);
}

const { port, folder, bundled, check } = readArguments();
// Only a bundled preview needs anything from npm.
const page = bundled && !check ? await (await import("./bundle.js")).bundlePage() : null;
const backup = path.join(folder, "dim-sum-backup.json");
const { server, url } = await servePage(call, port, { bundled: page?.files }).catch((error) => {
  const why = error.code === "EADDRINUSE" ? "it is in use" : error.message;
  fail(`cannot listen on port ${port}: ${why}. Name another with --port, or 0 for any free one.`);
});
claim(folder);
if (check) process.exit();

let bridge;
try {
  bridge = startBridge(folder, null);
  await bridge.invoke("home");
} catch (error) {
  fail(error.message);
}

for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
  process.on(signal, () => {
    server.close();
    bridge.stop();
  });
}
console.log(`Dim Sum is at ${url}\nIts saves are in ${folder}\nCtrl+C saves and stops.`);

if (!(await bridge.exited))
  fail("the Rust commands stopped with an error, so the last moves may be unsaved.");
console.log("Saved.");
process.exit();
