/** Runs a few jobs at once, and starts them in the order given. A job frees its place however it ends. */
export class Queue {
  private readonly waiting: (() => void)[] = [];
  private free: number;

  constructor(atOnce: number) {
    this.free = atOnce;
  }

  async run<T>(job: () => Promise<T>): Promise<T> {
    if (this.free > 0) this.free--;
    else await new Promise<void>((start) => this.waiting.push(start));
    try {
      return await job();
    } finally {
      // The place passes straight to the next in line, so a newcomer can't take it first.
      const next = this.waiting.shift();
      if (next) next();
      else this.free++;
    }
  }
}
