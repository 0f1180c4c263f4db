/** Runs the work for each key one item at a time, in order of arrival. */
export class KeyedQueue {
  private readonly tails = new Map<string, Promise<void>>();

  run<T>(key: string, work: () => Promise<T>): Promise<T> {
    const result = this.tails.get(key)?.then(work) ?? work();
    const leave = (): void => {
      if (this.tails.get(key) === tail) this.tails.delete(key);
    };
    const tail = result.then(leave, leave);
    this.tails.set(key, tail);
    return result;
  }
}
