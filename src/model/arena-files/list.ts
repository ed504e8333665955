// Written by `npm run art` from the files in this folder.
import canyonFile from './canyon.json' with { type: 'json' };
import iceFile from './ice.json' with { type: 'json' };
import pinballFile from './pinball.json' with { type: 'json' };
import holeFile from './hole.json' with { type: 'json' };
import sweeperFile from './sweeper.json' with { type: 'json' };
import islandsFile from './islands.json' with { type: 'json' };
import tilesFile from './tiles.json' with { type: 'json' };
import corralFile from './corral.json' with { type: 'json' };
import pitchFile from './pitch.json' with { type: 'json' };

export const ARENA_FILES = {
  canyon: canyonFile,
  ice: iceFile,
  pinball: pinballFile,
  hole: holeFile,
  sweeper: sweeperFile,
  islands: islandsFile,
  tiles: tilesFile,
  corral: corralFile,
  pitch: pitchFile,
};
