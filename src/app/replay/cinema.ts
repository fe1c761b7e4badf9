import { batch, computed, type Signal } from '@preact/signals';
import type { FunctionComponent } from 'preact';
import { lastOpening, type Recording } from '../../sim/replay/recording';
import { readReplay, replayFileName, writeReplay } from '../../storage/replay-file';
import { mayHoldStage } from '../../storage/stage-file';
import { pickFile, saveFile } from '../../ui/files';
import { droppedProfile } from '../../ui/profile/profile-files';
import { logbookSheet } from '../../ui/replay/logbook';
import { faultWords } from '../../ui/replay/text/words';
import type { View } from '../../view/view';
import type { ConstructionDoor } from '../construction-door';
import type { Flow } from '../flow';
import type { Kit } from '../kit';
import type { Kits } from '../kits';
import type { Lobby } from '../lobby';
import type { Logbook } from '../logbook';
import type { Notices } from '../notices';
import { Screening } from './screening';
import { screeningKit } from './screening-kit';

export interface CinemaParts {
  flow: Flow;
  lobby: Lobby;
  kits: Kits;
  logbook: Logbook;
  door: ConstructionDoor;
  view: View;
  notices: Notices;
}

/** Opens, shows and saves replays. This file is the one that is fetched, and it brings the others. */
export class Cinema {
  readonly Sheet: FunctionComponent;
  private screening: Screening | null = null;

  constructor(
    private readonly parts: CinemaParts,
    private readonly kit: Signal<Kit | null>,
  ) {
    const { logbook } = parts;
    this.Sheet = logbookSheet({
      entries: logbook.entries,
      newer: computed(() => logbook.entries.value && logbook.store.newer),
      remove: (key) => logbook.remove(key),
      watch: (recording) => this.watch(recording),
      save: (recording) => this.save(recording),
      pick: () => void pickFile('.json,.txt,application/json,text/plain').then((file) => file && this.open(file)),
    });
  }

  /** A replay opens whatever its name. Other text may be a stage, which the editor and the bare title have room to open. */
  async open(file: File): Promise<void> {
    const { flow, door, notices } = this.parts;
    flow.pause();
    const read = await readReplay(file).catch(() => ({ fault: 'notReplay' }) as const);
    notices.withdraw('badReplay');
    if (!('fault' in read)) return this.watch(read);
    const unknown = read.fault === 'notReplay' || read.fault === 'tooBig';
    const text = unknown && (!file.type || file.type.startsWith('text/'));
    const stage = (text || (unknown && file.type === 'application/json')) && (await mayHoldStage(file));
    // The editor says why a text is no stage.
    if ((text || stage) && flow.screen.value === 'editor') return door.kit.value?.importFile(file);
    if (stage && flow.screen.value === 'title' && !flow.sheet.value) return door.openFile(file);
    // A merge can't be undone, so elsewhere a stray drop makes none.
    if (read.fault === 'profile' && flow.sheet.value === 'settings') droppedProfile.value = file;
    else notices.post({ kind: 'badReplay', words: () => faultWords(file.name, stage ? { fault: 'stage' } : read) });
  }

  /** From a result, which is about one stage. The earlier ones are there to seek back to. */
  review(recording: Recording): void {
    this.watch(recording, lastOpening(recording));
  }

  watch(recording: Recording, position: number = 0): void {
    const { flow, lobby, kits, view } = this.parts;
    // A replay holds the partner's commands, so it needs no bot.
    void lobby.whenReady({ ...recording.setup, partner: undefined }, () => {
      const mode = kits.of(recording.setup.mode);
      this.screening?.stop();
      const screening = new Screening(mode.rules, recording, flow.game, view.rig);
      this.screening = screening;
      batch(() => {
        this.kit.value = screeningKit(mode, screening, { leave: () => this.leave(), save: () => this.save(recording) });
        flow.watch(screening, screening.game);
        if (position > 0) screening.seek(position);
      });
    });
  }

  save(recording: Recording): void {
    saveFile(replayFileName(recording, new Date()), writeReplay(recording), 'application/json');
  }

  private leave(): void {
    this.screening?.stop();
    this.screening = null;
    batch(() => {
      this.kit.value = null;
      this.parts.flow.stopWatching();
    });
  }
}
