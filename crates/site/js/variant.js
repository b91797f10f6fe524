/* exported engineVariant */

/** The name of the engine build that this browser runs. */
function engineVariant() {
  // (module (func (result v128) i32.const 0 i8x16.splat i8x16.popcnt))
  const usesSimd = Uint8Array.of(
    ...[0, 97, 115, 109, 1, 0, 0, 0],
    ...[1, 5, 1, 96, 0, 1, 123],
    ...[3, 2, 1, 0],
    ...[10, 10, 1, 8, 0, 65, 0, 253, 15, 253, 98, 11],
  );
  // The app names the next worker "plain" if one with SIMD failed to load or miscalculated.
  const isTrusted = self.name !== "plain";
  return isTrusted && WebAssembly.validate(usesSimd) ? "kalaha-worker-simd" : "kalaha-worker";
}
