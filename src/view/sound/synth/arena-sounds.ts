import { noteHz } from '../music/notation';
import { flutter, mixDown, mixLoop, saturate, type Clip, type Layer } from './clip';
import { INSTRUMENTS } from './instruments';
import { withReverb } from './reverb';
import { burst, noise, ring, seededRandom, tone, type Overtone } from './sources';

const RUBBER = [1, 0.7, 0.45, 0.25, 0.12];
const WHISTLE = [1, 0.12, 0.16, 0.03];
const BUZZ = [1, 0.9, 0.8, 0.75, 0.5, 0.55, 0.35, 0.3, 0.2, 0.2, 0.1, 0.1];
// prettier-ignore
const PANEL: Overtone[] = [
  [1, 1, 0.07], [1.59, 0.9, 0.06], [2.37, 0.8, 0.05], [3.41, 0.6, 0.04], [5.13, 0.4, 0.03],
];
// prettier-ignore
export const GONG: Overtone[] = [
  [1, 1, 0.26], [1.006, 0.5, 0.24], [2.01, 0.45, 0.16], [2.76, 0.4, 0.1], [4.2, 0.2, 0.05],
];

const MOTOR_LOOP_SECONDS = 1;
/** The hum of the motor's loop, played at its own speed. */
const MOTOR_HZ = 110;

function thump(hz: number, decay: number): Clip {
  const pitch = { hz: hz * 3, toHz: hz, glide: decay / 3 };
  return tone({ ...pitch, seconds: decay * 5, decay, harmonics: RUBBER });
}

/** Small hard things, or hands, that strike ever more softly. */
export function clatter(count: number, seconds: number, hz: number): Clip {
  const random = seededRandom(count);
  const strikes = Array.from({ length: count }, (): Layer => {
    const when = random();
    const strike = burst(hz * (0.5 + random() * 1.3), 0.006 + random() * 0.008, 3);
    return [strike, (1 - when) * (0.4 + random() * 0.6), when * seconds];
  });
  return mixDown(...strikes);
}

/** Every pitch fits the loop a whole number of times, and the ends of each layer cross-fade. */
function motor(): Clip {
  const overlap = 0.1;
  const held = { seconds: MOTOR_LOOP_SECONDS + overlap, attack: overlap, release: overlap };
  const loop = mixLoop(MOTOR_LOOP_SECONDS, [
    [tone({ ...held, hz: MOTOR_HZ, harmonics: BUZZ }), 1],
    [tone({ ...held, hz: MOTOR_HZ * 2 + 10, harmonics: RUBBER }), 0.2],
    [tone({ ...held, hz: MOTOR_HZ * 7, vibrato: { hz: 10, depth: 0.004 } }), 0.15],
    [noise({ ...held, hz: 600 }), 0.35],
  ]);
  return flutter(loop, 22, 0.3);
}

function bump(): Clip {
  // A phone's speaker plays little below 500 Hz, so there the hollow knock is the whole hit.
  const knock = { seconds: 0.3, hz: 900, toHz: 560, glide: 0.025, decay: 0.06, harmonics: RUBBER };
  const skirt = mixDown(
    [thump(165, 0.055), 0.8],
    [tone(knock), 0.8],
    [burst(950, 0.03, 2), 0.7],
    [burst(2400, 0.006), 0.4],
  );
  return saturate(skirt, 2.6);
}

function crash(): Clip {
  const wobble = { hz: 19, depth: 0.09 };
  const spring = tone({
    seconds: 0.45,
    hz: 380,
    toHz: 660,
    decay: 0.11,
    vibrato: wobble,
    harmonics: RUBBER,
  });
  const blow = mixDown(
    [thump(105, 0.07), 0.8],
    [burst(1700, 0.07, 0.7), 1],
    [ring(640, PANEL), 0.5],
    [spring, 0.35, 0.02],
    [clatter(9, 0.3, 3200), 0.4, 0.04],
  );
  return withReverb(saturate(blow, 4), 0.35);
}

function bumper(): Clip {
  const solenoid = saturate(mixDown([thump(220, 0.025), 1], [burst(2000, 0.008), 0.8]), 2);
  const chime = (note: string): Clip => ring(noteHz(note), GONG);
  return mixDown([solenoid, 1], [chime('G6'), 0.3], [chime('C7'), 0.22, 0.055]);
}

function boost(): Clip {
  const surge = { seconds: 0.65, attack: 0.03, decay: 0.25, release: 0.2, glide: 0.2 };
  return mixDown(
    [noise({ ...surge, hz: 450, toHz: 3600, resonance: 1.8 }), 1],
    [flutter(tone({ ...surge, hz: 150, toHz: 720, harmonics: BUZZ }), 38, 0.5), 0.7],
    [thump(130, 0.03), 0.8],
  );
}

/** Two zips, as far apart as the dart's dashes, and the second the higher. */
function dashes(): Clip {
  const zip = (hz: number): Clip => {
    const sweep = { seconds: 0.24, attack: 0.01, decay: 0.09, release: 0.08, glide: 0.07 };
    return mixDown(
      [noise({ ...sweep, hz: 2 * hz, toHz: 9 * hz, resonance: 2.5 }), 1],
      [tone({ ...sweep, hz, toHz: 3 * hz, harmonics: WHISTLE }), 0.6],
    );
  };
  return mixDown([zip(520), 0.9], [zip(690), 1, 0.38]);
}

/** A growl for as long as the bruiser rears up, then a boom and a lorry's horn. */
function slam(): Clip {
  const growl = tone({ seconds: 0.18, hz: 90, toHz: 260, attack: 0.03, harmonics: BUZZ });
  const horn = (hz: number): Clip =>
    tone({ seconds: 0.45, hz, toHz: 0.9 * hz, decay: 0.3, release: 0.15, harmonics: BUZZ });
  const charge = mixDown(
    [flutter(growl, 45, 0.7), 0.7],
    [thump(95, 0.08), 1, 0.15],
    [burst(700, 0.1), 0.8, 0.15],
    [horn(185), 0.5, 0.15],
    [horn(233), 0.5, 0.15],
  );
  return saturate(charge, 2);
}

/** A beetle's wings, which whirr for the whole of its rush. */
function rush(): Clip {
  const whirr = { seconds: 1, attack: 0.05, decay: 1.2, release: 0.3, glide: 0.35 };
  const wings = { ...whirr, hz: 240, toHz: 520, harmonics: BUZZ, vibrato: { hz: 8, depth: 0.05 } };
  return mixDown(
    [flutter(tone(wings), 58, 0.8), 1],
    [noise({ ...whirr, hz: 900, toHz: 2200, resonance: 2 }), 0.4],
  );
}

/** A slide whistle all the way down, and a puff from the canyon floor. */
function fall(): Clip {
  const slide = {
    seconds: 1.5,
    hz: 1900,
    toHz: 250,
    glide: 0.95,
    attack: 0.04,
    decay: 1,
    release: 0.3,
  };
  const drop = mixDown(
    [tone({ ...slide, harmonics: WHISTLE, vibrato: { hz: 7, depth: 0.018 } }), 1],
    [noise({ ...slide, resonance: 7 }), 0.2],
    [thump(120, 0.05), 0.35, 1.55],
    [burst(600, 0.08), 0.25, 1.55],
  );
  return withReverb(drop, 0.6);
}

function land(): Clip {
  const touchdown = mixDown(
    [thump(115, 0.06), 1],
    [ring(520, PANEL), 0.3],
    [burst(900, 0.04), 0.5],
    [thump(170, 0.03), 0.35, 0.17],
  );
  return saturate(touchdown, 2.2);
}

function heavy(): Clip {
  const swell = { seconds: 0.55, hz: 330, toHz: 98, glide: 0.14, decay: 0.3, release: 0.15 };
  const anvil = mixDown(
    [flutter(tone({ ...swell, harmonics: BUZZ }), 16, 0.6), 1],
    [ring(620, PANEL), 0.6],
    [ring(noteHz('G4'), GONG), 0.7, 0.12],
  );
  return saturate(anvil, 1.5);
}

function shockwave(): Clip {
  const wave = { seconds: 0.8, glide: 0.12, decay: 0.18, release: 0.2 };
  const blast = mixDown(
    [tone({ ...wave, hz: 1500, toHz: 70, harmonics: RUBBER }), 0.8],
    [noise({ ...wave, hz: 5000, toHz: 350 }), 0.8],
    [thump(90, 0.08), 1],
  );
  return withReverb(saturate(blast, 2.5), 0.5);
}

function refill(): Clip {
  const sparkle = ['G5', 'C6', 'E6', 'G6', 'C7'].map((note, index): Layer => [
    INSTRUMENTS.bells(noteHz(note)),
    0.6,
    index * 0.05,
  ]);
  const fizz = noise({
    seconds: 0.35,
    hz: 1200,
    toHz: 7000,
    resonance: 4,
    attack: 0.15,
    release: 0.2,
  });
  return mixDown(...sparkle, [fizz, 0.3]);
}

/** The two-tone horn of a ride that is about to move. */
function warning(): Clip {
  const blasts = ['A5', 'Eb5', 'A5', 'Eb5'].map((note, index): Layer => [
    flutter(INSTRUMENTS.reed(noteHz(note), 0.24), 31, 0.5),
    1,
    index * 0.25,
  ]);
  return withReverb(mixDown(...blasts), 0.5);
}

function crumble(): Clip {
  const rumble = { seconds: 1.7, attack: 0.02, decay: 0.5, release: 0.4 };
  const collapse = mixDown(
    [burst(1700, 0.04), 1],
    [thump(85, 0.1), 1],
    [flutter(noise({ ...rumble, hz: 520, toHz: 140 }), 13, 0.6), 0.9],
    [clatter(70, 1.5, 1000), 1.1],
  );
  return withReverb(saturate(collapse, 2.2), 0.5);
}

/** A big, hollow ball: a slap, then the air inside it rings. */
function kick(): Clip {
  const air = {
    seconds: 0.4,
    hz: 760,
    toHz: 520,
    glide: 0.03,
    decay: 0.085,
    harmonics: [1, 0.25, 0.4],
  };
  const ball = mixDown(
    [thump(130, 0.06), 0.9],
    [flutter(tone(air), 34, 0.45), 0.7],
    [burst(1600, 0.012), 0.6],
  );
  return saturate(ball, 1.8);
}

/** Pottery that snaps, and goes on ticking. */
function tileCrack(): Clip {
  const snap = mixDown([burst(3200, 0.012), 1], [ring(1250, PANEL), 0.35], [thump(240, 0.02), 0.5]);
  return mixDown([saturate(snap, 2.5), 1], [clatter(14, 0.7, 2600), 0.6, 0.08]);
}

function tileDrop(): Clip {
  const rush = { seconds: 0.7, hz: 1100, toHz: 220, attack: 0.03, decay: 0.25, release: 0.2 };
  const slip = mixDown(
    [thump(130, 0.06), 1],
    [burst(1100, 0.03, 2), 0.8],
    [noise({ ...rush, resonance: 2.5 }), 0.6],
    [clatter(16, 0.5, 1200), 0.7],
  );
  return saturate(slip, 2);
}

/** A knock on timber. */
function rail(): Clip {
  const plank = (hz: number): Clip =>
    mixDown([burst(hz, 0.022, 9), 1], [burst(2.7 * hz, 0.01, 6), 0.5]);
  return saturate(mixDown([plank(620), 1], [plank(780), 0.4, 0.05], [plank(560), 0.2, 0.11]), 2);
}

function railBreak(): Clip {
  const smash = mixDown(
    [thump(120, 0.06), 0.8],
    [burst(2100, 0.05, 0.8), 1],
    [clatter(22, 0.16, 2400), 1],
    [rail(), 0.9],
    [clatter(13, 0.7, 800), 0.8, 0.12],
  );
  return withReverb(saturate(smash, 3), 0.35);
}

/** What the cars and the deck do. */
export const ARENA_SOUNDS = {
  motor,
  bump,
  crash,
  bumper,
  kick,
  boost,
  dashes,
  slam,
  rush,
  fall,
  land,
  heavy,
  shockwave,
  refill,
  warning,
  crumble,
  tileCrack,
  tileDrop,
  rail,
  railBreak,
};
