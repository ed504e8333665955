import type { JoinRoom } from '../../control/formats/rooms/link';
import { Refusal } from '../../control/words/message';

export const joinRoom: JoinRoom = () => Promise.reject(new Refusal({ key: 'room.end.noServer' }));
