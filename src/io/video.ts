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
function createFilm({ clientWidth, clientHeight }: HTMLCanvasElement): HTMLCanvasElement {
  const scale = LONGEST_SIDE_PIXELS / Math.max(clientWidth, clientHeight);
  const even = (pixels: number): number => 2 * Math.round((pixels * scale) / 2);
  const size = { width: even(clientWidth), height: even(clientHeight) };
  return Object.assign(document.createElement('canvas'), size);
}

/** Fills the film with the middle of the picture, which may have changed shape since it began. */
function copyFrame(canvas: HTMLCanvasElement, brush: CanvasRenderingContext2D): void {
  const film = brush.canvas;
  const scale = Math.max(film.width / canvas.width, film.height / canvas.height);
  const [width, height] = [canvas.width * scale, canvas.height * scale];
  brush.drawImage(canvas, (film.width - width) / 2, (film.height - height) / 2, width, height);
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
  let limit: ReturnType<typeof setTimeout> | undefined;
  document.addEventListener('visibilitychange', followPage);
  followPage();

  /** A hidden page draws nothing, so the recording waits for it. */
  function followPage(): void {
    clearTimeout(limit);
    if (recorder.state === 'inactive') return;
    if (document.hidden) return recorder.pause();
    recorder.resume();
    limit = setTimeout(() => {
      failed = true;
      stop();
    }, MAX_VIDEO_SECONDS * 1000);
  }

  function stop(): void {
    document.removeEventListener('visibilitychange', followPage);
    clearTimeout(limit);
    if (recorder.state !== 'inactive') recorder.stop();
    release();
  }

  return {
    addFrame: () => copyFrame(canvas, brush),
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
