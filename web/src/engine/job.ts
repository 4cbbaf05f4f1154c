// All search runs in workers. Ending a worker cancels its search, wherever that has got to.

import { type Remote, wrap } from "comlink";

import { compiled } from "./ferz";
import type { Api } from "./worker";
// Its script is a part of the page's own, so starting one takes no network.
import EngineWorker from "./worker?worker&inline";

/** The library, in a worker. */
export type Engine = Remote<Api>;

interface Started {
  worker: Worker;
  engine: Engine;
  ready: Promise<void>;
}

/** One worker is kept waiting, so that a quick answer comes before the page can flicker. */
let spare: Started | undefined;

function startWorker(): Started {
  const worker = new EngineWorker();
  const engine = wrap<Api>(worker);
  const ready = new Promise<void>((resolve, reject) => {
    worker.onerror = () => reject(new Error("a worker could not start"));
    engine.start(compiled).then(resolve, reject);
  });
  // A spare worker's failure is told to the job that takes it.
  ready.catch(() => undefined);
  return { worker, engine, ready };
}

/** For `catch`: the library's refusal of a size becomes `null`, and any other error goes on. */
export function nullPastLimit(error: unknown): null {
  if (error instanceof Error && error.name === "RangeError") return null;
  throw error;
}

/** The workers and timers of one piece of work. A promise that `stop` cuts off never settles. */
export class Job<Findings = unknown> {
  readonly #cleanups = new Set<() => void>();

  /** `report` hears what the work finds, as it finds it. */
  constructor(readonly report: (findings: Partial<Findings>) => void = () => undefined) {}

  async engine(): Promise<Engine> {
    const { worker, engine, ready } = spare ?? startWorker();
    spare = startWorker();
    this.#cleanups.add(() => worker.terminate());
    await ready;
    return engine;
  }

  sleep(seconds: number): Promise<void> {
    return new Promise((resolve) => {
      const cleanup = (): void => clearTimeout(timer);
      const timer = setTimeout(() => {
        this.#cleanups.delete(cleanup);
        resolve();
      }, seconds * 1000);
      this.#cleanups.add(cleanup);
    });
  }

  /** An answer that is past a limit of the library, or late, is `null`. A late one stops the job. */
  async within<T>(seconds: number, answer: Promise<T>): Promise<T | null> {
    const late = this.sleep(seconds);
    const first = await Promise.race([answer.catch(nullPastLimit).then((it) => ({ it })), late]);
    if (!first) this.stop();
    return first ? first.it : null;
  }

  stop(): void {
    for (const cleanup of this.#cleanups) cleanup();
    this.#cleanups.clear();
  }
}
