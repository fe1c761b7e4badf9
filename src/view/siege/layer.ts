import { Group, type Scene, Vector3 } from 'three';
import { SIEGE_PORTRAIT_COLUMNS } from '../../content/siege/portraits';
import type { Point } from '../../content/stage';
import { hooksOf } from '../../sim/siege/hooks';
import type { Plot } from '../../sim/siege/plots';
import { isSiege, type Siege } from '../../sim/siege/state';
import type { Game } from '../../sim/state';
import { isOver } from '../../sim/step';
import type { Foe } from '../../sim/weapons/state';
import type { Backstage, BoardLayer, Sighting } from '../mode-layer';
import { rayThrough } from '../pointer-ray';
import { drawBuilding } from './building';
import { Crowd } from './crowd';
import { settleDesert } from './desert';
import { Flourishes } from './flourishes';
import { Presses } from './hazards/presses';
import { RiverIce } from './hazards/river-ice';
import { Sandstorm } from './hazards/sandstorm';
import { drawMissiles } from './missiles';
import { drawOmens } from './omens';
import { Easel } from './paint/easel';
import { plotAlong } from './picking';
import { seatPortraits } from './portraits';
import { react, type Stagehands } from './reactions';
import { signBosses, signTanks, signTowers, signTroops } from './signs';
import type { Site } from './site';
import { drawSpot, signSpot } from './spot';
import { Survey } from './survey';
import { Takings } from './takings';
import { Turrets } from './turrets';
import { drawWards } from './ward';

/** The sine of the pitch below which a wall or a tower can hide a whole raider. */
const LOW_CAMERA = 0.72;
const gaze = new Vector3();

/** All that Siege adds to the picture, in the order in which it is drawn. */
export class SiegeLayer extends Group implements BoardLayer<Siege> {
  /** Towers and raiders need the triangles more. */
  readonly mostScenery = 0.48;
  sites: readonly Site[] = [];
  spot: Plot | null = null;
  private readonly easel: Easel;
  private readonly turrets: Turrets;
  private readonly crowd: Crowd;
  private readonly storm: Sandstorm;
  private readonly ice: RiverIce;
  private readonly presses: Presses;
  private readonly hands: Stagehands;
  private siege: Siege | undefined;
  private survey: Survey | undefined;
  private studio: Scene | undefined;

  constructor(private readonly backstage: Backstage) {
    super();
    const { wardrobe, map, scenery, bursts } = backstage;
    const { weather } = wardrobe;
    this.easel = new Easel(weather);
    this.turrets = new Turrets(wardrobe);
    this.presses = new Presses(weather);
    this.crowd = new Crowd(weather, this.presses);
    this.storm = new Sandstorm(weather);
    this.ice = new RiverIce(weather, map);
    this.hands = { bursts, flourishes: new Flourishes(), takings: new Takings() };
    this.add(this.easel, this.turrets.batches, this.crowd, this.storm, this.ice, this.presses);
    settleDesert(scenery, weather);
  }

  shows(game: Game): game is Siege {
    return isSiege(game);
  }

  open(siege: Siege): void {
    this.siege = siege;
    this.survey = undefined;
    this.hands.flourishes.clear();
    this.hands.takings.clear();
    this.presses.open(siege);
    this.crowd.open(siege);
    this.turrets.open();
    this.turrets.observe(siege);
  }

  observe(siege: Siege): void {
    this.turrets.observe(siege);
    this.crowd.observe(siege);
    for (const news of siege.news) this.backstage.shake(react(siege, news, this.hands), news.at);
  }

  advance(elapsed: number): void {
    if (!this.siege) return;
    this.turrets.advance(this.siege, elapsed);
    this.crowd.advance(this.siege, elapsed);
  }

  answer(elapsed: number): boolean {
    const flourished = this.hands.flourishes.advance(elapsed);
    return this.hands.takings.advance(elapsed) || flourished;
  }

  sway(siege: Siege, blend: number): Point | undefined {
    return hooksOf(siege).cameraOffset?.(tickShown(siege, blend));
  }

  foesOf({ raiders }: Siege): readonly Foe[] {
    return raiders;
  }

  sightingOf(foe: Foe): Sighting | undefined {
    return this.crowd.sightingOf(foe);
  }

  update(siege: Siege, blend: number, time: number): void {
    const { easel, turrets, storm } = this;
    const { tanks, stillness, overlay, rig } = this.backstage;
    const tick = tickShown(siege, blend);
    if (this.survey?.revision !== siege.field.revision) this.survey = new Survey(siege);
    easel.wipe();
    // First, as it decides which raiders are seen.
    storm.update(siege, tick, stillness.matches, tanks, easel);
    this.ice.update(tick, hooksOf(siege).countdown?.(tick));
    turrets.update(siege, time, easel);
    drawBuilding(siege, this.sites, this.survey, turrets.batches, easel);
    if (this.spot !== null) drawSpot(siege, this.spot, easel);
    this.presses.update(tick, easel);
    this.crowd.tileSize = overlay.scaleAt({ x: rig.focus.x, y: rig.focus.z });
    this.crowd.update(siege, blend, time, this.isCameraLow(), storm, easel);
    drawMissiles(siege, blend, time, turrets, easel);
    drawOmens(siege, easel);
    drawWards(siege, tanks, time, easel);
    this.hands.flourishes.update(easel);
  }

  sign(siege: Siege, time: number): void {
    const { overlay, tanks, stillness } = this.backstage;
    overlay.pen.save();
    // From low down, a figure would land on the tower in front.
    if (!this.isCameraLow()) signTowers(siege, overlay);
    signTroops(siege, this.crowd, overlay);
    this.hands.takings.sign(overlay);
    signBosses(siege, this.crowd, overlay);
    signTanks(siege, tanks, this.steepness(), overlay);
    overlay.pen.restore();
    if (this.spot !== null && !this.sites.some(({ plot }) => plot === this.spot))
      signSpot(this.spot, stillness.matches ? 0 : time, overlay);
  }

  plotUnder(clientX: number, clientY: number): Plot | null {
    if (!this.siege || !this.visible) return null;
    return plotAlong(this.siege, rayThrough(this.backstage, clientX, clientY));
  }

  drawPortraits(): string {
    this.studio ??= seatPortraits(this.backstage.wardrobe);
    return this.backstage.drawSheet(this.studio, SIEGE_PORTRAIT_COLUMNS);
  }

  private isCameraLow(): boolean {
    return this.steepness() < LOW_CAMERA;
  }

  /** The sine of the camera's pitch. */
  private steepness(): number {
    return -this.backstage.rig.camera.getWorldDirection(gaze).y;
  }
}

/** Between the last two ticks, or the very last once no more will come. */
function tickShown(siege: Siege, blend: number): number {
  return isOver(siege) ? siege.tick : Math.max(0, siege.tick - 1 + blend);
}
