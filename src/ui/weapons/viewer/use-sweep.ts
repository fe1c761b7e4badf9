import { useEffect, useState } from 'preact/hooks';
import { type Box, sweepOf } from './framing';

const sweeps = new Map<string, Box>();

async function measure(atlas: string): Promise<void> {
  const image = Object.assign(new Image(), { src: atlas });
  await image.decode();
  const canvas = Object.assign(document.createElement('canvas'), { width: image.width, height: image.height });
  const context = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  context.drawImage(image, 0, 0);
  sweeps.set(atlas, sweepOf(context.getImageData(0, 0, image.width, image.height)));
}

/** Fetches an atlas, and finds the box that its weapon moves in. One that failed is asked for at each new `attempt`. */
export function useSweep(atlas: string, attempt: object): Box | 'waiting' | 'failed' {
  const [settled, setSettled] = useState<object | null>(null);
  useEffect(() => {
    if (sweeps.has(atlas)) return;
    let current = true;
    measure(atlas)
      .catch((error: Error) => console.warn(error.message))
      .then(() => current && setSettled(attempt));
    return () => {
      current = false;
    };
  }, [atlas, attempt]);
  return sweeps.get(atlas) ?? (settled === attempt ? 'failed' : 'waiting');
}
