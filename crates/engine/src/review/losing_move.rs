//! Finds the move that lost the game.

use inarow_game::{Player, threat::Win};
use inarow_protocol::review::{CLOSE_LOOK_NODES, Chance, LONG_LOOK_NODES, Mistake};

use super::{Reviewer, reading::Prospect};
use crate::{Host, Limits};

/// A loser with a smaller chance, soon after a lost position, has seldom really escaped. More
/// often the winner's way on is too deep to see.
const ESCAPED: Chance = Chance(375);
/// How many more of the loser's moves are examined before one whose position is in such doubt.
const SECOND_THOUGHTS: usize = 2;
/// After so many nodes the walk makes haste, so that a long defeat takes little longer to review.
const WALK_NODES: u64 = 1_800_000;

impl<H: Host> Reviewer<'_, H> {
    pub(super) async fn find_losing_move(&mut self) {
        let Some(winner) = self.game.winner() else {
            return;
        };
        if let Some(ply) = self.walk_back(winner).await
            && !self.host.is_stopped()
        {
            let moment = self.moment(ply, Mistake::Losing).await;
            let plain = moment.allowed.as_ref().is_some_and(Win::is_plain);
            self.moments.push(moment);
            if !plain {
                self.find_oversight(ply + 2).await;
            }
        }
    }

    /// Goes from the end to the loser's last position that a close look does not find lost, and
    /// on to an earlier one if the game was lost there already.
    async fn walk_back(&mut self, winner: Player) -> Option<usize> {
        let (plies, haste) = (self.game.moves().len(), self.engine.nodes() + WALK_NODES);
        let mut found = None;
        for ply in (self.first_own_move()..=plies).rev() {
            if self.mover(ply) == winner || self.is_lost(ply) {
                continue;
            }
            let hasty = self.engine.nodes() >= haste;
            let nodes = u64::from(CLOSE_LOOK_NODES) / if hasty { 4 } else { 1 };
            if let Some(later) = found
                && !self.led_to_loss(ply)
            {
                if hasty || later - ply > 2 * SECOND_THOUGHTS {
                    break;
                }
                if let Some(deeper) = self.search(ply + 1, nodes).await {
                    self.readings[ply + 1] = Some(deeper);
                }
                if !self.led_to_loss(ply) {
                    continue;
                }
            }
            self.look_closely(ply, nodes).await;
            if self.led_to_loss(ply) {
                if !hasty {
                    self.settle_doubt(ply).await;
                }
                if let Some(reading) = &mut self.readings[ply]
                    && reading.chance <= Chance::FADING
                {
                    reading.chance = reading.chance.min(Chance::HOPELESS);
                }
            }
            if self.host.is_stopped() {
                break;
            }
            if !self.is_lost(ply) {
                // Someone who resigned or ran out of time may never have been lost.
                found = Some(self.led_to_loss(ply).then_some(ply)?);
                if self.chances()[ply] >= ESCAPED {
                    break;
                }
            }
        }
        found
    }

    fn is_lost(&self, ply: usize) -> bool {
        self.chances()[ply] <= Chance::HOPELESS
    }

    /// Whether the move after `ply` others left its player lost.
    fn led_to_loss(&self, ply: usize) -> bool {
        let next = self.chances().get(ply + 1).copied();
        next.is_some_and(|chance| chance.reversed() <= Chance::HOPELESS)
    }

    /// Gives a long search to a defence that barely holds, since so many of them do not.
    async fn settle_doubt(&mut self, ply: usize) {
        if !self.is_lost(ply)
            && self.chances()[ply] < ESCAPED
            && let Some(long) = self.search(ply, LONG_LOOK_NODES.into()).await
            && let Some(reading) = &mut self.readings[ply]
        {
            reading.chance = reading.chance.min(long.chance);
            let played = self
                .game
                .stage(ply)
                .position()
                .twins(self.game.moves()[ply]);
            if long.line.first().is_some_and(|play| !played.contains(play)) {
                reading.line = long.line;
            }
        }
    }

    async fn search(&mut self, ply: usize, nodes: u64) -> Option<Prospect> {
        let (game, limits) = (self.game.stage(ply), Limits::nodes(nodes));
        let mut lines = self.engine.best_lines(&game, 1, limits, self.host).await;
        let (outlook, line) = lines.pop()?;
        Some(Prospect::at_a_glance(outlook, line))
    }
}
