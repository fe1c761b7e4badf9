const ANCHORS = ['turntable', 'clear'] as const;
export type Anchor = (typeof ANCHORS)[number];

/** In CSS pixels. */
export type Rect = Pick<DOMRect, 'left' | 'top' | 'right' | 'bottom' | 'width' | 'height'>;

/** The parts of the console that hide the picture under them. */
const COVERS = '.plate, .cover';
/** Frames after which the page is measured anyway, as nothing tells of a part that has moved and kept its size. */
const LONGEST = 30;

/** Where the canvas is, and the parts of the console that the picture draws into or keeps clear of. */
export class Layout {
  readonly boxes: Partial<Record<Anchor, Rect>> = {};
  canvas: Rect = { left: 0, top: 0, right: 1, bottom: 1, width: 1, height: 1 };
  covers: Rect[] = [];
  private readonly anchors = new Map<Anchor, Element>();
  private readonly observer = new ResizeObserver(() => this.forget());
  /** Frames until the next measuring. */
  private wait = 0;

  constructor(private readonly element: Element) {
    // The observer tells only after the frame that a new size first shows in.
    addEventListener('resize', () => this.forget());
  }

  anchor(name: Anchor, element: Element | null): void {
    if (element) this.anchors.set(name, element);
    else this.anchors.delete(name);
    this.observer.disconnect();
    // What holds an anchor moves it, as it grows with its text.
    for (const part of this.anchors.values())
      for (const box of [part, part.parentElement]) if (box) this.observer.observe(box);
    this.forget();
  }

  forget(): void {
    this.wait = 0;
  }

  /** Says whether it measured. That has the browser work out its styles there and then, so most frames go without. */
  follow(): boolean {
    if (this.wait-- > 0) return false;
    this.wait = LONGEST;
    this.canvas = this.element.getBoundingClientRect();
    for (const name of ANCHORS) this.boxes[name] = this.anchors.get(name)?.getBoundingClientRect();
    this.covers = [];
    for (const cover of this.element.ownerDocument.querySelectorAll(COVERS)) {
      // Copied, as a `DOMRect` is slow to read in every frame.
      const { left, top, right, bottom, width, height } = cover.getBoundingClientRect();
      if (width > 0) this.covers.push({ left, top, right, bottom, width, height });
    }
    return true;
  }
}
