// JPEGs of any stated size and length, for tests in which nothing decodes them.

/** A grey JPEG of one block, which states this size. Its scan is padded to `scanBytes`. */
export function stubJpeg(width = 8, height = width, scanBytes = 1) {
  const size = [height, width].map((side) => side.toString(16).padStart(4, "0")).join("");
  const table = (kind) => `ffc40014${kind}01${"00".repeat(16)}`;
  const tables = `ffdb004300${"01".repeat(64)}${table("00")}${table("10")}`;
  const head = Buffer.from(`ffd8${tables}ffc0000b08${size}01011100ffda0008010100003f00`, "hex");
  return Buffer.concat([head, Buffer.alloc(scanBytes), Buffer.from("ffd9", "hex")]);
}

/** The arguments of `add_photo`. */
export const upload = (jpeg) => ({
  jpeg: jpeg.toString("base64"),
  thumb: stubJpeg().toString("base64"),
});
