import type { Cue } from '../../control/input/menus-port';
import type { Picture } from '../../control/session/picture';
import type { MatchEvent } from '../../model/events';
import type { BodyId } from '../../model/setup';
import { fillBank, type ClipBank } from './clip-bank';
import type { Listener } from './ears';
import { FADE_SECONDS, Mixer } from './mixer';
import type { Mood } from './music-player';

/** Long enough for the fade to have reached the speaker. */
const SUSPEND_DELAY_MS = 3 * FADE_SECONDS * 1000;

/** All that the game plays. Until `unlock`, and without Web Audio, it plays nothing. */
export class Sound {
  private readonly bank: ClipBank = {};
  private synthesis: 'not-started' | 'started' | 'failed' = 'not-started';
  private context?: AudioContext;
  private mixer?: Mixer;
  private capture?: MediaStreamAudioDestinationNode;
  private volumes = { music: 1, effects: 1 };
  private silent = false;

  /** Call it inside every tap release and key press: browsers start sound only there. */
  unlock(): void {
    // After a call or Siri, Safari may never resume a context. Only a new one is sure to play.
    if (this.context?.state === 'interrupted') this.close();
    if (!this.context) this.open();
    if (this.synthesis === 'failed') this.synthesis = 'not-started';
    this.settleContext();
  }

  /** Each is from 0 to 1. */
  setVolumes(music: number, effects: number): void {
    this.volumes = { music, effects };
    this.mixer?.setVolumes(music, effects);
  }

  /** Stops the audio clock, so that the music later carries on from the same place. */
  setSilent(on: boolean): void {
    if (on === this.silent) return;
    this.silent = on;
    this.mixer?.setOpen(!on);
    if (on) setTimeout(this.settleContext, SUSPEND_DELAY_MS);
    else this.settleContext();
  }

  /** Call it every frame. The first call starts the synthesiser. */
  setMusic(mood: Mood): void {
    if (this.synthesis === 'not-started') this.synthesise();
    this.mixer?.setMusic(mood);
  }

  /** `localCar` is NOBODY for a match that the player only watches. */
  update(picture: Picture | undefined, localCar: number, listener: Listener): void {
    if (!this.silent) this.mixer?.update(picture, localCar, listener);
  }

  react(event: MatchEvent, picture: Picture, localCar: number, body?: BodyId): void {
    if (!this.silent) this.mixer?.react(event, picture, localCar, body);
  }

  cue(name: Cue): void {
    if (!this.silent) this.mixer?.cue(name);
  }

  /** The mix, for video clips. Each call gives a new stream, whose track may be stopped. */
  captureStream(): MediaStream | undefined {
    if (!this.context || !this.mixer) return undefined;
    this.capture ??= new MediaStreamAudioDestinationNode(this.context);
    this.mixer.output.connect(this.capture);
    return this.capture.stream.clone();
  }

  private open(): void {
    try {
      this.context = new AudioContext();
    } catch {
      // Web Audio is missing or refused: the game plays on in silence.
      return;
    }
    this.mixer = new Mixer(this.context, this.bank);
    this.mixer.setVolumes(this.volumes.music, this.volumes.effects);
    this.mixer.setOpen(!this.silent);
  }

  private close(): void {
    this.context?.close().catch(() => undefined);
    this.context = this.mixer = this.capture = undefined;
  }

  private synthesise(): void {
    this.synthesis = 'started';
    if (typeof AudioBuffer === 'undefined') return;
    fillBank(this.bank, () => (this.synthesis = 'failed'));
  }

  private readonly settleContext = (): void => {
    const settled = this.silent ? this.context?.suspend() : this.context?.resume();
    // The system may refuse, as during a phone call. The next tap asks again.
    settled?.catch(() => undefined);
  };
}
