// Rewrites assets/. Usage: npm run art [-- NAME…], where NAME is a folder beside this file.
import { existsSync, readdirSync } from 'node:fs';

const scriptOf = (name: string): URL => new URL(`./${name}/main.ts`, import.meta.url);

const all = readdirSync(import.meta.dirname).filter((name) => existsSync(scriptOf(name)));
// Taken out of argv, so that no script reads them as its own arguments.
const asked = process.argv.splice(2);
const unknown = asked.find((name) => !all.includes(name));

if (unknown) {
  console.error(`There is no art called "${unknown}". Choose from ${all.join(', ')}.`);
  process.exit(1);
}
for (const name of asked.length > 0 ? asked : all) {
  console.log(`Making ${name}`);
  await import(scriptOf(name).href);
}
