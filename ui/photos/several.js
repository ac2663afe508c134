// Keeps several picked files as photos, each framed on its middle.

import { kindOf } from "../api.js";
import { stillLatest } from "../core/router.js";
import { button } from "../parts/controls.js";
import { h } from "../parts/dom.js";
import { openSheet } from "../parts/sheet.js";
import { announce } from "../parts/toast.js";
import { t, tKey } from "../words/index.js";
import { Framing } from "./framing.js";
import { decode, inspect, readOnce, savePhoto } from "./photo.js";
import { showProgress } from "./progress.js";

/**
 * Only one photo is in memory at a time. A cancel keeps those that are done.
 * @param {File[]} files
 * @param {(ids: string[]) => unknown} kept Hears of the new photos, before the other files are named.
 */
export async function keepSeveral(files, kept) {
  const [progress, isWanted] = [showProgress(t("photo.adding")), stillLatest()];
  /** @type {string[]} */
  const ids = [];
  /** @type {Map<string, string[]>} The names of the files that were refused, by the kind of the refusal. */
  const refused = new Map();

  for (const [at, file] of files.entries()) {
    const advanced = (/** @type {number} */ share) => progress.advanced((at + share) / files.length);
    advanced(0);
    progress.say(t("photo.count", { n: at + 1, all: files.length }));
    await progress.now();
    if (progress.signal.aborted) break;
    try {
      // Once the shelf is full, the rest need not be read.
      if (refused.has("photoShelfFull")) throw { kind: "photoShelfFull" };
      ids.push(...(await keep(file, { signal: progress.signal, advanced })));
    } catch (error) {
      refused.set(kindOf(error), [...(refused.get(kindOf(error)) ?? []), file.name]);
    }
  }
  progress.end();
  if (ids.length > 0 && isWanted()) await kept(ids);
  const title = t("photo.added", { n: ids.length, all: files.length });
  if (refused.size > 0) showRefused(title, refused);
  else announce(title);
}

/**
 * @param {File} file
 * @param {import("./heic.js").Watcher} watcher
 * @returns {Promise<string[]>} Its id, unless it was cancelled.
 */
async function keep(file, watcher) {
  const copy = await readOnce(file);
  const photo = await decode(copy, await inspect(copy), watcher);
  try {
    return photo && !watcher.signal.aborted ? [await savePhoto(photo, new Framing(photo.full))] : [];
  } finally {
    photo?.full.close();
    photo?.preview.close();
  }
}

/** @type {(title: string, refused: Map<string, string[]>) => void} */
function showRefused(title, refused) {
  const causes = [...refused].map(([kind, names]) =>
    h(
      "li",
      "",
      names.map((name) => h("b", { dir: "auto" }, name)),
      h("p", "note", tKey(`error.${kind}`)),
    ),
  );
  const ok = button(t("ok"), () => sheet.close(), { look: "primary" });
  const sheet = openSheet(title, [h("ul", "refused-files", causes), ok]);
}
