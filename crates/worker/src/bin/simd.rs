//! The worker for browsers with wasm SIMD, which the `simd` feature turns on.

fn main() {
    kalaha_worker::serve();
}
