/** Whether this browser has what the page and Pyodide need. */

export function isBrowserRecentEnough(): boolean {
  const needed = ["WebAssembly", "Worker", "DecompressionStream", "BroadcastChannel"];
  return needed.every((name) => name in window) && CSS.supports("selector(:has(*))");
}
