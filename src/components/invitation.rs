//! A link for a friend, with its QR code.

use std::fmt::Write;

use fast_qr::{ECL, QRBuilder};
use leptos::prelude::*;

use super::LinkBox;
use crate::text::room as words;

/// The blank border that scanners need, in modules.
const QUIET_ZONE: usize = 4;

#[component]
pub fn Invitation(address: Signal<String>) -> impl IntoView {
    let code = move || {
        let (side, path) = qr_code(&address.get())?;
        Some(view! {
            <svg class="qr-code" role="img" aria-label=words::qr_code() viewBox=format!("0 0 {side} {side}")>
                <path d=path />
            </svg>
        })
    };
    view! { <div class="invitation">{code}<LinkBox address invite=true /></div> }.into_any()
}

/// The code's width in modules, and a path over the dark ones. Nothing if `text` is too long.
fn qr_code(text: &str) -> Option<(usize, String)> {
    let code = QRBuilder::new(text).ecl(ECL::L).build().ok()?;
    let mut path = String::new();
    for row in 0..code.size {
        for column in (0..code.size).filter(|&column| code[row][column].value()) {
            _ = write!(
                path,
                "M{} {}h1v1h-1z",
                column + QUIET_ZONE,
                row + QUIET_ZONE
            );
        }
    }
    Some((code.size + 2 * QUIET_ZONE, path))
}
