import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { ROOT } from '../../../test/browser/support/site';
import type { Row } from '../row';
import type { Question } from './server-process';

const BUNDLE = join(ROOT, '.cache/bench/room-server.js');
/** Keeps the collector's and the compiler's threads on that core too. Only Linux has it. */
const ONE_CORE = process.platform === 'linux' ? ['taskset', '--cpu-list', '0'] : [];

export interface BenchServer {
  port: number;
  /** One question at a time. */
  ask(question: Question): Promise<number>;
}

/** A part of the table that has a new room server on loopback for as long as it runs. */
export function withServer(
  rows: (server: BenchServer) => AsyncGenerator<Row>,
  { onOneCore = false } = {},
): () => AsyncGenerator<Row> {
  return async function* () {
    buildSync({
      entryPoints: [join(import.meta.dirname, 'server-process.ts')],
      outfile: BUNDLE,
      bundle: true,
      format: 'esm',
      platform: 'node',
      packages: 'external',
    });
    const [command, ...rest] = [...(onOneCore ? ONE_CORE : []), process.execPath];
    const child = spawn(command, [...rest, '--expose-gc', BUNDLE], {
      stdio: ['ignore', 'inherit', 'inherit', 'ipc'],
    });
    child.on('exit', (code) => {
      if (!child.killed) throw new Error(`The room server has stopped, with code ${code}.`);
    });
    const answer = async (): Promise<number> => (await once(child, 'message'))[0];
    const ask: BenchServer['ask'] = (question) => (child.send(question), answer());
    try {
      yield* rows({ port: await answer(), ask });
    } finally {
      child.kill();
    }
  };
}
