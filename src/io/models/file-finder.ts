const IMAGE_ENDING = /\.(png|jpe?g|webp|gif|bmp|avif|tga|tiff?|dds|psd|exr)$/;
/** Folders further up than this are not compared. */
const TELLING_STEPS = 8;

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
  private readonly paths: Set<string>;
  /** The paths under each of their tails, so that a search costs the same among any number. */
  private readonly byTail = new Map<string, string[]>();
  private readonly nearest = new Map<string, string>();

  constructor(paths: readonly string[]) {
    this.paths = new Set(paths);
    const depthOf = (path: string): number => path.split('/').length;
    for (const path of [...paths].sort((a, b) => depthOf(a) - depthOf(b))) {
      for (const tail of tailsOf(path)) {
        const sharers = this.byTail.get(tail);
        if (sharers) sharers.push(path);
        else this.byTail.set(tail, [path]);
      }
    }
  }

  /** The best match for the first spelling that has any, as seen from the file `from`. */
  find(spellings: string[], from: string): string | undefined {
    const folder = folderOf(from);
    for (const spelling of spellings) {
      const wanted = resolve(folder + spelling.replace(/\\/g, '/').replace(/^[a-z]:/i, ''));
      if (this.paths.has(wanted)) return wanted;
      const tail = tailsOf(wanted).find((candidate) => this.byTail.has(candidate));
      if (tail !== undefined) return this.nearestWith(tail, folder);
    }
    return undefined;
  }

  private nearestWith(tail: string, folder: string): string {
    const key = `${folder}\n${tail}`;
    const sharers = this.byTail.get(tail) ?? [];
    const path = this.nearest.get(key) ?? sharers.find((at) => at.startsWith(folder)) ?? sharers[0];
    this.nearest.set(key, path);
    return path;
  }
}

export function isPicture(path: string): boolean {
  return IMAGE_ENDING.test(path.toLowerCase());
}

/**
 * A path's last steps, from the most telling to the bare name. Model sites convert textures and
 * leave the MTL as it was, so after each comes the same with any kind of image.
 */
function tailsOf(path: string): string[] {
  const steps = looseName(path).split('/').slice(-TELLING_STEPS);
  return steps.flatMap((_, first) => {
    const tail = steps.slice(first).join('/');
    return isPicture(tail) ? [tail, tail.replace(IMAGE_ENDING, '.image')] : [tail];
  });
}

function resolve(path: string): string {
  const steps: string[] = [];
  for (const step of path.split('/')) {
    if (step === '..') steps.pop();
    else if (step !== '.' && step !== '') steps.push(step);
  }
  return steps.join('/');
}
