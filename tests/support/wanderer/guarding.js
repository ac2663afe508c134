// Plays Guard through the commands, since the page would have to draw every frame of it.

/** Gives the last call, with its answer. The page catches up with its next tick. */
export async function guardUnseen(phone, ticks, chasing) {
  const args = { game: "guard", ms: 100 };
  let view;
  for (let tick = 0; tick < ticks; tick++) {
    view = await phone.invoke("tick", args);
    if (view.status !== "playing") break;
    if (chasing) args.target = nearestMouse(view);
  }
  return { command: "tick", args, value: view };
}

function nearestMouse({ walkers, stride, field }) {
  const mice = [];
  for (let at = 0; at < walkers.length; at += stride)
    if (field.states[walkers[at + 2]] !== "flying") mice.push(walkers.slice(at, at + 2));
  const distance = ([x, y]) => Math.hypot(x - field.width / 2, y - field.height / 2);
  return mice.sort((a, b) => distance(a) - distance(b))[0];
}
