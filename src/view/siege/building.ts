import { type Color, MathUtils } from 'three';
import type { TowerKind } from '../../content/siege/names';
import type { Point } from '../../content/stage';
import { cycle } from '../../sim/lists';
import { fittingOf, rangeOf } from '../../sim/siege/fittings';
import { hooksOf } from '../../sim/siege/hooks';
import { PLOT_SIZE, type Plot, plotCentre } from '../../sim/siege/plots';
import { within } from '../../sim/siege/raiders';
import { towerOn } from '../../sim/siege/siting';
import type { Siege, Tower } from '../../sim/siege/state';
import { towerLevelDef } from '../../sim/siege/tower-def';
import { Shape } from '../effects/sprites';
import { Layer } from '../look/layers';
import { SEAT_INKS } from '../seat-inks';
import { crowding } from './crowding';
import { CLEARANCE, floorOf, footOf } from './heights';
import type { Easel } from './paint/easel';
import { DANGER, GOLD, TOWER_INKS, WHITE } from './paint/inks';
import { Mark, RIM } from './paint/marks';
import { drawPlan, drawRoute, drawShortCut, type Leg } from './routes';
import type { Site } from './site';
import type { Survey } from './survey';
import type { TowerBatches, TowerPose } from './tower-batches';

/** Pale but solid, as a see-through one is lost at a phone's size. It hovers this many tiles up, so is not taken for built. */
const GHOST: TowerPose = { aim: 2.4, level: 1, recoil: 0, flash: 0, doused: 0, ghost: 0.28 };
const HOVER = 0.3;
/** Tiles by which a cursor grows to go round a refusal, and player two's round player one's on the same plot. */
const OUTSIDE = 0.8;
/** The route's strength while somebody builds or the field is empty, in a fight, and under a crowd that shows it anyway. */
const ROUTE = { quiet: 0.95, fight: 0.72, crowded: 0.5 };

/** The route, and all that shows where the players are building. */
export function drawBuilding(
  siege: Siege,
  sites: readonly Site[],
  survey: Survey,
  towers: TowerBatches,
  easel: Easel,
): void {
  const choosing = sites.some(({ kind }) => kind);
  // Whoever builds must see the route, also through dust.
  easel.marks.renderOrder = choosing ? Layer.tracer : Layer.figure;
  if (choosing)
    for (const { x, y, z } of survey.freePlots()) easel.marks.paint(Mark.plot, x, y, z, PLOT_SIZE + 0.2, WHITE, 0.27);

  const both = sites.length > 1 && sites.every(({ plot }) => plot !== null);
  let plan: readonly Leg[] | null = null;
  for (const { plot, kind, refused, seat } of sites) {
    if (plot === null) continue;
    const { x, y: z } = plotCentre(plot);
    const tower = towerOn(siege, plot);
    const barred = !!kind && refused;
    const shared = seat > 0 && sites[0]?.seat === 0 && sites[0].plot === plot;
    // Two players' cursors keep their colours, outside the red of a refusal.
    const ink = barred && !both ? DANGER : cycle(SEAT_INKS, seat);
    const size = PLOT_SIZE + RIM + OUTSIDE * (Number(shared) + Number(barred && both));
    easel.signs.paint(Mark.corners, x, floorOf(siege, plot) + CLEARANCE, z, size, ink, 1);
    if (kind) {
      plan = survey.planFor(plot);
      drawPlan(plan, survey.route, easel);
      drawTrial(siege, plot, kind, refused, easel);
      if (!tower) towers.put(kind, x, floorOf(siege, plot) + HOVER, z, GHOST);
    } else if (tower) drawChosen(siege, tower, ink, easel);
  }
  drawShortCut(survey.shortCut, survey.frozen, easel);
  const fight = MathUtils.lerp(ROUTE.fight, ROUTE.crowded, crowding(siege));
  drawRoute(survey.route, plan, choosing || siege.raiders.length === 0 ? ROUTE.quiet : fight, easel);
}

function drawTrial(siege: Siege, plot: Plot, kind: TowerKind, refused: boolean, easel: Easel): void {
  const at = plotCentre(plot);
  const floor = floorOf(siege, plot);
  const { range, auraDamage } = towerLevelDef(kind, 1, siege.commander.hand);
  const share = hooksOf(siege).rangeShare?.(siege.tick, at) ?? 1;
  if (refused) {
    // Broken, as a flame tower's own ring is nearly as red.
    easel.signs.paint(Mark.dashed, at.x, CLEARANCE, at.y, 2 * range * share + RIM, DANGER, 1);
    easel.signs.paint(Mark.dangerSquare, at.x, floor + CLEARANCE, at.y, PLOT_SIZE + RIM, DANGER, 1);
    easel.signs.paint(Mark.cross, at.x, floor + 0.6, at.y, PLOT_SIZE + 0.2, DANGER, 1);
    return;
  }
  drawRange(at, range * share, range, TOWER_INKS[kind], easel);
  if (auraDamage) drawAura(siege, at, range, easel);
}

function drawChosen(siege: Siege, tower: Tower, ink: Color, easel: Easel): void {
  const { range, auraDamage } = fittingOf(siege, tower).def;
  drawRange(tower, rangeOf(siege, tower), range, TOWER_INKS[tower.kind], easel);
  easel.ground.paint(Shape.glow, tower.x, footOf(tower) + CLEARANCE, tower.y, 4.4, ink, 1.2);
  if (auraDamage) drawAura(siege, tower, range, easel);
}

/** While the weather shortens a range, a dashed ring stays where it was. */
function drawRange({ x, y: z }: Point, range: number, full: number, ink: Color, { signs, marks }: Easel): void {
  marks.paint(Mark.reach, x, CLEARANCE, z, 2 * range + RIM, ink, 1);
  signs.paint(Mark.ring, x, CLEARANCE, z, 2 * range + RIM, ink, 1);
  if (range < full) signs.paint(Mark.dashed, x, CLEARANCE, z, 2 * full + RIM, ink, 0.6);
}

/** Picks out the towers that a mast strengthens. */
function drawAura({ towers }: Siege, mast: Point, range: number, { signs }: Easel): void {
  for (const tower of towers) {
    if (tower !== mast && within(tower, mast, range))
      signs.paint(Mark.corners, tower.x, footOf(tower) + CLEARANCE, tower.y, PLOT_SIZE + 0.2, GOLD, 0.9);
  }
}
