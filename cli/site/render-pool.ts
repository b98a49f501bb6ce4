// Prerendering is half of a build's work, so it has threads of its own, beside the one that writes the files.
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import type { Boot, Prerendered } from '../../schemas/page.ts';
import { packageRoot } from '../package-root.ts';

export interface Rendered {
  firstPaintScript: string;
  /** In the order of the boots. */
  pages: Prerendered[];
}

export interface RenderJob {
  id: number;
  boots: readonly Boot[];
}

export type RenderReply = { id: number } & ({ rendered: Rendered } | { error: unknown });

/** The compiled server-render bundle. */
export interface RenderBundle {
  file: string;
  digest: string;
}

/** The main thread cannot feed more than two, and each holds its own copy of the runtime. */
const mostThreads = availableParallelism() > 2 ? 2 : 1;
/** Long enough to stay warm between the edits of a `livery dev`; then a server gets its memory back. */
const idleMs = 30_000;

const threads = new Set<RenderThread>();

class RenderThread {
  readonly digest: string;
  readonly jobs = new Map<number, (reply: RenderReply) => void>();
  readonly #worker: Worker;
  readonly #idle = setTimeout(() => this.#stopIfIdle(), idleMs).unref();
  #nextId = 0;

  constructor({ file, digest }: RenderBundle) {
    this.digest = digest;
    this.#worker = new Worker(join(packageRoot, 'cli/site/render-worker.js'), {
      workerData: pathToFileURL(file).href,
      execArgv: [],
    });
    this.#worker.on('message', (reply: RenderReply) => this.#settle(reply));
    this.#worker.on('error', (error) => {
      threads.delete(this);
      for (const id of this.jobs.keys()) this.#settle({ id, error });
    });
    this.#worker.unref();
  }

  async render(boots: readonly Boot[]): Promise<Rendered> {
    const job: RenderJob = { id: this.#nextId++, boots };
    // oxlint-disable-next-line unicorn/require-post-message-target-origin -- A thread has no origin.
    this.#worker.postMessage(job);
    this.#worker.ref();
    const reply = await new Promise<RenderReply>((resolve) => this.jobs.set(job.id, resolve));
    if ('error' in reply) throw reply.error;
    return reply.rendered;
  }

  #settle(reply: RenderReply): void {
    this.jobs.get(reply.id)?.(reply);
    this.jobs.delete(reply.id);
    if (this.jobs.size === 0) this.#worker.unref();
    this.#idle.refresh();
  }

  #stopIfIdle(): void {
    if (this.jobs.size > 0) return;
    threads.delete(this);
    void this.#worker.terminate();
  }
}

/** A thread serves one compile only, so a process that outlives a recompile never renders with the old one. */
function threadFor(bundle: RenderBundle): RenderThread {
  const fitting = [...threads].filter(({ digest }) => digest === bundle.digest);
  const [leastBusy] = fitting.sort((first, second) => first.jobs.size - second.jobs.size);
  if (leastBusy && (leastBusy.jobs.size < 2 || fitting.length >= mostThreads)) return leastBusy;
  const thread = new RenderThread(bundle);
  threads.add(thread);
  return thread;
}

/** Starts loading the runtime, so that it is ready when the first pages are. */
export function prepareRendering(bundle: RenderBundle): void {
  threadFor(bundle);
}

export function prerenderAll(bundle: RenderBundle, boots: readonly Boot[]): Promise<Rendered> {
  return threadFor(bundle).render(boots);
}
