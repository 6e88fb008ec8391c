import { compiled } from './instance';
import type { JobMessage, JobReply, Jobs } from './jobs';

/** The bundled text of worker.ts; bundle.js defines it. */
declare const WORKER_SOURCE: string;

let workerUrl: string | undefined;
const idleWorkers: Worker[] = [];

function newWorker(): Worker {
  workerUrl ??= URL.createObjectURL(new Blob([WORKER_SOURCE], { type: 'text/javascript' }));
  return new Worker(workerUrl);
}

/**
 * Runs jobs off the main thread. A page opened from a file has no shared memory through which to
 * interrupt a worker, so aborting a job ends its worker, and the next job gets a new one.
 */
export function runJob<Name extends keyof Jobs>(
  signal: AbortSignal,
  name: Name,
  ...values: Parameters<Jobs[Name]>
): Promise<Awaited<ReturnType<Jobs[Name]>>> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const worker = idleWorkers.pop() ?? newWorker();
    const fail = (reason: string): void => {
      worker.terminate();
      reject(new Error(reason));
    };
    const abort = (): void => fail('aborted');

    signal.addEventListener('abort', abort);
    worker.onerror = (event) => fail(event.message);
    worker.onmessage = ({ data }: MessageEvent<JobReply>) => {
      signal.removeEventListener('abort', abort);
      if ('error' in data) {
        fail(data.error);
      } else {
        idleWorkers.push(worker);
        resolve(data.result as Awaited<ReturnType<Jobs[Name]>>);
      }
    };
    worker.postMessage({ module: compiled, name, values } satisfies JobMessage);
  });
}
