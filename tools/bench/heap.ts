import type { TestPage } from '../../test/browser/support/test-page';

interface HeapSnapshot {
  snapshot: { meta: { node_fields: string[]; node_types: [string[]] } };
  /** Each node's fields, one node after another. */
  nodes: number[];
}

/** The JavaScript heap with its array buffers, once the garbage is collected. */
export async function heapBytes({ devtools }: TestPage): Promise<number> {
  await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage');
  return usedSize + backingStorageSize;
}

/** The part of it that is V8's own compiled code, which grows as functions prove hot. */
export async function compiledCodeBytes({ devtools }: TestPage): Promise<number> {
  let json = '';
  const append = ({ chunk }: { chunk: string }): void => void (json += chunk);
  devtools.on('HeapProfiler.addHeapSnapshotChunk', append);
  await devtools.send('HeapProfiler.takeHeapSnapshot');
  devtools.off('HeapProfiler.addHeapSnapshotChunk', append);

  const { snapshot, nodes }: HeapSnapshot = JSON.parse(json);
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [type, size] = ['type', 'self_size'].map((field) => fields.indexOf(field));
  const code = types[0].indexOf('code');
  let bytes = 0;
  for (let node = 0; node < nodes.length; node += fields.length) {
    if (nodes[node + type] === code) bytes += nodes[node + size];
  }
  return bytes;
}
