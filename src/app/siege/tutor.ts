import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { humansOf } from '../../sim/seats';
import type { Order } from '../../sim/siege/orders';
import type { Plot } from '../../sim/siege/plots';
import type { Siege } from '../../sim/siege/state';
import type { Seat } from '../../sim/state';
import { LESSONS, type Lesson, type TutorDesk } from '../../ui/siege/desk';
import type { Preferences } from '../preferences';
import { routesOf, spotFor } from './spots';

const TAUGHT_BY: Partial<Record<Order['type'], Lesson>> = {
  build: 'build',
  call: 'call',
  level: 'level',
  pick: 'card',
};

/** A player can do without these. Each gives way at a wave, or it would keep the later prompts from ever showing. */
const LAPSES: Partial<Record<Lesson, number>> = { bend: 2, drive: 3, call: 4, weapon: 5 };

/** What each player must do for themselves, to end a lesson. */
type Deed = 'drove' | 'fired' | 'weaponFired';
const DEEDS: Partial<Record<Lesson, readonly Deed[]>> = { drive: ['drove', 'fired'], weapon: ['weaponFired'] };

/** The first run's prompts. Each leaves when its deed is done, and one that was done early never shows. */
export class Tutor implements TutorDesk {
  readonly lesson: ReadonlySignal<Lesson | null>;
  /** The plot that the lesson points at. */
  readonly spot: ReadonlySignal<Plot | null>;
  /** Whose order ended the latest lesson, if anyone's. */
  endedBy: Seat | undefined;
  /** Set anew after each order, as the game changes in place. */
  private readonly ground = signal<{ siege: Siege } | null>(null);
  private readonly done = signal<readonly Lesson[]>([]);
  private readonly hasPick = signal(false);
  private readonly deeds = signal<readonly `${Deed}${Seat}`[]>([]);
  private routes = '';

  constructor(private readonly preferences: Pick<Preferences, 'siege' | 'changeSiege'>) {
    this.lesson = computed(() => {
      const next = preferences.siege.value.taught ? undefined : LESSONS.find((name) => !this.done.value.includes(name));
      // A retry or a sale can leave nothing to level.
      if (next === 'level' && this.ground.value?.siege.towers.length === 0) return 'build';
      return next && (next !== 'card' || this.hasPick.value) ? next : null;
    });
    this.spot = computed(() => this.ground.value && spotFor(this.lesson.value, this.ground.value.siege));
  }

  open(siege: Siege): void {
    this.ground.value = { siege };
    this.routes = routesOf(siege).join(' ');
    // A run that is continued shows what its player has done.
    const { towers, commander } = siege;
    if (towers.length > 0) this.learn('build');
    if (towers.length > 1) this.learn('bend');
    if (towers.some(({ level }) => level > 1)) this.learn('level');
    if (commander.picked > 0) this.learn('card');
    this.witness(siege);
  }

  obeyed(siege: Siege, { type }: Order, seat?: Seat): void {
    if (this.preferences.siege.value.taught) return;
    this.ground.value = { siege };
    const routes = routesOf(siege).join(' ');
    // A first tower that bends the route by chance teaches nothing.
    if (type === 'build' && routes !== this.routes && this.done.value.includes('build')) this.learn('bend', seat);
    this.routes = routes;
    const lesson = TAUGHT_BY[type];
    if (lesson) this.learn(lesson, seat);
  }

  witness({ setup, players, events, commander, wave }: Siege): void {
    if (this.preferences.siege.value.taught) return;
    this.hasPick.value = commander.picks > 0;
    const humans = players.slice(0, humansOf(setup));
    for (const { seat, velocity } of humans) if (velocity.x !== 0 || velocity.y !== 0) this.credit('drove', seat);
    for (const event of events)
      if ((event.type === 'fired' || event.type === 'weaponFired') && event.seat !== null)
        this.credit(event.type, event.seat);
    for (const lesson of LESSONS)
      if (wave >= (LAPSES[lesson] ?? Infinity) || humans.every(({ seat }) => this.hasDone(lesson, seat)))
        this.learn(lesson);
  }

  hasDone(lesson: Lesson, seat: Seat): boolean {
    return !!DEEDS[lesson]?.every((deed) => this.deeds.value.includes(`${deed}${seat}`));
  }

  skip(): void {
    this.preferences.changeSiege(() => ({ taught: true }));
  }

  private credit(deed: Deed, seat: Seat): void {
    const { deeds } = this;
    if (!deeds.value.includes(`${deed}${seat}`)) deeds.value = [...deeds.value, `${deed}${seat}`];
  }

  private learn(lesson: Lesson, seat?: Seat): void {
    if (this.preferences.siege.value.taught || this.done.value.includes(lesson)) return;
    this.endedBy = seat;
    this.done.value = [...this.done.value, lesson];
    if (this.done.value.length === LESSONS.length) this.skip();
  }
}
