/** True only under `npm run debug`. The bundler drops whatever `if (DEBUG)` guards from dist/. */
declare const DEBUG: boolean;
