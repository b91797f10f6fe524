//! The worker for browsers without wasm SIMD: slower, with the same answers.

fn main() {
    kalaha_worker::serve();
}
