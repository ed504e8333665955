// What functions sent to the page can reach there.
import type { Handle } from '../../../src/page/handle';
import type { HeadPose } from './viewer';

declare global {
  const canyonBumpers: Handle;
  const instruments: {
    rasterise: boolean;
    drawCalls: number;
    /** The display's own, whatever has replaced the window's. */
    nextFrame(callback: FrameRequestCallback): number;
    frames(count: number): Promise<void>;
    rasteriseOneFrame(): Promise<void>;
  };
  const emulatedViewer: {
    turnHead(pose: HeadPose): void;
    /** What each layer so far was asked to be. */
    layers: XRWebGLLayerInit[];
    reset(): void;
    sendButtonEvents(types: string[]): Promise<void>;
    end(): Promise<void> | undefined;
    refuse(errorName?: string): void;
  };
}
