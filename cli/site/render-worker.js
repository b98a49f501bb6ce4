// The thread that `render-pool.ts` starts. It is plain JavaScript, so it runs as it is from source and from a package.
import { parentPort, workerData } from 'node:worker_threads';

/** @type {import('../../schemas/page.ts').Renderer} */
const { prerender, firstPaintScript } = await import(workerData);

/**
 * @param {import('./render-pool.ts').RenderJob} job
 * @returns {Promise<import('./render-pool.ts').RenderReply>}
 */
async function render({ id, boots }) {
  try {
    return { id, rendered: { firstPaintScript, pages: await Promise.all(boots.map(prerender)) } };
  } catch (error) {
    return { id, error };
  }
}

// oxlint-disable-next-line unicorn/require-post-message-target-origin -- A thread's port has no origin.
parentPort?.on('message', (job) => void render(job).then((reply) => parentPort?.postMessage(reply)));
