import type { VNode } from 'preact';
import { SEAT_COLOURS } from '../../content/colours';
import { WAVE } from '../../content/rules';
import { enemiesLeft } from '../../sim/arcade/arrivals';
import { PARTNER_SEAT } from '../../sim/seats';
import { useAnchor, useDesk, useGame } from '../desk';
import { FullscreenButton, MuteButton, ToolButton } from '../parts/buttons';
import { ModelSwitch } from '../parts/model-switch';
import { Portrait } from '../parts/portrait';
import { Lamps, Tokens } from '../parts/tokens';
import { stageLabel, stageName } from '../text/names';
import { figure, t } from '../text/translate';
import { Alarm, Opening } from './banners';
import { Effects } from './effects';
import { FindNotice } from './find';
import { useFittings } from './fittings';
import { Radar } from './radar';
import { Sidelined, seatOut } from './sidelined';
import type { Tidings } from './tidings';
import { TouchControls } from './touch-controls';

function Standing(): VNode {
  const score = useGame((game) => game.score);
  const lives = useGame((game) => game.lives);
  const { players, partner, custom } = useGame((game) => game.setup);
  const { best } = useDesk();
  const lamps = useGame((game) => game.beacon.lamps);
  return (
    <div class="standing plate">
      <div>
        <p class="label">{t('hud.score')}</p>
        <b class="score">{figure(score)}</b>
        {!custom && <p class="small">{t('best', { score: best.value })}</p>}
      </div>
      <div>
        <p class="label">{t('hud.lives')}</p>
        <p class="lives">
          <Portrait of="keeper-1" />
          {players > 1 && (
            <span class="partner" style={{ '--colour': SEAT_COLOURS[PARTNER_SEAT] }}>
              <Portrait of="keeper-2" />
              {partner && <small>{t('bot')}</small>}
            </span>
          )}
          <b>{lives}</b>
        </p>
      </div>
      <div>
        <p class="label">{t('hud.beacon')}</p>
        <Lamps lamps={lamps} />
      </div>
    </div>
  );
}

function Wave(): VNode {
  const { setup, stage } = useGame((game) => game);
  const left = useGame(enemiesLeft);
  return (
    <div class="wave plate">
      <p>
        <span class="label">{stageLabel(setup)}</span> {stageName(stage)}
      </p>
      <Tokens icon="snuffer" left={left} all={WAVE.size} label={t('hud.enemies', { left })} />
    </div>
  );
}

export function Hud({ haul, find, ownGoal }: Tidings): VNode {
  const { screen, touching, pause, switchCamera } = useDesk();
  const fitted = useFittings();
  const out = useGame(seatOut);
  const playing = screen.value === 'play';
  return (
    <div class={touching.value ? 'hud touch' : 'hud'} inert={!playing} data-out={out}>
      <div class="hud-clearing" ref={useAnchor('clear')} />
      <Standing />
      <ModelSwitch />
      <Wave />
      <Effects>
        <Sidelined />
        {playing && <FindNotice find={find} />}
      </Effects>
      <Radar />
      {fitted && <fitted.Arms haul={haul} />}
      {/* A click leaves the focus alone, or Enter would later press the button again. */}
      <div class="tools cover" onPointerDown={(event) => event.preventDefault()}>
        <ToolButton icon="camera" label={t('action.camera')} onClick={switchCamera} />
        {!touching.value && <MuteButton />}
        <FullscreenButton />
        <ToolButton icon="pause" label={t('action.pause')} onClick={pause} />
      </div>
      {touching.value && <TouchControls key={playing} />}
      {playing && <Opening />}
      {playing && <Alarm ownGoal={ownGoal} />}
    </div>
  );
}
