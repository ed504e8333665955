import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGE_FOLDER = /^.*[\\/]node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/;
const NOTICE_FILE = /^(licen[cs]e|notice|copying)/i;
const RULE = `\n\n${'='.repeat(80)}\n\n`;

/** Writes licences.txt: the project's licence, then that of every package in the bundle. */
export class LicencesPlugin {
  apply(compiler) {
    const { Compilation, sources } = compiler.webpack;
    const hook = { name: 'Licences', stage: Compilation.PROCESS_ASSETS_STAGE_ADDITIONAL };
    compiler.hooks.thisCompilation.tap(hook.name, (compilation) => {
      compilation.hooks.processAssets.tap(hook, () => {
        const folders = [compiler.context, ...packagesIn(compilation)];
        const text = folders.map(noticeOf).join(RULE);
        compilation.emitAsset('licences.txt', new sources.RawSource(`${text}\n`));
      });
    });
  }
}

function packagesIn(compilation) {
  const modules = [compilation, ...compilation.children]
    .flatMap((each) => [...each.modules])
    .flatMap((module) => module.modules ?? module);
  const folders = modules.flatMap((module) => module.resource?.match(PACKAGE_FOLDER)?.[0] ?? []);
  return [...new Set(folders)].sort();
}

function noticeOf(folder) {
  const read = (name) => readFileSync(join(folder, name), 'utf8').trim();
  const { name, version, license } = JSON.parse(read('package.json'));
  const texts = readdirSync(folder)
    .filter((file) => NOTICE_FILE.test(file))
    .map(read);
  return [`${name} ${version} (${license})`, ...texts].join('\n\n');
}
