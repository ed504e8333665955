import type { Scene } from '@babylonjs/core/scene.js';
import type { Assets, ModelData } from '../control/formats/cars/model-data';
import { createPicture } from '../control/session/picture';
import type { Show } from '../control/session/show';
import type { Quality } from './quality';
import type { TimedEvent } from '../control/session/event-log';
import type { Exhibit } from '../control/menus/screen';
import { createArena } from '../model/arenas';
import type { ArenaId } from '../model/setup';
import type { RivalArrows } from './cameras/rival-arrows';
import type { Shape } from './cars/car-model';
import type { SeatPose } from './cars/car-space';
import { Fleet } from './cars/fleet';
import type { Showcase } from './cars/showcase';
import { PrizeEffects } from './cast/prize-effects';
import { Effects } from './effects/effects';
import { Lighting } from './shading/lighting';
import { LateSports } from './sports/late-sports';
import { whilePending } from './shading/pending';
import { World } from './world/world';

type Models = ReadonlyMap<string, ModelData>;

/** Everything in the scene but cameras and screens: a match or an exhibit, in its arena. */
export class Stage {
  private show: Show | undefined;
  private cuts = 0;
  private models: Models | undefined;
  private exhibit: Exhibit | undefined;
  private showcase: Showcase | undefined;
  private showcaseRequest: Promise<Showcase> | undefined;
  /** The arena with nothing on it, for under an exhibit. */
  private readonly emptyDeck = createPicture();
  private ambientSeconds = 0;

  static async load(scene: Scene, assets: Assets, arena: ArenaId): Promise<Stage> {
    const lighting = new Lighting();
    const [world, fleet, effects] = await Promise.all([
      World.load(scene, assets, lighting, arena),
      Fleet.load(scene, assets, lighting),
      Effects.load(scene, assets, lighting),
    ]);
    const sports = new LateSports(scene, assets, lighting);
    const loadShowcase = async (): Promise<Showcase> => {
      const { Showcase } = await import(/* webpackChunkName: "showcase" */ './cars/showcase');
      return Showcase.load(scene, assets, lighting);
    };
    return new Stage(world, fleet, effects, sports, new PrizeEffects(scene), () =>
      whilePending(scene, loadShowcase()),
    );
  }

  private constructor(
    readonly world: World,
    private readonly fleet: Fleet,
    private readonly effects: Effects,
    private readonly sports: LateSports,
    private readonly prizes: PrizeEffects,
    private readonly loadShowcase: () => Promise<Showcase>,
  ) {}

  /** Fetches the turntable and podium, which are not needed to start playing. */
  async prepareExhibits(): Promise<void> {
    if (this.showcase) return;
    this.showcaseRequest ??= this.loadShowcase().finally(() => (this.showcaseRequest = undefined));
    this.showcase = await this.showcaseRequest;
    this.dressExhibit();
  }

  /** Fetches a shape that only some players see: an imported car's chassis, or the seat in VR. */
  prepareCarShape(shape: Shape): Promise<void> {
    return this.fleet.meshes.prepare(shape);
  }

  /** Returns whether the scene has cut to something else. */
  present(show: Show, exhibit: Exhibit | undefined, models: Models): boolean {
    const isCut =
      show !== this.show || show.cuts !== this.cuts || exhibit?.kind !== this.exhibit?.kind;
    const isRedressed = isCut || models !== this.models;
    const isNewExhibit = isRedressed || exhibit !== this.exhibit;
    this.show = show;
    this.cuts = show.cuts;
    this.exhibit = exhibit;
    this.models = models;

    if (isRedressed) this.fleet.setLineup(show, models);
    if (isNewExhibit) this.dressExhibit();
    if (isCut) {
      this.effects.clear();
      this.prizes.clear();
      this.fleet.setVisible(!exhibit);
      this.emptyDeck.arena = createArena(show.picture.arena.id);
      if (exhibit?.confetti) this.effects.celebrate(this.ambientSeconds);
    }
    return isCut;
  }

  react({ event, seconds }: TimedEvent, { picture, lineup }: Show): void {
    this.world.react(event, seconds);
    this.fleet.react(event, seconds);
    this.effects.react(event, seconds, picture);
    this.prizes.react(event, seconds, picture, lineup);
  }

  /** `seconds` have passed for what is no part of the match: birds, lamps and the turntable. */
  draw(show: Show, seat: SeatPose | undefined, arrows: RivalArrows, seconds: number): void {
    this.ambientSeconds += seconds;
    this.emptyDeck.seconds = this.ambientSeconds;
    const picture = this.exhibit ? this.emptyDeck : show.picture;
    this.world.draw(picture, this.ambientSeconds);
    this.fleet.draw(picture, seat, arrows);
    this.effects.draw(picture, show.lineup);
    this.prizes.draw(picture, show.lineup);
    this.sports.draw(picture, show.lineup, seat, arrows);
    this.showcase?.draw(this.ambientSeconds);
  }

  setComfort(detail: Quality['detail'], reducedMotion: boolean): void {
    this.world.setDetail(detail);
    this.effects.setDetail(detail);
    this.world.setReducedMotion(reducedMotion);
    this.fleet.setReducedMotion(reducedMotion);
    this.effects.setReducedMotion(reducedMotion);
    this.sports.isCalm = reducedMotion;
  }

  private dressExhibit(): void {
    const { exhibit, showcase, models } = this;
    if (!exhibit || !models) return showcase?.hide();
    const { kind, entrants, numbers } = exhibit;
    if (kind === 'podium') showcase?.podium(entrants, models, numbers);
    else showcase?.turntable(entrants[0], models.get(entrants[0].customCar ?? ''));
  }
}
