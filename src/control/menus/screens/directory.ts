import type { Route, RouteTo } from '../routes';
import type { Describe } from '../screen';
import type { Services } from '../services';
import { cupChallengeScreen, dailyScreen, dareScreen } from './briefings';
import { confirmDeletionScreen } from './confirm';
import { couchMatchScreen, couchScreen } from './couch';
import { cupScreen } from './cup';
import { cupWonScreen } from './cup-won';
import { customCarScreen, importingScreen, importScreen } from './custom-car';
import { downloadFailedScreen } from './download-failed';
import { drivingScreen } from './driving';
import { freePlayScreen } from './free-play';
import { friendsScreen, invitedScreen, joiningScreen, roomEndedScreen } from './friends';
import { garageScreen } from './garage';
import { keepReplayScreen, recordingScreen, videoReadyScreen } from './keep-replay';
import { lobbyScreen } from './lobby';
import { outfitScreen } from './outfit';
import { pausedScreen } from './paused';
import { replayScreen } from './replay';
import { replaysScreen } from './replays';
import { resultsScreen } from './results';
import { resultsTableScreen } from './results-table';
import {
  emotesScreen,
  inviteScreen,
  roomMatchScreen,
  roomMenuScreen,
  roomPeopleScreen,
} from './room';
import { settingsScreen, settingsSectionScreen } from './settings';
import { titleScreen } from './title';
import { travellingScreen } from './travelling';
import { lessonScreen, placingScreen, readyScreen, recentreScreen } from './vr';

type Builder<Name extends Route['to']> = (services: Services, route: RouteTo<Name>) => Describe;

const SCREENS: { [Name in Route['to']]: Builder<Name> } = {
  title: titleScreen,
  'free-play': freePlayScreen,
  cup: cupScreen,
  'cup-won': cupWonScreen,
  'cup-challenge': cupChallengeScreen,
  daily: dailyScreen,
  dare: dareScreen,
  'download-failed': downloadFailedScreen,
  driving: drivingScreen,
  paused: pausedScreen,
  travelling: travellingScreen,
  results: resultsScreen,
  'results-table': resultsTableScreen,
  friends: friendsScreen,
  couch: couchScreen,
  'couch-match': couchMatchScreen,
  invited: invitedScreen,
  joining: joiningScreen,
  'room-ended': roomEndedScreen,
  lobby: lobbyScreen,
  'room-menu': roomMenuScreen,
  'room-match': roomMatchScreen,
  'room-people': roomPeopleScreen,
  invite: inviteScreen,
  emotes: emotesScreen,
  garage: garageScreen,
  outfit: outfitScreen,
  import: importScreen,
  importing: importingScreen,
  'custom-car': customCarScreen,
  'confirm-deletion': confirmDeletionScreen,
  replays: replaysScreen,
  replay: replayScreen,
  'keep-replay': keepReplayScreen,
  recording: recordingScreen,
  'video-ready': videoReadyScreen,
  settings: settingsScreen,
  'settings-section': settingsSectionScreen,
  'vr-placing': placingScreen,
  'vr-ready': readyScreen,
  'vr-lesson': lessonScreen,
  'vr-recentre': recentreScreen,
};

export function buildScreen<Name extends Route['to']>(
  services: Services,
  route: RouteTo<Name> & { to: Name },
): Describe {
  const build: Builder<Name> = SCREENS[route.to];
  return build(services, route);
}
