import { computed, signal } from '@preact/signals';
import type { FunctionComponent } from 'preact';
import type { RunsDesk } from '../ui/desk';
import { welcomeDrops } from '../ui/drop-cue';
import type { Kit } from './kit';
import type { Cinema, CinemaParts } from './replay/cinema';
import type { Speech } from './speech';

/** The way to the logbook's sheet and the replay viewer, which are fetched when first asked for. */
export class Replays {
  /** The viewer's, while it is up. It stands in for the mode's. */
  readonly kit = signal<Kit | null>(null);
  private readonly sheet = signal<FunctionComponent | null>(null);
  /** What was last asked for, until the script has come and any file has been read. */
  private readonly asked = signal<((cinema: Cinema) => unknown) | null>(null);
  /** It is asked for once: a second import would go ahead without a stylesheet that failed. */
  private chunk?: Promise<typeof import('./replay/cinema')>;
  private cinema: Cinema | null = null;

  /** `parts` is a function, as some of them need `kit`. */
  constructor(private readonly parts: () => CinemaParts & { speech: Speech }) {
    welcomeDrops(() => parts().flow.pause());
    addEventListener('drop', (event) => {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      void this.use((cinema) => cinema.open(file));
    });
  }

  desk(): RunsDesk {
    const { logbook, flow } = this.parts();
    const recording: RunsDesk['recording'] = () => flow.run.value?.recorder.recording();
    const ofRun = (action: 'review' | 'save') => (): void => {
      const [game, recorded] = [flow.game.value, recording()];
      // The player may have gone on while the viewer was on its way.
      if (recorded)
        void this.use((cinema) => (action === 'save' || flow.game.value === game) && cinema[action](recorded));
    };
    return {
      unfinished: logbook.latest,
      logbookSheet: this.sheet,
      fetchingReplays: computed(() => !!this.asked.value),
      takeUp: (key) => logbook.resume(key),
      showLogbook: () =>
        void this.use(() => {
          if (flow.screen.value === 'title') flow.sheet.value ??= 'logbook';
        }),
      recording,
      watchReplay: ofRun('review'),
      saveReplay: ofRun('save'),
    };
  }

  private async use(action: (cinema: Cinema) => unknown): Promise<void> {
    const parts = this.parts();
    parts.notices.withdraw('replayFailed');
    this.asked.value = action;
    this.chunk ??= import('./replay/cinema');
    const [chunk] = await Promise.all([
      this.chunk.catch((error: Error) => console.warn(error.message)),
      // The logbook names Siege's stages.
      parts.speech.want('siege'),
    ]);
    if (this.asked.value !== action) return;
    try {
      if (!chunk) return parts.notices.post({ kind: 'replayFailed' });
      this.cinema ??= new chunk.Cinema(parts, this.kit);
      this.sheet.value = this.cinema.Sheet;
      await action(this.cinema);
    } finally {
      if (this.asked.value === action) this.asked.value = null;
    }
  }
}
