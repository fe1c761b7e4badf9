import { Color, Group, MathUtils } from 'three';
import { SUPPLY, SUPPLY_COLOURS, SUPPLY_KINDS } from '../../content/supplies';
import { seconds } from '../../content/time';
import type { Game, Supply } from '../../sim/state';
import { Batch, empty } from '../batch';
import { type Canvases, Shape } from '../effects/sprites';
import { houseMaterial } from '../look/house';
import { supplyModel } from '../models/supplies';
import type { Fitting, Wardrobe } from '../wardrobe';

/** High enough to show over a wall. */
const FLOAT_HEIGHT = 1.05;
/** Seconds. */
const SPIN_EVERY = 3.2;
const SPIN_TIME = 0.9;
const BRIGHT = new Color(1.35, 1.35, 1.35);

/** Supplies float and spin over a ring of their own colour. */
export class Supplies extends Group {
  declare readonly children: Batch[];
  private readonly kinds: Map<string, { batch: Batch; colour: Color }>;

  constructor(wardrobe: Wardrobe) {
    super();
    const material = houseMaterial(wardrobe.weather, { snow: 0 });
    const fitting: Fitting = { snow: 0, adjust: (geometry) => geometry.center() };
    this.kinds = new Map(
      SUPPLY_KINDS.map((kind) => [
        kind,
        {
          batch: wardrobe.fit(new Batch(supplyModel(kind), material, 4), `pickup-${kind}`, fitting),
          colour: new Color(SUPPLY_COLOURS[kind]),
        },
      ]),
    );
    for (const { batch } of this.kinds.values()) this.add(batch);
  }

  /** `yaw` is the camera's. */
  update(game: Game, time: number, yaw: number, { ground, air }: Canvases): void {
    this.children.forEach(empty);
    for (let index = 0; index < game.supplies.length; index++) {
      const { kind, x, y: z, life, id } = game.supplies[index] as Supply;
      const shown = this.kinds.get(kind);
      if (!shown) continue;
      ground.paint(Shape.ring, x, 0.04, z, 2 + 0.12 * Math.sin(time * 4), shown.colour, 1);
      if (life < SUPPLY.warning && Math.floor(life / seconds(0.17)) % 2 === 1) continue;
      const height = FLOAT_HEIGHT + 0.1 * Math.sin(time * 2.4 + id);
      const grown = Math.min(1, (SUPPLY.life - life + 1) / seconds(0.2));
      // It rocks facing the camera, as a flat thing is unreadable edge on, and now and then spins right round.
      const spin = 2 * Math.PI * MathUtils.smootherstep((time + id) % SPIN_EVERY, 0, SPIN_TIME);
      const at = Batch.at(x, height, z, yaw + 0.45 * Math.sin(time * 1.9 + id) + spin, 1.15 * grown);
      shown.batch.put(at, BRIGHT);
      ground.paint(Shape.glow, x, 0.04, z, 3, shown.colour, 0.5);
      air.paint(Shape.ring, x, height, z, 1.9 * grown, shown.colour, 0.75);
    }
  }
}
