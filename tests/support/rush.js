// Plays Link's Rush, which has no hints to follow.

/** The first pair of a view that a line of at most two turns joins. */
export function pairIn({ cols, rows, cells }) {
  const place = (cell) => [cell % cols, Math.floor(cell / cols)];
  const between = (from, to) =>
    Array.from({ length: Math.abs(to - from) + 1 }, (_, at) => Math.min(from, to) + at);
  function joins(a, b) {
    const [[ax, ay], [bx, by]] = [a, b].map(place);
    const isClear = (x, y) => x < 0 || x >= cols || [a, b].includes(y * cols + x) || !cells[y * cols + x];
    const across = (y, from, to) => between(from, to).every((x) => isClear(x, y));
    const down = (x, from, to) => between(from, to).every((y) => isClear(x, y));
    return (
      between(-1, cols).some((x) => across(ay, ax, x) && down(x, ay, by) && across(by, x, bx)) ||
      between(-1, rows).some((y) => down(ax, ay, y) && across(y, ax, bx) && down(bx, y, by))
    );
  }
  const tiles = cells.flatMap((kind, cell) => (kind ? [cell] : []));
  const pairs = tiles.flatMap((a) => tiles.filter((b) => a < b && cells[a] === cells[b]).map((b) => [a, b]));
  return pairs.find(([a, b]) => joins(a, b));
}

/** Starts a run and makes `links` links, with no time between them. */
export async function playRush(invoke, links, setup) {
  let view = await invoke("start", { game: "link", setup: { rush: {}, fresh: true, ...setup } });
  for (let link = 0; link < links; link++)
    for (const cell of pairIn(view)) view = await invoke("tap", { game: "link", cell });
  return view;
}

export const runOut = (invoke) => invoke("tick", { game: "link", ms: 3_600_000 });
