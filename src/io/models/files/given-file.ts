import { MEGABYTE, MODEL_LIMITS } from '../../../control/formats/cars/limits';
import { Refusal } from '../../../control/words/message';
import { causeOf, type Bytes } from '../source';

/** A file that was picked, dropped, packed in a zip or found beside an OBJ. Its size comes free. */
export interface GivenFile {
  /** With forward slashes. */
  path: string;
  size(): number;
  read(): Promise<Bytes>;
}

export function totalSize(files: readonly GivenFile[]): number {
  return files.reduce((sum, file) => sum + file.size(), 0);
}

export function checkSize(bytes: number, file: string): void {
  const limit = MODEL_LIMITS.megabytes;
  const megabytes = Math.ceil(bytes / MEGABYTE);
  if (megabytes > limit) {
    throw new Refusal({ key: 'modelTooLarge', values: { file, megabytes, limit } });
  }
}

/** Refuses a choice that is too large as a whole, before any of it is read. */
export function pickedFiles(picked: readonly File[]): GivenFile[] {
  if (picked.length === 0) throw new Refusal({ key: 'modelNoFiles' });
  const files = picked.map((file) => ({
    path: file.webkitRelativePath || file.name,
    size: () => file.size,
    read: () => readOrRefuse(file.name, async () => new Uint8Array(await file.arrayBuffer())),
  }));
  checkSize(totalSize(files), largest(files).path);
  return files;
}

export function largest(files: readonly GivenFile[]): GivenFile {
  return files.reduce((best, file) => (file.size() > best.size() ? file : best));
}

export async function readOrRefuse<Result>(
  file: string,
  read: () => Promise<Result>,
): Promise<Result> {
  try {
    return await read();
  } catch (error) {
    throw new Refusal({ key: 'modelUnreadable', values: { file, cause: causeOf(error) } });
  }
}
