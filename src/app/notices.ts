import { signal } from '@preact/signals';
import type { Notice } from '../ui/desk';

/** Messages that stay up until they are dismissed, or their cause has gone. */
export class Notices {
  readonly list = signal<readonly Notice[]>([]);

  private readonly told = new Set<Notice['kind']>();

  /** It takes the place of one that says the same. */
  post(notice: Notice): void {
    this.list.value = [...this.unlike(notice), notice];
  }

  /** Removes one that says the same, and leaves others of its kind. */
  takeBack(notice: Notice): void {
    this.list.value = this.unlike(notice);
  }

  /** For trouble that would otherwise be reported at every turn. Once it is dismissed, it stays away. */
  postOnce(notice: Notice): void {
    if (!this.told.has(notice.kind)) this.post(notice);
    this.told.add(notice.kind);
  }

  dismiss(notice: Notice): void {
    this.list.value = this.list.peek().filter((other) => other !== notice);
  }

  withdraw(kind: Notice['kind']): void {
    this.list.value = this.list.peek().filter((notice) => notice.kind !== kind);
  }

  private unlike(notice: Notice): Notice[] {
    return this.list.peek().filter((other) => JSON.stringify(other) !== JSON.stringify(notice));
  }
}
