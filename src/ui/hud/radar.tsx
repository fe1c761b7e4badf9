import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { DANGER_COLOUR, LAMP_COLOUR, SEAT_COLOURS } from '../../content/colours';
import type { Point } from '../../content/stage';
import { SUPPLY_COLOURS } from '../../content/supplies';
import { FIELD_SIZE } from '../../content/terrain';
import { seconds } from '../../content/time';
import { WEAPON_COLOURS } from '../../content/weapons/colours';
import { DIRECTIONS } from '../../sim/command';
import { isHidden } from '../../sim/cover';
import { cycle } from '../../sim/lists';
import type { Game } from '../../sim/state';
import { isOver } from '../../sim/step';
import { useDesk, useGame } from '../desk';
import { paintChart } from '../parts/chart';
import { t } from '../text/translate';

/** Ticks between paintings of the blips, in which a tank moves about a pixel of the radar. */
const SWEEP = seconds(0.05);
const PIXELS_PER_TILE = 12;
const SIZE = FIELD_SIZE * PIXELS_PER_TILE;

/** In tiles. Each kind of thing has its own outline, as well as its colour. */
const BLIPS = {
  player: new Path2D('M0-1.5 1.15 1.1 0 .5-1.15 1.1Z'),
  partner: new Path2D('M0-1.6 1.2-.1 0-.5-1.2-.1ZM0-.1 1.2 1.4 0 1-1.2 1.4Z'),
  enemy: new Path2D('M-.75-.75h1.5v1.5h-1.5z'),
  cargo: new Path2D('M0-.55.55 0 0 .55-.55 0Z'),
  supply: new Path2D('M0-1.1 1.1 0 0 1.1-1.1 0Z'),
  crate: new Path2D('M-.4-1.2h.8v.8h.8v.8h-.8v.8h-.8v-.8h-.8v-.8h.8z'),
  arrival: new Path2D('M-.8 0a.8.8 0 1 0 0-.01'),
  alarm: new Path2D('M-2.5 0a2.5 2.5 0 1 0 0-.01M-1.8 0a1.8 1.8 0 1 1 0 .01'),
};

function paintBlips(pen: CanvasRenderingContext2D, game: Game): void {
  pen.resetTransform();
  pen.clearRect(0, 0, SIZE, SIZE);
  pen.strokeStyle = '#12160e';
  pen.lineJoin = 'round';
  pen.lineWidth = 0.5;
  const blip = (shape: keyof typeof BLIPS, { x, y }: Point, colour: string, quarters: number = 0): void => {
    pen.setTransform(PIXELS_PER_TILE, 0, 0, PIXELS_PER_TILE, x * PIXELS_PER_TILE, y * PIXELS_PER_TILE);
    pen.rotate((quarters * Math.PI) / 2);
    pen.fillStyle = colour;
    pen.stroke(BLIPS[shape]);
    pen.fill(BLIPS[shape]);
  };

  if (game.tick % seconds(0.4) < seconds(0.2)) {
    for (const { gate } of game.arrivals) blip('arrival', cycle(game.stage.gates, gate), DANGER_COLOUR);
    if (game.beacon.alarm > 0) blip('alarm', game.beacon, DANGER_COLOUR);
  }
  for (const supply of game.supplies) blip('supply', supply, SUPPLY_COLOURS[supply.kind]);
  for (const crate of game.arsenal?.crates ?? []) blip('crate', crate, WEAPON_COLOURS[crate.weapon]);
  for (const enemy of game.enemies)
    if (!isHidden(game.field, enemy)) {
      blip('enemy', enemy, DANGER_COLOUR);
      if (enemy.carrier) blip('cargo', enemy, LAMP_COLOUR);
    }
  for (const player of game.players) {
    if (player.status !== 'active') continue;
    blip(
      player.seat === 0 ? 'player' : 'partner',
      player,
      cycle(SEAT_COLOURS, player.seat),
      DIRECTIONS.indexOf(player.facing),
    );
  }
}

/** The field from above, north up. Its terrain is painted again only when a wall changes. */
export function Radar(): VNode {
  const { frame, isTactical } = useDesk();
  const spare = useGame(isTactical);
  const chart = useRef<HTMLCanvasElement>(null);
  const blips = useRef<HTMLCanvasElement>(null);
  const painted = useRef({ game: null as Game | null, tick: 0 }).current;
  const { field, stage } = useGame((game) => game);
  const revision = useGame((game) => game.field.revision);

  useLayoutEffect(() => {
    if (chart.current) paintChart(chart.current, field, stage.biome);
  }, [field, stage, revision]);
  // Not `useSignalEffect`, which would set a timer in every frame, and paint a frame late.
  useLayoutEffect(
    () =>
      frame.subscribe(({ game }) => {
        if (game === painted.game && Math.abs(game.tick - painted.tick) < SWEEP && !isOver(game)) return;
        const pen = blips.current?.getContext('2d');
        if (!pen) return;
        painted.game = game;
        painted.tick = game.tick;
        paintBlips(pen, game);
      }),
    [frame, painted],
  );

  return (
    <div class="radar plate" data-spare={spare} role="img" aria-label={t('hud.radar')}>
      <canvas class="chart" ref={chart} />
      <canvas width={SIZE} height={SIZE} ref={blips} />
    </div>
  );
}
