/** True only under `npm run debug`. The bundler drops whatever `if (DEBUG)` guards from dist/. */
declare const DEBUG: boolean;

/** True in a release build. The quick and debug builds come without a service worker. */
declare const HAS_SERVICE_WORKER: boolean;

/** What CANYON_ROOMS named at the build, ending in a slash. Empty for the page's own server. */
declare const ROOM_SERVER_URL: string;
