import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Box, placed, type Size } from './framing';
import type { Look } from './look';

interface StageProps {
  label: string;
  look: Look;
  /** Null while there is no picture. */
  sweep: Box | null;
  /** What fills a whole frame. */
  children: ComponentChildren;
}

/** The background, and on it a frame whose pixels are whole pixels of the screen. */
export function Stage({ label, look, sweep, children }: StageProps): VNode {
  const element = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<Size | null>(null);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setSize(entry?.contentRect ?? null));
    observer.observe(element.current as Element);
    return () => observer.disconnect();
  }, []);
  const box = size && sweep && placed(sweep, size, look.zoom, devicePixelRatio);
  return (
    <div class="stage" ref={element} role="img" aria-label={label} data-background={look.background}>
      {box && (
        <div
          class="whole-frame"
          style={{ left: `${box.x}px`, top: `${box.y}px`, width: `${box.width}px`, height: `${box.height}px` }}
        >
          {children}
        </div>
      )}
    </div>
  );
}
