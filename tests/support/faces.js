// Faces for Link, made by the page and kept by Rust.

/** Runs in the page: keeps a face of one plain colour for each `[red, green, blue]`, and gives their ids. */
export async function addFaces(colours) {
  const ctx = Object.assign(document.createElement("canvas"), { width: 64, height: 64 }).getContext("2d");
  const ids = [];
  for (const colour of colours) {
    ctx.fillStyle = `rgb(${colour})`;
    ctx.fillRect(0, 0, 64, 64);
    const jpeg = ctx.canvas.toDataURL("image/jpeg").split(",")[1];
    ids.push(await window.__TAURI__.core.invoke("add_face", { jpeg }));
  }
  return ids;
}
