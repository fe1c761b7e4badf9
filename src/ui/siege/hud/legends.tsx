import type { VNode } from 'preact';
import { Terrain } from '../../../content/terrain';
import { hooksOf } from '../../../sim/siege/hooks';
import { plotAt, plotTerrain } from '../../../sim/siege/plots';
import type { Siege } from '../../../sim/siege/state';
import { wayFrom, waysOf } from '../../../sim/siege/ways';
import { Icon } from '../../parts/icon';
import { useSiege } from '../desk';
import { Glyph } from '../parts/glyph';
import { aboutHazard } from '../text/quoted';
import { say } from '../text/say';

export function BreachLegend(): VNode {
  return (
    <p class="map-key small">
      <Icon name="sights" />
      {say('build.breach')}
    </p>
  );
}

function crossesBrick(siege: Siege): boolean {
  const ways = waysOf(siege, 'heavy');
  return siege.stage.gates.some((gate) =>
    wayFrom(ways, plotAt(gate))
      .slice(1, -1)
      .some((plot) => plotTerrain(siege.field, plot) === Terrain.brick),
  );
}

/** Says what the stage's hazard does, if it has one. */
export function HazardLegend(): VNode | null {
  const hazard = hooksOf(useSiege()).countdown?.(0).hazard;
  return hazard ? (
    <p class="map-key small">
      <Glyph name="hazard" />
      {say('named', { action: say(`hazard.${hazard}.name`), name: aboutHazard(hazard) })}
    </p>
  ) : null;
}

/** Explains the crosshairs on the route, for as long as there are any. */
export function Breaches(): VNode | null {
  return crossesBrick(useSiege(({ refits, field }) => [refits, field.revision])) ? <BreachLegend /> : null;
}
