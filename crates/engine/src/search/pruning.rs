//! Where the search stops short: its leaves, and the nodes and moves that it skips or reduces.

use super::{
    PLY, Searcher,
    impression::Impression,
    node::{Kind, Node},
    table::TableEntry,
};
use crate::{
    board::{Cell, Threats},
    eval::weights::Weights,
    score::{Score, Swing, is_decided, loss_at, win_at},
};

/// The tuning says what so much more [`Swing`] than usual changes.
const SWING_STEP: Score = 64;

/// Whether a node is so far above beta that it need not be searched.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Futility {
    No,
    /// Unless the waiter threatens to win by fours, which takes a search to tell.
    IfUnthreatened,
    Yes,
}

/// The base-2 logarithm in sixteenths, linear between powers of two.
fn log2(number: i32) -> i32 {
    let whole = number.max(1).ilog2() as i32;
    16 * whole + ((number.max(1) << 4) >> whole) - 16
}

/// The evaluation, unless an earlier search has shown which way it is wrong.
fn guess(impression: Impression, entry: Option<TableEntry>) -> Score {
    let eval = impression.eval();
    entry
        .filter(|entry| !is_decided(entry.score))
        .filter(|entry| entry.is_at_least(eval) || entry.is_at_most(eval))
        .map_or(eval, |entry| entry.score)
}

impl Searcher<'_> {
    /// The score of a position that needs no search.
    pub(super) fn settled(&mut self) -> Option<Score> {
        match self.board.obvious_win() {
            Some((_, plies)) => Some(win_at(self.board.ply() + plies)),
            None => self.board.is_full().then_some(0),
        }
    }

    fn win_by_fours(&mut self) -> Option<Score> {
        let mover = self.board.mover();
        let plies = self.fours.find(&mut self.board, mover, self.effort)?;
        Some(win_at(self.board.ply() + plies))
    }

    fn is_threatened_by_fours(&mut self) -> bool {
        let waiter = self.board.waiter();
        let plies = self.fours.find(&mut self.board, waiter, self.effort);
        plies.is_some()
    }

    /// Scores a position at the horizon: blocks any four, then looks for a win by fours.
    pub(super) fn leaf(&mut self, alpha: Score, beta: Score) -> Score {
        if let Some(score) = self.settled() {
            return score;
        }
        if !self.board.threats(self.board.waiter()).has(Threats::FIVE) {
            let score = self.impression().eval();
            return if score >= beta {
                score
            } else {
                self.win_by_fours().unwrap_or(score)
            };
        }
        let mut best = loss_at(self.board.ply() + 2);
        for block in self
            .board
            .sensible_moves(&mut self.fours, self.effort)
            .cells
            .iter()
        {
            self.play(block);
            best = best.max(-self.leaf(-beta, -alpha));
            self.board.undo();
        }
        best
    }

    /// Whether the mover at `ply` is better off than at its turn before.
    pub(super) fn is_improving(&self, ply: usize, eval: Score) -> bool {
        ply < 2 || eval > self.evals[ply - 2]
    }

    /// A score to return at once, if the evaluation is far outside the window or fours win.
    pub(super) fn prune(
        &mut self,
        node: &Node,
        impression: Impression,
        entry: Option<TableEntry>,
    ) -> Option<Score> {
        let guess = guess(impression, entry);
        match self.futility(node, self.board.ply(), impression, guess) {
            Futility::Yes => return Some(guess),
            Futility::IfUnthreatened if !self.is_threatened_by_fours() => return Some(guess),
            _ => {}
        }
        // A position in the table has had its look for fours.
        if entry.is_none()
            && let Some(score) = self.win_by_fours()
            && (score >= node.beta || node.kind == Kind::Pv)
        {
            return Some(score);
        }
        self.is_hopeless(node, impression.swing, guess, entry)
            .then_some(guess)
    }

    /// The score that `node` would get at once after the move `cell`, if earlier visits tell it.
    /// This changes no result. It only saves making the move, which is most of what a node costs.
    pub(super) fn recall(&self, cell: Cell, node: &Node) -> Option<Score> {
        if node.kind == Kind::Pv || is_decided(node.beta) {
            return None;
        }
        let (hash, ply) = (self.board.hash_after(cell), self.board.ply() + 1);
        let impression = self.table.impression(hash)?;
        if node.depth <= 0 {
            return (impression.eval() >= node.beta || !impression.has_fours)
                .then_some(impression.eval());
        }
        let entry = self.table.get(hash, ply);
        if let Some(score) = entry.and_then(|entry| node.answer_in(entry)) {
            return Some(score);
        }
        let guess = guess(impression, entry);
        let may_win_by_fours = entry.is_none() && impression.has_fours;
        let is_pruned = self.futility(node, ply, impression, guess) == Futility::Yes
            || !may_win_by_fours && self.is_hopeless(node, impression.swing, guess, entry);
        is_pruned.then_some(guess)
    }

    /// Futility pruning: a position so far above beta seldom falls below it in the depth left.
    /// Under attack it needs a wider margin, since no evaluation sees where a run of threats ends.
    fn futility(&self, node: &Node, ply: usize, impression: Impression, guess: Score) -> Futility {
        if node.kind == Kind::Pv || is_decided(node.beta) {
            return Futility::No;
        }
        let tuning = self.tuning;
        let relief = PLY * i32::from(self.is_improving(ply, impression.eval()));
        let caution = tuning.danger_base + tuning.danger_per_ply * node.depth / PLY;
        let margin = tuning.futility_base
            + tuning.futility_per_ply * (node.depth - relief).max(0) / PLY
            + caution * impression.swing.danger() / SWING_STEP;
        let for_threat = tuning.threatened_base + tuning.threatened_per_ply * node.depth / PLY;
        let lead = guess - node.beta;
        if lead >= (margin + for_threat).max(0) {
            Futility::Yes
        } else if lead < margin.max(0) || impression.is_threatened {
            Futility::No
        } else if node.depth < tuning.fours_threat_depth {
            Futility::Yes
        } else {
            Futility::IfUnthreatened
        }
    }

    /// Razoring: near the horizon, a position so far below alpha is saved by fours or not at all.
    /// If a shallower search has found no way out either, less distance will do.
    fn is_hopeless(
        &self,
        node: &Node,
        swing: Swing,
        guess: Score,
        entry: Option<TableEntry>,
    ) -> bool {
        let tuning = self.tuning;
        let has_failed = entry.is_some_and(|entry| entry.is_at_most(node.alpha));
        let per_ply = tuning.razor_per_ply + tuning.promise_per_ply * swing.promise() / SWING_STEP;
        let margin = tuning.razor_base + per_ply.max(0) * node.depth / PLY
            - tuning.razor_waiver * i32::from(has_failed);
        node.kind != Kind::Pv && node.depth < tuning.razor_depth && guess + margin < node.alpha
    }

    /// The depth that a move here uses up. A threat leaves few answers, so following it is cheap.
    /// A mover in danger is looked after more closely too.
    pub(super) fn cost_of_a_move(&self, swing: Swing) -> i32 {
        let threats = self.board.threats(self.board.waiter());
        if threats.has(Threats::FIVE) {
            self.tuning.block_cost
        } else if threats.has(Threats::WINNING_FOUR) {
            self.tuning.answer_cost
        } else {
            PLY - self.tuning.danger_relief * swing.danger() / SWING_STEP
        }
    }

    /// A deep node for which no search has found a good move seldom matters. If it does, the next
    /// iteration finds a move in the table.
    pub(super) fn reduction_if_unknown(&self, node: &Node, entry: Option<TableEntry>) -> i32 {
        let is_unknown = entry.is_none_or(|entry| entry.best == Cell::NONE);
        self.tuning.unknown_reduction * i32::from(is_unknown && node.depth > 3 * PLY)
    }

    /// How much less deeply to search a move that comes after `tried` others. One that still
    /// passes alpha is searched again in full.
    pub(super) fn reduction(&self, node: &Node, tried: i32, cell: Cell, doubt: i32) -> i32 {
        let (tuning, board) = (self.tuning, &self.board);
        let delays = board.threats(board.waiter()).has(Threats::WINNING_FOUR)
            && board.threats_at(cell, board.mover()).has(Threats::FOUR)
            && !board.threats_at(cell, board.waiter()).has(Threats::FOUR);
        (log2(node.depth) - log2(PLY)).max(0) * log2(tried + 1) * tuning.late_reduction / 4096
            + doubt * tuning.doubt_reduction / Weights::APPEAL_PER_NAT
            + tuning.delay_reduction * i32::from(delays)
            + match node.kind {
                Kind::Pv => -tuning.pv_node_relief,
                Kind::Cut => tuning.cut_node_reduction,
                Kind::All => 0,
            }
    }

    /// Whether to skip a node's remaining moves, of which the next has this much `doubt`.
    /// A good move that looks bad is missed until the depth grows.
    pub(super) fn has_tried_enough(&self, depth: i32, eager: bool, tried: i32, doubt: i32) -> bool {
        let tuning = self.tuning;
        let quarters = tuning.moves_base + tuning.moves_per_ply * depth / PLY;
        let allowed = if eager { quarters * 3 / 2 } else { quarters };
        4 * tried >= allowed || doubt > tuning.doubt_base + tuning.doubt_per_ply * depth / PLY
    }
}
