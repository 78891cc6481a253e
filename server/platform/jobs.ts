import type { Services } from './services';

/** Work that every server repeats. It must be safe for two servers to run it at once. */
export interface Job {
  name: string;
  everyMs: number;
  run(services: Services): Promise<unknown>;
}

/** Runs each job now and then at its pace. Returns the function that stops them and waits for those under way. */
export function startJobs(services: Services, jobs: readonly Job[]): () => Promise<void> {
  const timers = new Map<Job, NodeJS.Timeout>();
  const running = new Map<Job, Promise<void>>();
  let stopped = false;
  const run = async (job: Job): Promise<void> => {
    try {
      await job.run(services);
    } catch (err) {
      services.log.error({ err, job: job.name }, 'A job failed and will run again');
    }
    if (!stopped)
      timers.set(
        job,
        setTimeout(() => running.set(job, run(job)), job.everyMs),
      );
  };
  for (const job of jobs) running.set(job, run(job));
  return async () => {
    stopped = true;
    timers.forEach((timer) => clearTimeout(timer));
    await Promise.all(running.values());
  };
}
