import { computed, type Signal, signal } from '@preact/signals';
import type { QualityName } from '../content/choices';
import { builtInDevice } from '../input/built-in';
import type { Setup } from '../sim/setup';
import type { Game } from '../sim/state';
import { withCleared } from '../storage/cleared';
import type { Link } from '../storage/link';
import {
  NEW_PROFILE,
  PROFILE_KEY,
  type Profile,
  ProfileStore,
  type Settings,
  type StorageTrouble,
} from '../storage/profile';
import { deviceLanguage } from '../ui/text/language';
import { QUALITIES } from '../view/quality';
import { drawsInSoftware } from '../view/software';
import { Governor } from './governor';

/** On a phone or tablet player one has the touch controls, so the first gamepad is the partner's. */
function newProfile(): Profile {
  return { ...NEW_PROFILE, settings: { ...NEW_PROFILE.settings, padSeat: builtInDevice() === 'touch' ? 1 : 0 } };
}

/** The profile as signals. A link's language, quality or models hold until the player picks another, and is never stored. */
export class Preferences {
  private readonly store: ProfileStore;
  private readonly profile: Signal<Profile>;
  private readonly linked: Signal<Partial<Settings>>;
  /** In software a frame on high takes seconds, so a verdict from frames would take up to a minute. */
  private readonly firstGuess: QualityName = drawsInSoftware() ? 'low' : 'high';
  private readonly governor = new Governor(this.firstGuess);
  private readonly measured = signal<QualityName>(this.governor.quality);

  private readonly spoken = signal(navigator.languages);

  readonly best = computed(() => this.profile.value.best);
  /** The game that last beat a best score on this visit. */
  readonly recordHolder = signal<Game | null>(null);
  readonly cleared = computed(() => this.profile.value.cleared);
  readonly stages = computed(() => this.profile.value.stages);
  readonly siege = computed(() => this.profile.value.siege);
  readonly settings = computed((): Settings => ({ ...this.profile.value.settings, ...this.linked.value }));
  readonly language = computed(() => this.settings.value.language ?? deviceLanguage(this.spoken.value));
  readonly models = computed(() => this.settings.value.models);
  readonly quality = computed(() => this.settings.value.quality ?? this.measured.value);
  /** Whether a page that opened now would be antialiased. That can't be changed once a context exists. */
  readonly antialias = computed(() => QUALITIES[this.settings.value.quality ?? this.firstGuess].antialias);

  constructor({ lang, quality, models }: Link, report: (trouble: StorageTrouble) => void) {
    this.store = new ProfileStore(() => localStorage, report, newProfile());
    this.profile = signal(this.store.current);
    addEventListener('storage', ({ key }) => {
      if (key === PROFILE_KEY) this.profile.value = this.store.refresh();
    });
    addEventListener('languagechange', () => {
      this.spoken.value = navigator.languages;
    });
    this.linked = signal<Partial<Settings>>({
      ...(lang && { language: lang }),
      ...(quality && { quality }),
      ...(models && { models }),
    });
  }

  change(settings: Partial<Settings>): void {
    this.linked.value = Object.fromEntries(Object.entries(this.linked.value).filter(([name]) => !(name in settings)));
    this.profile.value = this.store.update((stored) => ({ ...stored, settings: { ...stored.settings, ...settings } }));
  }

  /** For this visit, Arsenal is as it was last chosen for Endless here, whatever a link said or another tab stores. */
  follow({ mode, arsenal = false }: Setup): void {
    if (mode === 'endless') this.linked.value = { ...this.linked.peek(), arsenal };
  }

  recordScore(mode: keyof Profile['best'], game: Game): void {
    if (game.score <= this.best.value[mode]) return;
    this.storeBest(mode, game.score);
    this.recordHolder.value = game;
  }

  private storeBest(mode: keyof Profile['best'], score: number): void {
    this.profile.value = this.store.update((stored) => ({
      ...stored,
      best: { ...stored.best, [mode]: Math.max(score, stored.best[mode]) },
    }));
  }

  recordWin(setup: Setup): void {
    const known = this.cleared.peek();
    if (withCleared(known, setup) === known) return;
    this.rewrite((stored) => ({ ...stored, cleared: withCleared(stored.cleared, setup) }));
  }

  /** The whole profile as it is stored now, without what a link has set. */
  latest(): Profile {
    return this.store.refresh();
  }

  rewrite(change: (stored: Profile) => Profile): void {
    this.profile.value = this.store.update(change);
  }

  changeStages(change: (stages: Profile['stages']) => Profile['stages']): void {
    this.rewrite((stored) => ({ ...stored, stages: change(stored.stages) }));
  }

  changeSiege(change: (siege: Profile['siege']) => Partial<Profile['siege']> | null): void {
    this.profile.value = this.store.update((stored) => ({
      ...stored,
      siege: { ...stored.siege, ...change(stored.siege) },
    }));
  }

  timeFrame(elapsed: number, loading: boolean): void {
    if (this.settings.value.quality === null && this.governor.time(elapsed, loading))
      this.measured.value = this.governor.quality;
  }
}
