import type { Stage } from '../stage';
import firstLight from './01-first-light';
import ciderOrchard from './02-cider-orchard';
import millrace from './03-millrace';
import chalkQuarry from './04-chalk-quarry';
import cloister from './05-cloister';
import fishQuay from './06-fish-quay';
import canalLock from './07-canal-lock';
import railYard from './08-rail-yard';
import dryDock from './09-dry-dock';
import gasworks from './10-gasworks';
import saltPans from './11-salt-pans';
import reedBeds from './12-reed-beds';
import oxbow from './13-oxbow';
import hillFort from './14-hill-fort';
import tidalCauseway from './15-tidal-causeway';
import frozenEstuary from './16-frozen-estuary';
import timberCamp from './17-timber-camp';
import iceboundFleet from './18-icebound-fleet';
import hairpinPass from './19-hairpin-pass';
import craterTarn from './20-crater-tarn';
import drownedVillage from './21-drowned-village';
import yewMaze from './22-yew-maze';
import aqueduct from './23-aqueduct';
import powderMarket from './24-powder-market';
import starFort from './25-star-fort';
import whalingStation from './26-whaling-station';
import crevasseField from './27-crevasse-field';
import theSkerries from './28-the-skerries';
import highDam from './29-high-dam';
import polarAirfield from './30-polar-airfield';
import hulkStrand from './31-hulk-strand';
import tankFarm from './32-tank-farm';
import roundhouse from './33-roundhouse';
import snufferFoundry from './34-snuffer-foundry';
import lastLight from './35-last-light';

export const CLASSIC_STAGES = [
  firstLight,
  ciderOrchard,
  millrace,
  chalkQuarry,
  cloister,
  fishQuay,
  canalLock,
  railYard,
  dryDock,
  gasworks,
  saltPans,
  reedBeds,
  oxbow,
  hillFort,
  tidalCauseway,
  frozenEstuary,
  timberCamp,
  iceboundFleet,
  hairpinPass,
  craterTarn,
  drownedVillage,
  yewMaze,
  aqueduct,
  powderMarket,
  starFort,
  whalingStation,
  crevasseField,
  theSkerries,
  highDam,
  polarAirfield,
  hulkStrand,
  tankFarm,
  roundhouse,
  snufferFoundry,
  lastLight,
] as const satisfies Stage[];

export type ClassicStageId = (typeof CLASSIC_STAGES)[number]['id'];
