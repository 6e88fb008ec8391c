import { createJobs, type JobMessage, type JobReply, type Jobs } from './jobs';
import { Wasm } from './wasm';

let jobs: Jobs | undefined;

async function run({ module, name, values }: JobMessage): Promise<JobReply> {
  try {
    jobs ??= createJobs(await Wasm.instantiate(module));
    return { result: await (jobs[name] as (...values: unknown[]) => unknown)(...values) };
  } catch (error) {
    return { error: String(error) };
  }
}

onmessage = async (event: MessageEvent<JobMessage>) => {
  postMessage(await run(event.data));
};
