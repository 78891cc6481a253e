import { busyError } from './errors';

/** Lets callers through one at a time, in order of arrival. */
export class Turns {
  private taken = false;
  private readonly waiting = new Set<() => void>();

  /** Resolves to the function that ends the turn. Fails as busy once it has waited `patienceMs`. */
  async take(patienceMs: number): Promise<() => void> {
    if (this.taken) {
      await new Promise<void>((resolve, reject) => {
        const timer = setTimeout(() => {
          this.waiting.delete(admit);
          reject(busyError());
        }, patienceMs);
        const admit = (): void => {
          clearTimeout(timer);
          resolve();
        };
        this.waiting.add(admit);
      });
    }
    this.taken = true;
    return () => this.admitNext();
  }

  async run<Result>(patienceMs: number, work: () => Promise<Result>): Promise<Result> {
    const endTurn = await this.take(patienceMs);
    try {
      return await work();
    } finally {
      endTurn();
    }
  }

  private admitNext(): void {
    const [next] = this.waiting;
    if (!next) {
      this.taken = false;
      return;
    }
    this.waiting.delete(next);
    next();
  }
}
