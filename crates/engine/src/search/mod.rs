//! The main search: principal-variation search over the moves that threats leave sensible.

mod impression;
mod node;
mod picker;
mod pruning;
mod result;
mod root;
mod table;
#[cfg(test)]
mod tests;
mod tuning;

use inarow_game::{Move, Rules};

use self::{
    impression::Impression,
    node::{Frame, Node, Step},
    picker::{History, Ranked},
};
pub use self::{
    result::SearchResult,
    root::{Root, SearchPlan},
    table::Table,
    tuning::Tuning,
};
use crate::{
    board::{Board, Cell, CellSet, Threats},
    network::Evaluator,
    score::{Estimate, Score, Swing, WIN, is_decided, plies_to_five},
    threat::{Effort, Fours},
};

/// One ply of depth. Reductions and extensions are fractions of it.
const PLY: i32 = 16;
/// No line is longer than the largest board has cells.
const MAX_PLIES: usize = Rules::MAX_SIZE as usize * Rules::MAX_SIZE as usize + 1;

/// Everything that the nodes of one search share.
pub struct Searcher<'a> {
    board: Board,
    network: Option<Evaluator>,
    /// A move that is being tried but is not on the board yet, since its score may be known.
    intended: Option<Cell>,
    table: &'a mut Table,
    tuning: &'a Tuning,
    /// Its node count includes the search's own moves.
    fours: Fours,
    effort: Effort,
    history: Box<History>,
    /// The evaluation at each ply of the present line.
    evals: Vec<Score>,
    moves: Vec<Ranked>,
}

impl<'a> Searcher<'a> {
    pub fn new(
        board: Board,
        network: Option<Evaluator>,
        table: &'a mut Table,
        tuning: &'a Tuning,
        effort: Effort,
    ) -> Self {
        let mut searcher = Self {
            evals: Vec::new(),
            board,
            network,
            intended: None,
            table,
            tuning,
            fours: Fours::default(),
            effort,
            history: Box::default(),
            moves: Vec::new(),
        };
        searcher.evals = vec![searcher.estimate().score; MAX_PLIES];
        searcher
    }

    fn estimate(&mut self) -> Estimate {
        match &mut self.network {
            Some(network) => network.estimate(&self.board),
            None => Estimate {
                score: self.board.evaluate(),
                swing: Swing::USUAL,
            },
        }
    }

    /// The impression of the board, which has no four to block and no obvious win.
    fn impression(&mut self) -> Impression {
        self.table.impression(self.board.hash()).unwrap_or_else(|| {
            let (estimate, board) = (self.estimate(), &self.board);
            let (own, other) = (board.threats(board.mover()), board.threats(board.waiter()));
            let impression = Impression::new(estimate, own, other);
            self.table.put_impression(board.hash(), impression);
            impression
        })
    }

    fn nodes(&self) -> u64 {
        self.fours.nodes
    }

    fn play(&mut self, cell: Cell) {
        self.fours.nodes += 1;
        self.board.play(cell);
    }

    /// Counts a move, and leaves it to the next node to make it.
    fn intend(&mut self, cell: Cell) {
        self.fours.nodes += 1;
        self.intended = Some(cell);
    }

    /// Takes back the last move intended, whether or not it was made.
    fn take_back(&mut self) {
        if self.intended.take().is_none() {
            self.board.undo();
        }
    }

    /// The expected line after the root move `first`, whose score is `score`, read from the table.
    fn line(&mut self, first: Cell, score: Score) -> Vec<Move> {
        const LONGEST_UNDECIDED: usize = 24;
        let longest = if is_decided(score) {
            plies_to_five(score)
        } else {
            LONGEST_UNDECIDED
        };
        let winner = if score >= WIN {
            self.board.mover()
        } else {
            self.board.waiter()
        };
        let nodes = self.nodes();
        let mut line = Vec::new();
        let mut next = Some(first);
        while let Some(cell) = next
            && line.len() < longest
        {
            line.push(cell.point().into());
            if self
                .board
                .threats_at(cell, self.board.mover())
                .has(Threats::FIVE)
            {
                break;
            }
            self.board.play(cell);
            next = self.expected_move(is_decided(score).then_some(self.board.mover() == winner));
        }
        self.board.rewind(0);
        self.fours.nodes = nodes;
        line
    }

    /// `winning` says whether the mover wins, if the line is decided.
    fn expected_move(&mut self, winning: Option<bool>) -> Option<Cell> {
        let mover = self.board.mover();
        if let Some((threat, _)) = self.board.obvious_win() {
            return self.board.moves_making(mover, threat).iter().next();
        }
        let entry = self.table.get(self.board.hash(), self.board.ply());
        if let Some(entry) = entry
            && (winning != Some(true) || entry.is_at_least(WIN))
            && self.board.is_empty(entry.best)
            && self.board.allows(entry.best, mover)
        {
            return Some(entry.best);
        }
        let forced = self.board.threats(self.board.waiter()).has(Threats::FIVE);
        if forced || winning == Some(false) {
            self.candidates().first().map(|&(cell, _)| cell)
        } else if winning.is_some() {
            self.fours.find(&mut self.board, mover, self.effort)?;
            self.fours.line().next()
        } else {
            None
        }
    }

    /// The mover's moves in order of appeal, each with its doubt. Even a lost position has some,
    /// unless no move is legal.
    fn candidates(&mut self) -> Vec<(Cell, i32)> {
        let cells = self.board.playable_moves(&mut self.fours, self.effort);
        self.in_order_of_appeal(&cells)
    }

    fn in_order_of_appeal(&mut self, cells: &CellSet) -> Vec<(Cell, i32)> {
        let mut picker = self.rank(cells);
        let moves = std::iter::from_fn(|| picker.pick(&mut self.moves)).collect();
        self.moves.truncate(picker.start);
        moves
    }
}

/// The search of one node and everything below it, which can stop and go on.
struct Descent {
    frames: Vec<Frame>,
    next: Node,
}

impl Descent {
    /// Searches on until the score is known or the node count reaches `until`.
    fn advance(&mut self, searcher: &mut Searcher, until: u64) -> Option<Score> {
        while searcher.nodes() < until {
            let mut step = match searcher.open(self.next) {
                Ok(frame) => searcher.begin(self.frames.push_mut(frame)),
                Err(score) => match self.frames.last_mut() {
                    Some(parent) => searcher.resume(parent, score),
                    None => return Some(score),
                },
            };
            self.next = loop {
                match step {
                    Step::Enter(node) => break node,
                    Step::Leave(score) => {
                        self.frames.pop();
                        let Some(parent) = self.frames.last_mut() else {
                            return Some(score);
                        };
                        step = searcher.resume(parent, score);
                    }
                }
            };
        }
        None
    }
}
