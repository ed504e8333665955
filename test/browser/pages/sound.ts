import { chaser } from '../../../src/control/bots/chaser';
import { capturePicture, createPicture, type Picture } from '../../../src/control/session/picture';
import { createMatch, step } from '../../../src/model/match';
import type { MatchEvent } from '../../../src/model/events';
import { createRandom, nextRandom } from '../../../src/model/random';
import { MAX_CARS } from '../../../src/model/setup';
import { TICKS_PER_SECOND } from '../../../src/model/state';
import type { ClipBank } from '../../../src/view/sound/clip-bank';
import { Mixer } from '../../../src/view/sound/mixer';
import type { Listener, Mood } from '../../../src/view/sound/sound';
import { renderClips } from '../../../src/view/sound/synth/recipes';
import { SAMPLE_RATE } from '../../../src/view/sound/synth/sample-rate';

/** Something that the game does at a moment of a take. */
export interface Change {
  at: number;
  mood?: Mood;
  open?: boolean;
  event?: MatchEvent;
  /** Of the player's car, which stays at the centre. */
  speed?: number;
  /** The listener stands at the centre and looks along (sin, cos) in (x, z). */
  heading?: number;
}

export interface Take {
  seconds: number;
  /** What comes before this is played, but not returned. */
  from?: number;
  volumes: [music: number, effects: number];
  changes?: Change[];
  /** Twelve cars charge at the centre, where they meet. */
  pileUp?: boolean;
  /** Drums would hide a click. */
  noDrums?: boolean;
}

/** The rate at which phones play, so that the browser's resampling is measured too. */
const OUTPUT_RATE = 48_000;
const FRAME_SECONDS = 0.02;
/** After this the music plays on by itself, which renders far quicker. */
const DRIVEN_SECONDS = 20;

let bank: ClipBank | undefined;

function wholeBank(): ClipBank {
  const entries = [...renderClips()].map(([name, clip]) => {
    const buffer = new AudioBuffer({ length: clip.length, sampleRate: SAMPLE_RATE });
    buffer.copyToChannel(clip, 0);
    return [name, buffer];
  });
  return Object.fromEntries(entries);
}

function facing(heading: number): Listener {
  const forward = { x: Math.sin(heading), y: 0, z: Math.cos(heading) };
  return { position: { x: 0, y: 1, z: 0 }, forward, up: { x: 0, y: 1, z: 0 } };
}

function matchOf(cars: number) {
  const bodies = new Array(cars).fill('classic');
  const state = createMatch({ mode: 'brawl', arena: 'canyon', seed: 5, bodies, pickups: true });
  while (state.stage === 'countdown') step(state, []);
  return state;
}

/** A lone car, with no motor to be heard until it is given a speed. */
function parked(): Picture {
  const picture = createPicture();
  capturePicture(matchOf(1), picture);
  Object.assign(picture.cars[0], { x: 0, z: 0, phase: 'out' });
  return picture;
}

/** Each call plays a frame of the pile-up into the picture, and returns its events. */
function pileUp(picture: Picture) {
  const state = matchOf(MAX_CARS);
  const drivers = state.cars.map(({ id }) => chaser(id));
  const charge = { throttle: 1, steer: 0, boost: true };
  const chargeEnd = state.tick + TICKS_PER_SECOND;
  return () => {
    const events: MatchEvent[] = [];
    for (let tick = 0; tick < FRAME_SECONDS * TICKS_PER_SECOND; tick++) {
      step(
        state,
        drivers.map((drive) =>
          state.tick < chargeEnd ? { ...drive(state), ...charge } : drive(state),
        ),
      );
      events.push(...state.events);
    }
    capturePicture(state, picture);
    return events;
  };
}

/** Plays a take through the game's own mixer, faster than real time. */
async function record({ seconds, from = 0, volumes, changes = [], ...take }: Take) {
  // The mixer scatters the pitch of each hit.
  const random = createRandom(1);
  Math.random = () => nextRandom(random);
  const context = new OfflineAudioContext(2, Math.round(seconds * OUTPUT_RATE), OUTPUT_RATE);
  bank ??= wholeBank();
  const rest = new AudioBuffer({ length: SAMPLE_RATE, sampleRate: SAMPLE_RATE });
  const mixer = new Mixer(context, take.noDrums ? { ...bank, beat: rest } : bank);
  mixer.setVolumes(...volumes);
  const picture = parked();
  const playFrame = take.pileUp ? pileUp(picture) : () => [];
  let listener = facing(0);
  let hits = 0;

  const apply = ({ mood, open, event, speed, heading }: Change) => {
    if (mood) mixer.setMusic(mood);
    if (open !== undefined) mixer.setOpen(open);
    if (speed !== undefined) Object.assign(picture.cars[0], { phase: 'driving', vz: speed });
    if (heading !== undefined) listener = facing(heading);
    return event ? [event] : [];
  };
  const lastFrame = Math.min(seconds, DRIVEN_SECONDS) / FRAME_SECONDS;
  for (let frame = 0; frame < lastFrame; frame++) {
    void context.suspend(frame * FRAME_SECONDS).then(() => {
      picture.seconds = frame * FRAME_SECONDS;
      const due = changes.filter(({ at }) => Math.round(at / FRAME_SECONDS) === frame);
      const events = [...due.flatMap(apply), ...playFrame()];
      mixer.update(picture, 0, listener);
      for (const event of events) mixer.react(event, picture, 0);
      hits += events.filter(({ type }) => type === 'hit').length;
      return context.resume();
    });
  }
  const rendered = await context.startRendering();
  const ears = [0, 1].map((ear) => rendered.getChannelData(ear).slice(from * OUTPUT_RATE));
  return { hits, rate: OUTPUT_RATE, ears: await Promise.all(ears.map(asBase64)) };
}

function asBase64(samples: Float32Array<ArrayBuffer>) {
  const reader = new FileReader();
  reader.readAsDataURL(new Blob([samples]));
  return new Promise<string>((resolve) => {
    reader.onload = () => resolve(String(reader.result).split(',')[1]);
  });
}

const kit = { record };

declare global {
  var studio: typeof kit;
}
globalThis.studio = kit;
