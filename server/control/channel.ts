// How `livery catalog` and `livery db` reach an embedded database that another process has open: one JSON
// message each way on the data folder's socket. Only the folder's owner can connect, and only Livery speaks
// there, so a message is trusted to have the shape that its type says.
import { once } from 'node:events';
import { type Server, type Socket, connect, createServer } from 'node:net';
import { migrations } from '../db/migrations/list.ts';
import { type Problem, ServerError, codeOf, messageOf, refusal } from '../problem.ts';
import { type OpenDatabase, type Task, type TaskName, type TaskResult, performTask } from './tasks.ts';

interface Request {
  /** The number of migrations that the sender knows, which stands for its release. */
  release: number;
  task: Task;
}

type Reply<Result> = { result: Result } | { problems: readonly Problem[] } | { later: true };

const pulseMs = 100;

async function readAll(socket: Socket): Promise<string> {
  let text = '';
  socket.setEncoding('utf8').on('data', (chunk: string) => (text += chunk));
  await once(socket, 'end');
  return text;
}

export class ControlChannel {
  readonly server: Server = createServer({ allowHalfOpen: true }, (socket) => this.#accept(socket));
  readonly #running = new Set<Promise<void>>();
  readonly #onError: (error: unknown) => void;
  #database: OpenDatabase | undefined;

  constructor(onError: (error: unknown) => void) {
    this.#onError = onError;
  }

  /** Until now, and after `drain`, a sender is told to try again. */
  open(database: OpenDatabase): void {
    // The migrations were this process's work, not that of whoever asks later.
    this.#database = { ...database, migrated: [] };
  }

  async drain(): Promise<void> {
    this.#database = undefined;
    await Promise.all(this.#running);
  }

  #accept(socket: Socket): void {
    // A sender that has gone away needs no answer, and a task that it started is whole or undone either way.
    socket.on('error', () => socket.destroy());
    socket.unref();
    void readAll(socket).then(
      (text) => {
        // A process that only asks whether the folder is taken sends nothing.
        if (!text) return socket.end();
        const work: Promise<void> = this.#serve(socket, text).finally(() => this.#running.delete(work));
        return this.#running.add(work);
      },
      () => socket.destroy(),
    );
  }

  async #serve(socket: Socket, text: string): Promise<void> {
    const abandoned = new AbortController();
    socket.once('close', () => abandoned.abort());
    // The sender has closed its half already, so only a write shows that it is gone. JSON may start with spaces.
    const pulse = setInterval(() => socket.write(' '), pulseMs);
    const reply = await this.#answer(text, abandoned.signal);
    clearInterval(pulse);
    socket.end(JSON.stringify(reply));
  }

  async #answer(text: string, signal: AbortSignal): Promise<Reply<unknown>> {
    if (!this.#database) return { later: true };
    try {
      const { release, task }: Request = JSON.parse(text);
      if (release === migrations.length) return { result: await performTask(this.#database, task, signal) };
      const message = 'The server that has this data folder open is of another release of Livery.';
      throw refusal('release-mismatch', message, 'Stop it, and run the command again.');
    } catch (error) {
      if (error instanceof ServerError) return { problems: error.problems };
      if (error !== signal.reason) this.#onError(error);
      const message = `The running server could not do it: ${messageOf(error)}.`;
      return {
        problems: refusal('task-failed', message, 'Nothing was changed. See the server’s log.').problems,
      };
    }
  }
}

/** Has the folder's holder perform a task. Undefined when it is starting, closing or gone: try again. */
export async function sendTask<Name extends TaskName>(
  socketPath: string,
  task: Task<Name>,
  signal: AbortSignal | undefined,
): Promise<{ result: TaskResult<Name> } | undefined> {
  const socket = connect({ path: socketPath, signal });
  try {
    socket.end(JSON.stringify({ release: migrations.length, task } satisfies Request));
    const text = await readAll(socket);
    // Every task can be repeated safely, so one whose holder died midway is simply asked for again.
    if (!text.trim()) return undefined;
    const reply: Reply<TaskResult<Name>> = JSON.parse(text);
    if ('problems' in reply) throw new ServerError(reply.problems);
    return 'result' in reply ? reply : undefined;
  } catch (error) {
    if (['ENOENT', 'ECONNREFUSED', 'ECONNRESET', 'EPIPE'].includes(codeOf(error) ?? '')) return undefined;
    throw error;
  } finally {
    socket.destroy();
  }
}
