//! Finds a plain threat that the loser missed, in a game already lost in some deeper way.

use inarow_game::{Game, Move, Player, threat::Win};
use inarow_protocol::review::{Chance, Mistake, Moment};

use super::{Reviewer, moments::PROOF};
use crate::{Attack, Goal, Host};

const PLAIN: Goal = Goal {
    max_plies: 2 * Win::LONGEST_PLAIN - 1,
    ..Goal::shortest(Attack::Threats)
};

impl<H: Host> Reviewer<'_, H> {
    /// A loss too deep to explain teaches a beginner nothing. This adds the `loser`'s last move, from
    /// `first` on, that let through a plain win which another move would have stopped.
    pub(super) async fn find_oversight(&mut self, loser: Player, first: usize) {
        for ply in (first..self.game.moves().len()).rev() {
            if !self.can_blame(loser, ply) {
                continue;
            }
            let Some(allowed) = self.plain_win(&self.game.stage(ply + 1)).await else {
                return;
            };
            if let Some(parry) = self.parry(&self.game.stage(ply), &allowed).await {
                return self.moments.push(Moment {
                    kind: Mistake::Oversight,
                    ply,
                    player: loser,
                    play: self.game.moves()[ply],
                    before: self.chances()[ply],
                    after: Chance::NONE,
                    better: vec![parry],
                    missed: None,
                    allowed: Some(allowed),
                });
            }
        }
    }

    /// A move that leaves no plain win. In a lost game the search likes a four that only gains
    /// time, so the points of the `threat` itself are tried too.
    async fn parry(&mut self, game: &Game, threat: &Win) -> Option<Move> {
        let searched = self.engine.glance(game, self.host).await.line;
        for &play in searched.iter().take(1).chain(&threat.line) {
            let mut after = game.clone();
            if after.play(play).is_ok()
                && !threat.outlasts(game.position(), play)
                && self.plain_win(&after).await.is_none()
            {
                return Some(play).filter(|_| !self.host.is_stopped());
            }
        }
        None
    }

    async fn plain_win(&mut self, game: &Game) -> Option<Win> {
        self.engine.forced_win(game, PLAIN, PROOF, self.host).await
    }
}
