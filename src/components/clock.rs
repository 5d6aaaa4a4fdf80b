//! One player's time.

use inarow_game::Player;
use leptos::prelude::*;

use super::Pieces;

const LOW_SECONDS: u32 = 10;

#[derive(Clone, Debug, PartialEq)]
pub struct ClockFace {
    /// Whose it is, for those who cannot see the piece.
    pub label: String,
    pub player: Option<Player>,
    pub pieces: Pieces,
    pub seconds: u32,
    pub running: bool,
}

#[component]
pub fn Clock(face: Signal<Option<ClockFace>>) -> impl IntoView {
    let draw = |face: ClockFace| {
        view! {
            <span class="clock" class:running=face.running class:low=face.seconds <= LOW_SECONDS role="timer" aria-label=face.label>
                <i class="piece" data-piece=face.player.map(|player| face.pieces.name(player)) />
                {time(face.seconds)}
            </span>
        }
    };
    (move || face.get().map(draw)).into_any()
}

fn time(seconds: u32) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn time_shows_hours_only_when_there_are_some() {
        assert_eq!(
            [0, 65, 3599, 3600].map(super::time),
            ["0:00", "1:05", "59:59", "1:00:00"]
        );
    }
}
