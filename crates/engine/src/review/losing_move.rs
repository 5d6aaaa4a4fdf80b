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
const WALK_NODES: u64 = 2_200_000;
/// Enough to see most of the losses that a glance missed.
const SHORT_LOOK_NODES: u64 = 25_000;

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
            self.examine(ply, nodes, hasty).await;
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

    /// Looks ever longer at one of the loser's positions, for as long as it may be lost.
    async fn examine(&mut self, ply: usize, nodes: u64, hasty: bool) {
        if !self.led_to_loss(ply) {
            return self.look_closely(ply, nodes).await;
        }
        let short = self.search(ply, SHORT_LOOK_NODES).await;
        if let Some(lost) = short.filter(|short| short.chance <= Chance::HOPELESS) {
            self.readings[ply] = Some(lost);
            return;
        }
        self.look_closely(ply, nodes).await;
        let close = self.chances()[ply];
        if !hasty {
            self.settle_doubt(ply).await;
        }
        if is_fading(close, self.chances()[ply])
            && let Some(reading) = &mut self.readings[ply]
        {
            reading.chance = reading.chance.min(Chance::HOPELESS);
        }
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

/// Whether a chance that fell from `earlier` to `later`, as the search grew longer, would be fading
/// after another such fall. A small chance that stays as it is more often holds.
fn is_fading(earlier: Chance, later: Chance) -> bool {
    let [earlier, later, fading] = [earlier, later, Chance::FADING].map(|it| u32::from(it.0));
    later * later <= fading * earlier
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_small_chance_fades_only_if_it_is_falling_or_very_small() {
        assert!(is_fading(Chance(150), Chance(70)));
        assert!(!is_fading(Chance(70), Chance(70)));
        assert!(is_fading(Chance::FADING, Chance::FADING));
    }
}
