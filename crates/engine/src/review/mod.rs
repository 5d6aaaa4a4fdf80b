//! Reviews: what went wrong in a game, and whether another move would have been better.
//! docs/review.md explains the method. Only nodes limit it, so every device gives the same review.

mod judge;
mod losing_move;
mod moments;
mod oversight;
mod reading;

use inarow_game::{Game, GameKind, Move, Player};
use inarow_protocol::review::{Chance, Moment, Review};

use self::reading::Prospect;
use crate::{Engine, Host, Limits};

/// The share of the work, in percent, that is done once each part is.
const GLANCES_DONE: usize = 40;
const LOSING_MOVE_DONE: u8 = 80;
const FIRST_PLAYER_DONE: u8 = 90;
/// All of a review's searches share one table, sized as for a search of this length.
const SHARED_TABLE: Limits = Limits::nodes(1_000_000);

impl Engine {
    /// Reviews a game of either kind, and calls `progress` whenever there is more to show.
    pub async fn review(
        &mut self,
        game: &Game,
        host: &impl Host,
        progress: &dyn Fn(Review),
    ) -> Review {
        let plies = game.moves().len();
        if game.rules().kind() == GameKind::Gomoku {
            self.prepare(game.rules(), SHARED_TABLE);
        }
        self.reviewing = true;
        let mut reviewer = Reviewer {
            engine: self,
            host,
            game,
            readings: vec![None; plies + 1],
            moments: Vec::new(),
            percent: 0,
            progress,
        };
        // Backward, so that what the players went on to find informs each position.
        for ply in (0..=plies).rev() {
            if host.is_stopped() {
                return reviewer.review();
            }
            let reading = reviewer.engine.glance(&game.stage(ply), host).await;
            reviewer.readings[ply] = Some(reading);
            reviewer.report((GLANCES_DONE * (plies + 1 - ply) / (plies + 1)) as u8);
        }
        reviewer.find_losing_move().await;
        for (player, percent) in Player::ALL
            .into_iter()
            .zip([LOSING_MOVE_DONE, FIRST_PLAYER_DONE])
        {
            reviewer.report(percent);
            reviewer.find_other_moments(player).await;
        }
        reviewer.percent = 100;
        reviewer.review()
    }
}

/// One review under way.
struct Reviewer<'a, H> {
    engine: &'a mut Engine,
    host: &'a H,
    game: &'a Game,
    /// One for each position, by the number of moves before it.
    readings: Vec<Option<Prospect>>,
    moments: Vec<Moment>,
    percent: u8,
    progress: &'a dyn Fn(Review),
}

impl<H> Drop for Reviewer<'_, H> {
    fn drop(&mut self) {
        self.engine.reviewing = false;
    }
}

impl<H: Host> Reviewer<'_, H> {
    fn mover(&self, ply: usize) -> Player {
        let first = self.game.start().to_move();
        if ply.is_multiple_of(2) {
            first
        } else {
            first.opponent()
        }
    }

    /// Whether the move after `ply` others is `player`'s, and could be a mistake. Stones that were
    /// laid to balance an opening cannot.
    fn can_blame(&self, player: Player, ply: usize) -> bool {
        self.mover(ply) == player
            && ply >= self.game.balancing_stones()
            && !self.is_usual_reply(ply)
    }

    /// No reply to gomoku's first stone is better than one beside it. If that leaves little chance,
    /// the cause is the advantage of moving first.
    fn is_usual_reply(&self, ply: usize) -> bool {
        let [Move::Place(first), Move::Place(reply), ..] = *self.game.moves() else {
            return false;
        };
        ply == 1
            && first.distance(reply) == 1
            && self.game.rules().kind() == GameKind::Gomoku
            && self.game.start().board().is_empty()
    }

    /// The mover's chance in each position read so far. It is the search's, or the one that the
    /// move played really kept, whichever is higher.
    fn chances(&self) -> Vec<Chance> {
        let mut as_played = Chance::NONE;
        let read = self.readings.iter().rev().flatten();
        let mut chances: Vec<_> = read
            .map(|reading| {
                let chance = reading.chance.max(as_played);
                as_played = chance.reversed();
                chance
            })
            .collect();
        chances.reverse();
        chances
    }

    /// Replaces the glance at a position with a close look, once.
    async fn look_closely(&mut self, ply: usize, nodes: u64) {
        if let Some(glance) = self.readings[ply].as_ref().filter(|reading| !reading.close) {
            let (game, played) = (self.game.stage(ply), self.game.moves().get(ply).copied());
            let look = self
                .engine
                .look_closely(&game, played, glance, nodes, self.host);
            self.readings[ply] = Some(look.await);
            self.report(self.percent);
        }
    }

    fn report(&mut self, percent: u8) {
        self.percent = percent;
        (self.progress)(self.review());
    }

    fn review(&self) -> Review {
        let mut chances = self.chances();
        let earliest = self.readings.len() - chances.len();
        for (ply, chance) in (earliest..).zip(&mut chances) {
            if self.mover(ply) == Player::Second {
                *chance = chance.reversed();
            }
        }
        let is_drawn = |&ply: &usize| self.readings[ply].as_ref().is_some_and(|it| it.is_drawn);
        Review {
            percent: self.percent,
            chances,
            draws: (0..self.readings.len()).filter(is_drawn).collect(),
            moments: self.moments.clone(),
        }
    }
}
