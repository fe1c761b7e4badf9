import { Color, Group, Scene } from 'three';
import { PORTRAIT_COLUMNS } from '../content/portraits';
import type { Point } from '../content/stage';
import type { Game } from '../sim/state';
import { Anisotropy } from './anisotropy';
import { Badges } from './badges';
import { boxOf, WHOLE_WINDOW } from './board';
import { CameraRig } from './camera';
import { Grader } from './detail/grader';
import { Painter } from './draw/painter';
import { drawSnow, smoulder } from './effects/ambience';
import { Bursts } from './effects/bursts';
import { react } from './effects/reactions';
import { createCanvases, Sprites } from './effects/sprites';
import { BeaconView } from './field/beacon';
import { Overbuilt } from './field/overbuilt';
import { drawShells, drawWarnings } from './field/shells';
import { signHulls } from './field/signs';
import { Supplies } from './field/supplies';
import { Tanks } from './field/tanks';
import { Tiles } from './field/tiles';
import { Ground } from './land/ground';
import { GroundMap } from './land/ground-map';
import { Haze } from './land/haze';
import { Scenery } from './land/scenery';
import { Sky } from './land/sky';
import { Sun } from './land/sun';
import { Water } from './land/water';
import { type Anchor, Layout } from './layout';
import { createWeather } from './look/weather';
import { type Backstage, type BoardLayer, isBoard, type ModeLayer } from './mode-layer';
import type { ModelSet } from './models/detailed';
import { Overlay } from './overlay';
import { PALETTES, type Palette } from './palettes';
import { drawSheet, Portraits } from './portraits';
import { QUALITIES, type Quality } from './quality';
import { Screen, type ViewStats } from './screen';
import { watchStillness } from './stillness';
import { subjectsOf } from './subjects';
import { Turntable } from './turntable';
import { Wardrobe } from './wardrobe';

/** A board is exposed this much more, as it is all level ground, which the low sun leaves dim. */
const BOARD_GAIN = 0.22;

/** Shows a game, and never changes it: `open` a stage, `observe` each tick, `advance` by the time passed, `draw`. */
export class View {
  readonly rig = new CameraRig();
  readonly anisotropy = new Anisotropy();
  /** Whether blasts kick the camera. */
  shakes = true;
  /** Something other than the game or the camera has changed since the last frame. */
  stale = true;
  private readonly screen: Screen;
  private readonly layout: Layout;
  private readonly overlay: Overlay;
  private readonly sun = new Sun();
  private readonly scene = new Scene();
  private readonly grader = new Grader(this.scene, this.rig.camera, this.sun);
  private readonly painter = new Painter(this.scene, this.rig.camera, this.grader.trim);
  private readonly haze = new Haze();
  private readonly weather = createWeather();
  private readonly map = new GroundMap();
  private readonly sky = new Sky(this.weather);
  private readonly ground = new Ground(this.weather, this.map);
  private readonly water = new Water(this.weather, this.map);
  private readonly wardrobe = new Wardrobe(this.weather);
  private readonly turntable = new Turntable(this.wardrobe, this.grader.book);
  private readonly portraits = new Portraits(this.wardrobe);
  private readonly scenery = new Scenery(this.wardrobe);
  private readonly tiles = new Tiles(this.wardrobe, this.map);
  private readonly overbuilt = new Overbuilt();
  private readonly beacon = new BeaconView(this.wardrobe);
  private readonly tanks = new Tanks(this.wardrobe);
  private readonly supplies = new Supplies(this.wardrobe);
  private readonly bursts = new Bursts(this.weather);
  private readonly canvases = createCanvases(this.weather);
  private readonly dust = new Color();
  private readonly stillness = watchStillness();
  private readonly layers: ModeLayer[] = [];
  /** Those of the open game. */
  private shown: ModeLayer[] = [];
  private board: BoardLayer | undefined;
  /** The part of the window that the console leaves clear. */
  private clear = WHOLE_WINDOW;
  private palette: Palette | null = null;
  /** Unlike the game's own count, it goes on after the stage has ended. */
  private ticks = 0;

  /** Whether the scene may hold a material whose shader is yet to be compiled. */
  private unrehearsed = true;
  /** A stage opens before its HUD is in the page, so the camera's first move after that is a jump too. */
  private unframed = false;

  /** The device's, when the canvas was last sized. */
  private pixelRatio = 0;
  private sceneryShare = 1;
  private triangles = QUALITIES.high.triangles;

  /** `signs` is a second canvas, laid over the context's. */
  constructor(context: WebGL2RenderingContext, signs: HTMLCanvasElement) {
    const lost = (): void => {
      this.sun.release();
      this.sky.release();
    };
    // The environment map lives only on the graphics card, so a restored context needs a new one.
    this.screen = new Screen(context, lost, () => this.palette && this.dress(this.palette));
    this.layout = new Layout(this.canvas);
    this.overlay = new Overlay(signs, this.rig.camera, new Badges(this.weather, this.screen.size));

    this.scene.fog = this.haze;
    this.scene.background = this.haze.color;
    this.scene.environmentIntensity = 0.6;
    this.scene.add(this.sun, this.sky.mesh, this.ground.mesh, this.water, this.scenery);
    this.scene.add(this.tiles, this.beacon, this.tanks, this.supplies, this.bursts);
    this.scene.add(...Object.values(this.canvases), this.overlay.badges);
    this.scene.traverse((part) => {
      // These only hold things, which are placed in the world's terms. three would work out their matrices in each frame.
      if (part instanceof Group || part instanceof Scene || part instanceof Sprites) part.matrixAutoUpdate = false;
    });
  }

  get canvas(): HTMLCanvasElement {
    return this.screen.renderer.domElement;
  }

  /** Something new has yet to be compiled or graded, so frames are slower than they will be. */
  get isLoading(): boolean {
    return this.unrehearsed || this.grader.book.isBusy;
  }

  /** Adds a layer, which shows from the next game of its kind to be opened. */
  plug<Layer extends ModeLayer>(create: (backstage: Backstage) => Layer): Layer {
    const { rig, wardrobe, map, scenery, tanks, bursts, canvases, overlay, stillness } = this;
    const layer = create({
      ...{ rig, wardrobe, map, scenery, tanks, bursts, canvases, overlay, stillness },
      canvas: this.canvas,
      foesOf: (game) => this.board?.foesOf(game) ?? game.enemies,
      sightingOf: (foe) => (this.board ?? tanks).sightingOf(foe),
      shake: (strength, at) => this.shake(strength, at),
      drawSheet: (studio, columns) => this.drawSheet(studio, columns),
    });
    layer.visible = false;
    // A board comes first, as the others draw on its enemies.
    if (isBoard(layer)) this.layers.unshift(layer);
    else this.layers.push(layer);
    this.scene.add(layer);
    return layer;
  }

  setQuality({ pixelRatio, anisotropic, shadowSize, scenery, slack, triangles }: Quality): void {
    this.triangles = triangles;
    this.grader.slack = slack;
    this.screen.pixelRatioCap = pixelRatio;
    this.anisotropy.want(anisotropic);
    this.screen.card.anisotropic = false;
    this.sun.setShadowSize(Math.min(shadowSize, this.screen.renderer.capabilities.maxTextureSize));
    this.sceneryShare = scenery;
    this.thinScenery();
    this.resize();
  }

  showModels(models: ModelSet): void {
    this.wardrobe.show(models);
    this.stale = this.unrehearsed = true;
  }

  /** Tells the picture of a part of the console that it draws into, or keeps clear of. */
  anchor(name: Anchor, element: Element | null): void {
    this.layout.anchor(name, element);
    this.stale = true;
  }

  /** Follows the page's layout. It is called in each frame. */
  fit(): void {
    if (!this.layout.follow()) return;
    const { boxes, covers, canvas } = this.layout;
    const [width, height] = [Math.round(canvas.width), Math.round(canvas.height)];
    // A frame that its host has folded away has no aspect, and the camera would never recover.
    if (!width || !height) return;
    this.turntable.window = boxes.turntable;
    this.overlay.covers = covers;
    this.clear = boxOf(boxes.clear, canvas);
    const { size } = this.screen;
    if (width === size.width && height === size.height && devicePixelRatio === this.pixelRatio) return;
    size.set(width, height);
    this.resize();
  }

  /** Measures the page now, whatever the layout has heard. */
  refit(): void {
    this.layout.forget();
    this.fit();
  }

  private resize(): void {
    const { width, height } = this.screen.size;
    this.stale = true;
    this.pixelRatio = devicePixelRatio;
    this.screen.resize();
    this.overlay.resize(width, height, devicePixelRatio, this.screen.pixelRatioCap);
    this.rig.camera.aspect = width / height;
    this.rig.camera.updateProjectionMatrix();
  }

  open(game: Game): void {
    this.refit();
    this.lay(game);
    this.bursts.reset();
    this.overlay.reset();
    this.beacon.open();
    this.shown = this.layers.filter((layer) => layer.shows(game));
    this.board = this.shown.find(isBoard);
    for (const layer of this.layers) layer.visible = this.shown.includes(layer);
    for (const layer of this.shown) layer.open(game);
    this.thinScenery();
    this.moveCamera(game, Infinity);
    this.unrehearsed = this.unframed = true;
  }

  /** Sets out a game's stage. Called again as the open one is edited, it leaves the camera and the effects alone. */
  lay(game: Game): void {
    const { biome, rows } = game.stage;
    const palette = PALETTES[biome];
    if (palette !== this.palette) this.dress(palette);
    this.layField(game);
    // The country round a custom stage stays as it is while the field is painted.
    this.scenery.plant(game.setup.custom ? biome : rows.join(''), palette, game.field, this.map);
    this.tanks.open(game);
    this.stale = true;
  }

  private layField(game: Game): void {
    const built = this.overbuilt.survey(game);
    this.map.survey(built);
    this.ground.lay(built);
    this.water.lay(built);
    this.tiles.open(game);
  }

  observe(game: Game): void {
    if (this.overbuilt.hasGrown(game)) this.layField(game);
    this.tanks.observe(game);
    smoulder(game, this.ticks++, this.bursts, this.dust);
    for (const event of game.events) {
      this.shake(react(event, this.bursts, this.tanks), event.at);
      this.overlay.notice(event);
    }
    for (const layer of this.shown) layer.observe(game);
    this.stale = true;
  }

  /** Moves on all that isn't rules: effects, water, wind. */
  advance(elapsed: number): void {
    this.weather.uTime.value += elapsed;
    this.tanks.advance(elapsed);
    this.bursts.advance(elapsed);
    this.overlay.advance(elapsed);
    this.beacon.advance(elapsed);
    for (const layer of this.shown) layer.advance(elapsed);
  }

  /** Apart from `advance`, because the camera still answers while the game is paused. */
  moveCamera(game: Game, elapsed: number): void {
    if (this.rig.mode === 'tour') this.rig.tour(game.beacon, this.stillness.matches ? 0 : this.weather.uTime.value);
    this.rig.clear = this.board || this.rig.mode === 'tactical' ? this.clear : null;
    this.rig.steep = !this.board;
    this.overlay.clear = this.board ? this.rig.clear : null;
    const narrow = !this.board && this.rig.camera.aspect < 1;
    this.rig.follow(this.board?.subjects?.() ?? subjectsOf(game, narrow), this.unframed ? Infinity : elapsed);
    this.unframed = false;
    if (this.board?.answer(elapsed)) this.stale = true;
  }

  /** `blend` is how far the picture is from the last tick but one to the last. */
  draw(game: Game, blend: number): void {
    const { canvases, rig } = this;
    const time = this.weather.uTime.value;
    rig.aim(time, this.isSteady() ? undefined : this.board?.sway(game, blend));
    this.screen.renderer.toneMappingExposure = 1 + BOARD_GAIN * rig.boardShare;
    this.weather.uFocus.value.copy(rig.focus);
    this.sun.fit(rig.camera, rig.focus);
    const distance = rig.camera.position.distanceTo(rig.focus);
    this.haze.keepBack(distance);

    canvases.ground.wipe();
    canvases.air.wipe();
    canvases.tracer.wipe();
    this.tiles.update(game);
    this.bursts.update(canvases);
    this.beacon.update(game.beacon, time, canvases);
    this.tanks.update(game, blend, time, canvases);
    this.supplies.update(game, time, rig.yaw, canvases);
    drawShells(game, blend, this.tanks, canvases);
    drawWarnings(game, time, canvases);
    for (const layer of this.shown) layer.update(game, blend, time);
    if (this.palette?.snow && !this.stillness.matches) drawSnow(canvases.air, rig.focus, time);
    this.overlay.wipe();
    if (rig.mode !== 'tour') this.sign(game, time);

    this.grader.budget = this.triangles[this.board ? 'board' : 'field'] - this.turntable.triangles;
    this.grader.plan(distance);
    this.stale = false;
    this.screen.renderer.info.reset();
    this.screen.card.anisotropic = this.anisotropy.isOn;
    this.anisotropy.countFrame();
    if (this.unrehearsed) this.rehearse();
    this.painter.draw(this.screen.card);
    this.turntable.draw(this.screen.card, this.scene.environment, this.stillness.matches ? 0 : time);
  }

  /** The URL of a sheet of the models, lit by the sky of the stage that is open. */
  drawPortraits(): string {
    return this.drawSheet(this.portraits.studio, PORTRAIT_COLUMNS);
  }

  /** Gives the models on show their simpler grades at once. Left to itself, it does so between frames. */
  gradeNow(): void {
    this.enlist();
    this.grader.book.finish();
  }

  stats(): ViewStats {
    return this.screen.stats();
  }

  private sign(game: Game, time: number): void {
    for (const layer of this.shown) layer.sign(game, time);
    if (!this.board) signHulls(game, this.tanks, this.overlay, time);
    this.overlay.draw(game, time);
  }

  private rehearse(): void {
    this.unrehearsed = false;
    this.enlist();
    this.painter.rehearse(this.screen.card);
  }

  private enlist(): void {
    this.grader.enlist();
    this.grader.book.ask(this.turntable.tank);
  }

  private thinScenery(): void {
    this.scenery.thin(Math.min(this.sceneryShare, this.board?.mostScenery ?? 1));
  }

  private isSteady(): boolean {
    return !this.shakes || this.stillness.matches || this.rig.mode === 'tour';
  }

  private shake(strength: number, at: Point): void {
    if (!this.isSteady()) this.rig.shake(strength, at);
  }

  private drawSheet(studio: Scene, columns: number): string {
    studio.environment = this.scene.environment;
    const url = drawSheet(this.screen.card, studio, columns);
    this.resize();
    return url;
  }

  private dress(palette: Palette): void {
    this.palette = palette;
    this.stale = this.unrehearsed = true;
    this.weather.uSnow.value = palette.snow;
    this.weather.uMoss.value.set(palette.moss);
    this.haze.color.set(palette.horizon).convertLinearToSRGB();
    this.sun.color.set(palette.sun);
    this.dust.set(palette.dust);
    this.ground.dress(palette);
    this.sky.dress(palette, this.screen.renderer, this.scene);
  }
}
