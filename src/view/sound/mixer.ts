import type { Cue } from '../../control/input/menus-port';
import type { CarPicture, Picture } from '../../control/session/picture';
import { NOBODY, type MatchEvent } from '../../model/events';
import type { BodyId } from '../../model/setup';
import type { ClipBank } from './clip-bank';
import { Dial } from './dial';
import { Ears, type Listener } from './ears';
import { announcement, arenaShots } from './event-shots';
import { LastSeconds } from './last-seconds';
import { Motors } from './motors';
import { MusicPlayer, type Mood } from './music-player';
import type { Effect } from './synth/recipes';
import { Voices } from './voices';

const CUE_GAINS: Record<Cue, number> = {
  tap: 0.5,
  focus: 0.18,
  back: 0.45,
  star: 0.55,
  refuse: 0.4,
};

/** The graph hears of motion this often, and glides in between. */
const UPDATE_SECONDS = 0.04;
const BUS_GAIN = { music: 0.42, effects: 0.7 };
const VOLUME_GLIDE_SECONDS = 0.02;
/** A match that the player is not in is only a backdrop. */
const BACKDROP_GAIN = 0.4;
const LIMITER = { threshold: -8, knee: 0, ratio: 20, attack: 0.001, release: 0.12 };
/** Takes back some of the gain that the limiter adds, as room for its overshoot. */
const OUTPUT_GAIN = 0.98;
/** A small speaker turns anything lower into distortion. */
const LOWEST_HZ = 55;
/** How long `setOpen` takes to fade out. */
export const FADE_SECONDS = 0.03;

/** How far the music sinks under an announcement, and for how long. */
const DUCKS: Partial<Record<Effect, { gain: number; seconds: number }>> = {
  count: { gain: 0.4, seconds: 1 },
  knockout: { gain: 0.6, seconds: 0.5 },
  goal: { gain: 0.25, seconds: 1.6 },
  suddenDeath: { gain: 0.15, seconds: 1.2 },
  win: { gain: 0, seconds: 2.6 },
  lose: { gain: 0, seconds: 2.3 },
};
const DUCK_GLIDE_SECONDS = { down: 0.04, up: 0.3 };
/** With this many seconds left the music rises again, and the ticks are louder and higher. */
const FRENZY_SECONDS = 5;
const TICKS = { finale: { gain: 0.6, rate: 1 }, frenzy: { gain: 0.85, rate: 4 / 3 } };
const NO_CARS: readonly CarPicture[] = [];

/** The whole audio graph, on any context: a live one for the game, an offline one to measure. */
export class Mixer {
  readonly output: GainNode;
  private readonly ears = new Ears();
  private readonly lastSeconds = new LastSeconds();
  private readonly voices: Voices;
  private readonly music: MusicPlayer;
  private readonly duck: GainNode;
  private readonly motorBus: GainNode;
  private readonly motorLevel: Dial;
  private readonly musicVolume: Dial;
  private readonly effectsVolume: Dial;
  private motors?: Motors;
  private nextUpdateTime = 0;
  private duckEndTime = 0;
  private pictureSeconds = NaN;

  constructor(
    private readonly context: BaseAudioContext,
    private readonly bank: ClipBank,
  ) {
    const musicBus = new GainNode(context, { gain: 0 });
    const effectsBus = new GainNode(context, { gain: 0 });
    const master = new BiquadFilterNode(context, { type: 'highpass', frequency: LOWEST_HZ });
    this.output = new GainNode(context, { gain: OUTPUT_GAIN });
    this.duck = new GainNode(context);
    this.motorBus = new GainNode(context);
    this.duck.connect(musicBus).connect(master);
    this.motorBus.connect(effectsBus).connect(master);
    master.connect(new DynamicsCompressorNode(context, LIMITER)).connect(this.output);
    this.output.connect(context.destination);

    this.musicVolume = new Dial(musicBus.gain, VOLUME_GLIDE_SECONDS);
    this.effectsVolume = new Dial(effectsBus.gain, VOLUME_GLIDE_SECONDS);
    this.motorLevel = new Dial(this.motorBus.gain, VOLUME_GLIDE_SECONDS);
    this.voices = new Voices(effectsBus, bank, this.ears);
    this.music = new MusicPlayer(this.duck, bank);
  }

  /** Each is from 0 to 1, curved so that a slider's steps sound about even. */
  setVolumes(music: number, effects: number): void {
    const time = this.context.currentTime;
    this.musicVolume.glide(BUS_GAIN.music * music ** 1.5, time);
    this.effectsVolume.glide(BUS_GAIN.effects * effects ** 1.5, time);
  }

  /** Closing also ends the effects, which would be stale by the time it opens again. */
  setOpen(open: boolean): void {
    const time = this.context.currentTime;
    const { gain } = this.output;
    gain.cancelScheduledValues(time);
    gain.setValueAtTime(gain.value, time);
    gain.linearRampToValueAtTime(open ? OUTPUT_GAIN : 0, time + FADE_SECONDS);
    if (!open) this.voices.stopAll(time + FADE_SECONDS);
  }

  setMusic(mood: Mood): void {
    this.music.play(mood === 'climax' && this.lastSeconds.left > 0 ? this.ending : mood);
  }

  update(picture: Picture | undefined, localCar: number, listener: Listener): void {
    // Every frame, so that an event just after a cut of the camera is placed rightly.
    this.ears.follow(listener, localCar === NOBODY ? undefined : picture?.cars[localCar]);
    if (picture && this.lastSeconds.follow(picture) && localCar !== NOBODY)
      this.voices.play({ effect: 'tick', ...TICKS[this.ending] });
    const time = this.context.currentTime;
    if (time < this.nextUpdateTime) return;
    this.nextUpdateTime = time + UPDATE_SECONDS;

    const isMoving = picture !== undefined && picture.seconds !== this.pictureSeconds;
    if (picture) this.pictureSeconds = picture.seconds;
    if (this.bank.motor) this.motors ??= new Motors(this.motorBus, this.bank.motor, this.ears);
    this.motorLevel.glide(localCar === NOBODY ? BACKDROP_GAIN : 1, time);
    this.motors?.update(isMoving ? picture.cars : NO_CARS, localCar, time);
    this.voices.update(time);
  }

  react(event: MatchEvent, picture: Picture, localCar: number, body?: BodyId): void {
    const shot = announcement(event, localCar);
    if (shot) {
      this.voices.play(shot);
      this.duckUnder(shot.effect);
    }
    for (const arenaShot of arenaShots(event, picture, localCar, body)) {
      if (localCar === NOBODY) arenaShot.gain *= BACKDROP_GAIN;
      this.voices.play(arenaShot);
    }
  }

  cue(name: Cue): void {
    this.voices.play({ effect: name, gain: CUE_GAINS[name] });
  }

  private get ending(): keyof typeof TICKS {
    return this.lastSeconds.left > FRENZY_SECONDS ? 'finale' : 'frenzy';
  }

  private duckUnder(effect: Effect): void {
    const duck = DUCKS[effect];
    const time = this.context.currentTime;
    if (!duck || time + duck.seconds < this.duckEndTime) return;
    this.duckEndTime = time + duck.seconds;
    const { gain } = this.duck;
    gain.cancelScheduledValues(time);
    gain.setTargetAtTime(duck.gain, time, DUCK_GLIDE_SECONDS.down);
    gain.setTargetAtTime(1, this.duckEndTime, DUCK_GLIDE_SECONDS.up);
  }
}
