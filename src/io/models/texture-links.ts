import type { MapSlot, MaterialData, TextureMap } from '../../control/formats/cars/model-data';
import { baseName, folderOf, isPicture, withoutEnding, type FileFinder } from './file-finder';
import type { TextFile } from './source';
import { excerpt } from './statements';
import type { Warnings } from './warnings';

/** Pictures that come with a model and are not its colours. */
const NOT_A_SKIN = /preview|thumb|screen.?shot|render|normal|bump|rough|spec/i;

interface Written {
  material: MaterialData;
  library: TextFile;
}

/** Joins the maps of one model's materials to the pictures that were given. */
export class TextureLinks {
  /** Where each texture lies in the source, by its name in the model. */
  readonly paths = new Map<string, string>();

  constructor(
    private readonly finder: FileFinder,
    private readonly given: readonly string[],
    private readonly objPath: string,
    private readonly warnings: Warnings,
  ) {}

  /** The materials with each map's `file` made a key of `paths`, or the map dropped. */
  link(materials: Written[]): MaterialData[] {
    const found = new Map<TextureMap, string | undefined>();
    for (const { material, library } of materials) {
      for (const map of Object.values(material.maps)) found.set(map, this.find(map, library));
    }
    const lostSkins = new Set(
      materials.flatMap(({ material: { maps } }) =>
        maps.diffuse && !found.get(maps.diffuse) ? [maps.diffuse.file] : [],
      ),
    );
    const spare = lostSkins.size === 1 ? this.sparePicture(new Set(found.values())) : undefined;

    return materials.map(({ material, library }) => {
      const maps: MaterialData['maps'] = {};
      for (const [slot, map] of Object.entries(material.maps) as [MapSlot, TextureMap][]) {
        const path = found.get(map) ?? (lostSkins.has(map.file) ? spare : undefined);
        if (path) maps[slot] = { ...map, file: this.nameFor(path) };
        if (found.get(map)) continue;
        const name = excerpt(library.spellings(map.file)[0]);
        if (path) this.warnings.add({ key: 'modelOtherTexture', values: { name, file: path } });
        else this.warnings.add({ key: 'modelMissingTexture', values: { name } });
      }
      return { ...material, maps };
    });
  }

  /** Minecraft's tools write "mod:block/skin" for skin.png, and Blender numbers "skin.png.001". */
  private find({ file }: TextureMap, library: TextFile): string | undefined {
    const spellings = library.spellings(file);
    const bare = spellings.map((name) => name.replace(/^[\w.-]+:/, '').replace(/\.\d{3}$/, ''));
    const guesses = bare.map((name) => (isPicture(name) ? name : `${name}.png`));
    return this.finder.find([...spellings, ...guesses], library.path);
  }

  /** People rename a model's files, and the names inside go stale. */
  private sparePicture(used: Set<string | undefined>): string | undefined {
    const unused = this.given.filter((path) => isPicture(path) && !used.has(path));
    const namesake = unused.find((path) => withoutEnding(path) === withoutEnding(this.objPath));
    const skins = unused.filter((path) => !NOT_A_SKIN.test(baseName(path)));
    return namesake ?? (skins.length === 1 ? skins[0] : undefined);
  }

  private nameFor(path: string): string {
    const home = folderOf(this.objPath);
    const name = path.startsWith(home) ? path.slice(home.length) : `/${path}`;
    this.paths.set(name, path);
    return name;
  }
}
