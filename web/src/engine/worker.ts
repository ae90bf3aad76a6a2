/** The worker, in which Python answers the page's requests. */

import { expose } from "comlink";
import type { Reply } from "../generated/bridge";
import { type Answer, type Request, STORE_CHANNEL, type WorkerApi } from "./messages";
import { DownloadError, type Runtime, startRuntime } from "./runtime";
import { type Change, Storage } from "./storage";

/** `Engine` in `bridge/engine.py`. */
interface PythonEngine {
  load(texts: string): void;
  handle(request: string): string;
}
type Handled = { changes: Change[] } & ({ reply: Reply } | { missing: string; retry: Request });

interface Started {
  runtime: Runtime;
  engine: PythonEngine;
  storage: Storage;
}

let ownTab = 0;
let systemLanguage = "en";
let onProgress: (share: number) => void = () => undefined;
let started: Started | undefined;
let lastAnswer: Promise<unknown> = Promise.resolve();
const otherTabs = new BroadcastChannel(STORE_CHANNEL);

async function start(): Promise<Started> {
  const storage = new Storage(
    (texts) => engine.load(JSON.stringify(texts)),
    () => otherTabs.postMessage(ownTab),
  );
  const [runtime] = await Promise.all([startRuntime(onProgress), storage.prepare()]);
  // At its usual pace, the collector keeps searching the modules that are being imported.
  runtime.python.runPython("__import__('gc').set_threshold(100_000)");
  const bridge = runtime.python.pyimport("fossoyeur.web.bridge.engine") as {
    Engine(language: string): PythonEngine;
  };
  const engine = bridge.Engine(systemLanguage);
  return { runtime, engine, storage };
}

async function carryOut(request: Request): Promise<Answer> {
  const { runtime, engine, storage } = (started ??= await start());
  const handled = await storage.transact(
    () => JSON.parse(engine.handle(JSON.stringify(request))) as Handled,
  );
  if ("reply" in handled) return { reply: handled.reply, storageTrouble: storage.trouble };
  if (!(await runtime.loadFor(handled.missing, onProgress))) {
    throw new Error(`no part of the site holds ${handled.missing}`);
  }
  return carryOut(handled.retry);
}

function failed(error: unknown): Answer {
  const detail = String(error);
  if (error instanceof DownloadError) return { failure: "download", detail };
  return { failure: error instanceof WebAssembly.CompileError ? "too_old" : "crash", detail };
}

const api: WorkerApi = {
  begin(tab, language, progressListener) {
    ownTab = tab;
    systemLanguage = language;
    onProgress = progressListener;
  },
  ask(request) {
    const answer = lastAnswer.then(() => carryOut(request)).catch(failed);
    lastAnswer = answer;
    return answer;
  },
};
expose(api);
