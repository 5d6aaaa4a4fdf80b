//! Audits: the solver's second opinion on the search's best line.
//!
//! The search skips moves that look wasteful, so it can overlook for many iterations a win by
//! threats that the solver proves at once. A proof goes into the table, where the search meets it.

use inarow_game::Move;
use inarow_protocol::engine::Proof;

use super::{
    Searcher,
    table::{Bound, TableEntry},
};
use crate::{
    Host,
    host::Budget,
    score::win_at,
    threat::{Attack, Goal, Solver},
};

/// How many positions of a line are audited.
const AUDITED_PLIES: usize = 6;
/// Fewer nodes than this prove too little to pay for setting the solver up.
const FEWEST_NODES: u64 = 20;
/// More than this would seldom prove more, and would let a long analysis take much memory.
const MOST_NODES: u64 = 100_000;

impl Searcher<'_> {
    /// Looks for a win for the root's mover.
    pub(super) async fn audit_root(&mut self, budget: &Budget<'_, impl Host>) {
        self.audit(self.tuning.audit_root, budget).await;
    }

    /// Whether either player could leave `line`, which starts at the root, and win by force.
    pub(super) async fn audit_line(
        &mut self,
        line: &[Move],
        budget: &Budget<'_, impl Host>,
    ) -> bool {
        let mut share = self.tuning.audit_reply;
        let mut is_upset = false;
        for point in line
            .iter()
            .map_while(|play| play.point())
            .take(AUDITED_PLIES)
        {
            self.board.play(point.into());
            is_upset = self.audit(share, budget).await;
            if is_upset {
                break;
            }
            share = self.tuning.audit_line;
        }
        self.board.rewind(0);
        is_upset
    }

    /// Whether the solver proves a win for the mover, in a `share` of the nodes spent so far.
    async fn audit(&mut self, share: i32, budget: &Budget<'_, impl Host>) -> bool {
        let nodes = self.nodes() * u64::try_from(share).unwrap_or(0) / 1000;
        if nodes < FEWEST_NODES {
            return false;
        }
        let budget = budget.part(self.nodes(), nodes.min(MOST_NODES));
        let (board, goal) = (self.board.clone(), Goal::any(Attack::Threats));
        let mut solver = Solver::new(board, self.board.mover(), goal);
        let proof = solver.run(&budget).await;
        self.fours.nodes += solver.nodes_spent();
        if let Proof::Win(line) = &proof {
            self.record_win(line);
        }
        matches!(proof, Proof::Win(_))
    }

    /// Puts into the table each position of the mover's winning `line`, which ends with the five.
    fn record_win(&mut self, line: &[Move]) {
        let start = self.board.ply();
        let win = win_at(start + line.len());
        let verdicts = [(win, Bound::Lower), (-win, Bound::Upper)]
            .into_iter()
            .cycle();
        let before_five = line.iter().take(line.len().saturating_sub(1));
        for (point, (score, bound)) in before_five.map_while(|play| play.point()).zip(verdicts) {
            let entry = TableEntry {
                score,
                bound,
                depth: TableEntry::MAX_DEPTH,
                best: point.into(),
            };
            self.table.put(self.board.hash(), self.board.ply(), entry);
            self.board.play(point.into());
        }
        self.board.rewind(start);
    }
}
