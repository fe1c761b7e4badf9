import { MathUtils, PerspectiveCamera, Vector3 } from 'three';
import type { Point } from '../content/stage';
import { FIELD_SIZE } from '../content/terrain';
import type { Direction } from '../sim/command';
import { HEADINGS } from '../sim/geometry';
import { BOARD_FIELD_OF_VIEW, type Box, boardPitch, fitBoard, WHOLE_WINDOW } from './board';
import { MIDDLE } from './land/relief';

export type CameraMode = 'chase' | 'tactical' | 'tour' | 'free';

/** Degrees, vertically. */
const FIELD_OF_VIEW = 60;
/** Radians above the ground. */
const PITCH: Record<CameraMode, number> = { chase: 0.43, tactical: 1.08, tour: 0.38, free: 0.62 };
const PITCH_LIMITS = [0.25, 1.45] as const;
const ZOOM_LIMITS = [0.5, 1.9] as const;
const FREE_ZOOM_LIMITS = [0.3, 2.6] as const;
/** The distances that a button goes through, from far to near. */
const ZOOM_STOPS = [1.5, 1, 0.6] as const;
/** Tiles. */
const CHASE_DISTANCE = 13;
const TOUR_DISTANCE = 11;
/** Tiles by which the tour looks to the left of its subject in a wide window, to clear the menu. */
const TOUR_ASIDE = 3;
/** How far up the tour holds its subject in a tall window, for the same reason, as a share of the half-height. */
const TOUR_ABOVE = 0.46;
/** The share of the way from its subject to the field's middle at which the tour looks. A tall window has no room for much. */
const TOUR_INWARDS = { wide: 0.35, tall: 0.05 };
const CLIMB = { perTile: 0.08, most: 0.36 };
const LOOK_AHEAD = 1.6;
/** Tiles that a chase camera's focus keeps from the field's far edge, so that the picture isn't half scenery there. */
const INSET = 5;
/** The most that it lowers the picture, as a share of the window's half-height. */
const UNDER_HUD = 0.2;
const LEAST_TILES_ACROSS = 14;
/** The share of the window's half-height and half-width that a chase camera's subjects stay within. */
const FRAME = 0.66;
/** A tank low in the picture needs this much more room, as the radar and the buttons are there. */
const CLEAR_OF_CONSOLE = 1.4;
/** The rate, a second, at which the camera closes on where it should be. */
const EASING: Record<CameraMode, number> = { chase: 4.5, tactical: 4.5, tour: 0.9, free: 7 };
/** Tiles of movement that no pixel shows. */
const STILL = 0.005;
const NO_SWAY: Point = { x: 0, y: 0 };

const back = new Vector3();
const inside = new Vector3();

export interface Subject extends Point {
  facing: Direction;
}

/** Follows the players. Only the player's own hand turns it, except on the title screen's tour. */
export class CameraRig {
  readonly camera = new PerspectiveCamera(FIELD_OF_VIEW, 1, 0.5, 600);
  readonly focus = new Vector3(MIDDLE, 0, MIDDLE);
  /** Radians anticlockwise from looking north. */
  yaw = 0;
  mode: CameraMode = 'tour';
  /** The part of the window to frame the game in. The tactical camera fits the field to it like a board. */
  clear: Box | null = null;
  /** Whether the tactical camera stays high in a wide box too, as a campaign's walls would hide its tanks. */
  steep = false;
  private tilt = 0;
  private zoom = 1;
  private pitch = PITCH.tour;
  private distance = TOUR_DISTANCE;
  private kick = 0;
  /** Where the focus is in the window, as a box's middle is, and the field of view. */
  private readonly lens = new Vector3(0, 0, FIELD_OF_VIEW);
  private readonly wantedLens = this.lens.clone();
  private readonly goal = this.focus.clone();

  /** Where it was last aimed from. */
  private readonly aimed = { focus: new Vector3(), lens: new Vector3(), yaw: 0, pitch: 0, distance: 0 };

  /** Also undoes the player's orbit and zoom. */
  setMode(mode: CameraMode): void {
    this.mode = mode;
    this.yaw = this.tilt = 0;
    this.zoom = 1;
  }

  orbit(yaw: number, pitch: number): void {
    this.yaw += yaw;
    const rest = this.restingPitch();
    this.tilt = MathUtils.clamp(rest + this.tilt + pitch, ...PITCH_LIMITS) - rest;
  }

  zoomBy(factor: number): void {
    const [least, most] = this.mode === 'free' ? FREE_ZOOM_LIMITS : ZOOM_LIMITS;
    this.zoom = MathUtils.clamp(this.zoom * factor, least, most);
  }

  /** Comes one stop nearer, or from the nearest goes to the furthest. */
  stepZoom(): void {
    this.zoom = ZOOM_STOPS.find((stop) => stop < this.zoom) ?? ZOOM_STOPS[0];
  }

  /** Moves the free camera by some tiles, as the picture shows them. */
  pan(right: number, ahead: number): void {
    const [sin, cos] = [Math.sin(this.yaw), Math.cos(this.yaw)];
    this.roam(this.goal.x + right * cos - ahead * sin, this.goal.z - right * sin - ahead * cos);
  }

  /** Sends the free camera to the ground under a point of the window, from -1 to 1 on each axis. */
  goTo(x: number, y: number): void {
    const { position } = this.camera;
    const way = new Vector3(x, y, 0).unproject(this.camera).sub(position);
    if (way.y < 0) this.roam(position.x - (way.x * position.y) / way.y, position.z - (way.z * position.y) / way.y);
  }

  /** Sways about the line from the middle of the field to the beacon, so that the light stands behind the fight. */
  tour(beacon: Point, time: number): void {
    this.yaw = Math.atan2(MIDDLE - beacon.x, MIDDLE - beacon.y) + 0.3 * Math.sin(time * 0.08);
  }

  /** A jolt that weakens with its distance from the focus. */
  shake(strength: number, at: Point): void {
    this.kick = Math.max(this.kick, strength / (1 + Math.hypot(at.x - this.focus.x, at.y - this.focus.z) / 5));
  }

  /** Eases towards the subjects. `Infinity` seconds go straight there. */
  follow(subjects: readonly Subject[], elapsed: number): void {
    const ease = 1 - Math.exp(-EASING[this.mode] * elapsed);
    const board = this.mode === 'tactical' && (this.clear ?? WHOLE_WINDOW);
    if (board) this.goal.set(...this.boardFocus(subjects));
    else if (this.mode === 'tour') this.visit(subjects[0]);
    else if (this.mode === 'chase' && subjects.length > 0) this.chase(subjects);
    this.focus.lerp(this.goal, ease);
    const fit = board ? fitBoard(board, this.camera.aspect, this.yaw, this.wantedPitch()) : null;
    const middle = this.mode === 'tour' ? null : (fit ?? this.clear);
    this.wantedLens.set(
      middle?.x ?? 0,
      middle?.y ?? (this.mode === 'tour' && this.camera.aspect < 1 ? TOUR_ABOVE : -this.lowering(subjects)),
      fit ? BOARD_FIELD_OF_VIEW : FIELD_OF_VIEW,
    );
    this.lens.lerp(this.wantedLens, ease);
    this.distance = MathUtils.lerp(this.distance, fit ? fit.distance * this.zoom : this.wantedDistance(subjects), ease);
    this.pitch = MathUtils.lerp(this.pitch, this.wantedPitch(), ease);
    this.kick *= Math.exp(-9 * elapsed);
  }

  /** How far it has gone over to showing a board, from 0 to 1. */
  get boardShare(): number {
    return MathUtils.inverseLerp(FIELD_OF_VIEW, BOARD_FIELD_OF_VIEW, this.lens.z);
  }

  /** Whether aiming it again would change the picture. */
  hasMoved(): boolean {
    const { focus, lens, yaw, pitch, distance } = this.aimed;
    const turn = Math.abs(yaw - this.yaw) + Math.abs(pitch - this.pitch) + lens.distanceTo(this.lens);
    return focus.distanceTo(this.focus) + Math.abs(distance - this.distance) + turn * distance + this.kick > STILL;
  }

  /** Puts the camera where it has eased to, and `sway` tiles to the right of that and above it. */
  aim(time: number, sway: Point = NO_SWAY): void {
    const { camera, kick, aimed, lens } = this;
    if (!aimed.lens.equals(lens) || camera.view?.fullWidth !== camera.aspect) {
      aimed.lens.copy(lens);
      camera.fov = lens.z;
      camera.setViewOffset(camera.aspect, 1, (-lens.x * camera.aspect) / 2, lens.y / 2, camera.aspect, 1);
    }
    aimed.focus.copy(this.focus);
    aimed.yaw = this.yaw;
    aimed.pitch = this.pitch;
    aimed.distance = this.distance;
    camera.position.setFromSphericalCoords(this.distance, Math.PI / 2 - this.pitch, this.yaw).add(this.focus);
    camera.lookAt(this.focus);
    camera.translateX(sway.x + Math.sin(time * 71) * kick * 0.16).translateY(sway.y + Math.cos(time * 57) * kick * 0.2);
    camera.updateMatrixWorld();
  }

  private visit(subject?: Subject): void {
    const [inwards, aside] = this.camera.aspect < 1 ? [TOUR_INWARDS.tall, 0] : [TOUR_INWARDS.wide, TOUR_ASIDE];
    const x = MathUtils.lerp(subject?.x ?? MIDDLE, MIDDLE, inwards);
    const y = MathUtils.lerp(subject?.y ?? MIDDLE, MIDDLE, inwards);
    this.goal.set(x - aside * Math.cos(this.yaw), 0.5, y + aside * Math.sin(this.yaw));
  }

  private chase(subjects: readonly Subject[]): void {
    this.goal.set(0, 0, 0);
    for (const { x, y, facing } of subjects) {
      this.goal.x += (x + LOOK_AHEAD * HEADINGS[facing].x) / subjects.length;
      this.goal.z += (y + LOOK_AHEAD * HEADINGS[facing].y) / subjects.length;
    }
    const inset = INSET * Math.min(1, this.zoom);
    // Only ever towards the camera: any other way would push the tank into a corner, under the HUD.
    back.set(Math.sin(this.yaw), 0, Math.cos(this.yaw));
    const pull = inside
      .copy(this.goal)
      .clampScalar(inset, FIELD_SIZE - inset)
      .sub(this.goal)
      .dot(back);
    this.goal.addScaledVector(back, Math.max(0, pull)).setY(0.5);
  }

  private roam(x: number, z: number): void {
    this.goal.set(MathUtils.clamp(x, 0, FIELD_SIZE), 0.5, MathUtils.clamp(z, 0, FIELD_SIZE));
  }

  private restingPitch(): number {
    if (this.mode !== 'tactical') return PITCH[this.mode];
    return Math.max(boardPitch(this.clear ?? WHOLE_WINDOW, this.camera.aspect), this.steep ? PITCH.tactical : 0);
  }

  /** Behind one tank, an upright picture is lowered by as much as there is field ahead, which would run under the HUD. */
  private lowering(subjects: readonly Subject[]): number {
    if (this.mode !== 'chase' || this.camera.aspect >= 1 || subjects.length > 1) return 0;
    const nearer = (this.goal.x - MIDDLE) * Math.sin(this.yaw) + (this.goal.z - MIDDLE) * Math.cos(this.yaw);
    return UNDER_HUD * MathUtils.smoothstep(nearer, INSET - MIDDLE, MIDDLE - INSET);
  }

  private wantedPitch(): number {
    return Math.min(this.restingPitch() + this.tilt + this.climb(), PITCH_LIMITS[1]);
  }

  /** A board that is zoomed into slides after the tanks, so that any part of it can be brought into view. */
  private boardFocus(subjects: readonly Subject[]): [x: number, y: number, z: number] {
    const pull = Math.max(0, 1 - this.zoom) / Math.max(1, subjects.length);
    const slide = (axis: 'x' | 'y'): number =>
      subjects.reduce((sum, subject) => sum + (subject[axis] - MIDDLE) * pull, MIDDLE);
    return [slide('x'), 0, slide('y')];
  }

  /** Radians that a chase camera rises as it is made to draw back, or walls would hide more the further it went. */
  private climb(): number {
    const beyond = this.mode === 'chase' ? this.distance - CHASE_DISTANCE * Math.max(1, this.zoom) : 0;
    return MathUtils.clamp(beyond * CLIMB.perTile, 0, CLIMB.most);
  }

  private wantedDistance(subjects: readonly Subject[]): number {
    if (this.mode === 'tour') return TOUR_DISTANCE;
    const narrow = LEAST_TILES_ACROSS / 2 / (Math.tan(MathUtils.degToRad(FIELD_OF_VIEW / 2)) * this.camera.aspect);
    const own = Math.max(CHASE_DISTANCE, narrow) * this.zoom;
    return this.mode === 'chase' && subjects.length > 1 ? Math.max(own, this.distanceToFit(subjects)) : own;
  }

  /** The least distance from the focus at which all the points are in frame. */
  private distanceToFit(points: readonly Point[]): number {
    const slope = Math.tan(MathUtils.degToRad(FIELD_OF_VIEW / 2)) * FRAME;
    const needs = points.map(({ x, y }) => {
      const [east, south] = [x - this.focus.x, y - this.focus.z];
      const right = east * Math.cos(this.yaw) - south * Math.sin(this.yaw);
      const nearer = east * Math.sin(this.yaw) + south * Math.cos(this.yaw);
      const low = nearer > 0 ? CLEAR_OF_CONSOLE : 1;
      const spread = low * Math.max(Math.abs(right) / this.camera.aspect, Math.abs(nearer) * Math.sin(this.pitch));
      return spread / slope + nearer * Math.cos(this.pitch);
    });
    return Math.max(...needs);
  }
}
