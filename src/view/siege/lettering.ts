/** Of scrap's figures and a boss's crown. */
export const GILT = '#ffd75e';

/** Sets the overlay's face at a size in CSS pixels. Whole sizes keep the browser's glyph cache small. */
export function letter(pen: CanvasRenderingContext2D, size: number): void {
  pen.font = `600 ${Math.round(size)}px "Barlow Semi Condensed", sans-serif`;
}
