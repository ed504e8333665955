import type { Entries } from './entry';

export const MODEL_STRINGS = {
  assetFailed: ['Could not load {file}: {cause}', '无法加载 {file}：{cause}'],

  modelBadNumber: [
    '{file}, line {line}: "{text}" is not a finite number.',
    '{file} 第 {line} 行：“{text}”不是有效的数值。',
  ],
  modelFewNumbers: [
    '{file}, line {line}: "{keyword}" needs {needed} numbers, but has {found}.',
    '{file} 第 {line} 行：“{keyword}”需要 {needed} 个数值，但只有 {found} 个。',
  ],
  modelBadCorner: [
    '{file}, line {line}: "{text}" is not a vertex index.',
    '{file} 第 {line} 行：“{text}”不是顶点索引。',
  ],
  modelIndexOutOfRange: [
    '{file}, line {line}: index {index} is out of range; there are {count} "{keyword}" lines.',
    '{file} 第 {line} 行：索引 {index} 超出范围，“{keyword}”只有 {count} 行。',
  ],
  modelNoFaces: [
    '{file} has no faces, only points or lines. Export it as a polygon mesh.',
    '{file} 只有点或线，没有面。请导出为多边形网格。',
  ],
  modelOnlyCurved: [
    '{file} has no faces, only NURBS surfaces. Export it as a polygon mesh.',
    '{file} 只有 NURBS 曲面，没有面。请导出为多边形网格。',
  ],
  modelNotObj: [
    '{file} is not an OBJ model: it has no vertices and no faces.',
    '{file} 不是 OBJ 模型：其中没有顶点，也没有面。',
  ],
  modelTooManyTriangles: [
    '{file} has too many triangles: the limit is {limit}. Decimate it and export it again.',
    '{file} 的三角形太多，上限为 {limit} 个。请减面后重新导出。',
  ],
  modelTooManyVertices: [
    '{file} has too many vertices: the limit is {limit}. Decimate it and export it again.',
    '{file} 的顶点太多，上限为 {limit} 个。请减面后重新导出。',
  ],
  modelTooManyMaterials: [
    '{file} has too many materials: the limit is {limit}.',
    '{file} 的材质太多，上限为 {limit} 个。',
  ],
  modelTooManyCorners: [
    '{file}, line {line}: a concave face has more corners than the limit of {limit}. Export it triangulated.',
    '{file} 第 {line} 行：凹多边形的顶点数超过了 {limit} 个的上限。请三角化后再导出。',
  ],

  modelMissingLibrary: [
    'The material file {name} is missing. Bring it with the model to keep its colours.',
    '缺少材质文件 {name}。与模型一起导入才能保留颜色。',
  ],
  modelOtherLibrary: [
    'The material file {name} is missing, so {file} is used in its place.',
    '缺少材质文件 {name}，已改用 {file}。',
  ],
  modelMissingMaterial: [
    'No material file defines "{name}", so it is plain grey.',
    '材质文件中没有“{name}”的定义，已改用灰色。',
  ],
  modelMissingTexture: [
    'The texture {name} is missing. Bring it with the model to see it.',
    '缺少贴图 {name}。与模型一起导入才能显示。',
  ],
  modelShortFace: [
    '{file}, line {line}: faces with fewer than three corners are left out.',
    '{file} 第 {line} 行：已忽略少于三个顶点的面。',
  ],
  modelNotFaces: [
    '{file}, line {line}: points, lines and curved surfaces are left out.',
    '{file} 第 {line} 行：已忽略点、线和曲面。',
  ],
  modelUnknownLine: [
    '{file}, line {line}: "{text}" is not an OBJ statement; such lines are left out.',
    '{file} 第 {line} 行：“{text}”不是 OBJ 语句，已忽略此类行。',
  ],
  modelAbsentList: [
    '{file}, line {line}: faces refer to "{keyword}" lines, but the file has none.',
    '{file} 第 {line} 行：面引用了“{keyword}”数据，但文件中没有。',
  ],
  modelMoreWarnings: ['There are {count} more warnings.', '另有 {count} 条警告。'],
} as const satisfies Entries;
