import { ACESFilmicToneMapping, PCFShadowMap, Vector2, WebGLRenderer } from 'three';
import { Card } from './draw/card';

export interface ViewStats {
  drawCalls: number;
  triangles: number;
  geometries: number;
  textures: number;
}

/** The canvas that the picture goes on, with its size and its graphics card. */
export class Screen {
  readonly renderer: WebGLRenderer;
  card: Card;
  /** In CSS pixels. */
  readonly size = new Vector2(1, 1);
  /** The most device pixels to a CSS pixel. */
  pixelRatioCap = 1;

  /**
   * The context needs a stencil buffer. `lost` hears when it has gone, and should dispose of render targets, as the next
   * context would refuse to. `restored` hears when it is back, with nothing on the card.
   */
  constructor(context: WebGL2RenderingContext, lost: () => void, restored: () => void) {
    const { canvas } = context;
    this.renderer = new WebGLRenderer({ canvas, context });
    this.renderer.toneMapping = ACESFilmicToneMapping;
    this.renderer.shadowMap.enabled = true;
    this.renderer.shadowMap.type = PCFShadowMap;
    this.card = new Card(this.renderer);
    canvas.addEventListener('webglcontextlost', () => {
      this.card.depot.lost = true;
      lost();
    });
    canvas.addEventListener('webglcontextrestored', () => {
      this.card = new Card(this.renderer, this.card.anisotropic);
      restored();
    });
  }

  /** Gives the canvas as many pixels as its size asks for, which blanks it. */
  resize(): void {
    this.renderer.setDrawingBufferSize(this.size.x, this.size.y, Math.min(devicePixelRatio, this.pixelRatioCap));
  }

  /** Of the last frame, the shadow pass included. */
  stats(): ViewStats {
    const { render, memory } = this.renderer.info;
    return {
      drawCalls: render.calls,
      triangles: render.triangles,
      geometries: memory.geometries,
      textures: memory.textures,
    };
  }
}
