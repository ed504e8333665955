// Runs in the page after the meter. It makes each pixel's red count the fragments shaded there:
// those that pass the depth test in the game's own order, however transparent they turn out.

const ONE_MORE = `#version 300 es
precision highp float;
out vec4 count;
void main() { count = vec4(1.0 / 255.0); }`;

const gl = WebGL2RenderingContext.prototype;
const { shaderSource, clearColor, disable } = gl;
const { getContext } = HTMLCanvasElement.prototype;
let context: WebGL2RenderingContext;

gl.shaderSource = function (shader, source) {
  const isFragment = this.getShaderParameter(shader, gl.SHADER_TYPE) === gl.FRAGMENT_SHADER;
  shaderSource.call(this, shader, isFragment ? ONE_MORE : source);
};
gl.clearColor = function () {
  clearColor.call(this, 0, 0, 0, 1);
};
gl.disable = function (feature) {
  if (feature !== gl.BLEND) disable.call(this, feature);
};
gl.blendFuncSeparate = gl.blendEquationSeparate = () => undefined;

Object.assign(HTMLCanvasElement.prototype, {
  getContext(this: HTMLCanvasElement, kind: string, options: object) {
    if (this.id !== 'game') return getContext.call(this, kind, options);
    context = getContext.call(this, kind, { ...options, antialias: false }) as typeof context;
    context.enable(gl.BLEND);
    context.blendFunc(gl.ONE, gl.ONE);
    return context;
  },
});

/** The mean over the picture that has just been drawn. */
export function timesShaded(): number {
  const { drawingBufferWidth: width, drawingBufferHeight: height } = context;
  const pixels = new Uint8Array(4 * width * height);
  context.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  let sum = 0;
  for (let at = 0; at < pixels.length; at += 4) sum += pixels[at];
  return sum / (width * height);
}

Object.assign(window, { timesShaded });
