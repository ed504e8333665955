const NEVER_LOADED = /ShadersWGSL\/|\/(basis|dds|env|exr|hdr|ies|ktx|tga)TextureLoader\.js$/;

/**
 * Leaves out the chunks that Babylon would load on demand for WebGPU, and for texture formats that
 * the game never hands it. Otherwise the service worker would download them all. IgnorePlugin will
 * not do, since it would also break the modules that import these statically.
 */
export class PruneBabylonPlugin {
  apply(compiler) {
    compiler.hooks.normalModuleFactory.tap('PruneBabylon', (factory) => {
      factory.hooks.beforeResolve.tap('PruneBabylon', ({ context, request, dependencies }) => {
        const onDemand = dependencies.every(({ type }) => type === 'import()');
        const unwanted = onDemand && context.includes('@babylonjs') && NEVER_LOADED.test(request);
        return unwanted ? false : undefined;
      });
    });
  }
}
