import { signal } from '@preact/signals';
import type { Notice } from '../ui/desk';

/** Messages that stay up until they are dismissed, or their cause has gone. */
export class Notices {
  readonly list = signal<readonly Notice[]>([]);

  post(notice: Notice): void {
    this.list.value = [...this.list.peek(), notice];
  }

  withdraw(kind: Notice['kind']): void {
    this.list.value = this.list.peek().filter((notice) => notice.kind !== kind);
  }
}
