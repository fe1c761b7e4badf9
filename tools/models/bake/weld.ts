/** One of each item that has the same key, and every item's place among them. */
export function weld<T>(
  items: readonly T[],
  keyOf: (item: T) => string,
): { unique: T[]; indices: Uint16Array<ArrayBuffer> } {
  const places = new Map<string, number>();
  const unique: T[] = [];
  const indices = Uint16Array.from(items, (item) => {
    const key = keyOf(item);
    const place = places.get(key) ?? unique.push(item) - 1;
    places.set(key, place);
    return place;
  });
  return { unique, indices };
}
