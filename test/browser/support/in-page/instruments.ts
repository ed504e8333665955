// Runs in every test page before its own scripts.

// Taken now, because the Cardboard emulation withholds the window's frames.
const nextFrame = window.requestAnimationFrame.bind(window);

const instruments = {
  rasterise: true,
  drawCalls: 0,
  nextFrame,
  async frames(count: number) {
    while (count-- > 0) await new Promise(nextFrame);
  },
  /** The canvas keeps that frame, since later ones do not even clear it. */
  async rasteriseOneFrame() {
    await instruments.frames(1);
    instruments.rasterise = true;
    // The game does not draw a still picture again unless its tab comes back into view.
    document.dispatchEvent(new Event('visibilitychange'));
    await instruments.frames(1);
    instruments.rasterise = false;
  },
};

const context = WebGL2RenderingContext.prototype;
for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']) {
  const draw = context[name];
  context[name] = function (...values: number[]) {
    instruments.drawCalls++;
    if (instruments.rasterise) draw.apply(this, values);
  };
}

// Even a clear makes the browser resolve and composite the canvas, which software does slowly.
const { clear } = context;
context.clear = function (mask) {
  if (instruments.rasterise) clear.call(this, mask);
};

Object.assign(window, {
  instruments,
  // tsx wraps named functions in this call, also in those that tests send to the page.
  __name: (named: unknown) => named,
});
