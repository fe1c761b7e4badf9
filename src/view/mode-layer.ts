import type { Object3D, Scene } from 'three';
import type { Point } from '../content/stage';
import type { Game } from '../sim/state';
import type { CameraRig } from './camera';
import type { Bursts } from './effects/bursts';
import type { Tanks } from './field/tanks';
import type { GroundMap } from './land/ground-map';
import type { Scenery } from './land/scenery';
import type { Overlay } from './overlay';
import type { Wardrobe } from './wardrobe';

/** The parts of the view that a mode's layer may use. */
export interface Backstage {
  canvas: Element;
  rig: CameraRig;
  wardrobe: Wardrobe;
  map: GroundMap;
  scenery: Scenery;
  tanks: Tanks;
  bursts: Bursts;
  overlay: Overlay;
  /** Whether the player has asked for reduced motion. */
  stillness: MediaQueryList;
  /** Kicks the camera, if the player allows that. */
  shake(strength: number, at: Point): void;
  /** The URL of a square sheet of a studio's cells. */
  drawSheet(studio: Scene, columns: number): string;
}

/** All that a mode adds to the picture. The view shows and calls it only while a game that it `shows` is open. */
export interface ModeLayer<Own extends Game = Game> extends Object3D {
  /** The greatest share of the scenery to draw round it. */
  readonly mostScenery: number;
  shows(game: Game): game is Own;
  open(game: Own): void;
  observe(game: Own): void;
  advance(elapsed: number): void;
  /** Moves on what answers the player's hand, also while the game is paused. Says whether anything moved. */
  answer(elapsed: number): boolean;
  /** Tiles by which the camera moves to the right and up. */
  sway(game: Own, blend: number): Point | undefined;
  update(game: Own, blend: number, time: number): void;
  /** Draws on the overlay. */
  sign(game: Own, time: number): void;
}
