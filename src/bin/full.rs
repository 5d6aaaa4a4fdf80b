//! The module with every page. It takes over when a visitor first leaves play and settings.

fn main() {
    inarow_web::app::start(inarow_web::pages::extra);
}
