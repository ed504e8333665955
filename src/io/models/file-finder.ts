const IMAGE_ENDING = /\.(png|jpe?g|webp|gif|bmp|avif|tga|tiff?|dds|psd|exr)$/;

export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf('/') + 1);
}

export function baseName(path: string): string {
  return path.slice(folderOf(path).length);
}

export function withoutEnding(path: string): string {
  return path.replace(/\.[^./]*$/, '');
}

/** What is left of a name after file systems and exporters have had their way with it. */
export function looseName(name: string): string {
  return name
    .normalize('NFC')
    .toLowerCase()
    .replace(/(?:[\s_]|%20)+/g, '_');
}

/**
 * Matches what a model calls a file with the files that were given. A path, however it is written,
 * only ever chooses among those: it is never opened or requested.
 */
export class FileFinder {
  private readonly byName = new Map<string, string[]>();

  constructor(paths: readonly string[]) {
    for (const path of paths) {
      const name = familyName(path);
      const family = this.byName.get(name);
      if (family) family.push(path);
      else this.byName.set(name, [path]);
    }
  }

  /** The best match for the first spelling that has any, as seen from the file `from`. */
  find(spellings: string[], from: string): string | undefined {
    for (const spelling of spellings) {
      const wanted = resolve(folderOf(from) + spelling.replace(/\\/g, '/').replace(/^[a-z]:/i, ''));
      let best: string | undefined;
      let bestScore = -Infinity;
      for (const path of this.byName.get(familyName(wanted)) ?? []) {
        const score = likeness(path, wanted, folderOf(from));
        if (score > bestScore) [best, bestScore] = [path, score];
      }
      if (best !== undefined) return best;
    }
    return undefined;
  }
}

/** Model sites convert textures and leave the MTL as it was, so any kind of image will do. */
function familyName(path: string): string {
  return looseName(baseName(path)).replace(IMAGE_ENDING, '.image');
}

function resolve(path: string): string {
  const steps: string[] = [];
  for (const step of path.split('/')) {
    if (step === '..') steps.pop();
    else if (step !== '.' && step !== '') steps.push(step);
  }
  return steps.join('/');
}

/** Higher for a longer shared ending, then for lying close to the file that asks. */
function likeness(path: string, wanted: string, folder: string): number {
  if (path === wanted) return Infinity;
  const steps = looseName(path).split('/').reverse();
  const wantedSteps = looseName(wanted).split('/').reverse();
  const differing = steps.findIndex((step, at) => step !== wantedSteps[at]);
  const nearness = path.startsWith(folder) ? 1 / (steps.length + 1) : 0;
  return (differing < 0 ? steps.length : differing) + nearness;
}
