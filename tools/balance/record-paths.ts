// npx tsx tools/balance/record-paths.ts, once play has been changed on purpose.
import { writeFileSync } from 'node:fs';
import { PATHS_FILE, RECORDED_MATCHES, tracePaths } from './paths';

const lines = Array.from({ length: RECORDED_MATCHES }, (_, i) => JSON.stringify(tracePaths(i + 1)));
writeFileSync(PATHS_FILE, `[\n${lines.join(',\n')}\n]\n`);
console.log(`Recorded ${RECORDED_MATCHES} matches in ${PATHS_FILE}.`);
