import type { Rulebook } from '../rulebook';
import type { Game } from '../state';
import { type Landmark, landmarksOf } from './landmarks';
import { type Bookmark, Playback } from './playback';
import { HASH_EVERY, lengthOf, type Recording } from './recording';

/** However long a run is, this many copies of its game are kept to seek from. */
const MOST_BOOKMARKS = 240;

/**
 * A recording to watch and seek in. A scout plays ahead unseen, checking hashes and leaving bookmarks, and nothing is
 * shown that it hasn't found to be what was recorded.
 */
export class Reel {
  /** Ticks. */
  readonly length: number;
  /** In order, as far as `checked`. The list is replaced when it grows. */
  landmarks: readonly Landmark[] = [];
  /** Those that the scout has passed since a hash last agreed. */
  private readonly unchecked: Landmark[] = [];
  private readonly scout: Playback;
  private readonly bookmarks: Bookmark[];
  private readonly spacing: number;
  private shown: Playback;
  /** Where a seek is going, and the playback that is on its way there. */
  private goal: number | null = null;
  private seeker: Playback | null = null;

  constructor(
    private readonly rules: Rulebook,
    private readonly recording: Recording,
  ) {
    this.length = lengthOf(recording);
    this.spacing = Math.max(HASH_EVERY, Math.ceil(this.length / MOST_BOOKMARKS));
    this.scout = new Playback(rules, recording);
    this.shown = new Playback(rules, recording);
    this.bookmarks = [this.scout.bookmark()];
  }

  /** A seek or a new stage replaces it. */
  get game(): Game {
    return this.shown.game;
  }

  get position(): number {
    return this.goal ?? this.shown.position;
  }

  /** Ticks that may be shown. */
  get checked(): number {
    return this.scout.agreed;
  }

  /** Today's rules play it differently after `checked`. */
  get strayed(): boolean {
    return this.scout.state === 'strayed';
  }

  /** It has shown all that it ever will. */
  get finished(): boolean {
    return this.goal === null && this.scout.state !== 'playing' && this.shown.position >= this.checked;
  }

  /** Whether there is a tick to show now. */
  get ready(): boolean {
    return this.goal === null && this.shown.position < this.checked;
  }

  advance(): void {
    if (this.ready) this.shown.advance();
  }

  /** It arrives in the course of `work`. */
  seek(position: number): void {
    this.goal = Math.max(0, Math.min(Math.round(position), this.length));
    this.seeker = null;
  }

  /** One tick's worth of seeking or scouting. False when there is none left to do. */
  work(): boolean {
    const scouting = this.scout.state === 'playing';
    if (this.goal !== null && (this.goal <= this.checked || !scouting))
      this.approach(Math.min(this.goal, this.checked));
    else if (scouting) this.explore();
    else return false;
    return true;
  }

  private explore(): void {
    const { scout, bookmarks, unchecked } = this;
    scout.advance();
    for (const kind of landmarksOf(scout.game)) unchecked.push({ kind, position: scout.position });
    if (unchecked.length > 0 && scout.agreed === scout.position)
      this.landmarks = [...this.landmarks, ...unchecked.splice(0)];
    if (scout.state === 'playing' && scout.position >= bookmarks.length * this.spacing)
      bookmarks.push(scout.bookmark());
  }

  private approach(goal: number): void {
    const from = this.bookmarks[Math.min(Math.floor(goal / this.spacing), this.bookmarks.length - 1)];
    this.seeker ??= new Playback(this.rules, this.recording, from);
    if (this.seeker.position < goal) this.seeker.advance();
    else {
      this.shown = this.seeker;
      this.goal = this.seeker = null;
    }
  }
}
