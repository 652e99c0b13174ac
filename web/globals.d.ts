/** Filled in by build.js. */
declare const WORKER_SOURCE: string;
declare const LICENCES: string;
