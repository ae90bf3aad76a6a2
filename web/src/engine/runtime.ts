/** Python for the worker: fetches the parts that web/site/parts.py made, and installs them. */
import { loadPyodide, type PyodideAPI, type PyodideConfig } from "pyodide";
import { cacheName } from "../offline/protocol";

export interface Runtime {
  python: PyodideAPI;
  /** Install the part that holds a module. False if no part that is still to come holds it. */
  loadFor(missing: string, onProgress: (share: number) => void): Promise<boolean>;
}

/** A part did not arrive, or arrived damaged. Asking again may work. */
export class DownloadError extends Error {
  override name = "DownloadError";
}

interface Part {
  file: string;
  size: number;
  modules: string[];
}
interface FileSystem {
  mkdirTree(path: string): void;
  writeFile(path: string, content: Bytes, options: { canOwn: boolean }): void;
}
type Bytes = Uint8Array<ArrayBuffer>;
type Loader = { default: PyodideConfig["createPyodideModule"] };

const PARTS = JSON.parse(import.meta.env.VITE_PARTS as string) as Record<
  "loader" | "interpreter" | "library" | "game",
  Part
>;
const PACKAGES = "/packages";
const NEWLINE = 10;

export async function startRuntime(onProgress: (share: number) => void): Promise<Runtime> {
  const count = counter([PARTS.loader, PARTS.interpreter, PARTS.library, PARTS.game], onProgress);
  const [loader, interpreter, library, game] = await Promise.all([
    download(PARTS.loader, count).then(importLoader),
    download(PARTS.interpreter, count).then((bytes) => WebAssembly.compile(bytes)),
    download(PARTS.library, count),
    download(PARTS.game, count),
  ]);
  const python = await boot(loader, interpreter, library);
  install(python, game);

  const toCome = new Set(Object.values(PARTS));
  return {
    python,
    async loadFor(missing, onProgress) {
      const holds = (name: string) => `${missing}.`.startsWith(`${name}.`);
      const part = [...toCome].find((part) => part.modules.some(holds));
      if (!part) return false;
      const archive = await download(part, counter([part], onProgress));
      if (toCome.delete(part)) install(python, archive);
      return true;
    },
  };
}

/** A function to be told of bytes as they arrive, which reports each tenth. */
function counter(parts: Part[], onProgress: (share: number) => void): (bytes: number) => void {
  const total = parts.reduce((sum, part) => sum + part.size, 0);
  let arrived = 0;
  let reported = 0;
  return (bytes) => {
    arrived += bytes;
    const percent = Math.min(100, 10 * Math.floor((10 * arrived) / total));
    if (percent > reported) onProgress(percent / 100);
    reported = percent;
  };
}

async function importLoader(script: Bytes): Promise<Loader> {
  const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  try {
    return (await import(/* @vite-ignore */ url)) as Loader;
  } finally {
    URL.revokeObjectURL(url);
  }
}

/** A part is stored for offline use once it has proved whole, and thrown out if it is not. */
async function download(part: Part, count: (bytes: number) => void): Promise<Bytes> {
  const url = new URL(part.file, self.location.href);
  const chunks: Bytes[] = [];
  const collecting = new TransformStream<Bytes, BufferSource>({
    transform(chunk, next) {
      chunks.push(chunk);
      count(chunk.length);
      next.enqueue(chunk);
    },
  });
  let response: Response | undefined;
  try {
    response = await fetch(url);
    if (!response.ok || !response.body) throw new Error(`status ${response.status}`);
    // Gzip's own checksum finds a part that is cut short or altered.
    const whole = response.body
      .pipeThrough(collecting)
      .pipeThrough(new DecompressionStream("gzip"));
    const content = new Uint8Array(await new Response(whole).arrayBuffer());
    void withCache(async (cache) => {
      if (!(await cache.match(url))) await cache.put(url, new Response(new Blob(chunks)));
    });
    return content;
  } catch (cause) {
    await withCache((cache) => cache.delete(url));
    // Otherwise the browser's own cache would hand over the same bad copy next time.
    if (response) fetch(url, { cache: "reload" }).catch(() => {});
    throw new DownloadError(part.file, { cause });
  }
}

async function withCache(use: (cache: Cache) => Promise<unknown>): Promise<void> {
  try {
    await use(await caches.open(cacheName(new URL("..", self.location.href))));
  } catch {
    // Where the cache is refused or full, the game still plays, though not offline.
  }
}

/**
 * Pyodide insists on fetching its interpreter and library itself, and waits for ever if the
 * interpreter fails to start. So the two functions that it uses are stood in for meanwhile.
 */
async function boot(
  loader: Loader,
  module: WebAssembly.Module,
  library: Bytes,
): Promise<PyodideAPI> {
  const [realFetch, realInstantiate] = [self.fetch, WebAssembly.instantiateStreaming];
  self.fetch = () => Promise.resolve(new Response(library));
  const failure = new Promise<never>((_, reject) => {
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const starting = WebAssembly.instantiate(module, imports);
      starting.catch(reject);
      return { module, instance: await starting };
    };
  });
  try {
    const python = loadPyodide({
      indexURL: new URL(".", self.location.href).href,
      createPyodideModule: loader.default,
      lockFileContents: import.meta.env.VITE_PYODIDE_LOCK as string,
      env: { PYTHONPATH: PACKAGES, FOSSOYEUR_HOME: "/tmp" },
    });
    return await Promise.race([python, failure]);
  } finally {
    [self.fetch, WebAssembly.instantiateStreaming] = [realFetch, realInstantiate];
  }
}

function install(python: PyodideAPI, archive: Bytes): void {
  const files = python.FS as FileSystem;
  let start = archive.indexOf(NEWLINE) + 1;
  const index = new TextDecoder().decode(archive.subarray(0, start));
  let lastFolder = "";
  for (const [name, size] of JSON.parse(index) as [string, number][]) {
    const path = `${PACKAGES}/${name}`;
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (folder !== lastFolder) files.mkdirTree((lastFolder = folder));
    files.writeFile(path, archive.subarray(start, start + size), { canOwn: true });
    start += size;
  }
  // Python remembers what each folder held when it last looked.
  python.runPython("__import__('sys').path_importer_cache.clear()");
}
