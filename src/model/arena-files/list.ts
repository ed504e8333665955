// Written by `npm run art` from the files in this folder.
import canyon from './canyon.json' with { type: 'json' };
import ice from './ice.json' with { type: 'json' };
import pinball from './pinball.json' with { type: 'json' };
import hole from './hole.json' with { type: 'json' };
import sweeper from './sweeper.json' with { type: 'json' };
import islands from './islands.json' with { type: 'json' };
import tiles from './tiles.json' with { type: 'json' };
import corral from './corral.json' with { type: 'json' };
import pitch from './pitch.json' with { type: 'json' };

export const ARENA_FILES = {
  canyon,
  ice,
  pinball,
  hole,
  sweeper,
  islands,
  tiles,
  corral,
  pitch,
};
