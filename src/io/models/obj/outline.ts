import { MODEL_LIMITS } from '../../../control/formats/cars/limits';
import { Refusal } from '../../../control/words/message';
import type { TextFile } from '../source';
import { excerpt, forEachStatement, nameOf, unquote, wordsOf, type Statement } from '../statements';
import type { Warnings } from '../warnings';
import { pastLimit, surveyObj, type Survey } from './survey';
import { VertexLists, type ListKeyword } from './vertex-lists';

/** The faces of one object that share a material. */
export interface Part {
  name: string;
  /** Empty before the first `usemtl`. */
  material: string;
}

export interface Face {
  /** Its first corner in the outline's `corners`, and how many it has. */
  start: number;
  size: number;
  line: number;
  part: number;
}

/** An OBJ file that has passed every check, with each index made absolute and counted from 0. */
export interface Outline {
  file: string;
  triangles: number;
  lists: VertexLists;
  /** For each corner of each face, its index in each list, or ABSENT. */
  corners: Record<ListKeyword, Int32Array>;
  faces: Face[];
  parts: Part[];
  /** The `mtllib` lines, each once. */
  libraries: Set<string>;
}

export const ABSENT = -1;

/** Some exporters name every face. Past this many parts, the names are dropped. */
const MOST_NAMED_PARTS = 2_000;
const CORNER = /^([+-]?\d+)(?:\/([+-]?\d*)(?:\/([+-]?\d*))?)?$/;
const NOT_FACES = /^(l|p|curv2?|surf)$/;
const HARMLESS =
  /^(#.*|s|vp|vc|mg|cstype|deg|bmat|step|parm|trim|hole|scrv|sp|end|con|bevel|[cd]_interp|lod|maplib|usemap|(shadow|trace)_obj|[cs]tech)$/;

export function outlineObj(obj: TextFile, warnings: Warnings): Outline {
  const reader = new OutlineReader(obj.path, surveyObj(obj), warnings);
  forEachStatement(obj.path, obj.text, (statement) => reader.read(statement));
  reader.outline.lists.finishColours();
  return reader.outline;
}

class OutlineReader {
  readonly outline: Outline;
  private readonly partNumbers = new Map<string, number>();
  private readonly materials = new Set<string>();
  private readonly names = { o: '', g: '', usemtl: '' };
  private part?: number;
  private cornerCount = 0;

  constructor(
    file: string,
    private readonly survey: Survey,
    private readonly warnings: Warnings,
  ) {
    const indices = (): Int32Array => new Int32Array(survey.corners);
    this.outline = {
      file,
      triangles: survey.triangles,
      lists: new VertexLists(survey, warnings),
      corners: { v: indices(), vt: indices(), vn: indices() },
      faces: [],
      parts: [],
      libraries: new Set(),
    };
  }

  read(statement: Statement): void {
    const { file, line, keyword } = statement;
    switch (keyword) {
      case 'v':
      case 'vt':
      case 'vn':
        return this.outline.lists.add(keyword, statement);
      case '#mrgb':
        return this.outline.lists.addPolypaint(statement);
      case 'f':
        return this.addFace(statement);
      case 'o':
      case 'g':
      case 'usemtl':
        this.names[keyword] = unquote(nameOf(statement));
        this.part = undefined;
        return;
      case 'mtllib':
        if (nameOf(statement)) this.outline.libraries.add(nameOf(statement));
        return;
    }
    if (NOT_FACES.test(keyword)) {
      this.warnings.add({ key: 'modelNotFaces', values: { file, line } });
    } else if (!HARMLESS.test(keyword)) {
      const values = { file, line, text: excerpt(keyword) };
      this.warnings.add({ key: 'modelUnknownLine', values });
    }
  }

  private addFace(statement: Statement): void {
    const { file, line } = statement;
    const { corners, faces } = this.outline;
    const words = wordsOf(statement);
    if (words.length < 3)
      return this.warnings.add({ key: 'modelShortFace', values: { file, line } });
    this.part ??= this.currentPart();
    faces.push({ start: this.cornerCount, size: words.length, line, part: this.part });
    for (const word of words) {
      const match = CORNER.exec(word);
      if (!match) {
        throw new Refusal({ key: 'modelBadCorner', values: { file, line, text: excerpt(word) } });
      }
      corners.v[this.cornerCount] = this.resolve('v', match[1], statement);
      corners.vt[this.cornerCount] = this.resolveOptional('vt', match[2], statement);
      corners.vn[this.cornerCount] = this.resolveOptional('vn', match[3], statement);
      this.cornerCount++;
    }
  }

  /** A negative index counts back from its own line; a positive one may point ahead. */
  private resolve(keyword: ListKeyword, word: string, { file, line }: Statement): number {
    const written = Number(word);
    const count = written < 0 ? this.outline.lists.seen[keyword] : this.survey[keyword];
    const index = written < 0 ? count + written : written - 1;
    if (index >= 0 && index < count) return index;
    const values = { file, line, keyword, count, index: excerpt(word) };
    throw new Refusal({ key: 'modelIndexOutOfRange', values });
  }

  /** Exporters write "1/0/1" for no texture coordinate, or "1/1/1" whatever they left out. */
  private resolveOptional(
    keyword: ListKeyword,
    word: string | undefined,
    statement: Statement,
  ): number {
    if (!word || word === '0') return ABSENT;
    if (this.survey[keyword] > 0) return this.resolve(keyword, word, statement);
    const { file, line } = statement;
    this.warnings.add({ key: 'modelAbsentList', values: { file, line, keyword } });
    return ABSENT;
  }

  private currentPart(): number {
    const { file, parts } = this.outline;
    const { o, g, usemtl } = this.names;
    // Blender's words for no material.
    const material = usemtl === '(null)' ? '' : usemtl;
    if (this.materials.add(material).size > MODEL_LIMITS.materials) {
      throw pastLimit('modelTooManyMaterials', file, MODEL_LIMITS.materials);
    }
    const name = parts.length < MOST_NAMED_PARTS ? o || g : '';
    const key = `${name}\n${material}`;
    const part = this.partNumbers.get(key) ?? parts.push({ name, material }) - 1;
    this.partNumbers.set(key, part);
    return part;
  }
}
