import type { Scene } from '@babylonjs/core/scene.js';
import type { Assets } from '../../control/formats/cars/model-data';
import type { Picture } from '../../control/session/picture';
import type { Entrant } from '../../control/session/seats';
import type { RivalArrows } from '../cameras/rival-arrows';
import type { SeatPose } from '../cars/car-space';
import type { Lighting } from '../shading/lighting';
import type { BallAndGoals } from './ball-and-goals';
import type { SportMarks } from './sport-marks';

const RETRY_MILLISECONDS = 2000;

/** Something that is fetched when it is first wanted, and again if that fails. */
class Late<Part> {
  part: Part | undefined;
  private isAsked = false;

  constructor(
    private readonly scene: Scene,
    private readonly load: () => Promise<Part>,
  ) {}

  want(): void {
    if (!this.isAsked) void this.fetch();
  }

  private async fetch(): Promise<void> {
    this.isAsked = true;
    this.scene.addPendingData(this);
    try {
      this.part = await this.load();
    } catch (error) {
      console.warn(error);
      setTimeout(() => (this.isAsked = false), RETRY_MILLISECONDS);
    } finally {
      this.scene.removePendingData(this);
    }
  }
}

/** The ball, the goals and the ring. No other mode pays for them: they load in the countdown. */
export class LateSports {
  isCalm = false;
  private readonly marks: Late<SportMarks>;
  private readonly models: Late<BallAndGoals>;

  constructor(scene: Scene, assets: Assets, lighting: Lighting) {
    this.marks = new Late(scene, async () => {
      const { SportMarks } = await import(/* webpackChunkName: "sports" */ './sport-marks');
      return SportMarks.load(scene);
    });
    this.models = new Late(scene, async () => {
      const [{ BallAndGoals }, data] = await Promise.all([
        import(/* webpackChunkName: "sports" */ './ball-and-goals'),
        assets.model('props/football.obj'),
      ]);
      return BallAndGoals.load(scene, lighting, data);
    });
  }

  draw(
    picture: Picture,
    lineup: readonly Entrant[],
    seat: SeatPose | undefined,
    arrows: RivalArrows,
  ): void {
    const { marks, models } = this;
    const { ball, hill } = picture;
    if (ball || hill) marks.want();
    if (ball) models.want();
    models.part?.draw(picture);
    if (marks.part) {
      marks.part.isCalm = this.isCalm;
      marks.part.standsInForBall = !models.part;
      marks.part.draw(picture, lineup, seat, arrows);
    }
  }
}
