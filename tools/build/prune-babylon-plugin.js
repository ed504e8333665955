import { join } from 'node:path';

const NEVER_LOADED = /ShadersWGSL\/|\/(basis|dds|env|exr|hdr|ies|ktx|tga)TextureLoader\.js$/;

const STAND_INS = join(import.meta.dirname, 'babylon-stand-ins.js');
/** Modules, and those of their imports that serve only what the game never asks of them. */
const UNUSED_IMPORTS = [
  [/loaders.OBJ./, /\/(standardMaterial|assetContainer|mtlFileLoader)(\.pure)?\.js$/],
  [/controls.button\.pure\.js$/, /\/(image|textBlock)\.pure\.js$/],
  [/core.scene\.pure\.js$/, /\/scene\.inputManager\.js$/],
];

/**
 * Leaves out the chunks that Babylon would load on demand for WebGPU, and for texture formats that
 * the game never hands it. Otherwise the service worker would download them all. IgnorePlugin will
 * not do, since it would also break the modules that import these statically. It also puts
 * stand-ins in place of the heaviest imports that the game has no use for.
 */
export class PruneBabylonPlugin {
  apply(compiler) {
    compiler.hooks.normalModuleFactory.tap('PruneBabylon', (factory) => {
      factory.hooks.beforeResolve.tap('PruneBabylon', (wanted) => {
        const { context, contextInfo, request, dependencies } = wanted;
        const isUnused = ([issuer, name]) => issuer.test(contextInfo.issuer) && name.test(request);
        if (UNUSED_IMPORTS.some(isUnused)) wanted.request = STAND_INS;
        const onDemand = dependencies.every(({ type }) => type === 'import()');
        const unwanted = onDemand && context.includes('@babylonjs') && NEVER_LOADED.test(request);
        return unwanted ? false : undefined;
      });
    });
  }
}
