// Bytes come from Rust as base64.

/** @param {string} base64 */
export function bytesOf(base64) {
  const chars = atob(base64);
  const bytes = new Uint8Array(chars.length);
  for (let at = 0; at < chars.length; at++) bytes[at] = chars.charCodeAt(at);
  return bytes;
}
