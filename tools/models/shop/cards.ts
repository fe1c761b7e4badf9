import type { Document } from '@gltf-transform/core';
import sharp from 'sharp';
import { Color, Matrix4, Vector2, type Vector3 } from 'three';
import { assemble, type Vertex } from '../gltf';

/** A part of the picture, in shares of its side. */
export type Region = readonly [left: number, top: number, width: number, height: number];

/** A point of a card: lit as if it faced `normal`, so that many cards shade as one soft body. */
export interface Knot {
  at: Vector3;
  normal: Vector3;
  /** From 0 to 1. It is lower deep inside a plant. */
  light: number;
}

/** A plant made of bent cards, each cut out by a region of one drawn picture. */
export class Cards {
  private readonly vertices: Vertex[] = [];

  /** Stretches a region over a grid of knots, whose first row takes the region's bottom. */
  add([left, top, width, height]: Region, rows: readonly (readonly Knot[])[]): void {
    const vertex = (row: number, column: number): Vertex => {
      const knots = rows[row] ?? [];
      const { at, normal, light } = knots[column] as Knot;
      const uv = new Vector2(
        left + (width * column) / (knots.length - 1),
        top + height * (1 - row / (rows.length - 1)),
      );
      return { at, normal: normal.clone().normalize(), uv, tint: new Color().setScalar(Math.min(1, light)) };
    };
    for (const [row, knots] of rows.slice(1).entries()) {
      for (let column = 0; column < knots.length - 1; column++) {
        const corners = [
          [0, 0],
          [0, 1],
          [1, 1],
          [0, 0],
          [1, 1],
          [1, 0],
        ] as const;
        this.vertices.push(...corners.map(([up, along]) => vertex(row + up, column + along)));
      }
    }
  }

  /** `shapes` is SVG on a side of 512. What is cut away keeps `backing` as its colour, or mipmaps would go dark. */
  async finish(shapes: readonly string[], backing: string, size: number): Promise<Document> {
    const svg = Buffer.from(
      `<svg xmlns="http://www.w3.org/2000/svg" width="${size}" height="${size}" viewBox="0 0 512 512">${shapes.join('')}</svg>`,
    );
    const raw = { width: size, height: size };
    const colours = await sharp(svg).flatten({ background: backing }).raw().toBuffer();
    const alpha = await sharp(svg).extractChannel('alpha').raw().toBuffer();
    const colour = await sharp(colours, { raw: { ...raw, channels: 3 } })
      .joinChannel(alpha, { raw: { ...raw, channels: 1 } })
      .webp({ quality: 75, alphaQuality: 40, exact: true })
      .toBuffer();
    return assemble([{ name: 'plant', copies: [{ matrix: new Matrix4() }], vertices: this.vertices }], {
      colour,
      cutOut: true,
    });
  }
}

export function blend(from: string, to: string, share: number): string {
  return `#${new Color(from).lerp(new Color(to), Math.max(0, Math.min(1, share))).getHexString()}`;
}

/** An SVG stroke from a point, at an angle clockwise from straight up. */
export function dash(x: number, y: number, angle: number, length: number, width: number, colour: string): string {
  return `<path d="M${x} ${y}l${Math.sin(angle) * length} ${-Math.cos(angle) * length}" stroke="${colour}" stroke-width="${width}" stroke-linecap="round"/>`;
}
