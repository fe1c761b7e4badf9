import { Group, MathUtils } from 'three';
import { WEAPON_COLOURS } from '../../content/weapons/colours';
import type { Game } from '../../sim/state';
import { isOver } from '../../sim/step';
import { isWeaponEvent } from '../../sim/weapons/events';
import { type Armed, isArmed } from '../../sim/weapons/state';
import { Batch } from '../batch';
import { houseMaterial } from '../look/house';
import { Layer } from '../look/layers';
import type { Backstage, ModeLayer } from '../mode-layer';
import { drawDrive, drawMark } from './charges';
import { drawCrate } from './crates';
import { drawHacks } from './hacks';
import { crateModel, driveModel } from './models';
import { Mounts } from './mounts';
import { Brushes } from './paint/brushes';
import { Rack } from './rack';
import { react } from './reactions';
import { Shots } from './shots';

/** Small things are enlarged where a tile is fewer CSS pixels across than this, up to a limit. */
const LOOM = { below: 34, most: 1.5 };

/** All that the weapons add to the picture, in Siege and in Endless. */
export class WeaponsLayer extends Group implements ModeLayer<Armed> {
  readonly brushes: Brushes;
  readonly rack: Rack;
  private readonly drives: Batch;
  private readonly cases: Batch;
  private readonly mounts: Mounts;
  private readonly shots: Shots;

  constructor(private readonly backstage: Backstage) {
    super();
    const { wardrobe, canvases, bursts, tanks } = backstage;
    const material = houseMaterial(wardrobe.weather, { snow: 0 });
    this.brushes = new Brushes(wardrobe.weather, canvases, bursts);
    this.rack = new Rack(material);
    this.drives = new Batch(driveModel(), material, 16, false);
    this.drives.renderOrder = Layer.tank;
    this.cases = new Batch(crateModel(), material, 4);
    this.mounts = new Mounts(this.rack, tanks, this.brushes);
    this.shots = new Shots(this.mounts, this.drives, this.brushes);
    this.add(this.brushes, this.rack, this.drives, this.cases);
  }

  shows(game: Game): game is Armed {
    return isArmed(game);
  }

  open(game: Armed): void {
    this.shots.open(game);
    this.brushes.reset();
  }

  observe(game: Armed): void {
    this.brushes.calm = this.backstage.stillness.matches;
    this.shots.observe(game);
    for (const event of game.events)
      if (isWeaponEvent(event)) this.backstage.shake(react(event, game.field, this.mounts, this.brushes), event.at);
  }

  advance(elapsed: number): void {
    this.brushes.advance(elapsed);
  }

  update(game: Armed, blend: number, time: number): void {
    const { brushes, rack, drives, cases } = this;
    const { rig, overlay, stillness, sightingOf, foesOf } = this.backstage;
    const foes = foesOf(game);
    brushes.calm = stillness.matches;
    brushes.loom = MathUtils.clamp(LOOM.below / overlay.scaleAt({ x: rig.focus.x, y: rig.focus.z }), 1, LOOM.most);
    brushes.right.setFromMatrixColumn(rig.camera.matrixWorld, 0);
    brushes.up.setFromMatrixColumn(rig.camera.matrixWorld, 1);
    brushes.begin(time);
    for (const part of [rack, drives, cases]) part.empty();

    // Once no more ticks will come, a weapon holds its last pose.
    this.mounts.update(game, isOver(game) ? 1 : blend);
    if (!isOver(game)) this.shots.update(game, blend);
    drawHacks(foes, sightingOf, brushes);
    for (const crate of game.arsenal.crates) drawCrate(crate, cases, rack, brushes);
    for (const charge of game.arsenal.charges) {
      const host = charge.host === null ? undefined : foes.find(({ id }) => id === charge.host);
      if (charge.kind === 'usb_launcher') drawDrive(charge, host && sightingOf(host), drives, brushes);
      else drawMark(charge, brushes);
    }
  }

  sign({ arsenal }: Armed): void {
    for (const crate of arsenal.crates) this.backstage.overlay.marker(crate, WEAPON_COLOURS[crate.weapon], 'crate');
  }
}
