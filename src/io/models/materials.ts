import type { MaterialData } from '../../control/formats/cars/model-data';
import { isFromBlender, asBlenderShows } from './blender';
import { FileFinder, looseName, withoutEnding } from './file-finder';
import { listDefinitions, PLAIN_GREY, plainMaterial, readMaterial, type Definition } from './mtl';
import type { Outline } from './obj/outline';
import type { ModelSource, TextFile } from './source';
import { excerpt, unquote } from './statements';
import { TextureLinks } from './texture-links';
import type { Warnings } from './warnings';

interface Entry {
  name: string;
  definition: Definition;
  library: TextFile;
}

export interface Materials {
  /** As they look. */
  shown: MaterialData[];
  /** With the file's own numbers. */
  written: MaterialData[];
  /** Where each texture lies in the source, by its name in the model. */
  texturePaths: Map<string, string>;
}

export async function readText(source: ModelSource, path: string): Promise<TextFile> {
  return { path, ...source.decode(await source.read(path), path) };
}

/** The materials of one OBJ file, gathered from whichever MTL files can be found. */
export class MaterialBook {
  private readonly finder: FileFinder;
  private readonly entries: Entry[] = [];
  private readonly byName = new Map<string, Entry>();
  private readonly byLooseName = new Map<string, Entry>();
  private lacksLibrary = false;

  constructor(
    private readonly source: ModelSource,
    private readonly obj: TextFile,
    private readonly outline: Outline,
    private readonly warnings: Warnings,
  ) {
    this.finder = new FileFinder(source.paths);
  }

  async open(): Promise<void> {
    for (const path of this.libraryPaths()) {
      const library = await readText(this.source, path);
      for (const [written, definition] of listDefinitions(library)) {
        const spellings = library.spellings(written);
        const entry = { name: spellings[0], definition, library };
        this.entries.push(entry);
        for (const spelling of spellings) {
          this.byName.set(spelling, entry);
          this.byLooseName.set(looseName(spelling), entry);
        }
      }
    }
  }

  /** The materials that these `usemtl` lines name, or plain ones. */
  lookUp(names: string[]): Materials {
    const found = names.map((name) => {
      const entry = this.entryFor(this.obj.spellings(name));
      const material = entry
        ? readMaterial(entry.name, entry.definition, this.warnings)
        : this.standInFor(name);
      return { material, library: entry?.library ?? this.obj, isDefined: entry !== undefined };
    });
    const links = new TextureLinks(this.finder, this.source.paths, this.obj.path, this.warnings);
    const written = links.link(found);
    const shown = written.map((material, at) =>
      found[at].isDefined && isFromBlender(found[at].library) ? asBlenderShows(material) : material,
    );
    return { shown, written, texturePaths: links.paths };
  }

  private standInFor(written: string): MaterialData {
    const spellings = this.obj.spellings(written);
    if (written && !this.lacksLibrary) {
      this.warnings.add({ key: 'modelMissingMaterial', values: { name: excerpt(spellings[0]) } });
    }
    return plainMaterial(spellings[0], this.outline.lists.colours ? 1 : PLAIN_GREY);
  }

  private entryFor(spellings: string[]): Entry | undefined {
    // Some scanning apps write one material and never say `usemtl`.
    const namesNone =
      this.entries.length === 1 &&
      !spellings[0] &&
      this.outline.parts.every((part) => !part.material);
    if (namesNone) return this.entries[0];
    return [
      ...spellings.map((name) => this.byName.get(name)),
      ...spellings.map((name) => this.byLooseName.get(looseName(name))),
    ].find(Boolean);
  }

  private libraryPaths(): Set<string> {
    const { obj, outline } = this;
    const paths = new Set<string>();
    const missing: string[] = [];
    const find = (name: string): string | undefined =>
      this.finder.find(obj.spellings(unquote(name)), obj.path) ??
      this.finder.find(obj.spellings(`${name}.mtl`), obj.path);
    for (const line of outline.libraries) {
      // A line is one name with spaces in it, or several names.
      for (const name of find(line) ? [line] : line.replace(/(\.mtl"?) /gi, '$1\n').split('\n')) {
        const path = find(name);
        if (path === undefined) missing.push(excerpt(obj.spellings(unquote(name))[0]));
        else paths.add(path);
      }
    }
    // People rename both files, and the name inside the OBJ goes stale.
    const needsOne = paths.size === 0 && outline.parts.some((part) => part.material);
    const namesake = `${withoutEnding(obj.path)}.mtl`;
    const file = needsOne ? (this.finder.find([namesake], '') ?? this.onlyLibrary()) : undefined;
    for (const name of missing) {
      if (file) this.warnings.add({ key: 'modelOtherLibrary', values: { name, file } });
      else this.warnings.add({ key: 'modelMissingLibrary', values: { name } });
    }
    const namesNone = needsOne && outline.libraries.size === 0;
    if (namesNone && !file) {
      this.warnings.add({ key: 'modelNoLibrary', values: { file: obj.path, name: namesake } });
    }
    this.lacksLibrary = (missing.length > 0 || namesNone) && !file;
    return file ? paths.add(file) : paths;
  }

  /** The one MTL among the files, unless another model could be its owner. */
  private onlyLibrary(): string | undefined {
    const [libraries, models] = [/\.mtl$/i, /\.obj$/i].map((ending) =>
      this.source.paths.filter((path) => ending.test(path)),
    );
    return libraries.length === 1 && models.length <= 1 ? libraries[0] : undefined;
  }
}
