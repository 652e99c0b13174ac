/**
 * Runs before anything else, in any browser. index.html starts by saying that the browser is too old. Only if it is not
 * does this take the message away, and only then does the page's script run.
 */
function isNewEnough() {
  const engine = /(Chrome|Firefox)\/(\d+)/.exec(navigator.userAgent);
  if (engine && Number(engine[2]) < (engine[1] === "Chrome" ? OLDEST.chrome : OLDEST.firefox)) return false;
  // Safari gained both in 16.4, and browsers built on it do not always give its version.
  const moduleWithSimd = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];
  return (
    "DecompressionStream" in window && "WebAssembly" in window && WebAssembly.validate(new Uint8Array(moduleWithSimd))
  );
}

if (isNewEnough()) document.getElementById("too-old")?.remove();
