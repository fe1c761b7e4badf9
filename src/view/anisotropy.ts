import { SLOW_FRAME } from '../content/time';

/** Quick frames in a row that earn the filtering. */
const PROOF = 20;

/**
 * Holds anisotropic filtering back until the device has kept up without it. With antialiasing, it can make one frame of
 * Mesa's software renderer last a minute, and WebKit doesn't tell which renderer it has.
 */
export class Anisotropy {
  private wanted = false;
  private quickFrames = 0;

  get isOn(): boolean {
    return this.wanted && this.quickFrames >= PROOF;
  }

  /** Each quality has to earn it anew. */
  want(wanted: boolean): void {
    this.wanted = wanted;
    this.quickFrames = 0;
  }

  /** Only frames that are drawn count, as a paused game's are quick on any device. */
  countFrame(): void {
    this.quickFrames++;
  }

  /** Takes the length of the last frame, in seconds. */
  time(elapsed: number): void {
    if (elapsed > SLOW_FRAME && !this.isOn) this.quickFrames = 0;
  }

  grant(): void {
    this.quickFrames = PROOF;
  }
}
