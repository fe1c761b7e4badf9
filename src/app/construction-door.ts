import { effect, signal, untracked } from '@preact/signals';
import type { ConstructionKit, ConstructionParts } from './construction/construction-kit';
import type { Flow } from './flow';
import type { Notices } from './notices';

/** The way to the stage editor, which is fetched when it is first asked for, or a custom stage's run is continued. */
export class ConstructionDoor {
  /** Once it is here, it is the kit of every custom stage. */
  readonly kit = signal<ConstructionKit | null>(null);
  readonly opening = signal(false);
  /** It is asked for once: a second import would go ahead without a stylesheet that failed. */
  private chunk?: Promise<typeof import('./construction/construction-kit')>;

  /** `parts` is a function, as some of them need `kit`. */
  constructor(
    private readonly flow: Flow,
    private readonly notices: Notices,
    private readonly parts: () => ConstructionParts,
  ) {
    effect(() => {
      if (flow.run.value?.recorder.game.setup.custom) untracked(() => void this.fetch());
    });
  }

  /** `packed` is the stage that a link holds. */
  async open(packed?: string): Promise<void> {
    if (this.opening.value) return;
    this.opening.value = true;
    const { lobby } = this.parts();
    lobby.withdraw();
    const kit = await this.fetch();
    // Only now, as another mode may have been chosen meanwhile, whose title would come up over the editor.
    await lobby.settled();
    // Unless something else was asked for meanwhile. A link's stage has no button to ask again with, so it gives way only to a game.
    const overtaken = packed === undefined && (this.flow.sheet.value || lobby.starting.value);
    if (this.flow.screen.value === 'title' && !overtaken) await kit?.enter(packed);
    this.opening.value = false;
  }

  /** Opens a stage's file in the editor, which says what is wrong with one that it refuses. */
  async openFile(file: Blob): Promise<void> {
    await this.open();
    if (this.flow.screen.value === 'editor') await this.kit.value?.importFile(file);
  }

  script(): Promise<typeof import('./construction/construction-kit')> {
    this.chunk ??= import('./construction/construction-kit');
    return this.chunk;
  }

  private async fetch(): Promise<ConstructionKit | null> {
    this.notices.withdraw('constructionFailed');
    const chunk = await this.script().catch((error: Error) => console.warn(error.message));
    if (chunk) this.kit.value ??= chunk.constructionKit(this.parts());
    else this.notices.post({ kind: 'constructionFailed' });
    return this.kit.value;
  }
}
