import { MAX_VIDEO_SECONDS, type Filming } from '../control/formats/replay/video';
import { Refusal } from '../control/words/message';

const FRAMES_PER_SECOND = 30;
const LONGEST_SIDE_PIXELS = 1280;
const VIDEO_BITS_PER_SECOND = 4e6;
/** Best first: H.264 with AAC is what every chat app and photo library takes. */
const TYPES = [
  'video/mp4;codecs=avc1,mp4a.40.2',
  'video/mp4;codecs=avc1',
  'video/mp4',
  'video/webm',
];

function chooseType(withSound: boolean): string | undefined {
  if (typeof MediaRecorder === 'undefined') return undefined;
  const fitting = TYPES.filter(
    (type) => !type.includes('codecs') || type.includes('mp4a') === withSound,
  );
  return fitting.find((type) => MediaRecorder.isTypeSupported(type));
}

/**
 * The video is taken from a copy of the canvas, because H.264 needs even sides that never change
 * and the game changes its resolution as it runs.
 */
function createFilm(canvas: HTMLCanvasElement): HTMLCanvasElement {
  const scale = Math.min(1, LONGEST_SIDE_PIXELS / Math.max(canvas.width, canvas.height));
  const even = (pixels: number): number => 2 * Math.round((pixels * scale) / 2);
  const size = { width: even(canvas.width), height: even(canvas.height) };
  return Object.assign(document.createElement('canvas'), size);
}

/** Starts recording what is drawn on a canvas. The audio stream stays the caller's, and running. */
export function recordCanvas(
  canvas: HTMLCanvasElement,
  name: string,
  audio?: MediaStream,
): Filming {
  const sound = audio?.getAudioTracks() ?? [];
  const mimeType = chooseType(sound.length > 0);
  const film = createFilm(canvas);
  const brush = film.getContext('2d');
  if (!mimeType || !brush || !film.captureStream) throw new Refusal({ key: 'video.unsupported' });

  const pictures = film.captureStream(FRAMES_PER_SECOND).getVideoTracks();
  const release = (): void => pictures.forEach((track) => track.stop());
  let recorder: MediaRecorder;
  try {
    const options = { mimeType, videoBitsPerSecond: VIDEO_BITS_PER_SECOND };
    recorder = new MediaRecorder(new MediaStream([...pictures, ...sound]), options);
    recorder.start();
  } catch {
    release();
    throw new Refusal({ key: 'video.failed' });
  }

  const parts: Blob[] = [];
  let failed = false;
  recorder.ondataavailable = ({ data }) => parts.push(data);
  recorder.onerror = () => (failed = true);
  const stopped = new Promise((resolve) => (recorder.onstop = resolve));
  const limit = setTimeout(stop, MAX_VIDEO_SECONDS * 1000);

  function stop(): void {
    clearTimeout(limit);
    if (recorder.state !== 'inactive') recorder.stop();
    release();
  }

  return {
    addFrame: () => brush.drawImage(canvas, 0, 0, film.width, film.height),
    cancel: stop,
    async finish() {
      stop();
      await stopped;
      const [type] = mimeType.split(';');
      const file = new File(parts, `${name}.${type.replace('video/', '')}`, { type });
      if (failed || file.size === 0) throw new Refusal({ key: 'video.failed' });
      return file;
    },
  };
}
