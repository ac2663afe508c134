// Shows one screen at a time, and routes keys and Back to it or to the sheet above it.

import { tauri } from "../api.js";
import { today } from "./dates.js";
import { endSettling, isSettling } from "./settling.js";
import { closeAllSheets, onSheetsChanged, sheetsOpened, topSheet } from "./sheet-stack.js";

/**
 * @typedef {object} Screen
 * @property {HTMLElement} root
 * @property {string} [day] The date that it shows as today. It is built again when that is over.
 * @property {() => void} [back] Left out on the home screen, where Back leaves the app.
 * @property {() => void} [entered] The screen is in the document.
 * @property {() => void} [left]
 * @property {(event: KeyboardEvent) => boolean} [key] Says whether it used the key.
 * @property {boolean} [takesCodes] Whether a code that is pasted or dropped on it is played.
 * @property {() => void} [covered] A sheet opened above it, or the last one closed.
 * @property {() => void} [hidden] The app went to the background, or came back.
 */

/** @type {Screen | undefined} */
let current;
/** @type {(() => Screen | Promise<Screen>) | undefined} What built the current screen. */
let buildCurrent;
/** Counts the screens asked for, so that a slow one can tell that it is no longer wanted. */
let turn = 0;
/** The turn of the screen on show, which is behind `turn` while another is being built. */
let shownTurn = 0;
/** @type {(() => void)[]} */
const beforeShow = [];
/** @type {(() => void)[]} */
const afterEnter = [];

const container = () => /** @type {HTMLElement} */ (document.getElementById("screen"));

/** @param {() => void} listener Runs just before each new screen is shown. */
export const onScreenChange = (listener) => beforeShow.push(listener);

/** @param {() => void} listener Runs once each new screen is in the document. */
export const onScreenEntered = (listener) => afterEnter.push(listener);

/**
 * Builds a screen and shows it, unless another was asked for meanwhile.
 * @param {() => Screen | Promise<Screen>} build
 */
export async function show(build) {
  const mine = ++turn;
  const next = await build();
  if (mine !== turn) return;
  current?.left?.();
  const first = !current;
  current = undefined;
  closeAllSheets();
  endSettling();
  beforeShow.forEach((listener) => listener());
  buildCurrent = build;
  shownTurn = mine;
  next.root.classList.toggle("entering", !first);
  enter(next);
}

/** @param {Screen} screen */
function enter(screen) {
  current = screen;
  container().replaceChildren(screen.root);
  document.body.dataset.game = screen.root.dataset.game ?? "";
  // A screen reader starts again from the title.
  const title = screen.root.querySelector("h1");
  title?.setAttribute("tabindex", "-1");
  if (!topSheet()) title?.focus({ preventScroll: true });
  screen.entered?.();
  afterEnter.forEach((listener) => listener());
  listenForBack();
  followDate();
}

/** Builds the screen again if its date is over. Open sheets stay, and so does a move to another screen. */
export async function followDate() {
  const stale = current;
  if (!stale?.day || stale.day === today() || !buildCurrent) return;
  const next = await buildCurrent();
  if (current !== stale) return;
  stale.left?.();
  enter(next);
}

/** Gives a way to ask, after a wait, whether the player has asked for no other screen since. */
export function stillLatest() {
  const mine = turn;
  return () => mine === turn;
}

/**
 * Like `stillLatest`, for a sheet, which belongs over what the player saw when they asked for it. So no screen
 * that was already on its way may have come since, and no other sheet.
 */
export function stillHere() {
  const [isLatest, screen, sheets] = [stillLatest(), shownTurn, sheetsOpened()];
  return () => isLatest() && screen === shownTurn && sheets === sheetsOpened();
}

function back() {
  // Back must not skip a result that has only just appeared.
  if (isSettling()) return;
  const sheet = topSheet();
  if (sheet) sheet.close();
  else current?.back?.();
}

/** @param {KeyboardEvent} event */
export function routeKey(event) {
  const used = !topSheet() && current?.key?.(event);
  if (used) event.preventDefault();
  else if (event.key === "Escape" && !event.isComposing && !event.repeat) back();
}

export const takesCodes = () => Boolean(current?.takesCodes);

export function routeVisibility() {
  current?.hidden?.();
}

/** @type {Promise<{ unregister(): Promise<void> } | undefined> | undefined} */
let backListener;

/** Android leaves the app on Back only while nobody listens for it. */
function listenForBack() {
  const wanted = Boolean(topSheet() || current?.back) && /Android/.test(navigator.userAgent);
  if (wanted && !backListener) {
    backListener = tauri.app?.onBackButtonPress(back);
  } else if (!wanted && backListener) {
    backListener.then((listener) => listener?.unregister());
    backListener = undefined;
  }
}

onSheetsChanged((sheets) => {
  // Only the top layer takes touches and is read out.
  [container(), ...sheets.map(({ root }) => root)].forEach((layer, at) => {
    layer.toggleAttribute("inert", at < sheets.length);
    layer.setAttribute("aria-hidden", String(at < sheets.length));
  });
  document.body.classList.toggle("covered", sheets.length > 0);
  current?.covered?.();
  listenForBack();
});
