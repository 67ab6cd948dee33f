// What the oldest browsers of the browserslist lack. Every page and worker loads this first.
// `scripts/browsers.ts` reads this file, and lets the code use what is here.
import "core-js/modules/es.array.to-reversed.js";
import "core-js/modules/es.array.to-sorted.js";
import "core-js/modules/es.array.to-spliced.js";
import "core-js/modules/es.array.with.js";
