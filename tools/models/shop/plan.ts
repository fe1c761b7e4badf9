import { type Color, Matrix4, type Triangle, type Vector3 } from 'three';
import type { Rigging } from '../../../src/content/slots';
import type { Solid } from './solids';

/** One texel of a model's surface, as paint sees it and changes it. */
export interface Spot {
  readonly at: Vector3;
  readonly normal: Vector3;
  /** The nearest sharp edge: how many tiles away it is, and which way it runs. */
  readonly edge: { distance: number; readonly heading: Vector3 };
  readonly colour: Color;
  metal: number;
  rough: number;
  /** The share of its colour that it gives off as light. */
  glow: number;
  /** 1 where player two's colour replaces it. */
  livery: number;
}

export type Mark = (spot: Spot) => void;

export interface Coat {
  colour: string;
  metal?: number;
  rough?: number;
  glow?: number;
  livery?: number;
  /** How far its edges are chipped to the metal, from 0 to 1. */
  chips?: number;
  /** Stripes, seams and emblems, laid in order before the weather gets at them. */
  marks?: readonly Mark[];
}

/** A closed surface that comes as triangles already. */
export interface Shell {
  triangles: readonly Triangle[];
}

/** One mesh of the GLB. Its copies share its triangles and texels, and are painted as the first. */
export class Part {
  readonly pieces: { coat: Coat; solid: Solid | Shell }[] = [];

  constructor(
    readonly name: string,
    readonly copies: readonly { matrix: Matrix4; rigging?: Rigging }[],
    /** A part that goes round takes no shade from the others, as the shade would go round with it. */
    readonly revolves: boolean = false,
  ) {}

  add(coat: Coat, ...solids: (Solid | Shell | Solid[])[]): this {
    this.pieces.push(...solids.flat().map((solid) => ({ coat, solid })));
    return this;
  }
}

export interface Ageing {
  /** The size of chips, stains and shade: 1 suits a tank. */
  grain: number;
  /** Tiles that mud reaches up from the ground. Without it the model floats, and the ground gives no shade. */
  mud?: number;
  /** How much has run down its sides, from 0 to 1. */
  rust: number;
}

/** A model as solids and coats, ready to bake. It stands on y = 0 and faces -z. */
export class Plan {
  readonly parts: Part[] = [];
  readonly body = this.single('body');
  /** What is added here on the right also stands on the left. */
  readonly flanks = this.part('flank', [{ matrix: new Matrix4() }, { matrix: new Matrix4().makeScale(-1, 1, 1) }]);

  constructor(
    readonly ageing: Ageing,
    /** Whether one part darkens and buries another. Without it, each does every other. */
    readonly shades?: (giver: Part, taker: Part) => boolean,
  ) {}

  part(...description: ConstructorParameters<typeof Part>): Part {
    const part = new Part(...description);
    this.parts.push(part);
    return part;
  }

  single(name: string, rigging?: Rigging): Part {
    return this.part(name, [{ matrix: new Matrix4(), rigging }]);
  }
}
