import type { VNode } from 'preact';
import { humansOf } from '../../../sim/seats';
import { useDesk } from '../../desk';
import { Button, MainButton, SheetButton } from '../../parts/buttons';
import { Hints } from '../../parts/hints';
import { KeyHints } from '../../parts/key-hints';
import { CloseButton, Panel } from '../../parts/panel';
import { RestartButton } from '../../parts/restart-button';
import { t } from '../../text/translate';
import { useSiege } from '../desk';
import { useKeyNames } from '../parts/keycap';
import { captionOf } from '../text/caption';
import { Hand } from './offer';

/** One step beyond a pause. Its cross leaves the siege paused. */
export function Menu(): VNode {
  const { closeSheet, device, resume, quit } = useDesk();
  const siege = useSiege();
  const keys = useKeyNames();
  const goOn = (): void => {
    closeSheet();
    resume();
  };
  return (
    <Panel
      name="paused"
      title={t('paused')}
      subtitle={captionOf(siege)}
      corner={<CloseButton onClick={closeSheet} focused={false} />}
    >
      <MainButton onClick={goOn}>{t('action.resume')}</MainButton>
      <div class="pairs">
        <SheetButton opens="guide" />
        <SheetButton opens="settings" />
        <RestartButton />
        <Button onClick={quit}>{t('action.quit')}</Button>
      </div>
      <Hand />
      <KeyHints players={humansOf(siege.setup)} />
      {device.value !== 'touch' && (
        <Hints hints={(['build', 'cards', 'call', 'speed'] as const).map((name) => [keys[name], t(`keys.${name}`)])} />
      )}
    </Panel>
  );
}
