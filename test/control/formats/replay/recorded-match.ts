import { chaser } from '../../../../src/control/bots/chaser';
import { Recorder } from '../../../../src/control/formats/replay/recorder';
import type { MatchEvent } from '../../../../src/model/events';
import { createMatch, step } from '../../../../src/model/match';
import type { MatchSetup } from '../../../../src/model/setup';
import type { MatchState } from '../../../../src/model/state';

export const PLAYED_AT = Date.UTC(2027, 0, 1, 12, 30);

/** A match between chasers that boost now and then, with a recorder on it. */
export function startRecording(cars: number, choices: Partial<MatchSetup> = {}) {
  const bodies = Array(cars).fill('classic');
  const setup: MatchSetup = {
    mode: 'duel',
    arena: 'canyon',
    seed: 1,
    bodies,
    pickups: true,
    ...choices,
  };
  const state = createMatch(setup);
  const lineup = setup.bodies.map((body, id) => ({ name: `Car ${id}`, body, paint: id }));
  const recorder = new Recorder(setup, lineup, 0);
  const drivers = state.cars.map(({ id }) => chaser(id));
  const events: MatchEvent[] = [];

  return {
    state,
    events,
    /** Records the state as the test has arranged it, with no tick played. */
    hold(ticks: number, ...happenings: MatchEvent[]) {
      for (let tick = 0; tick < ticks; tick++) {
        state.events = tick === 0 ? happenings : [];
        recorder.record(state);
      }
    },
    /** Plays until two seconds after the finish. */
    playOut(afterTick?: (state: MatchState) => void) {
      while (state.stage !== 'finished' || state.stageTicks < 200) {
        step(
          state,
          drivers.map((drive, id) => ({ ...drive(state), boost: state.tick % 500 === 40 * id })),
        );
        recorder.record(state);
        events.push(...state.events.map((event) => ({ ...event })));
        afterTick?.(state);
      }
      return this.finish();
    },
    finish: () => recorder.finish(state, PLAYED_AT),
  };
}
