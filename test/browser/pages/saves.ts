import { replayFromFile, replayToFile } from '../../../src/control/formats/replay/replay-file';
import { Saves } from '../../../src/control/formats/saves/saves';
import { browserSharing } from '../../../src/io/sharing/browser-sharing';
import { replayShelf } from '../../../src/io/storage/database-replay-shelf';
import { inTurns } from '../../../src/view/shading/turns';
import { localTextStorage } from '../../../src/io/storage/local-text-storage';
import { recordCanvas } from '../../../src/io/video';
import { startRecording } from '../../control/formats/replay/recorded-match';

const said: string[] = [];

Object.assign(window, {
  said,
  saves: new Saves(localTextStorage, ({ key }) => said.push(key)),
  shelf: replayShelf('kept', inTurns),
  sharing: browserSharing,
  recordCanvas,
  replayFromFile,
  replayToFile,
  startRecording,
  /** What an action gives, or the key of its Refusal. */
  outcomeOf: (action: () => unknown) =>
    Promise.resolve()
      .then(action)
      .catch((error) => error.reason.key),
});
