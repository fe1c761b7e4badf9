import type { Object3D, Scene } from 'three';
import type { Point } from '../content/stage';
import type { Game } from '../sim/state';
import type { Foe } from '../sim/weapons/state';
import type { CameraRig, Subject } from './camera';
import type { Bursts } from './effects/bursts';
import type { Canvases } from './effects/sprites';
import type { Tanks } from './field/tanks';
import type { GroundMap } from './land/ground-map';
import type { Scenery } from './land/scenery';
import type { Overlay } from './overlay';
import type { Stillness } from './stillness';
import type { Wardrobe } from './wardrobe';

/** An enemy as it was last drawn. */
export interface Sighting extends Point {
  /** Tiles above the ground. */
  lift: number;
  radius: number;
  /** How much of it dust or foliage hides, from 0 to 1. */
  veil: number;
}

/** The parts of the view that a mode's layer may use. */
export interface Backstage {
  canvas: Element;
  rig: CameraRig;
  wardrobe: Wardrobe;
  map: GroundMap;
  scenery: Scenery;
  tanks: Tanks;
  bursts: Bursts;
  /** Wiped in each frame, before any layer paints. */
  canvases: Canvases;
  overlay: Overlay;
  /** Whether the player has asked for reduced motion. */
  stillness: Stillness;
  foesOf(game: Game): readonly Foe[];
  sightingOf(foe: Foe): Sighting | undefined;
  /** Kicks the camera, if the player allows that. */
  shake(strength: number, at: Point): void;
  /** The URL of a square sheet of a studio's cells. */
  drawSheet(studio: Scene, columns: number): string;
}

/** What a mode, or the weapons, add to the picture. The view shows and calls it only while a game that it `shows` is open. */
export interface ModeLayer<Own extends Game = Game> extends Object3D {
  shows(game: Game): game is Own;
  open(game: Own): void;
  observe(game: Own): void;
  advance(elapsed: number): void;
  update(game: Own, blend: number, time: number): void;
  /** Draws on the overlay. */
  sign(game: Own, time: number): void;
}

/** The layer of a mode that has its own enemies, and that frames the field like a board. A game has one at most. */
export interface BoardLayer<Own extends Game = Game> extends ModeLayer<Own> {
  /** The greatest share of the scenery to draw round it. */
  readonly mostScenery: number;
  /** Moves on what answers the player's hand, also while the game is paused. Says whether anything moved. */
  answer(elapsed: number): boolean;
  /** Tiles by which the camera moves to the right and up. */
  sway(game: Own, blend: number): Point | undefined;
  /** What the camera follows, if not the players. */
  subjects?(): Subject[];
  foesOf(game: Own): readonly Foe[];
  sightingOf(foe: Foe): Sighting | undefined;
}

export function isBoard(layer: ModeLayer): layer is BoardLayer {
  return 'sightingOf' in layer;
}
