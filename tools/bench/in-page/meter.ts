// Runs in the page before its own scripts: it owns the clock, and counts what WebGL is asked to do.

export interface Work {
  draws: number;
  triangles: number;
  uploadedBytes: number;
}

const BYTES_PER_PIXEL = 4;
const GPU_KINDS = 'Buffer Framebuffer Program Renderbuffer Shader Texture VertexArray'.split(' ');

const noWork = (): Work => ({ draws: 0, triangles: 0, uploadedBytes: 0 });

/** Serves animation frames a sixtieth of a second apart, however long they really take. */
export class Meter {
  /** While it is held, a page gets only the frames that `play` and `rush` give it. */
  isHeld = false;
  frameMs = 1000 / 60;
  /** For a room, whose clock is the server's. */
  keepsRealTime = false;
  rasterises = false;
  frames = 0;
  /** Of the frame under way. */
  work = noWork();
  compiles = 0;
  readonly gpuObjects = new Set<unknown>();
  /** What had arrived by the time that the player could act. */
  urlsUntilPlayable: string[] = [];
  private nowMs = 0;
  private lastRequest = 0;
  private requests = new Map<number, FrameRequestCallback>();
  private onDisplayFrame: (() => void) | undefined;

  constructor() {
    const realNow = performance.now.bind(performance);
    performance.now = () => (this.keepsRealTime ? realNow() : this.nowMs);
    window.cancelAnimationFrame = (id) => this.requests.delete(id);
    window.requestAnimationFrame = (callback) => {
      this.requests.set(++this.lastRequest, callback);
      return this.lastRequest;
    };
    const followDisplay = (): void => {
      instruments.nextFrame(followDisplay);
      if (this.isHeld) this.onDisplayFrame?.();
      else this.serveFrame();
    };
    instruments.nextFrame(followDisplay);
  }

  /** Serves frames at the display's pace, as timing needs. */
  async play(count: number): Promise<void> {
    this.isHeld = true;
    await new Promise<void>((resolve) => {
      this.onDisplayFrame = () => (count-- > 0 ? this.serveFrame() : resolve());
    });
  }

  /** Serves frames back to back, which will do for counting. Returns the work of each. */
  rush(count: number): Work[] {
    this.isHeld = true;
    return Array.from({ length: count }, () => {
      this.work = noWork();
      this.serveFrame();
      return this.work;
    });
  }

  private serveFrame(): void {
    const due = this.requests;
    this.requests = new Map();
    this.nowMs += this.frameMs;
    this.frames++;
    for (const callback of due.values()) callback(performance.now());
  }
}

const meter = new Meter();
const gl = WebGL2RenderingContext.prototype;
const calls = gl as unknown as Record<string, (...values: unknown[]) => unknown>;

function countDraw(mode: number, vertices: number, copies = 1): void {
  meter.work.draws++;
  if (mode === gl.TRIANGLES) meter.work.triangles += (vertices / 3) * copies;
}

/** Nothing is rasterised unless asked for: in software that would drown every other cost. */
function countDraws(): void {
  const counters: Record<string, (...values: number[]) => void> = {
    clear: () => undefined,
    drawArrays: (mode, _first, count) => countDraw(mode, count),
    drawElements: (mode, count) => countDraw(mode, count),
    drawArraysInstanced: (mode, _first, count, copies) => countDraw(mode, count, copies),
    drawElementsInstanced: (mode, count, _type, _at, copies) => countDraw(mode, count, copies),
  };
  for (const [name, count] of Object.entries(counters)) {
    const call = calls[name];
    calls[name] = function (a, b, c, d, e) {
      count(a as number, b as number, c as number, d as number, e as number);
      if (meter.rasterises) call.call(this, a, b, c, d, e);
    };
  }
}

/**
 * The WebXR emulator asks for these in every frame, and waits for the GPU's process each time. A
 * browser's own WebXR does not, and Babylon never asks.
 */
function rememberClearValues(): void {
  const names: unknown[] = [gl.COLOR_CLEAR_VALUE, gl.DEPTH_CLEAR_VALUE, gl.STENCIL_CLEAR_VALUE];
  const answers: unknown[] = [];
  const ask = calls.getParameter;
  calls.getParameter = function (name) {
    const at = names.indexOf(name);
    return at < 0 ? ask.call(this, name) : (answers[at] ??= ask.call(this, name));
  };
}

function afterEach(name: string, note: (values: unknown[], result: unknown) => unknown): void {
  const call = calls[name];
  calls[name] = function (...values) {
    const result = call.apply(this, values);
    note(values, result);
    return result;
  };
}

function countUpload(values: unknown[]): void {
  const source = values.findLast((value) => value instanceof Object);
  if (!source) return;
  const { width, height } = source as ImageBitmap;
  const isRaw = ArrayBuffer.isView(source);
  meter.work.uploadedBytes += isRaw ? source.byteLength : width * height * BYTES_PER_PIXEL;
}

function noteWhenPlayable(): void {
  performance.setResourceTimingBufferSize(Number.MAX_SAFE_INTEGER >>> 1);
  Object.defineProperty(window, 'canyonBumpers', {
    configurable: true,
    set(value) {
      const files = performance.getEntriesByType('resource').map(({ name }) => name);
      meter.urlsUntilPlayable = [location.href, ...files];
      Object.defineProperty(window, 'canyonBumpers', { value });
    },
  });
}

countDraws();
rememberClearValues();
afterEach('texImage2D', countUpload);
afterEach('texSubImage2D', countUpload);
afterEach('linkProgram', () => meter.compiles++);
for (const kind of GPU_KINDS) {
  afterEach(`create${kind}`, (_, object) => meter.gpuObjects.add(object));
  afterEach(`delete${kind}`, ([object]) => meter.gpuObjects.delete(object));
}
noteWhenPlayable();
Object.assign(window, { meter });
