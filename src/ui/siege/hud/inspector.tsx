import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { TOP_LEVEL, TOWER_COLOURS } from '../../../content/siege/towers';
import { humansOf } from '../../../sim/seats';
import { fittingOf, rangeOf } from '../../../sim/siege/fittings';
import { levelPrice, refundOf } from '../../../sim/siege/prices';
import type { Siege, Tower } from '../../../sim/siege/state';
import { towerLevelDef } from '../../../sim/siege/tower-def';
import type { Seat } from '../../../sim/state';
import { pressable, ToolButton } from '../../parts/buttons';
import { t } from '../../text/translate';
import { useSiege, useSiegeDesk } from '../desk';
import { Amount } from '../parts/amount';
import { Glyph } from '../parts/glyph';
import { Likeness } from '../parts/likeness';
import { brief, decimal, effectsOf, type Figure, levelFigures, percent, wholeSeconds } from '../text/figures';
import { say } from '../text/say';
import { hitsAll, LEVEL_ACTIONS, type LevelAction, levelsOf, type TowerAction } from '../tower-actions';
import { CursorHints } from './brief';
import { marksOf } from './marks';

/** All that a level never changes, and how the tower has done. */
function specialsOf(siege: Siege, tower: Tower): Figure[] {
  const { def, damageFactor, rateFactor } = fittingOf(siege, tower);
  const range = rangeOf(siege, tower);
  const figures = effectsOf(def);
  if (damageFactor > 1)
    figures.push([
      say('inspect.aura'),
      say('inspect.auraGain', { damage: `+${percent(damageFactor - 1)}`, rate: `+${percent(rateFactor - 1)}` }),
    ]);
  if (range < def.range) figures.push([say('inspect.weather'), decimal(range, 2)]);
  return [...figures, [say('inspect.dealt'), brief(tower.dealt)], [say('inspect.kills'), brief(tower.kills)]];
}

/** Only damage, range and fire rate, before and after. A tower changes in place, so it takes the figures instead. */
function LevelCard({ kind, level, levels }: Pick<Tower, 'kind' | 'level'> & { levels: number }): VNode {
  const after = levelFigures(towerLevelDef(kind, level + levels));
  return (
    <dl class="level-card">
      {levelFigures(towerLevelDef(kind, level)).map(([name, value], index) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>
            {value}
            {levels > 0 && (
              <>
                <Glyph name="to" label="→" />
                <b>{after[index]?.[1]}</b>
              </>
            )}
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** A dousing takes the level's line. A line of its own would move the buttons, and Sell would come under the pointer. */
function Rank({ level, doused, levels }: Pick<Tower, 'level' | 'doused'> & { levels: number }): VNode {
  if (doused > 0)
    return (
      <p class="rank doused">
        {say('inspect.doused')} {say('unit.seconds', { value: wholeSeconds(doused) })}
      </p>
    );
  return (
    <p class="rank">
      {say('level', { level })}
      {level < TOP_LEVEL && (
        <>
          <Glyph name="to" label="→" />
          <b>{level + levels}</b>
        </>
      )}
    </p>
  );
}

/** It says how many, as it may well cost less than ten do. */
const mostOf = (levels: number): string => say('inspect.max') + (levels > 1 ? ` +${levels}` : '');

export function Inspector({ seat }: { seat: Seat }): VNode | null {
  const { works } = useSiegeDesk();
  const [eyed, setEyed] = useState<LevelAction>('one');
  const siege = useSiege((now) => {
    const seen = works.towerOn(works.plan(seat).plot);
    return seen
      ? [
          seen.id,
          seen.targeting,
          seen.fired,
          now.refits,
          now.scrap,
          Math.round(seen.dealt),
          wholeSeconds(seen.doused),
          rangeOf(now, seen),
        ]
      : [];
  });
  const { plot, item, keyed, selling } = works.plan(seat);
  const tower = works.towerOn(plot);
  if (!tower) return null;
  const coop = humansOf(siege.setup) > 1;
  const previewed = levelsOf(LEVEL_ACTIONS.find((action) => action === item) ?? eyed, tower, siege.scrap);
  const name = say(`tower.${tower.kind}.name`);

  const button = (action: TowerAction, head: string, foot: ComponentChildren, more: object = {}): VNode => (
    <button
      key={action}
      type="button"
      {...more}
      {...marksOf(action, item === action ? [seat] : [], coop)}
      {...pressable(() => works.act(seat, action))}
    >
      <span>{head}</span>
      <b>{foot}</b>
    </button>
  );
  const levelButton = (action: LevelAction): VNode => {
    const levels = levelsOf(action, tower, siege.scrap);
    const price = levelPrice(tower, levels);
    const short = price > siege.scrap;
    const head =
      action === 'max' ? mostOf(levels) : say('level', { level: action === 'one' ? '+1' : `+${levels || 10}` });
    return button(action, head, levels > 0 ? <Amount of="scrap" value={price} short={short} /> : '—', {
      title:
        levels > 0 ? say(levels > 1 ? 'inspect.buy' : 'inspect.buyOne', { levels, price }) : say('refusal.topLevel'),
      'aria-disabled': short || levels === 0,
      onPointerEnter: () => setEyed(action),
      onPointerLeave: () => setEyed('one'),
    });
  };

  return (
    <section
      class="inspector plate"
      data-seat={seat}
      aria-label={name}
      style={{ '--colour': TOWER_COLOURS[tower.kind] }}
    >
      <header>
        <Likeness of={tower.kind} />
        <h3>
          {coop && `${t('hud.seat', { number: seat + 1 })} · `}
          {name}
        </h3>
        <Rank level={tower.level} doused={tower.doused} levels={previewed} />
        <ToolButton icon="close" label={t('action.close')} onClick={() => works.drop(seat)} />
      </header>
      <LevelCard kind={tower.kind} level={tower.level} levels={previewed} />
      <div class="actions">
        {LEVEL_ACTIONS.map(levelButton)}
        {button('target', say('inspect.target'), say(`targeting.${hitsAll(tower) ? 'all' : tower.targeting}`), {
          'aria-disabled': hitsAll(tower),
        })}
        {button('sell', say(selling ? 'inspect.sure' : 'inspect.sell'), <Amount of="scrap" value={refundOf(tower)} />, {
          'data-selling': selling,
        })}
      </div>
      <dl class="figures">
        {specialsOf(siege, tower).map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {keyed && <CursorHints seat={seat} />}
    </section>
  );
}
