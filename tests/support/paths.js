// Where the project, its built binaries and the system's programs are.

import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

export const tauriConfig = JSON.parse(readFileSync(path.join(root, "src-tauri/tauri.conf.json"), "utf8"));

/** A binary that Cargo has built. `DIMSUM_BIN_DIR` names its folder, if that is not `target/debug`. */
export function built(name) {
  const target = process.env.CARGO_TARGET_DIR ?? path.join(root, "target");
  const file = path.resolve(process.env.DIMSUM_BIN_DIR ?? path.join(target, "debug"), name);
  if (!existsSync(file)) throw new Error(`${file} is missing. Run: cargo build --workspace --all-targets`);
  return file;
}

/** The first of `names` that is on the PATH. */
export function installed(...names) {
  const folders = process.env.PATH.split(path.delimiter);
  const file = names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(existsSync);
  if (!file) throw new Error(`${names[0]} is not installed. scripts/test installs it.`);
  return file;
}

const scratchFolders = [];
process.on("exit", () => {
  for (const folder of scratchFolders) rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
});

/** A new, empty folder, which is removed when the tests end. */
export function scratch() {
  scratchFolders.push(mkdtempSync(path.join(tmpdir(), "dimsum-")));
  return scratchFolders.at(-1);
}
