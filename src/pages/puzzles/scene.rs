//! What the puzzle's board shows: the hints, a refutation, or the line that solved it.

use inarow_game::{Move, Player, Point};
use inarow_protocol::review::Judgement;
use leptos::prelude::*;

use crate::{
    components::{Mark, Pieces, Scene},
    controller::{
        puzzle::{Attempt, Hint, Stage, Trainer},
        settings::Settings,
    },
    pages::{explain, present},
};

pub(super) fn scene(trainer: Trainer, settings: Settings) -> Scene {
    let attempt = trainer.attempt.get();
    // Numbers here belong to the solution and the refutation, not to the game before them.
    let mut scene = present::scene(
        &attempt.shown(),
        Settings {
            move_numbers: false,
            ..settings
        },
    );
    let opponent = attempt.solver().opponent();
    scene.marks = match &attempt.stage {
        Stage::Asking => hint(&attempt),
        Stage::Wrong(_, Judgement::Refuted(win)) => {
            [explain::stone_marks(win), ghosts(&win.line, opponent)].concat()
        }
        Stage::Wrong(_, Judgement::Escapes(forecast)) => {
            ghosts(&forecast.line[..forecast.line.len().min(1)], opponent)
        }
        Stage::Solved if attempt.played().len() > 1 && scene.pieces == Pieces::Stones => {
            explain::play_out(attempt.start().position(), attempt.played()).1
        }
        _ => Vec::new(),
    };
    if attempt.stage != Stage::Asking {
        scene.placing = None;
    }
    trainer.aim.draw(&mut scene);
    scene
}

fn hint(attempt: &Attempt) -> Vec<Mark> {
    match (attempt.hint, attempt.area()) {
        (Some(Hint::Area), Some((low, high))) => {
            let corners = [
                low,
                Point::new(low.column(), high.row()),
                high,
                Point::new(high.column(), low.row()),
                low,
            ];
            corners
                .windows(2)
                .map(|side| Mark::Trace(side[0], side[1]))
                .collect()
        }
        (Some(Hint::Move), _) => Vec::from_iter(attempt.next_move().map(Mark::Suggestion)),
        _ => Vec::new(),
    }
}

/// A line not yet played, numbered from `first`'s move.
fn ghosts(line: &[Move], first: Player) -> Vec<Mark> {
    let turns = [first, first.opponent()].into_iter().cycle().zip(1_usize..);
    let ghost = |(play, (player, number)): (&Move, (Player, usize))| {
        Some(Mark::Ghost(play.point()?, player, number.to_string()))
    };
    line.iter().zip(turns).filter_map(ghost).collect()
}
