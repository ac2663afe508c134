// A scripted player of Guard, and the ways to bring a run to a treat or a boss.

const CLEAR_OF_FRIEND = 59;
const distance = ([x, y], [toX, toY]) => Math.hypot(x - toX, y - toY);
const tick = (invoke, ms, target) => invoke("tick", { game: "guard", ms, target });

/** Each walker that is still a threat. */
const standing = ({ walkers, stride, field }) =>
  Array.from({ length: walkers.length / stride }, (_, nth) => walkers.slice(nth * stride, (nth + 1) * stride))
    .filter(([, , state]) => field.states[state] !== "flying")
    .map(([x, y, , id]) => ({ at: [x, y], id }));

const fromMiddle = ({ field }, at) => distance(at, [field.width / 2, field.height / 2]);

/** Where those walkers are, the nearest to the dumpling first. */
export const nearestMice = (view) =>
  standing(view)
    .map(({ at }) => at)
    .sort((a, b) => fromMiddle(view, a) - fromMiddle(view, b));

/** A simpler target than `aim`'s: the nearest mouse, or a treat or a pick-up while none is near. */
export function chase(view) {
  const [nearest] = nearestMice(view);
  return nearest && fromMiddle(view, nearest) < 350
    ? nearest
    : ((view.treats.offered[0] ?? view.pickups[0])?.at ?? nearest);
}

/** Where to go to hurt the boss: into a charge's lane, round a shield, or straight at it. */
function bossGoal({ boss, hero }, at) {
  const { move, shield, open, dazed } = boss;
  if (move?.kind === "charge") return move.to.map((end, axis) => 0.7 * end + 0.3 * at[axis]);
  if (shield === null || dazed > 0) return open ? at : null;
  const bearing = Math.atan2(hero[1] - at[1], hero[0] - at[0]);
  const back = (shield * Math.PI) / 180 + Math.PI;
  const toGo = Math.atan2(Math.sin(back - bearing), Math.cos(back - bearing));
  if (Math.abs(toGo) < 1) return at;
  const next = bearing + Math.sign(toGo) * 0.8;
  return [at[0] + 240 * Math.cos(next), at[1] + 240 * Math.sin(next)];
}

/** The most urgent of the mice, the boss, the pick-ups and the treats, unless the chick is in the way. */
function aim(view) {
  const { hero, friend, pickups, treats, reach, boss } = view;
  const mice = standing(view).map(({ at, id }) => (id === boss?.id ? bossGoal(view, at) : at));
  const urgency = (at) => 2 * fromMiddle(view, at) + distance(at, hero);
  const goals = [...mice.filter(Boolean), ...[...pickups, ...treats.offered].map(({ at }) => at)];
  const isClear = (goal) =>
    !friend ||
    [0.2, 0.5, 1].every((share) => {
      const step = Math.min(1, 130 / distance(goal, hero)) * share;
      const next = hero.map((axis, nth) => axis + (goal[nth] - axis) * step);
      return distance(next, friend.at) > reach + CLEAR_OF_FRIEND;
    });
  const away = friend && hero.map((axis, nth) => 3 * axis - 2 * friend.at[nth]);
  const goal = goals.sort((a, b) => urgency(a) - urgency(b)).find(isClear);
  return goal ?? (isClear(hero.map((axis) => axis + 1)) ? undefined : away);
}

/** Guards the dumpling until the run ends or `enough` says so. `choose` gives each tick's target. */
export async function defend(invoke, enough = () => false, choose = aim) {
  let view = await tick(invoke, 0);
  while (view.status === "playing" && !enough(view)) view = await tick(invoke, 100, choose(view));
  return view;
}

/** Starts Feast at a wave, and takes a treat from each offer that comes first. */
export async function startWithTreats(invoke, level) {
  await invoke("start", { game: "guard", setup: { pack: "feast", level, fresh: true } });
  const choose = ({ treats }) => treats.offered[0]?.at;
  return defend(invoke, ({ treats }) => !treats.waiting, choose);
}

/** Plays Feast's wave 15 until its last few mice. Runs differ, and now and then one is lost. */
export async function nearVictory(invoke) {
  for (let view; view?.status !== "playing" || view.victory;) {
    await startWithTreats(invoke, 15);
    let drops = 0;
    view = await defend(
      invoke,
      ({ events }) => (drops += events.some(({ type }) => type === "dropped")) === 3,
    );
    if (view.life < 80) view = null;
  }
}

/** Where a spot of the field is on the screen. */
export async function pointOnScreen(app, [x, y]) {
  const box = await app.page.locator(".guard canvas").boundingBox();
  const [right, down] = box.width > box.height ? [y / 1600, 1 - x / 1000] : [x / 1000, y / 1600];
  return { x: box.x + right * box.width, y: box.y + down * box.height };
}

/**
 * Stops the page's own time, and gives an `invoke` whose ticks are sent in place of the page's next. So the page
 * sees every event, and the run is the same however busy the machine is. With no `target`, the finger's is used.
 */
export async function takeOverTicks(app) {
  await app.page.evaluate(() => {
    if (window.ticksToSend) return;
    window.ticksToSend = [];
    const { core } = window.__TAURI__;
    const { invoke } = core;
    core.invoke = async (command, args) => {
      if (command !== "tick") return invoke(command, args);
      const next = window.ticksToSend.shift();
      const view = await invoke(command, { ...args, ms: next?.ms ?? 0, target: next?.target ?? args.target });
      // By then the page has reacted to it.
      if (next) setTimeout(() => next.answer(view.events));
      return view;
    };
  });
  return async (command, args) => {
    const send = (args) => new Promise((answer) => window.ticksToSend.push({ ...args, answer }));
    const events = await app.page.evaluate(send, args);
    return { ...(await app.invoke(command, { game: "guard", ms: 0 })), events };
  };
}
