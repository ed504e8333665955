import type { Scene } from '@babylonjs/core/scene.js';
import { DEGREE } from '../model/arithmetic';
import { peopleIn } from '../control/formats/rooms/members';
import type { Box } from '../control/input/targets';
import { driverName } from '../control/menus/screens/figures';
import type { Seat } from '../control/session/seats';
import { modeOf } from '../model/modes/list';
import type { Car } from '../model/state';
import type { Panel } from '../view/vr/panel';
import type { Parts } from './parts';

/** An hour of play; more at once would hang the page. */
const MOST_TICKS = 360_000;

interface State {
  screen: string;
  vr: boolean;
  tick: number;
  arena: { id: string; radius: number };
  mode: string;
  /** The cars that this device drives. */
  localCars: number[];
  cars: (Pick<
    Car,
    'id' | 'x' | 'y' | 'z' | 'heading' | 'vx' | 'vz' | 'phase' | 'score' | 'body' | 'side'
  > &
    Pick<Seat, 'name' | 'driver'>)[];
  ball?: { x: number; z: number };
  hill?: { x: number; z: number; radius: number };
  room?: { code: string; isHost: boolean; players: string[]; pingMs: number; desyncs: number };
  camera: { distance: number; azimuth: number };
  /** How far the match or replay on view has run. */
  seconds: number;
  /** In VR, the player's place in the world. */
  eye?: { place: string; x: number; y: number; z: number; yaw: number };
}

/** `window.canyonBumpers`, for scripts and tests. docs/scripting.md describes it. */
export interface Handle {
  state(): State;
  controls(): Record<string, Box>;
  advance(ticks: number): void;
  project(x: number, y: number, z: number): { x: number; y: number };
  texts(): string[];
  gazeControls(): Record<string, { yaw: number; pitch: number }>;
  resources(): Record<string, number>;
}

function stateOf({ game, view }: Parts): State {
  const { session, party } = game.services.matches;
  const { tick, arena, cars, setup, ball, hill } = session.state;
  const { distance, azimuth } = view.camera.director.goal;
  const vantage = view.vr?.vantage;
  return {
    screen: game.screen.name,
    vr: game.isInVr,
    tick,
    mode: modeOf(setup).id,
    localCars: [...session.localCars],
    arena: { id: arena.id, radius: arena.radius },
    cars: cars.map(({ id, x, y, z, heading, vx, vz, phase, score, body }) => ({
      id,
      x,
      y,
      z,
      heading,
      vx,
      vz,
      phase,
      score,
      body,
      name: session.seats[id].name || driverName(game.services, session, id),
      side: cars[id].side,
      driver: session.seats[id].driver,
    })),
    ball: ball && { x: ball.x, z: ball.z },
    hill: hill && { x: hill.x, z: hill.z, radius: hill.radius },
    room: party && {
      code: party.code,
      isHost: party.isHost,
      players: peopleIn(party.roster).map(({ name }) => name),
      pingMs: party.pingMs,
      desyncs: party.desyncs,
    },
    camera: { distance, azimuth },
    seconds: game.present().show.picture.seconds,
    eye: vantage && {
      place: vantage.place,
      x: vantage.x,
      y: vantage.y,
      z: vantage.z,
      yaw: vantage.yaw,
    },
  };
}

const panelOf = ({ game, view }: Parts): Panel | undefined =>
  game.present().isInVr ? view.vr?.panel : undefined;

function resourcesOf(scene: Scene): Record<string, number> {
  const engine = scene.getEngine();
  const observables = [scene, engine].flatMap((owner) => Object.values(owner));
  return {
    meshes: scene.meshes.length,
    nodes: scene.transformNodes.length,
    cameras: scene.cameras.length,
    materials: scene.materials.length,
    textures: scene.textures.length,
    gpuTextures: engine.getLoadedTexturesCache().length,
    loading: scene.getWaitingItemsCount(),
    observers: observables.reduce((sum, member) => sum + (member?.observers?.length ?? 0), 0),
  };
}

export function createHandle(parts: Parts): Handle {
  const { game, view, controls, scene } = parts;
  return {
    state: () => stateOf(parts),

    controls() {
      const { scale } = view.gui;
      const boxes = view
        .flatTargets()
        .map(({ name, box: { x, y, width, height } }) => [
          name,
          { x: x * scale, y: y * scale, width: width * scale, height: height * scale },
        ]);
      return Object.fromEntries(boxes);
    },

    advance(ticks) {
      if (!(ticks >= 0 && ticks <= MOST_TICKS)) {
        throw new RangeError(`advance takes from 0 to ${MOST_TICKS} ticks, not ${ticks}.`);
      }
      game.advance(Math.floor(ticks), controls.hands);
      view.camera.director.cut();
      controls.doubleTap.run(Infinity);
    },

    project: (x, y, z) => view.project(x, y, z),

    texts: () => (panelOf(parts) ?? view.gui).layout.texts,

    gazeControls() {
      const panel = panelOf(parts);
      const ways = panel?.targets.map(({ name, box }) => {
        const { yaw, pitch } = panel.directionOf(box);
        return [name, { yaw: yaw / DEGREE, pitch: pitch / DEGREE }];
      });
      return Object.fromEntries(ways ?? []);
    },

    resources: () => resourcesOf(scene),
  };
}
