import type { Scene } from '@babylonjs/core/scene.js';
import type { Assets } from '../../control/model-data';
import type { Picture } from '../../control/picture';
import { ARENAS } from '../../model/arenas';
import type { MatchEvent } from '../../model/events';
import type { ArenaId } from '../../model/setup';
import type { Lighting } from '../shading/lighting';
import type { ShadedModel } from '../shading/shaded-model';
import { Canyon } from './canyon';
import { loadLife } from './life';
import { MOODS } from './moods';
import { createPlatformUniforms, Platform, type PlatformUniforms } from './platform';

type Uniforms = PlatformUniforms & { motes: number[] };

/** Everything but the cars: the canyon, the sky, and one arena's platform at a time. */
export class World {
  private shown?: { id: ArenaId; platform: Platform };
  /** Counts calls of `showArena`, so that a slow one gives way to a later one. */
  private requests = 0;
  private reducedMotion = false;

  private constructor(
    private readonly lighting: Lighting,
    private readonly uniforms: Uniforms,
    private readonly canyon: Canyon,
    private readonly life: ShadedModel,
    private readonly loadPlatform: (id: ArenaId) => Promise<Platform>,
  ) {}

  static async load(
    scene: Scene,
    assets: Assets,
    lighting: Lighting,
    arena: ArenaId,
  ): Promise<World> {
    const uniforms = { ...createPlatformUniforms(), motes: [0, 0, 0, 0] };
    const loadPlatform = async (id: ArenaId): Promise<Platform> =>
      Platform.create(scene, lighting, await assets.model(`arenas/${id}.obj`), uniforms);
    const [canyon, life, platform] = await Promise.all([
      Canyon.load(scene, assets),
      loadLife(scene, assets, lighting, uniforms),
      loadPlatform(arena),
    ]);
    const world = new World(lighting, uniforms, canyon, life, loadPlatform);
    world.swapIn(arena, platform);
    return world;
  }

  /** The old arena stays until the new one is ready, and also if it fails to load. */
  async showArena(id: ArenaId): Promise<void> {
    const request = ++this.requests;
    if (id === this.shown?.id) return;
    const platform = await this.loadPlatform(id);
    if (request === this.requests) this.swapIn(id, platform);
    else platform.dispose();
  }

  /** `ambientSeconds` moves what is no part of the match: birds, flags and lamps. */
  draw(picture: Picture, ambientSeconds: number): void {
    const { edge, clock } = this.uniforms;
    edge[0] = picture.arena.radius;
    edge[1] = picture.arena.safeRadius;
    clock[0] = ambientSeconds;
    clock[1] = picture.seconds;
    this.shown?.platform.draw(picture, !this.reducedMotion);
  }

  /** `seconds` is when it happened, on the clock of `Picture.seconds`. */
  react(event: MatchEvent, seconds: number): void {
    this.shown?.platform.react(event, seconds);
  }

  setDetail(level: 'low' | 'high'): void {
    this.life.mesh.setEnabled(level === 'high');
  }

  /** Stops lamps and warnings from blinking, and bumpers from flashing. */
  setReducedMotion(on: boolean): void {
    this.reducedMotion = on;
    this.uniforms.clock[2] = on ? 0 : 1;
  }

  private swapIn(id: ArenaId, platform: Platform): void {
    this.shown?.platform.dispose();
    this.shown = { id, platform };
    platform.show();

    const { light, grade, neon, motes } = MOODS[id];
    const { holeRadius } = ARENAS[id];
    this.lighting.set(light);
    this.canyon.setGrade(grade);
    this.canyon.showPillar(holeRadius === 0);
    this.uniforms.edge.splice(2, 2, holeRadius, neon);
    this.uniforms.motes.splice(0, 4, ...motes.colour, motes.riseSpeed);
  }
}
