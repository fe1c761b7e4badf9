import { Color, Group, MathUtils } from 'three';
import { PRESSES } from '../../../content/siege/hazards';
import type { Point } from '../../../content/stage';
import { seconds } from '../../../content/time';
import { pressesOf } from '../../../sim/siege/hooks/presses';
import { PLOT_SIZE, PLOTS, plotCentre } from '../../../sim/siege/plots';
import { within } from '../../../sim/siege/raiders';
import type { Siege } from '../../../sim/siege/state';
import { Batch } from '../../batch';
import { Shape } from '../../effects/sprites';
import { houseMaterial } from '../../look/house';
import type { Weather } from '../../look/weather';
import { CLEARANCE } from '../heights';
import { PRESS_CROWN, PRESS_LIFT, pressFrame, pressHammer } from '../models/press';
import type { Easel } from '../paint/easel';
import { DANGER, GOLD, MEND, WHITE } from '../paint/inks';
import { Mark, RIM } from '../paint/marks';

/** Ticks that a hammer takes to fall, lies, and takes to be wound up. */
const STROKE = { fall: seconds(0.14), rest: seconds(0.35), rise: seconds(1.8) };
/** Tiles that it is drawn back by during the warning. */
const WIND_UP = 0.25;
/** Tiles from a press within which its raised hammer may hide a raider. */
const OVERHANG = 2.6;
/** The tint of a hammer that has struck. It cools as it rises, as height hardly shows from above. */
const HOT = new Color(7, 1.3, 0.25);
const [tint, ink] = [new Color(), new Color()];

/** The foundry's presses. Each hammer lands on the very tick on which the rules have it fall. */
export class Presses extends Group {
  private readonly frames: Batch;
  private readonly hammers: Batch;
  private places: Point[] = [];

  constructor(weather: Weather) {
    super();
    const material = houseMaterial(weather);
    this.frames = new Batch(pressFrame(), material, PLOTS.length);
    this.hammers = new Batch(pressHammer(), material, PLOTS.length);
    this.add(this.frames, this.hammers);
  }

  open(siege: Siege): void {
    this.places = pressesOf(siege).map(plotCentre);
    this.frames.empty();
    for (const { x, y } of this.places) this.frames.put(Batch.at(x, 0, y));
  }

  overhangs(point: Point): boolean {
    return this.places.some((place) => within(place, point, OVERHANG));
  }

  /** `tick` may lie between two. */
  update(tick: number, { signs, marks, ground }: Easel): void {
    const since = tick % PRESSES.period;
    const until = PRESSES.period - since;
    const ripe = Math.max(0, 1 - until / PRESSES.warning);
    const raised = tick < PRESSES.period ? 1 : MathUtils.smoothstep(since, STROKE.rest, STROKE.rest + STROKE.rise);
    const height = (PRESS_LIFT * raised + WIND_UP * ripe) * (1 - Math.max(0, 1 - until / STROKE.fall) ** 2);
    const left = (until - PRESSES.warning) / (PRESSES.period - PRESSES.warning);
    tint.lerpColors(HOT, WHITE, raised);
    ink.lerpColors(GOLD, MEND, MathUtils.smoothstep(left, 0.3, 0.5));
    this.hammers.empty();
    for (const { x, y: z } of this.places) {
      this.hammers.put(Batch.at(x + 0.02 * ripe * Math.sin(tick * 1.3), height, z), tint);
      if (ripe === 0) {
        signs.paint(Mark.ring, x, height + PRESS_CROWN, z, RIM + 0.5 + 1.1 * left, ink, raised);
        continue;
      }
      // On the bed, as the raised hammer seems to lie over the safe plot behind.
      signs.paint(Mark.cross, x, CLEARANCE, z, RIM + 1.3, DANGER, 1);
      ground.paint(Shape.glow, x, CLEARANCE, z, 5, DANGER, ripe);
      marks.paint(Mark.dangerSquare, x, CLEARANCE, z, PLOT_SIZE + RIM, DANGER, 0.5 + ripe);
      signs.paint(Mark.corners, x, CLEARANCE, z, PLOT_SIZE + RIM + 1.6 * (1 - ripe), DANGER, 0.4 + ripe);
    }
  }
}
