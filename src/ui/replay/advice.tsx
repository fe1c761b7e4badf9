import type { VNode } from 'preact';
import { CAMERA_KEYS } from '../../content/keys';
import { useDesk } from '../desk';
import type { Hint } from '../parts/hints';
import { keyName } from '../text/key-names';
import { t } from '../text/translate';
import { tell } from './text/tell';

function padHints(free: boolean): Hint[] {
  const roaming: Hint[] = [
    [t('keys.stick'), tell('viewer.move')],
    [t('keys.rightStick'), t('keys.look')],
  ];
  const following: Hint[] = [
    [['←', '→'], t('hud.seconds', { left: 10 })],
    [['LB', 'RB'], tell('viewer.leap')],
    [['↑', '↓'], tell('viewer.speed')],
  ];
  return [
    [t('keys.menu'), t('action.pause')],
    ...(free ? roaming : following),
    ['Y', t('action.camera')],
    ['B', t('action.close')],
  ];
}

const cameraHints = (): Hint[] =>
  (['turn', 'zoom'] as const).map((deed) => [CAMERA_KEYS[deed].map((code) => keyName(code)), tell(`viewer.${deed}`)]);

/** They stand in a line of text, where a list couldn't. */
function Caps({ hints }: { hints: Hint[] }): VNode {
  return (
    <>
      {hints.map(([keys, meaning]) => (
        <span class="camera-keys" key={meaning}>
          {[keys].flat().map((name) => (
            <kbd key={name}>{name}</kbd>
          ))}
          {meaning}
        </span>
      ))}
    </>
  );
}

/** How to work the viewer with the device in hand. `free` is for the camera that the player moves. */
export function Advice({ free }: { free: boolean }): VNode {
  const device = useDesk().device.value;
  if (device === 'gamepad') return <Caps hints={padHints(free)} />;
  if (device === 'touch') return <>{free && tell('viewer.freeTouch')}</>;
  return (
    <>
      {tell(free ? 'viewer.freeKeys' : 'viewer.keys')}
      {free && <Caps hints={cameraHints()} />}
    </>
  );
}
