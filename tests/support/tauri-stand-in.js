// Gives a plain browser what Tauri gives its webview. It runs before the page's own scripts.
// A touch test runs it earlier still, so that it can add to it, and so a second run changes nothing.

/**
 * Takes a call as JSON, and answers as JSON. The touch tests bring their own.
 * @type {(call: string) => Promise<string>}
 */
window.callBridge ??= async (call) => {
  const response = await fetch("/invoke", { method: "POST", body: call });
  if (!response.ok) throw new Error(await response.text());
  return response.text();
};

window.__TAURI__ ??= {
  core: {
    /** @type {(command: string, args?: object) => Promise<unknown>} */
    async invoke(command, args) {
      const answer = JSON.parse(await window.callBridge(JSON.stringify({ command, args: args ?? {} })));
      if ("error" in answer) throw answer.error;
      return answer.value;
    },
  },
  clipboardManager: {
    /** @type {(text: string) => Promise<void>} */
    writeText: (text) => navigator.clipboard.writeText(text),
  },
};
