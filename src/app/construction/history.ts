import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { UNDO_STEPS } from '../../content/construction';

interface Timeline<State> {
  states: readonly State[];
  now: number;
}

/** States that can be stepped back and forth through. */
export class History<State> {
  readonly present: ReadonlySignal<State>;
  readonly canUndo = computed(() => this.line.value.now > 0);
  readonly canRedo = computed(() => this.line.value.now < this.line.value.states.length - 1);
  private readonly line: Signal<Timeline<State>>;

  constructor(first: State) {
    this.line = signal({ states: [first], now: 0 });
    this.present = computed(() => this.line.value.states[this.line.value.now] as State);
  }

  /** Opens a step that can be rewritten any number of times. Null takes it back, and restores what could be redone. */
  begin(): (state: State | null) => void {
    const before = this.line.peek();
    return (state) => {
      const states = state && [...before.states.slice(0, before.now + 1).slice(-UNDO_STEPS), state];
      this.line.value = states ? { states, now: states.length - 1 } : before;
    };
  }

  add(state: State): void {
    this.begin()(state);
  }

  /** Rewrites every state, without a step. */
  amend(change: (state: State) => State): void {
    const { states, now } = this.line.peek();
    this.line.value = { states: states.map(change), now };
  }

  undo(): void {
    if (this.canUndo.peek()) this.line.value = { ...this.line.peek(), now: this.line.peek().now - 1 };
  }

  redo(): void {
    if (this.canRedo.peek()) this.line.value = { ...this.line.peek(), now: this.line.peek().now + 1 };
  }
}
