import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import ts from 'typescript';

/** An editor keeps the linter running while files change, so after a rest they are read again. */
const REST_MS = 10_000;

/** The identifiers that a declaration brings in, through any destructuring. */
function namesIn(node) {
  if (ts.isIdentifier(node)) return [node];
  const parts = node.declarationList?.declarations ?? node.elements;
  if (parts) return parts.flatMap(namesIn);
  return node.name ? namesIn(node.name) : [];
}

function exportsOf(file, text) {
  const source = ts.createSourceFile(file, text, ts.ScriptTarget.Latest);
  const has = ({ modifiers = [] }, keyword) => modifiers.some(({ kind }) => kind === keyword);
  return source.statements
    .filter((statement) => !has(statement, ts.SyntaxKind.DefaultKeyword))
    .flatMap((statement) =>
      has(statement, ts.SyntaxKind.ExportKeyword) ? statement : (statement.exportClause ?? []),
    )
    .flatMap(namesIn)
    .map((identifier) => ({ name: identifier.text, at: identifier.getStart(source) }));
}

/** For each exported name, the files that export it. */
function indexOf(folder) {
  const index = new Map();
  const paths = readdirSync(folder, { recursive: true }).filter((path) => path.endsWith('.ts'));
  for (const file of paths.map((path) => join(folder, path))) {
    for (const { name } of exportsOf(file, readFileSync(file, 'utf8'))) {
      index.set(name, [...(index.get(name) ?? []), file]);
    }
  }
  return index;
}

/** A rule that no two files in `folder` export one name. import-x/export looks within one file. */
export function uniqueExports(folder) {
  let index;
  let usedAt = -Infinity;
  const create = (context) => ({
    Program() {
      if (Date.now() - usedAt > REST_MS) index = indexOf(folder);
      usedAt = Date.now();
      const { filename, sourceCode } = context;
      for (const { name, at } of exportsOf(filename, sourceCode.text)) {
        const other = index.get(name)?.find((file) => file !== filename);
        if (!other) continue;
        const message = `${name} is also exported by ${relative(folder, other)}.`;
        context.report({ loc: sourceCode.getLocFromIndex(at), message });
      }
    },
  });
  return { meta: { type: 'problem', schema: [] }, create };
}
