//! Steps that are on the board here, but not yet known to be stored. No signals, no browser.
//!
//! They are sent one at a time, and sent again after any break. A step keeps the revision at
//! which it was made, so the server refuses a second copy.

use inarow_game::Game;
use inarow_protocol::room::{Action, Revision};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outbox {
    /// The stored game that the steps follow, and its revision.
    game: Game,
    pub revision: Revision,
    /// More than one only where a player has several steps in a row, as in swap2.
    pub steps: Vec<Action>,
}

/// The stored game went another way, so the steps no longer apply.
#[derive(Debug, PartialEq)]
pub struct Overtaken;

impl Outbox {
    pub fn after(game: Game, revision: Revision) -> Self {
        Self {
            game,
            revision,
            steps: Vec::new(),
        }
    }

    /// The `stored` game, with the steps that follow it.
    pub fn shown(&self, stored: &Game) -> Game {
        let mut game = stored.clone();
        if self.game == game {
            for step in self.steps.iter().filter_map(Action::step) {
                _ = game.apply(step);
            }
        }
        game
    }

    /// What is left to send, now that the server has `stored` at `revision`.
    pub fn settle(mut self, stored: &Game, revision: Revision) -> Result<Option<Self>, Overtaken> {
        // Another tab can be ahead of this one.
        if revision < self.revision {
            return Ok(Some(self));
        }
        while self.game != *stored {
            let step = self.steps.first().and_then(Action::step).ok_or(Overtaken)?;
            if self.game.apply(step).is_err() || !leads_to(&self.game, stored) {
                return Err(Overtaken);
            }
            self.steps.remove(0);
            self.revision = revision;
            if self.steps.is_empty() {
                return Ok(None);
            }
        }
        Ok(Some(self))
    }
}

fn leads_to(earlier: &Game, later: &Game) -> bool {
    let mut game = later.clone();
    while game != *earlier {
        if game.undo().is_none() {
            return false;
        }
    }
    true
}

#[cfg(test)]
mod tests {
    use inarow_game::Move;

    use super::*;

    fn game(query: &str) -> Game {
        query.parse().unwrap()
    }

    fn outbox(query: &str, revision: u32, moves: &str) -> Outbox {
        let steps = Move::parse_list(moves)
            .unwrap()
            .into_iter()
            .map(Action::Move)
            .collect();
        Outbox {
            game: game(query),
            revision: Revision(revision),
            steps,
        }
    }

    #[test]
    fn a_step_shows_only_on_the_game_that_it_follows() {
        let waiting = outbox("moves=h8", 2, "i9");
        assert_eq!(waiting.shown(&game("moves=h8")), game("moves=h8i9"));
        assert_eq!(waiting.shown(&game("moves=a1")), game("moves=a1"));
    }

    #[test]
    fn a_step_that_never_arrived_keeps_its_revision() {
        let waiting = outbox("moves=h8", 2, "i9");
        for (stored, revision) in [("moves=h8", 5), ("moves=", 1)] {
            let left = waiting.clone().settle(&game(stored), Revision(revision));
            assert_eq!(left, Ok(Some(waiting.clone())));
        }
    }

    #[test]
    fn a_step_that_arrived_is_not_sent_again() {
        for stored in [
            "moves=h8i9",
            "moves=h8i9j10",
            "moves=h8i9&end=first-resigned",
        ] {
            assert_eq!(
                outbox("moves=h8", 2, "i9").settle(&game(stored), Revision(4)),
                Ok(None)
            );
        }
    }

    #[test]
    fn several_steps_go_in_order() {
        let left = outbox("swap2=on", 1, "h8i9j6").settle(&game("swap2=on&moves=h8"), Revision(2));
        assert_eq!(left, Ok(Some(outbox("swap2=on&moves=h8", 2, "i9j6"))));
    }

    #[test]
    fn a_step_is_dropped_if_the_game_went_another_way() {
        for stored in ["moves=h8a1", "moves=", "moves=h8&end=second-timed-out"] {
            let left = outbox("moves=h8", 2, "i9").settle(&game(stored), Revision(3));
            assert_eq!(left, Err(Overtaken));
        }
    }
}
