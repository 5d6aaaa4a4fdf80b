//! The worker that most browsers get. It differs only in being built with the `simd128` feature.

fn main() {
    inarow_worker::start();
}
