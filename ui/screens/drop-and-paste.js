// Takes what is dropped or pasted on the page: a photo on any screen, and a code on the home screen.

import { api, kindOf } from "../api.js";
import { bytesOf } from "../core/base64.js";
import { stillLatest, takesCodes } from "../core/router.js";
import { toast } from "../parts/toast.js";
import { openForFaces } from "../photos/picker.js";
import { t } from "../words/index.js";
import { playCode } from "./code.js";
import { games } from "./games.js";

export function takeDropsAndPastes() {
  // A webview leaves the page for any file or link whose drop is not claimed.
  for (const type of ["dragenter", "dragover"])
    window.addEventListener(
      type,
      (event) => goesToField(/** @type {DragEvent} */ (event)) || event.preventDefault(),
    );
  window.addEventListener("drop", (event) => {
    if (!event.dataTransfer || goesToField(event)) return;
    event.preventDefault();
    take(event.dataTransfer);
  });
  window.addEventListener("paste", (event) => {
    if (!event.clipboardData || isField(event.target)) return;
    event.preventDefault();
    take(event.clipboardData);
  });
}

/** @param {EventTarget | null} target */
const isField = (target) =>
  target instanceof Element && target.matches("textarea, input:not([type=range], [type=checkbox])");

/** @param {DragEvent} event */
const goesToField = ({ target, dataTransfer }) =>
  isField(target) && !(dataTransfer && listsFiles(dataTransfer));

/** @param {DataTransfer} data */
const listsFiles = ({ types }) => types.includes("Files") || types.includes("text/uri-list");

/** @param {DataTransfer} data It can be read only until the first `await`. */
async function take(data) {
  const [text, isWanted] = [data.getData("text/plain"), stillLatest()];
  // WebKitGTK shows the page no file or picture, so Rust is asked for it.
  const dropped = photosIn(data);
  const files = dropped.length === 0 && (listsFiles(data) || !text) ? await handedPhotos() : dropped;
  if (!isWanted()) return;
  if (files.length > 0)
    return (
      openForFaces(files[0]) ??
      Object.values(games)
        .find((ui) => ui.openPhotos)
        ?.openPhotos?.(files)
    );
  const refusal = takesCodes() ? await takeText(text) : t("paste.notHere");
  if (refusal) toast(refusal, "refusal");
}

/**
 * Every file, unless only one is a picture. A file may be a picture of a type that the system does not know.
 * @param {DataTransfer} data
 */
function photosIn(data) {
  const files = [...data.items]
    .filter((item) => item.kind === "file" && !item.webkitGetAsEntry()?.isDirectory)
    .flatMap((item) => item.getAsFile() ?? []);
  const pictures = files.filter(({ type }) => type === "" || type.startsWith("image/"));
  return pictures.length === 1 ? pictures : files;
}

async function handedPhotos() {
  const base64 = await api.handedPhoto();
  return base64 === null ? [] : [new File([bytesOf(base64)], "")];
}

/** @param {string} text */
const takeText = (text) =>
  playCode(text).catch((error) =>
    kindOf(error) === "codeMissing" ? t("paste.neither") : Promise.reject(error),
  );
