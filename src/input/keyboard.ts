import { type Trigger, WAYS, type Way } from '../content/keys';
import type { Command } from '../sim/command';
import { bearing } from './bearing';
import type { Binding } from './bindings';

/** Turns presses and releases into commands. The later of two keys wins, and every press counts for a tick at least. */
export class Keyboard {
  private readonly held = new Set<string>();
  /** In the order of pressing: the keys that are held, or were at some time since the last tick. */
  private readonly live = new Set<string>();
  /** Pressed since the last tick. */
  private readonly fresh = new Set<string>();

  press(code: string): void {
    if (this.held.has(code)) return;
    this.held.add(code);
    this.live.delete(code);
    this.live.add(code);
    this.fresh.add(code);
  }

  release(code: string): void {
    this.held.delete(code);
    if (!this.fresh.has(code)) this.live.delete(code);
  }

  releaseAll(): void {
    for (const keys of [this.held, this.live, this.fresh]) keys.clear();
  }

  /** One tick's command for each seat. */
  read(bindings: readonly Binding[], yaw: number): Command[] {
    const commands = bindings.map((binding) => this.command(binding, yaw));
    for (const code of this.fresh) if (!this.held.has(code)) this.live.delete(code);
    this.fresh.clear();
    return commands;
  }

  private command(binding: Binding, yaw: number): Command {
    let latest: Way | undefined;
    for (const code of this.live) latest = WAYS.find((way) => binding[way].includes(code)) ?? latest;
    const pulled = (trigger: Trigger): boolean => binding[trigger].some((code) => this.live.has(code));
    return {
      direction: latest ? bearing(latest, yaw) : null,
      fire: pulled('fire'),
      ...(pulled('weapon') && { weapon: true }),
    };
  }
}
