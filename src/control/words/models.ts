import type { Entries } from './entry';

export const MODEL_STRINGS = {
  assetFailed: ['Could not load {file}: {cause}', '无法加载 {file}：{cause}'],

  modelEmpty: ['{file} is empty.', '{file} 是空文件。'],
  modelUnreadable: ['{file} could not be read: {cause}', '无法读取 {file}：{cause}'],
  modelOtherFormat: [
    '{file} is in {format} format, not {expected}. Bring an OBJ export of the model, or a ZIP of it.',
    '{file} 是 {format} 格式，不是 {expected}。请导入模型的 OBJ 文件或其 ZIP 压缩包。',
  ],
  modelBinary: [
    '{file} holds binary data, not OBJ text. Export the model as Wavefront OBJ.',
    '{file} 是二进制数据，不是 OBJ 文本。请将模型导出为 Wavefront OBJ。',
  ],
  modelNoObj: [
    'There is no .obj file in {file}. Export the model as Wavefront OBJ.',
    '{file} 中没有 .obj 文件。请将模型导出为 Wavefront OBJ。',
  ],
  modelNoFiles: ['No file was chosen.', '没有选择文件。'],
  modelZipDamaged: [
    '{file} is cut off, damaged or not a ZIP archive. Download or pack it again.',
    '{file} 不完整、已损坏或不是 ZIP 压缩包。请重新下载或压缩。',
  ],
  modelZipLocked: [
    '{file} is encrypted. Pack it again without a password.',
    '{file} 已加密。请去掉密码后重新压缩。',
  ],
  modelZipMethod: [
    '{file} uses an unusual compression method ({method}). Pack it again as an ordinary ZIP.',
    '{file} 使用了不常见的压缩方式（{method}）。请重新压缩为普通 ZIP。',
  ],
  modelTooLarge: [
    '{file} is too large: {megabytes} MB, and the limit is {limit} MB unpacked.',
    '{file} 太大：共 {megabytes} MB，解压后的上限为 {limit} MB。',
  ],
  modelTooManyFiles: [
    '{file} has too many files: the limit is {limit}.',
    '{file} 包含的文件太多，上限为 {limit} 个。',
  ],
  modelNoArea: [
    '{file} has nothing to see: all its faces have zero area.',
    '{file} 没有可见的内容：所有面的面积都为零。',
  ],
  modelImportFailed: [
    'The importer stopped ({cause}). Try again, or try a smaller model.',
    '导入中断（{cause}）。请重试，或换一个小一些的模型。',
  ],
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
  modelNoLibrary: [
    '{file} uses materials but names no material file, and {name} is missing, so it is plain grey.',
    '{file} 使用了材质，但未指定材质文件，也找不到 {name}，已改用灰色。',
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
  modelOtherTexture: [
    'The texture {name} is missing, so {file} is used in its place.',
    '缺少贴图 {name}，已改用 {file}。',
  ],
  modelClearTexture: [
    'The texture {name} is wholly transparent, so whatever wears it cannot be seen.',
    '贴图 {name} 完全透明，使用它的部分将不可见。',
  ],
  modelOddLine: [
    '{name}, line {line}: "{text}" cannot be read in full; such values are left out.',
    '{name} 第 {line} 行：无法完整读取“{text}”，已忽略此类数值。',
  ],
  modelBackdrop: [
    'A flat floor or wall, far larger than the model, is left out.',
    '已忽略远大于模型的地面或背景板。',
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
  modelSeveralObjs: [
    'There are {count} .obj files; the largest, {name}, is used.',
    '共有 {count} 个 .obj 文件，已使用最大的 {name}。',
  ],
  modelBadTexture: [
    'The texture {name} cannot be read, so it is left out. Save it as PNG or JPEG.',
    '无法读取贴图 {name}，已忽略。请另存为 PNG 或 JPEG。',
  ],
  modelHugeTexture: [
    'The texture {name} is larger than {limit} × {limit} pixels, so it is left out.',
    '贴图 {name} 超过 {limit} × {limit} 像素，已忽略。',
  ],
  modelNoUvs: [
    'The faces of "{name}" have no texture coordinates, so its textures are left out.',
    '“{name}”的面没有纹理坐标，已忽略其贴图。',
  ],
  modelSimplified: [
    'To keep the game smooth, {before} triangles were simplified to {after}.',
    '为保持流畅，已将 {before} 个三角形简化为 {after} 个。',
  ],
  modelBaked: [
    'To keep the game smooth, some textures were turned into plain colours.',
    '为保持流畅，部分贴图已转换为颜色。',
  ],
  modelMoreWarnings: ['There are {count} more warnings.', '另有 {count} 条警告。'],

  carShelfFull: [
    'Not saved: this device keeps up to {count} of your cars. Delete one to make room.',
    '未保存：本机最多保存 {count} 辆自定义车。删除一辆即可腾出位置。',
  ],
  carUnsavedName: ['Unsaved: {name}', '未保存：{name}'],
  carUnsaved: [
    'This car is not saved, and will be gone when you leave. Export it, or delete another.',
    '这辆车尚未保存，离开游戏后会丢失。请导出它，或删除另一辆。',
  ],
  carUsePaint: ['Use my paint', '使用我的车漆'],
  carsNotExported: [
    'Settings and progress exported. Cars and replays are not in the file: export each on its own.',
    '设置和进度已导出。文件不含自定义车和回放，请分别导出。',
  ],
  carNotInSave: [
    'A save holds no cars. Import your own car in the garage.',
    '存档不含自定义车。请在车库中导入你的车。',
  ],
  carGone: ['That car is no longer on this device.', '本机上已没有这辆车。'],
  carUnreadable: [
    'A saved car could not be read. It was left as it is.',
    '有一辆已保存的车无法读取，已原样保留。',
  ],
  carNewer: [
    'A saved car is from a newer version of the game. It is kept until you update.',
    '有一辆已保存的车来自更新版本的游戏，已原样保留，更新后即可使用。',
  ],
} as const satisfies Entries;
