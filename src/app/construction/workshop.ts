import { batch, computed, effect, signal, untracked } from '@preact/signals';
import type { CustomStage } from '../../content/custom-stage';
import { createGame } from '../../sim/arcade/create';
import { WITH_PARTNER } from '../../sim/seats';
import { DEFAULT_SETUP, type Setup } from '../../sim/setup';
import type { Game } from '../../sim/state';
import { STAGE_PARAMETER } from '../../storage/link';
import { StageError } from '../../storage/stage-error';
import { stagesIn } from '../../storage/stage-file';
import { packStage, readPasted, unpackStage } from '../../storage/stage-link';
import type { Dialog, Remark } from '../../ui/construction/bench';
import { isStockName } from '../../ui/construction/text/stock-name';
import { word } from '../../ui/construction/text/word';
import type { ConstructionLayer } from '../../view/construction/layer';
import type { View } from '../../view/view';
import { readdress } from '../back-button';
import type { Casting } from '../casting';
import type { Flow } from '../flow';
import type { Lobby } from '../lobby';
import { Library, type Shelf } from './library';
import type { Workbench } from './workbench';

interface Premises {
  flow: Flow;
  lobby: Lobby;
  view: View;
  casting: Casting;
  layer: ConstructionLayer;
  bench: Workbench;
  shelf: Shelf;
}

const setupOf = (custom: CustomStage): Setup => ({ ...DEFAULT_SETUP, custom });

/** Both starts have a tank on them, but the keys are a lone player's. */
const modelOf = (stage: CustomStage): Game => createGame({ ...setupOf(stage), ...WITH_PARTNER });

/** The ways in and out of the editor: from the title, a link or a file, into a game and back. */
export class Workshop {
  /** A stage that came in a link. It is shown in the draft's stead, and touches nothing until the player says so. */
  readonly gift = signal<CustomStage | null>(null);
  readonly dialog = signal<Dialog | null>(null);
  /** The saved stage whose name is being changed, over My stages. */
  readonly renaming = signal<CustomStage | null>(null);
  /** Whether a dialog shows the letters with which a gamepad spells. */
  readonly spelling = signal(false);
  readonly remark = signal<Remark | null>(null);
  /** Those of a file that held several. */
  readonly imported = signal<readonly CustomStage[]>([]);
  readonly library: Library;
  /** Whether the player came through the editor, and hasn't left for the title. */
  private inside = false;

  constructor(private readonly premises: Premises) {
    const { flow, view, layer, bench, shelf } = premises;
    this.library = new Library(shelf, bench, (remark) => {
      this.remark.value = remark;
    });
    // A run that is continued from the title has no editor behind it, so its stage is offered like a link's.
    flow.run.subscribe((run) => {
      if (!this.inside) this.gift.value = run?.recorder.game.setup.custom ?? null;
    });
    const shown = computed(() => this.gift.value ?? bench.stage.value);
    effect(() => {
      const stage = shown.value;
      // The screen counts too, as another tab can change the draft while a replay covers it.
      if (flow.screen.value !== 'editor' || !layer.model) return;
      const model = Object.assign(layer.model, modelOf(stage));
      untracked(() => view.lay(model));
    });
  }

  /** Shows the editor. `packed` is a link's stage, and one that is refused leaves the player at the draft. */
  async enter(packed?: string): Promise<void> {
    if (packed !== undefined)
      await this.guard('link', async () => {
        this.gift.value = await unpackStage(packed, word('untitled'));
      });
    if (!this.gift.value) forgetLink();
    this.back();
  }

  back(): void {
    const { flow, lobby, layer, bench } = this.premises;
    this.inside = true;
    lobby.withdraw();
    layer.model = modelOf(this.gift.value ?? bench.stage.value);
    flow.edit(layer.model);
  }

  leave(): void {
    const { lobby } = this.premises;
    this.inside = false;
    forgetLink();
    batch(() => {
      lobby.withdraw();
      this.gift.value = this.dialog.value = this.renaming.value = this.remark.value = null;
      lobby.choose({});
    });
  }

  /** Sets who plays a stage that came in a link, which skips the title. */
  choose(crew: Partial<Setup>): void {
    this.premises.lobby.amend(crew);
  }

  /** With the title's players and seed, at the pace of the campaign's first stage. */
  play(stage: CustomStage, trial: boolean = false): void {
    const { flow, lobby, casting, bench } = this.premises;
    const { players, partner, seed } = lobby.setup.value;
    bench.release();
    this.remark.value = null;
    const setup = { ...setupOf(stage), players, partner, seed };
    const start = (): void => flow.start(setup, trial);
    lobby.withdraw();
    // A bot that was chosen on a link's page, or for another mode, has yet to be fetched.
    if (partner) void lobby.whenReady(setup, start);
    else casting.waiting.value = start;
  }

  tryDraft(): void {
    this.play(this.premises.bench.stage.value, true);
  }

  /** Saves the draft, unless it has a stock name that it was never saved under: then a name is asked for first. */
  save(): void {
    const { bench, shelf } = this.premises;
    const { name } = bench.stage.value;
    if (isStockName(name) && !shelf.stages.value.some((stage) => stage.name === name)) this.dialog.value = 'naming';
    else this.library.save();
  }

  /** Makes a stage the draft. */
  open(stage: CustomStage): void {
    if (this.premises.flow.screen.value !== 'editor') this.back();
    this.library.open(stage, () => {
      forgetLink();
      batch(() => {
        this.gift.value = this.dialog.value = this.renaming.value = null;
        this.imported.value = [];
        if (this.remark.value?.kind === 'refused') this.remark.value = null;
      });
    });
  }

  importText(text: string): Promise<void> {
    return this.guard('text', async () => this.offer(await readPasted(text, word('untitled'))));
  }

  importFile(file: Blob): Promise<void> {
    return this.guard('file', async () => this.offer(await stagesIn(file, word('untitled'))));
  }

  async linkTo(stage: CustomStage, address: string = location.pathname): Promise<string> {
    const link = new URL(address, location.href);
    link.searchParams.set(STAGE_PARAMETER, await packStage(stage));
    return link.href;
  }

  /** Closes the topmost question or dialog, and says whether there was one. */
  close(): boolean {
    const open = [this.library.question, this.renaming, this.dialog].find(({ value }) => value);
    if (open) open.value = null;
    return !!open;
  }

  /** Says whether they were open. */
  closeLetters(): boolean {
    const open = this.spelling.value;
    this.spelling.value = false;
    return open;
  }

  private offer(stages: CustomStage[]): void {
    const [only, another] = stages;
    this.imported.value = another ? stages : [];
    if (another) this.dialog.value = 'new';
    else if (only) this.open(only);
  }

  private async guard(source: 'link' | 'text' | 'file', read: () => Promise<void>): Promise<void> {
    this.remark.value = null;
    await read().catch((error: unknown) => {
      if (!(error instanceof StageError)) throw error;
      this.remark.value = { kind: 'refused', source, error };
    });
  }
}

/** So that a reload doesn't offer a link's stage again. */
function forgetLink(): void {
  const address = new URL(location.href);
  if (!address.searchParams.has(STAGE_PARAMETER)) return;
  address.searchParams.delete(STAGE_PARAMETER);
  readdress(address);
}
