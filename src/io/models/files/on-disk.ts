import { statSync } from 'node:fs';
import { readdir, readFile, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { MODEL_LIMITS } from '../../../control/formats/cars/limits';
import type { Warnings } from '../warnings';
import { readOrRefuse, type GivenFile } from './given-file';
import { chooseObj, type Chosen } from './read-given';

/** The model in a file on disk. A bare .obj may use what lies in its own folder, and no more. */
export async function chooseOnDisk(path: string, warnings: Warnings): Promise<Chosen> {
  await readOrRefuse(path, async () => {
    const found = await stat(path).catch(explain);
    if (!found.isFile()) throw new Error('it is not a file');
  });
  const folder = dirname(path);
  const file = diskFile(folder, basename(path));
  const chosen = await chooseObj([file], warnings);
  return chosen.obj === file ? { obj: file, files: await listFolder(folder) } : chosen;
}

function diskFile(folder: string, path: string): GivenFile {
  const fullPath = join(folder, path);
  return {
    path,
    size: () => statSync(fullPath, { throwIfNoEntry: false })?.size ?? 0,
    read: () =>
      readOrRefuse(path, async () => new Uint8Array(await readFile(fullPath).catch(explain))),
  };
}

/** Nearest first, since a model may lie in a huge folder. A link could lead out, so none is followed. */
async function listFolder(root: string): Promise<GivenFile[]> {
  const files: GivenFile[] = [];
  const folders = [''];
  for (const [visited, folder] of folders.entries()) {
    if (visited + files.length > MODEL_LIMITS.files) break;
    const entries = await readdir(join(root, folder), { withFileTypes: true }).catch(() => []);
    for (const entry of entries) {
      if (entry.isFile()) files.push(diskFile(root, folder + entry.name));
      else if (entry.isDirectory() && !entry.name.startsWith('.'))
        folders.push(`${folder}${entry.name}/`);
    }
  }
  return files;
}

function explain(error: NodeJS.ErrnoException): never {
  throw new Error(getSystemErrorMap().get(error.errno ?? 0)?.[1] ?? error.message);
}
