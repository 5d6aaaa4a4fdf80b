//! Tells a draw from an even fight. The searches score both as zero.

use std::ops::RangeInclusive;

use inarow_game::{Direction, Player, Position};
use inarow_protocol::engine::{Analysis, Outlook};

/// With no more rows than this left to each side, self-play is nearly always drawn. `lab calibrate`
/// checks it.
const FEW_OPEN_ROWS: usize = 60;
/// The chances, in thousandths, that the evaluation gives to positions with no play left.
const EVEN: RangeInclusive<u16> = 350..=650;

/// Whether the stones of a gomoku `position` leave neither side room to build an attack.
pub fn is_blocked_up(position: &Position) -> bool {
    let has_little_room = |player| open_rows(position, player) <= FEW_OPEN_ROWS;
    Player::ALL.into_iter().all(has_little_room)
}

/// How many rows of a winning length hold no stone of `player`'s opponent.
fn open_rows(position: &Position, player: Player) -> usize {
    let (board, length) = (position.board(), position.rules().win_length() as i8);
    let is_usable = |point| board.stone(point) != Some(player.opponent());
    let rows = board
        .points()
        .flat_map(|start| Direction::ALL.map(|direction| (start, direction)));
    rows.filter(|&(start, direction)| {
        (0..length).all(|at| {
            start
                .step(direction, at, board.size())
                .is_some_and(is_usable)
        })
    })
    .count()
}

/// The `analysis` of a position that is solved or blocked up, where an even line is a drawn one.
pub fn even_as_drawn(mut analysis: Analysis) -> Analysis {
    for line in &mut analysis.lines {
        if matches!(line.outlook, Outlook::Chance(chance) if EVEN.contains(&chance)) {
            line.outlook = Outlook::Draw;
        }
    }
    analysis
}
