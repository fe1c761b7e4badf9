import type { Driver } from '../browser/driver';

interface Snapshot {
  snapshot: { meta: { node_fields: string[]; node_types: [string[]] } };
  nodes: number[];
  strings: string[];
}

/**
 * Bytes of the script's objects, and of those together with their typed arrays. Compiled code is left out, as it grows
 * while the engine optimises, and so are the browser's own objects.
 */
export async function heapBytes({ page }: Driver): Promise<{ objects: number; heap: number }> {
  const devtools = await page.context().newCDPSession(page);
  const chunks: string[] = [];
  devtools.on('HeapProfiler.addHeapSnapshotChunk', ({ chunk }) => chunks.push(chunk));
  await devtools.send('HeapProfiler.takeHeapSnapshot');
  await devtools.detach();

  const { snapshot, nodes, strings }: Snapshot = JSON.parse(chunks.join(''));
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const read = (node: number, field: string): number => nodes[node + fields.indexOf(field)] as number;
  let [objects, buffers] = [0, 0];
  for (let node = 0; node < nodes.length; node += fields.length) {
    const type = types[0][read(node, 'type')];
    if (type !== 'code' && type !== 'native') objects += read(node, 'self_size');
    else if (strings[read(node, 'name')] === 'system / JSArrayBufferData') buffers += read(node, 'self_size');
  }
  return { objects, heap: objects + buffers };
}
