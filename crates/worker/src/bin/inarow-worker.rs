//! The worker for a browser without SIMD.

fn main() {
    inarow_worker::start();
}
