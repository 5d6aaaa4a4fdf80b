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
        let losing = self.walk_back(winner).await;
        if self.host.is_stopped() {
            return;
        }
        if let Some(ply) = losing {
            let moment = self.moment(ply, Mistake::Losing).await;
            let plain = moment.allowed.as_ref().is_some_and(Win::is_plain);
            self.moments.push(moment);
            if plain {
                return;
            }
        }
        let first = losing.map_or(0, |ply| ply + 1);
        self.find_oversight(winner.opponent(), first).await;
    }

    /// Goes from the end to the loser's last position that a close look does not find lost, and
    /// on to an earlier one if the game was lost there already.
    async fn walk_back(&mut self, winner: Player) -> Option<usize> {
        let (plies, haste) = (self.game.moves().len(), self.engine.nodes() + WALK_NODES);
        let mut found = None;
        for ply in (0..=plies).rev() {
            if !self.can_blame(winner.opponent(), ply) || self.is_lost(ply) {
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
                self.write_off_if_fading(ply);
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
        match self.follows_usual_reply(ply) {
            true => self.chances()[ply] == Chance::NONE,
            false => self.chances()[ply] <= Chance::HOPELESS,
        }
    }

    /// A player whose only move so far was the usual one has erred nowhere yet, so the position
    /// gets the benefit of any doubt.
    fn follows_usual_reply(&self, ply: usize) -> bool {
        ply >= 2 && self.is_usual_reply(ply - 2)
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

    /// A longer search mostly finds a fading position lost.
    fn write_off_if_fading(&mut self, ply: usize) {
        if !self.follows_usual_reply(ply)
            && let Some(reading) = &mut self.readings[ply]
            && reading.chance <= Chance::FADING
        {
            reading.chance = reading.chance.min(Chance::HOPELESS);
        }
    }

    async fn search(&mut self, ply: usize, nodes: u64) -> Option<Prospect> {
        let (game, limits) = (self.game.stage(ply), Limits::nodes(nodes));
        let mut lines = self.engine.best_lines(&game, 1, limits, self.host).await;
        let (outlook, line) = lines.pop()?;
        Some(Prospect::at_a_glance(outlook, line))
    }
}
