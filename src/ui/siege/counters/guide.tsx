import type { ComponentChildren, VNode } from 'preact';
import { DANGER_COLOUR, LAMP_COLOUR } from '../../../content/colours';
import { BOSS_KINDS, type RaiderKind, TOWER_KINDS, type TowerKind, TROOP_KINDS } from '../../../content/siege/names';
import { RAIDERS } from '../../../content/siege/raiders';
import { GOLD_A_WAVE } from '../../../content/siege/rules';
import { SIEGE_STAGES } from '../../../content/siege/stages';
import { TOWER_COLOURS, TOWERS } from '../../../content/siege/towers';
import { SUPPLY_COLOURS, SUPPLY_KINDS } from '../../../content/supplies';
import { towerLevelDef } from '../../../sim/siege/tower-def';
import { SheetPanel } from '../../parts/panel';
import { Portrait } from '../../parts/portrait';
import { t } from '../../text/translate';
import { BreachLegend } from '../hud/legends';
import { Amount } from '../parts/amount';
import { Glyph } from '../parts/glyph';
import { Likeness } from '../parts/likeness';
import { effectsOf, levelFigures } from '../text/figures';
import { aboutBoss, aboutHazard, aboutTrait } from '../text/quoted';
import { raiderName } from '../text/raider-name';
import { say } from '../text/say';
import { aboutSupply } from './text/about-supply';
import { quote } from './text/quote';

const HAZARDS = Object.values(SIEGE_STAGES).flatMap(({ hazard }) => hazard ?? []);

interface EntryProps {
  picture: VNode;
  colour: string;
  name: ComponentChildren;
  children: ComponentChildren;
}

function Entry({ picture, colour, name, children }: EntryProps): VNode {
  return (
    <li style={{ '--colour': colour }}>
      {picture}
      <div>
        <h3>{name}</h3>
        {children}
      </div>
    </li>
  );
}

function Tower({ kind }: { kind: TowerKind }): VNode {
  const def = towerLevelDef(kind, 1);
  const figures = [...levelFigures(def), ...effectsOf(def)].map((figure) => figure.join(' '));
  return (
    <Entry
      picture={<Likeness of={kind} />}
      colour={TOWER_COLOURS[kind]}
      name={
        <>
          {say(`tower.${kind}.name`)} <Amount of="scrap" value={TOWERS[kind].price} />
        </>
      }
    >
      <p>{say(`tower.${kind}.about`)}</p>
      {(kind === 'tesla' || kind === 'beacon') && <p>{quote(`guide.note.${kind}`)}</p>}
      <p class="trait tower-figures">
        <b>{say(`element.${TOWERS[kind].element}`)}</b>
        {figures.map((figure) => [' · ', <b key={figure}>{figure}</b>])}
      </p>
    </Entry>
  );
}

function Raider({ kind, about }: { kind: RaiderKind; about: string }): VNode {
  return (
    <Entry picture={<Likeness of={kind} />} colour={DANGER_COLOUR} name={raiderName(kind)}>
      <p>{about}</p>
      {RAIDERS[kind].traits
        .filter((trait) => trait !== 'boss')
        .map((trait) => (
          <p key={trait} class="trait">
            <b>
              <Glyph name={trait} /> {say(`trait.${trait}.name`)}
            </b>{' '}
            {aboutTrait(trait)}
          </p>
        ))}
    </Entry>
  );
}

export function Guide(): VNode {
  return (
    <SheetPanel name="guide">
      <p>{quote('guide.rules')}</p>
      <BreachLegend />
      <p class="small">{quote('guide.money', { gold: GOLD_A_WAVE })}</p>
      <h2>{say('hud.towers')}</h2>
      <ul class="wide">
        {TOWER_KINDS.map((kind) => (
          <Tower key={kind} kind={kind} />
        ))}
      </ul>
      <h2>{quote('guide.raiders')}</h2>
      <ul class="wide">
        {TROOP_KINDS.map((kind) => (
          <Raider key={kind} kind={kind} about={quote(`troop.${kind}`)} />
        ))}
      </ul>
      <h2>{quote('guide.bosses')}</h2>
      <p class="small">{aboutTrait('boss')}</p>
      <ul class="wide">
        {BOSS_KINDS.map((kind) => (
          <Raider key={kind} kind={kind} about={aboutBoss(kind)} />
        ))}
      </ul>
      <h2>{t('guide.supplies')}</h2>
      <p class="small">{quote('guide.supplies')}</p>
      <ul class="wide">
        {SUPPLY_KINDS.map((kind) => (
          <Entry
            key={kind}
            picture={<Portrait of={kind} />}
            colour={SUPPLY_COLOURS[kind]}
            name={t(`supply.${kind}.name`)}
          >
            <p>{aboutSupply(kind)}</p>
          </Entry>
        ))}
      </ul>
      <h2>{quote('guide.hazards')}</h2>
      <ul class="wide">
        {HAZARDS.map((hazard) => (
          <Entry
            key={hazard}
            picture={<Glyph name="hazard" />}
            colour={LAMP_COLOUR}
            name={say(`hazard.${hazard}.name`)}
          >
            <p>{aboutHazard(hazard)}</p>
          </Entry>
        ))}
      </ul>
    </SheetPanel>
  );
}
