import type { Plot } from '../../sim/siege/plots';
import type { View } from '../view';
import { SiegeLayer } from './layer';
import type { Site } from './site';

/** The app's handle on Siege's picture. It plugs itself into the view, which drives it while a siege is open. */
export class SiegeView {
  private readonly layer: SiegeLayer;

  constructor(view: View) {
    this.layer = view.plug((backstage) => new SiegeLayer(backstage));
  }

  /** The plot that a lesson points at. */
  set spot(plot: Plot | null) {
    this.layer.spot = plot;
  }

  /** One for each player who is building. Whoever sets them also marks the view stale. */
  get sites(): readonly Site[] {
    return this.layer.sites;
  }

  set sites(sites: readonly Site[]) {
    this.layer.sites = sites;
  }

  /** The plot whose ground, wall or tower is under a point of the window, as last drawn. */
  plotUnder(clientX: number, clientY: number): Plot | null {
    return this.layer.plotUnder(clientX, clientY);
  }

  /** The URL of a sheet of `SIEGE_PORTRAITS`. */
  drawPortraits(): string {
    return this.layer.drawPortraits();
  }
}
