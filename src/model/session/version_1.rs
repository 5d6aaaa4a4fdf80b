//! The migration from version 1, which kept one score for all the computer's levels.

use inarow_game::{Game, Level, Match, Seat, Seating, Variant};
use serde::Deserialize;

use super::Session;
use crate::model::{
    plan::Plan,
    sitting::{GameId, Sitting},
    standings::{Standings, Stars, Tally},
};

#[derive(Deserialize)]
pub(super) struct Version1 {
    id: GameId,
    game: Game,
    ahead: Option<Game>,
    players: Version1Players,
    score_against_computer: [u32; 2],
    score_between_people: [u32; 2],
    counts: bool,
}

#[derive(Deserialize)]
struct Version1Players {
    computer: bool,
    level: Level,
    seat: Seat,
}

impl From<Version1> for Session {
    fn from(old: Version1) -> Self {
        let Version1Players {
            computer,
            level,
            seat,
        } = old.players;
        let last_computer = Seating::Computer { level, seat };
        let plan = Plan::like(
            &old.game,
            if computer {
                last_computer
            } else {
                Seating::TwoPeople
            },
        );
        let mut earlier = Standings::default();
        for (seating, [won, lost]) in [
            (last_computer, old.score_against_computer),
            (Seating::TwoPeople, old.score_between_people),
        ] {
            earlier.set_tally(
                &Plan::like(&old.game, seating),
                Tally {
                    won,
                    drawn: 0,
                    lost,
                },
            );
        }
        let mut current = Sitting::new(old.id, plan.clone(), old.game);
        (current.ahead, current.counts) = (old.ahead, old.counts);
        current.had_help = !current.game.moves().is_empty();
        Self {
            current,
            parked: Vec::new(),
            is_reminder_dismissed: false,
            chosen: Some(plan),
            last_computer,
            earlier,
            unsorted_score: Some(level),
        }
    }
}

impl Session {
    pub fn has_unsorted_score(&self) -> bool {
        self.unsorted_score.is_some()
    }

    /// Moves each of the `library`'s games to the score of the level it was played against, and
    /// awards its stars. Version 1 did not record hints or undos, so none counts as unaided.
    pub fn sort_score(&mut self, library: &[(String, Match)]) {
        let Some(holder) = self.unsorted_score.take() else {
            return;
        };
        let kind = self.current.game.rules().kind();
        let mut proved = Standings::default();
        for (id, Match { game, seating }) in library {
            if let Seating::Computer { level, seat } = *seating
                && game.rules().kind() == kind
            {
                if game.start().board().is_empty() {
                    proved
                        .against_mut(Variant::Classic, level)
                        .stars
                        .add(Stars::earned(game, level, seat, true));
                }
                if *id != self.current.library_id() {
                    proved.record(&Plan::like(game, *seating), game);
                }
            }
        }
        for level in Level::all(kind).filter(|&level| level != holder) {
            let moved = proved.against(Variant::Classic, level).tally.combine(
                self.earlier.against(Variant::Classic, level).tally,
                u32::saturating_sub,
            );
            let held = &mut self.earlier.against_mut(Variant::Classic, holder).tally;
            *held = held.combine(moved, u32::saturating_sub);
        }
        self.earlier.merge(proved);
    }
}
