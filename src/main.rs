//! The module that every visit starts with: only what a first move needs.

fn main() {
    inarow_web::app::start(inarow_web::app::hand_over);
}
