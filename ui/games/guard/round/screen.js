// The screen of a run: it counts in, plays, pauses and ends.

import { Stage } from "../../../canvas/stage.js";
import { go } from "../../../core/go.js";
import { isSettling } from "../../../core/settling.js";
import { topSheet } from "../../../core/sheet-stack.js";
import { button, focusPrimary } from "../../../parts/controls.js";
import { h, styled } from "../../../parts/dom.js";
import { settingSwitch } from "../../../parts/setting-switch.js";
import { confirm } from "../../../parts/sheet.js";
import { openBriefing } from "../../../screens/briefing.js";
import { watchSaving } from "../../../screens/notices.js";
import { openPause } from "../../../screens/round/pause.js";
import { roundScreen } from "../../../screens/round/screen.js";
import { artEvents } from "../draw/art.js";
import { boxesOf } from "../draw/boxes.js";
import { COACH_MS, coach, steeringWatch } from "../draw/coach.js";
import { loadArtOf, preloader } from "../draw/preload.js";
import { Projection } from "../draw/projection.js";
import { Scene } from "../draw/scene.js";
import { banners } from "../hud/banners.js";
import { countIn } from "../hud/count-in.js";
import { heldTreats, runMissions } from "../hud/lists.js";
import { notices } from "../hud/notices.js";
import { offerCards } from "../hud/offer-cards.js";
import { statusPanel } from "../hud/status.js";
import { t } from "../words.js";
import { again, endingPanel, victoryPanel } from "./ending.js";
import { reactions } from "./reactions.js";
import { Steering } from "./steering.js";
import { Ticker } from "./ticker.js";

/** @import { GuardView, View } from "../../../types" */
/** @typedef {"coaching" | "counting" | "playing" | "paused" | "over" | "left"} Phase */

/** The result waits this long, so that a finger still playing does not land on it. */
const RESULT_DELAY_MS = 700;
const VICTORY_DELAY_MS = 1500;
/** The same query lays the screen out in screen.css. */
const wide = matchMedia("(orientation: landscape)");

/**
 * @param {GuardView} first
 * @param {boolean} paused
 */
export async function guardScreen(first, paused) {
  // A run that opens paused asks for its art as it is first painted, behind the sheet.
  if (!paused) await loadArtOf(first);
  /** @type {Stage} */
  const stage = new Stage({ resized, draw });
  const projection = new Projection(first.field);
  const scene = new Scene(stage, projection, first.table);
  const ticker = new Ticker(first, { answered, failed: pause });
  const preload = preloader();
  const news = notices();
  const react = reactions(scene, (ms) => ticker.hitStop(ms), news.add);

  const status = statusPanel(
    first,
    button(t("tool.pause"), pause, { icon: "pause", look: "round", key: "Escape" }),
  );
  status.track.prepend(news.root);
  const [count, banner, cards] = [countIn(), banners(), offerCards()];
  const picture = h("div", { class: "playfield", role: "img", "aria-label": t("guard.field") }, stage.canvas);
  const field = h("div", "cloth", picture, cards.root, banner.root, count.root);
  const arena = h("div", "arena", field);
  const root = h("main", { class: "guard", "data-game": "guard" }, status.root, arena, status.track);
  const steering = new Steering(root, stage, projection, () => [...ticker.shown.hero]);
  const learner = steeringWatch(first);
  const observer = new ResizeObserver(fitField);

  /** @type {Phase} */
  let phase = "paused";
  /** @type {ReturnType<typeof coach> | undefined} */
  let showing;
  let timer = 0;
  let hasDrawn = false;
  /** Practice is no first run, and a run that is under way has walkers that the demonstration would hide. */
  let mustTeach = first.step === 0 && !first.custom && !learner.hasSteered();
  let hasPlayedOn = false;
  /** A victory ends the round on screen, until the player goes on. */
  const isCrowned = () => ticker.view.victory === "fresh" && !hasPlayedOn;
  const isOver = () => ticker.view.status !== "playing" || isCrowned();
  const isLive = () => phase === "coaching" || phase === "counting" || phase === "playing";

  /** @param {Phase} next */
  function enter(next) {
    phase = next;
    root.dataset.phase = next;
    ticker.halt();
    count.cancel();
    clearTimeout(timer);
    if (!isLive()) steering.letGo();
    if (next !== "coaching") showBanner();
    stage.redraw();
  }

  function showBanner() {
    const view = isOver() ? null : ticker.view;
    banner.update(view);
    cards.update(view);
    news.update(ticker.view.step, banner.root.firstChild !== null);
    placeBanner();
  }

  function placeBanner() {
    if (!banner.root.firstChild) return;
    const { view } = ticker;
    // The demonstration draws a shiba of its own, and no treats.
    if (phase === "coaching") return;
    const boxes = boxesOf(scene, view);
    banner.avoid(boxes);
    banner.reveal([boxes.hero, ...boxes.warnings]);
  }

  function resized() {
    scene.resized();
    placeBanner();
  }

  /** @param {boolean} onScreen */
  function setOnScreen(onScreen) {
    if (!onScreen && isLive()) enter("paused");
    else if (onScreen && phase === "paused") (mustTeach ? teach : resume)();
  }

  function leave() {
    observer.disconnect();
    enter("left");
  }

  function teach() {
    enter("coaching");
    showing = coach(scene, first);
    banner.show({ title: t("guard.coach.title"), line: t("guard.coach.line"), portrait: "characters/bao" });
    timer = setTimeout(resume, COACH_MS);
  }

  function resume() {
    mustTeach = false;
    enter("counting");
    count.start(() => {
      enter("playing");
      ticker.run();
    });
  }

  function pause() {
    if (phase === "over" || phase === "left" || topSheet()) return;
    openPause(first, {
      actions: [{ label: t("pause.restart"), icon: "restart", action: restart }],
      switches: settingSwitch("dragAnywhere", t("settings.dragAnywhere")),
      details: [heldTreats(ticker.view), runMissions(ticker.view)],
      menuLabel: t("pause.modes"),
    });
  }

  async function restart() {
    const atStake = first.starScores && ticker.view.step > 0;
    const cost = first.firstTry ? t("cost.firstTry", { name: t("pause.restart") }) : t("guard.restartText");
    if (!atStake || (await confirm(t("guard.restartTitle"), cost, t("pause.restart")))) await again();
  }

  /** @param {import("../../../screens/daily-win.js").DailyWin | null} daily */
  function showResult(daily) {
    const panel = isCrowned() ? victoryPanel(ticker.view, playOn) : endingPanel(ticker.view, daily);
    const outcome = h("div", "outcome", panel);
    function playOn() {
      hasPlayedOn = true;
      outcome.replaceWith(status.track);
      root.classList.remove("over");
      resume();
    }
    status.track.replaceWith(outcome);
    root.classList.add("over");
    focusPrimary(panel);
  }

  /** @param {GuardView & View} view */
  function answered(view) {
    if (phase === "left") return;
    watchSaving(view);
    status.update(view);
    learner.see(view);
    preload(view);
    showBanner();
    react(view);
    if (!isOver()) return;
    enter("over");
    screen.finish(isCrowned() ? VICTORY_DELAY_MS : RESULT_DELAY_MS);
  }

  /**
   * @param {number} now
   * @returns {boolean}
   */
  function draw(now) {
    if (!hasDrawn) requestAnimationFrame(preloadAfterFade);
    hasDrawn = true;
    if (phase === "coaching" && steering.inUse) resume();
    steering.frame(now);
    // The tick goes first, so that Rust works while the page draws.
    const moment = ticker.frame(now, steering.target);
    if (phase === "coaching" && showing) scene.draw(...showing(now), now, true);
    else scene.draw(moment, steering.finger, now, isLive());
    return isLive() || (phase === "over" && now < scene.effects.timeline.until);
  }

  /** Loading more art while the screen fades in would make that stutter. */
  async function preloadAfterFade() {
    await Promise.allSettled(root.getAnimations().map(({ finished }) => finished));
    preload(ticker.view);
  }

  function fitField() {
    const { width, height } = first.field;
    const [across, down] = wide.matches ? [height, width] : [width, height];
    const scale = Math.min(arena.clientWidth / across, arena.clientHeight / down);
    styled(field, { wide: `${Math.floor(across * scale)}px`, high: `${Math.floor(down * scale)}px` });
  }

  /** Turning the device moves the field, so count in again to let the player find it. */
  function turned() {
    steering.letGo();
    if (phase === "playing" || phase === "counting") resume();
  }

  function back() {
    if (isLive()) pause();
    // Back that comes just as the run ends was meant to pause it, and must not skip the result.
    else if (phase !== "over" || (root.classList.contains("over") && !isSettling())) go.home();
  }

  const screen = roundScreen({
    root,
    stage,
    session: {
      get view() {
        return isCrowned() ? { ...ticker.view, status: /** @type {const} */ ("won") } : ticker.view;
      },
      setOnScreen,
      end: leave,
    },
    paused,
    pause,
    showResult,
    back,
    isTimed: () => true,
    key: (event) => isLive() && !event.ctrlKey && !event.metaKey && !event.altKey && steering.press(event),
    listeners: [
      [window, "keyup", (event) => steering.release(event)],
      [wide, "change", turned],
      [artEvents, "loaded", () => stage.redraw()],
    ],
    entered() {
      observer.observe(arena);
      fitField();
      stage.fitCanvas();
      if (isOver()) enter("over");
      openBriefing(first);
    },
  });
  status.update(first);
  return screen;
}
