/** Filled in by build.js. */
declare const WORKER_SOURCE: string;
declare const LICENCES: string;
declare const OLDEST: { chrome: number; firefox: number };
