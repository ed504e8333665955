const LOOKBEHIND = /\(\?<[=!]/;
/** What came after Safari 16.0, Chrome 110 or Firefox 115, by the object that has it. */
const NEWER_MEMBERS = {
  AbortSignal: ['any'],
  Array: ['fromAsync'],
  Map: ['groupBy'],
  Object: ['groupBy'],
  Promise: ['try', 'withResolvers'],
  URL: ['canParse', 'parse'],
};
const NEWER_GLOBALS = ['Float16Array', 'Iterator', 'requestIdleCallback', 'scheduler'];
/** Importing a car asks for Safari 16.4, and may use these. */
const FOR_IMPORTING = ['CompressionStream', 'DecompressionStream', 'OffscreenCanvas'];

/** Refuses what the oldest browsers in docs/running.md lack. New syntax stops a script at once. */
export const oldestBrowsers = {
  meta: { messages: { tooNew: 'The oldest browsers that we support have no {{what}}.' } },
  create(context) {
    const report = (node, what) => context.report({ node, messageId: 'tooNew', data: { what } });
    const isImporter = /[\\/]io[\\/]models[\\/]/.test(context.filename);
    const globals = [...NEWER_GLOBALS, ...(isImporter ? [] : FOR_IMPORTING)];
    return {
      StaticBlock: (node) => report(node, 'static blocks'),
      'Literal, TemplateElement'(node) {
        if (LOOKBEHIND.test(node.raw ?? node.value.raw)) report(node, 'lookbehind');
        if (node.regex?.flags.includes('v')) report(node, 'v flag');
      },
      MemberExpression(node) {
        const { object, property } = node;
        const isNewer =
          Object.hasOwn(NEWER_MEMBERS, object.name) &&
          NEWER_MEMBERS[object.name].includes(property.name);
        if (isNewer) report(node, `${object.name}.${property.name}`);
      },
      'Program:exit'(program) {
        const scope = context.sourceCode.getScope(program);
        const uses = [...scope.through, ...scope.variables.flatMap(({ references }) => references)];
        for (const { identifier } of uses) {
          if (globals.includes(identifier.name)) report(identifier, identifier.name);
        }
      },
    };
  },
};
