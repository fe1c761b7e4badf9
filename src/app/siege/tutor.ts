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

/** The first run's prompts. Each leaves when its deed is done, and one that was done early never shows. */
export class Tutor implements TutorDesk {
  readonly lesson: ReadonlySignal<Lesson | null>;
  /** The plot that the lesson points at. */
  readonly spot: ReadonlySignal<Plot | null>;
  /** Set anew after each order, as the game changes in place. */
  private readonly ground = signal<{ siege: Siege } | null>(null);
  private readonly done = signal<readonly Lesson[]>([]);
  private readonly hasPick = signal(false);
  private routes = '';
  private drove = false;
  private fired = false;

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

  obeyed(siege: Siege, { type }: Order): void {
    if (this.preferences.siege.value.taught) return;
    this.ground.value = { siege };
    const routes = routesOf(siege).join(' ');
    // A first tower that bends the route by chance teaches nothing.
    if (type === 'build' && routes !== this.routes && this.done.value.includes('build')) this.learn('bend');
    this.routes = routes;
    const lesson = TAUGHT_BY[type];
    if (lesson) this.learn(lesson);
  }

  witness({ setup, players, events, commander, wave }: Siege): void {
    if (this.preferences.siege.value.taught) return;
    this.hasPick.value = commander.picks > 0;
    const isHuman = (seat: Seat | null): boolean => seat !== null && seat < humansOf(setup);
    this.drove ||= players.some(({ seat, velocity }) => isHuman(seat) && (velocity.x !== 0 || velocity.y !== 0));
    this.fired ||= events.some((event) => event.type === 'fired' && isHuman(event.seat));
    if (this.drove && this.fired) this.learn('drive');
    if (events.some((event) => event.type === 'weaponFired' && isHuman(event.seat))) this.learn('weapon');
    for (const lesson of LESSONS) if (wave >= (LAPSES[lesson] ?? Infinity)) this.learn(lesson);
  }

  skip(): void {
    this.preferences.changeSiege(() => ({ taught: true }));
  }

  private learn(lesson: Lesson): void {
    if (this.preferences.siege.value.taught || this.done.value.includes(lesson)) return;
    this.done.value = [...this.done.value, lesson];
    if (this.done.value.length === LESSONS.length) this.skip();
  }
}
