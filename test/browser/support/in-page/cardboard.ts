// Runs in the page before the game: IWER, with everything taken away that Cardboard lacks.
import * as iwer from 'iwer';

const viewer = new iwer.XRDevice(
  {
    name: 'Cardboard',
    userAgent: navigator.userAgent,
    controllerConfig: undefined,
    supportedSessionModes: ['inline', 'immersive-vr'],
    supportedFeatures: ['viewer', 'local', 'local-floor'],
    supportedFrameRates: [60],
    internalNominalFrameRate: 60,
    isSystemKeyboardSupported: false,
    environmentBlendModes: { inline: ['opaque'], 'immersive-vr': ['opaque'] },
    interactionMode: 'world-space',
  },
  { stereoEnabled: true },
);
const button = new iwer.XRInputSource('none', 'gaze', [], new iwer.XRSpace(viewer.viewerSpace));
let session: iwer.XRSession | undefined;
let refusal: string | undefined;
const layers: XRWebGLLayerInit[] = [];
/** Where the Cardboard SDK puts the eyes, from the neck. */
const NECK = { y: 0.075, z: -0.08 };
/** Chrome's scale of 1 is this share of the screen's pixels. */
const DEFAULT_SCALE = 0.7;

function offerOnlyGaze() {
  Object.defineProperty(viewer, 'inputSources', { value: [button] });
  Object.defineProperty(iwer.XRViewerPose.prototype, 'emulatedPosition', { value: true });
}

/** The standard passes an XRRigidTransform where IWER expects its matrix. */
function acceptRigidOffsets() {
  const { prototype } = iwer.XRReferenceSpace;
  const withMatrix = prototype.getOffsetReferenceSpace;
  prototype.getOffsetReferenceSpace = function ({ matrix }) {
    return withMatrix.call(this, matrix);
  };
}

/** Holds back the window's animation frames during a session. Returns what lets them go. */
function gateWindowFrames() {
  const request = window.requestAnimationFrame.bind(window);
  const cancel = window.cancelAnimationFrame.bind(window);
  const held = new Map<number, FrameRequestCallback>();
  window.requestAnimationFrame = (callback) => {
    const id = request((time) => {
      const drivesEmulator = callback === session?.[iwer.P_SESSION].onDeviceFrame;
      if (session && !drivesEmulator) held.set(id, callback);
      else callback(time);
    });
    return id;
  };
  window.cancelAnimationFrame = (id) => {
    held.delete(id);
    cancel(id);
  };
  return () =>
    request((time) => {
      for (const [id, callback] of held) {
        held.delete(id);
        callback(time);
      }
    });
}

/** IWER builds `local` space on the head's last pose, tilt and all. A real runtime keeps it level. */
function levelLastPose() {
  viewer.viewerSpace[iwer.P_SPACE].offsetMatrix.set([1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0]);
}

function superviseSessions(onEnd: () => void) {
  const { prototype } = iwer.XRSystem;
  const grant = prototype.requestSession;
  prototype.requestSession = async function (mode, options) {
    if (refusal) throw new DOMException('The viewer turned the request down.', refusal);
    levelLastPose();
    session = await grant.call(this, mode, options);
    session[iwer.P_SESSION].hasGazeTracking = true;
    session.addEventListener('end', () => {
      session = undefined;
      onEnd();
    });
    return session;
  };
}

/** Input events carry a frame, so they are sent from inside one. */
async function sendButtonEvents(types: string[]) {
  const target = session;
  if (!target) throw new Error('The viewer has no session.');
  await new Promise<void>((sent) => {
    target.requestAnimationFrame((_time, frame) => {
      for (const type of types) {
        target.dispatchEvent(new iwer.XRInputSourceEvent(type, { frame, inputSource: button }));
      }
      sent();
    });
  });
}

function turnHead({ yaw = 0, pitch = 0, tilt = 0 }) {
  const { x, y, z, w } = iwer.eulerToQuat({ yaw: -yaw, pitch, roll: -tilt });
  viewer.quaternion.set(x, y, z, w);
  // As in cardboard_render_loop.cc: the neck is turned by the inverse, and the result negated.
  const [ax, ay, az] = [z * NECK.y - y * NECK.z, x * NECK.z, -x * NECK.y].map((part) => 2 * part);
  viewer.position.set(
    -(w * ax - y * az + z * ay),
    -(w * ay - z * ax + x * az),
    -(NECK.z + w * az - x * ay + y * ax),
  );
}

/** As in Blink: a layer needs a context that was made compatible since it was last lost. */
function superviseLayers() {
  let isCompatible = false;
  addEventListener('webglcontextlost', () => (isCompatible = false), { capture: true });
  Object.defineProperty(WebGL2RenderingContext.prototype, 'makeXRCompatible', {
    value: async () => void (isCompatible = true),
  });
  class Layer extends iwer.XRWebGLLayer {
    constructor(...given: ConstructorParameters<typeof iwer.XRWebGLLayer>) {
      if (!isCompatible) throw new DOMException('Not XR compatible.', 'InvalidStateError');
      super(...given);
      layers.push({ ...given[2] });
    }

    static override getNativeFramebufferScaleFactor = () => 1 / DEFAULT_SCALE;
  }
  Object.assign(window, { XRWebGLLayer: Layer });
}

offerOnlyGaze();
acceptRigidOffsets();
superviseSessions(gateWindowFrames());
viewer.installRuntime({ forceInstall: true });
superviseLayers();

Object.assign(window, {
  emulatedViewer: {
    turnHead,
    layers,
    /** What a headset's own recentre button does. */
    reset() {
      turnHead({});
      viewer[iwer.P_DEVICE].pendingReferenceSpaceReset = true;
    },
    sendButtonEvents,
    end: () => session?.end(),
    refuse: (errorName?: string) => (refusal = errorName),
  },
});
