import { type Trigger, WAYS, type Way } from '../content/keys';
import type { Command } from '../sim/command';
import { bearing, quartersOf } from './bearing';
import type { Binding } from './bindings';

/** Turns presses and releases into commands. The later of two keys wins, and every press counts for a tick at least. */
export class Keyboard {
  private readonly held = new Set<string>();
  /** In the order of pressing: the keys that are held, or were at some time since the last tick. */
  private readonly live = new Set<string>();
  /** Pressed since the last tick. */
  private readonly fresh = new Set<string>();
  /** The last reading, while it holds: most ticks bring no change. */
  private last: { bindings: readonly Binding[]; quarters: number; commands: Command[] } | null = null;

  press(code: string): void {
    if (this.held.has(code)) return;
    this.held.add(code);
    this.live.delete(code);
    this.live.add(code);
    this.fresh.add(code);
    this.last = null;
  }

  release(code: string): void {
    this.held.delete(code);
    if (!this.fresh.has(code)) this.live.delete(code);
    this.last = null;
  }

  releaseAll(): void {
    for (const keys of [this.held, this.live, this.fresh]) keys.clear();
    this.last = null;
  }

  /** One tick's command for each seat. */
  read(bindings: readonly Binding[], yaw: number): readonly Command[] {
    const { last } = this;
    return last?.bindings === bindings && last.quarters === quartersOf(yaw)
      ? last.commands
      : this.readAfresh(bindings, yaw);
  }

  private readAfresh(bindings: readonly Binding[], yaw: number): Command[] {
    const commands = bindings.map((binding) => this.command(binding, yaw));
    this.last = this.fresh.size === 0 ? { bindings, quarters: quartersOf(yaw), commands } : null;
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
