/**
 * Plain http, which is how a room is reached on a home network, has no wake lock. A browser also
 * keeps the screen lit while a live video is on view, so this plays one of two pixels.
 */
export class WakefulVideo {
  private readonly video = document.createElement('video');
  private readonly canvas = document.createElement('canvas');

  /** Call it within every tap too, since a phone that saves power plays no video unasked. */
  want(on: boolean): void {
    const { video, canvas } = this;
    if (on !== video.paused) return;
    if (!on) return video.pause();
    if (!video.isConnected) {
      canvas.width = canvas.height = 2;
      canvas.getContext('2d');
      Object.assign(video, { muted: true, playsInline: true, srcObject: canvas.captureStream?.() });
      video.style.cssText = 'position: fixed; top: 0; left: 0; pointer-events: none';
      document.body.append(video);
    }
    canvas.getContext('2d')?.fillRect(0, 0, 1, 1);
    video.play().catch(() => undefined);
  }
}
