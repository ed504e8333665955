import type { Scene } from '@babylonjs/core/scene.js';
import type { Rgb } from '../../control/formats/cars/model-data';
import { TEAM_PAINTS } from '../../control/session/paints';
import {
  objectiveOf,
  type BallPicture,
  type HillPicture,
  type Picture,
} from '../../control/session/picture';
import type { Entrant } from '../../control/session/seats';
import { FULL_TURN, length, mix, shareOf } from '../../model/arithmetic';
import { BALL_RADIUS } from '../../model/bodies';
import { NOBODY } from '../../model/events';
import { TICKS_PER_SECOND, type Goal } from '../../model/state';
import { TUNING } from '../../model/tuning';
import type { RivalArrows } from '../cameras/rival-arrows';
import type { SeatPose } from '../cars/car-space';
import { RecordLayer } from '../effects/record-layer';
import { PAINT_TINTS, WHITE } from '../effects/tints';
import { GOAL_FRAME } from './goal-frame';
import { isUnderNose, pointFromSeat, type SeatPointer } from './seat-pointer';
import fragmentSource from './sport-marks.fragment.glsl';
import vertexSource from './sport-marks.vertex.glsl';

/** Those up to MOUTH lie flat, the next two stand upright, and the rest face the eye. */
const MARK = {
  SHADOW: 0,
  RING: 1,
  NEXT_RING: 2,
  MOUTH: 3,
  WALL: 4,
  NET: 5,
  FLAT_BALL: 6,
  SEAT_POINTER: 7,
  SCREEN_POINTER: 8,
} as const;
const WALL = { panels: 28, height: 1.3 };
/** The next ring is faint until it is this near its time. */
const NOTICE_SECONDS = 4;
const FAINT = 0.45;
const SEAT_POINTER = { size: 0.5, height: 2.3 };
const MOUTH_DEPTH = 2.6;

const pointer: SeatPointer = { x: 0, z: 0, towardX: 0, towardY: 0 };

/** All that is flat in football and king of the hill, and the pointers to the ball and the ring. */
export class SportMarks {
  isCalm = false;
  /** Until its model has come. */
  standsInForBall = true;

  static async load(scene: Scene): Promise<SportMarks> {
    const look = [0, 0, 0, 0];
    const style = { kinds: MARK, vertexSource, fragmentSource, uniforms: { look } };
    const layers = await Promise.all([
      RecordLayer.ofQuads(scene, 'sports', WALL.panels + 4, style),
      RecordLayer.ofQuads(scene, 'objective', 1, style),
    ]);
    return new SportMarks(look, ...layers);
  }

  private constructor(
    /** The shader's uniform of that name. */
    private readonly look: number[],
    private readonly marks: RecordLayer,
    private readonly pointers: RecordLayer,
  ) {}

  draw(
    picture: Picture,
    lineup: readonly Entrant[],
    seat: SeatPose | undefined,
    arrows: RivalArrows,
  ): void {
    const { ball, hill, goals, seconds } = picture;
    const { look, marks, pointers } = this;
    marks.hide();
    pointers.hide();
    const objective = objectiveOf(picture);
    look[0] = this.isCalm ? 0 : seconds % 60;
    look[1] = Number(hill?.isContested === true);
    look[2] = Number(ball !== undefined);
    const tint = hill && hill.holder !== NOBODY ? PAINT_TINTS[lineup[hill.holder].paint] : WHITE;
    if (hill) this.addRing(hill, tint);
    if (ball) this.addBall(ball);
    for (let side = 0; side < goals.length; side++) this.addGoal(goals[side]);
    if (objective && seat) {
      const isThere = hill
        ? length(hill.x - seat.x, hill.z - seat.z) < hill.radius
        : isUnderNose(seat, objective);
      if (!isThere) this.addSeatPointer(pointFromSeat(seat, objective, pointer), tint);
    } else if (objective) {
      this.addScreenPointer(arrows, tint);
    }
    marks.show(0);
    pointers.show(0);
  }

  private addBall({ x, y, z }: BallPicture): void {
    if (y >= 0) {
      const opacity = mix(1, 0.5, shareOf(y, 0, 4));
      this.marks
        .add(MARK.SHADOW, 0, 1)
        .at(x, 0, z)
        .sized(1.25 * BALL_RADIUS)
        .tinted(WHITE, opacity);
    }
    if (!this.standsInForBall) return;
    this.marks
      .add(MARK.FLAT_BALL, 0, 1)
      .at(x, y + BALL_RADIUS, z)
      .sized(BALL_RADIUS)
      .tinted(WHITE);
  }

  private addGoal({ x, z, side, halfWidth }: Goal): void {
    const tint = PAINT_TINTS[TEAM_PAINTS[side]];
    this.marks
      .add(MARK.MOUTH, 0, 1)
      .at(x, 0, z)
      .along(-x, 0, -z)
      .sized(halfWidth, MOUTH_DEPTH)
      .tinted(tint);
    this.marks
      .add(MARK.NET, 0, 1)
      .at(x, 0, z)
      .along(-x, 0, -z)
      .sized(halfWidth, GOAL_FRAME.height)
      .tinted(tint);
  }

  private addRing(hill: HillPicture, tint: Rgb): void {
    const { x, z, radius, nextX, nextZ, secondsLeft } = hill;
    const { marks } = this;
    const left = (secondsLeft * TICKS_PER_SECOND) / TUNING.hillTicks;
    const notice = mix(1, FAINT, shareOf(secondsLeft, NOTICE_SECONDS - 1, NOTICE_SECONDS));
    marks.add(MARK.NEXT_RING, 0, 1).at(nextX, 0, nextZ).sized(radius).tinted(WHITE, notice);
    marks.add(MARK.RING, 0, 1).at(x, 0, z).sized(radius, left).tinted(tint);
    const halfPanel = radius * Math.tan(FULL_TURN / WALL.panels / 2);
    for (let panel = 0; panel < WALL.panels; panel++) {
      const outX = Math.sin((FULL_TURN * panel) / WALL.panels);
      const outZ = Math.cos((FULL_TURN * panel) / WALL.panels);
      marks
        .add(MARK.WALL, 0, 1)
        .at(x + radius * outX, 0, z + radius * outZ)
        .along(outX, 0, outZ)
        .sized(halfPanel, WALL.height)
        .tinted(tint);
    }
  }

  private addSeatPointer({ x, z, towardX, towardY }: SeatPointer, tint: Rgb): void {
    this.pointers
      .add(MARK.SEAT_POINTER, 0, 1)
      .at(x, SEAT_POINTER.height, z)
      .along(towardX, towardY, 0)
      .sized(SEAT_POINTER.size)
      .tinted(tint);
  }

  private addScreenPointer({ objective, cover: { width, height } }: RivalArrows, tint: Rgb): void {
    if (objective.opacity === 0) return;
    const size = 2 * objective.size;
    this.pointers
      .add(MARK.SCREEN_POINTER, 0, 1)
      .at((2 * objective.x) / width - 1, 1 - (2 * objective.y) / height, 0)
      .along(objective.towardX, -objective.towardY, 0)
      .sized(size / width, size / height)
      .tinted(tint, objective.opacity);
  }
}
