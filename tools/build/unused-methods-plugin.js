import { parse } from 'acorn';

/** Stands for all the code that is in no method. */
const OUTSIDE = '';
/** Methods that the language itself calls. */
const IMPLICIT = ['toString', 'toJSON', 'valueOf', 'then', 'next', 'return', 'handleEvent'];

function nameUsedBy(node) {
  if (node.type === 'MemberExpression' && !node.computed) return node.property.name;
  if (node.type === 'Property' && !node.computed) return node.key.name;
  if (node.type === 'TemplateElement') return node.value.cooked;
  return node.type === 'Literal' ? node.value : undefined;
}

/** Lists the methods and accessors of a script's classes, and notes the names that each one uses. */
function survey(script, uses) {
  const methods = [];
  function visit(node, used) {
    if (node.type === 'MethodDefinition' && node.kind !== 'constructor' && !node.computed) {
      const name = node.key.name ?? node.key.value;
      if (node.key.type !== 'PrivateIdentifier') {
        methods.push({ name, start: node.start, end: node.end });
        uses.set(name, (used = uses.get(name) ?? new Set()));
      }
    }
    used.add(nameUsedBy(node));
    for (const part of Object.values(node)) {
      if (Array.isArray(part)) part.forEach((child) => child && visit(child, used));
      else if (part?.type) visit(part, used);
    }
  }
  visit(parse(script, { ecmaVersion: 'latest' }), uses.get(OUTSIDE));
  return methods;
}

/**
 * The scripts of a whole program, less the methods whose names no running code mentions, as a
 * property or as a string. A method that is reached only by a name put together at run time is lost.
 */
export function withoutUnusedMethods(scripts) {
  const uses = new Map([[OUTSIDE, new Set(IMPLICIT)]]);
  const methods = scripts.map((script) => survey(script, uses));
  const mentioned = new Set([OUTSIDE]);
  for (const name of mentioned) uses.get(name)?.forEach((used) => mentioned.add(used));
  return scripts.map((script, index) => {
    let [kept, at] = ['', 0];
    for (const { name, start, end } of methods[index]) {
      if (mentioned.has(name) || start < at) continue;
      // The semicolon ends any field that stands before it.
      kept += `${script.slice(at, start)};`;
      at = end;
    }
    return kept + script.slice(at);
  });
}

/** Bundlers drop unused exports but keep a class whole, and Babylon's have hundreds of methods. */
export class UnusedMethodsPlugin {
  apply(compiler) {
    const { Compilation, sources } = compiler.webpack;
    const tap = { name: 'UnusedMethods', stage: Compilation.PROCESS_ASSETS_STAGE_OPTIMIZE };
    compiler.hooks.thisCompilation.tap(tap.name, (compilation) => {
      compilation.hooks.processAssets.tap(tap, (assets) => {
        const names = Object.keys(assets).filter((name) => name.endsWith('.js'));
        const scripts = withoutUnusedMethods(names.map((name) => String(assets[name].source())));
        // Only the first load is cut, where it counts.
        const groups = ['loader', 'game'].map((name) => compilation.namedChunkGroups.get(name));
        for (const name of groups.flatMap((group) => group.getFiles())) {
          compilation.updateAsset(name, new sources.RawSource(scripts[names.indexOf(name)]));
        }
      });
    });
  }
}
