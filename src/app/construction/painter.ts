import type { Signal } from '@preact/signals';
import type { Point } from '../../content/stage';
import { FIELD_SIZE } from '../../content/terrain';
import type { Painter } from '../../input/brush-pointer';
import type { Spot } from '../../input/gestures';
import type { ConstructionLayer } from '../../view/construction/layer';
import type { Workbench } from './workbench';

/** Tiles outside the field in which a pointer still means its edge. */
const REACH = 1;
/** At the nearest zoom the camera moves half as far as its gaze, so this keeps the ground under the fingers. */
const SLIDE_GAIN = 2;

const inside = (value: number): number => Math.min(FIELD_SIZE, Math.max(0, value));
const near = ({ x, y }: Point): boolean => [x, y].every((value) => value > -REACH && value < FIELD_SIZE + REACH);

/** Turns spots of the window into work on the bench. `aiming` says whether the cursor is to be shown. */
export function createPainter(bench: Workbench, layer: ConstructionLayer, aiming: Signal<boolean>): Painter {
  const ground = ({ clientX, clientY }: Spot): Point | null => layer.groundUnder(clientX, clientY);
  const aim = (spot: Spot | null): Point | null => {
    const gate = spot && bench.brush.value.tool === 'gate' && layer.gateUnder(spot.clientX, spot.clientY);
    const at = gate || (spot && ground(spot));
    aiming.value = !!at && near(at);
    return aiming.value ? at : null;
  };
  /** Whether the pointer went down outside the field, and has yet to enter it. */
  let approaching = false;
  /** Tiles from the pointer to the gate that it has hold of, which so stays put until the pointer moves. */
  let grip: Point = { x: 0, y: 0 };
  const begin = (spot: Spot): void => {
    const [at, under] = [aim(spot), ground(spot)];
    if (at && under) grip = { x: at.x - under.x, y: at.y - under.y };
    bench.release();
    approaching = !at;
    if (at) bench.press(at);
  };
  return {
    hover(spot) {
      const at = aim(spot);
      if (at) bench.cursor.value = at;
    },
    press: begin,
    // A stroke that runs off the field goes on along its edge.
    drag(spot) {
      const at = ground(spot);
      if (approaching) begin(spot);
      else if (at) bench.drag({ x: inside(at.x + grip.x), y: inside(at.y + grip.y) });
    },
    takeBack: () => bench.takeBack(),
    slide(from, to) {
      const [a, b] = [ground(from), ground(to)];
      if (a && b) layer.gazeAside((a.x - b.x) * SLIDE_GAIN, (a.y - b.y) * SLIDE_GAIN);
    },
    approach(spot) {
      const at = ground(spot);
      if (at) layer.gazeAt(at);
    },
  };
}
