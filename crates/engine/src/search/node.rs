//! One node of the principal-variation search.
//!
//! A node does not call its children. It asks for one with [`Step::Enter`], and is resumed with
//! the score. The whole search is therefore data, and can pause anywhere at no cost.

use super::{
    PLY, Searcher,
    impression::Impression,
    picker::Picker,
    table::{Bound, TableEntry},
};
use crate::{
    board::{Cell, Threats},
    score::{INFINITE, Score, Swing, WIN, loss_at, win_at},
};

/// What is expected of a node.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// Its exact score is wanted.
    Pv,
    /// One of its first moves should reach beta.
    Cut,
    /// None of its moves should pass alpha.
    All,
}

/// A request to search the position on the board.
#[derive(Clone, Copy)]
pub struct Node {
    pub alpha: Score,
    pub beta: Score,
    pub depth: i32,
    pub kind: Kind,
}

impl Node {
    /// The child that finds the exact score of a move, within this node's window.
    pub fn exact_child(&self, depth: i32) -> Self {
        Self {
            alpha: -self.beta,
            beta: -self.alpha,
            depth,
            kind: Kind::Pv,
        }
    }

    /// The child that tells only whether a move passes alpha.
    pub fn scout_child(&self, depth: i32, kind: Kind) -> Self {
        Self {
            alpha: -self.alpha - 1,
            kind,
            ..self.exact_child(depth)
        }
    }

    /// Without an obvious win, nobody makes five in the next ply or so. Gives a score if that
    /// leaves nothing of the window: a quicker result is known elsewhere.
    fn narrow_to_possible_results(&mut self, ply: usize) -> Option<Score> {
        let (worst, best) = (loss_at(ply + 2), win_at(ply + 3));
        self.alpha = self.alpha.max(worst);
        self.beta = self.beta.min(best);
        let bound = if self.alpha == worst {
            worst
        } else {
            self.beta
        };
        (self.alpha >= self.beta).then_some(bound)
    }

    /// The score of `entry`, if it is outside the window and either deep enough or a forced result.
    pub fn answer_in(&self, entry: TableEntry) -> Option<Score> {
        let (alpha, beta) = match self.kind != Kind::Pv && entry.depth >= self.depth {
            true => (self.alpha, self.beta),
            false => (self.alpha.min(-WIN), self.beta.max(WIN)),
        };
        (entry.is_at_least(beta) || entry.is_at_most(alpha)).then_some(entry.score)
    }
}

pub enum Step {
    Enter(Node),
    Leave(Score),
}

/// What a node is waiting for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Reduced,
    Scout,
    Exact,
}

/// A node whose moves are being tried.
pub struct Frame {
    node: Node,
    stage: Stage,
    entry: Option<TableEntry>,
    improving: bool,
    best: Score,
    best_move: Cell,
    /// The table's move, which is tried before any others are made.
    first: Cell,
    picker: Option<Picker>,
    /// The depth that each move here costs.
    cost: i32,
    current: Cell,
    child_depth: i32,
    tried: i32,
    /// The first few moves tried in vain.
    failures: [Cell; 4],
}

impl Searcher<'_> {
    /// Starts on a node, or gives its score if that needs none of its moves tried.
    pub(super) fn open(&mut self, mut node: Node) -> Result<Frame, Score> {
        if let Some(score) = self.recall_or_play(&node) {
            return Err(score);
        }
        if node.depth <= 0 {
            return Err(self.leaf(node.alpha, node.beta));
        }
        if let Some(score) = self.settled() {
            return Err(score);
        }
        let ply = self.board.ply();
        if let Some(score) = node.narrow_to_possible_results(ply) {
            return Err(score);
        }
        let entry = self.table.get(self.board.hash(), ply);
        if let Some(score) = entry.and_then(|entry| node.answer_in(entry)) {
            return Err(score);
        }

        let forced = self.board.threats(self.board.waiter()).has(Threats::FIVE);
        let impression = (!forced).then(|| self.impression());
        let eval = impression.map_or(-self.evals[ply - 1], Impression::eval);
        self.evals[ply] = eval;
        let improving = self.is_improving(ply, eval);
        if let Some(impression) = impression {
            if let Some(score) = self.prune(&node, impression, entry) {
                return Err(score);
            }
            node.depth -= self.reduction_if_unknown(&node, entry);
        }

        let swing = impression.map_or(Swing::USUAL, |impression| impression.swing);
        let mover = self.board.mover();
        let first = entry.map_or(Cell::NONE, |entry| entry.best);
        let usable = !forced && self.board.is_empty(first) && self.board.allows(first, mover);
        Ok(Frame {
            node,
            stage: Stage::Exact,
            entry,
            improving,
            best: -INFINITE,
            best_move: Cell::NONE,
            first: if usable { first } else { Cell::NONE },
            picker: None,
            cost: self.cost_of_a_move(swing),
            current: Cell::NONE,
            child_depth: 0,
            tried: 0,
            failures: [Cell::NONE; _],
        })
    }

    /// Makes the intended move, unless the score of the `node` that it leads to is known already.
    fn recall_or_play(&mut self, node: &Node) -> Option<Score> {
        let cell = self.intended?;
        let recalled = self.recall(cell, node);
        if recalled.is_none() {
            self.intended = None;
            self.board.play(cell);
        }
        recalled
    }

    /// The first step of a node just opened.
    pub(super) fn begin(&mut self, frame: &mut Frame) -> Step {
        match frame.first {
            Cell::NONE => self.next_move(frame),
            first => self.try_move(frame, first, 0),
        }
    }

    /// The next step of a node, now that the search it asked for has given `result`.
    pub(super) fn resume(&mut self, frame: &mut Frame, result: Score) -> Step {
        let (node, score) = (frame.node, -result);
        match frame.stage {
            Stage::Reduced if score > node.alpha && score < WIN => Self::scout(frame),
            Stage::Reduced | Stage::Scout
                if node.kind == Kind::Pv && score > node.alpha && score < node.beta =>
            {
                frame.stage = Stage::Exact;
                Step::Enter(node.exact_child(frame.child_depth))
            }
            _ => {
                self.take_back();
                self.count_move(frame, score)
            }
        }
    }

    fn scout(frame: &mut Frame) -> Step {
        frame.stage = Stage::Scout;
        let kind = if frame.node.kind == Kind::Cut {
            Kind::All
        } else {
            Kind::Cut
        };
        Step::Enter(frame.node.scout_child(frame.child_depth, kind))
    }

    fn try_move(&mut self, frame: &mut Frame, cell: Cell, reduction: i32) -> Step {
        frame.current = cell;
        frame.tried += 1;
        frame.child_depth = frame.node.depth - frame.cost;
        self.intend(cell);
        let reduced = (frame.child_depth - reduction).max(PLY);
        if reduced < frame.child_depth {
            frame.stage = Stage::Reduced;
            Step::Enter(frame.node.scout_child(reduced, Kind::Cut))
        } else if frame.node.kind == Kind::Pv && frame.tried == 1 {
            frame.stage = Stage::Exact;
            Step::Enter(frame.node.exact_child(frame.child_depth))
        } else {
            Self::scout(frame)
        }
    }

    fn count_move(&mut self, frame: &mut Frame, score: Score) -> Step {
        frame.best = frame.best.max(score);
        if score > frame.node.alpha {
            frame.node.alpha = score;
            frame.best_move = frame.current;
        } else if let Some(failure) = frame.failures.get_mut(frame.tried as usize - 1) {
            *failure = frame.current;
        }
        if score >= frame.node.beta {
            self.close(frame)
        } else {
            self.next_move(frame)
        }
    }

    fn next_move(&mut self, frame: &mut Frame) -> Step {
        let picker = frame.picker.get_or_insert_with(|| {
            let mut moves = self.board.sensible_moves(&mut self.fours, self.effort);
            match moves.others_lose_in {
                Some(plies) => frame.best = frame.best.max(loss_at(self.board.ply() + plies)),
                // Only a pass or a distant move is left, and nothing is threatened.
                None if moves.cells.is_empty() => frame.best = 0,
                None => {}
            }
            if frame.first != Cell::NONE {
                moves.cells.remove(frame.first);
            }
            self.rank(&moves.cells)
        });
        let Some((cell, doubt)) = picker.pick(&mut self.moves) else {
            return self.close(frame);
        };

        // Nothing is skipped while every move so far loses, so a forced loss is a real one.
        let eager = frame.improving || frame.node.kind == Kind::Pv;
        if frame.best > -WIN && self.has_tried_enough(frame.node.depth, eager, frame.tried, doubt) {
            return self.close(frame);
        }
        let reduction = if frame.tried == 0 {
            0
        } else {
            self.reduction(&frame.node, frame.tried, cell, doubt)
        };
        self.try_move(frame, cell, reduction)
    }

    fn close(&mut self, frame: &mut Frame) -> Step {
        if let Some(picker) = frame.picker {
            self.moves.truncate(picker.start);
        }
        let (node, ply, mover) = (frame.node, self.board.ply(), self.board.mover());
        // A forced result found by a deeper search outlasts a shallow one that misses it.
        if let Some(entry) = frame.entry
            && (entry.is_at_least(WIN.max(frame.best)) || entry.is_at_most(frame.best.min(-WIN)))
        {
            return Step::Leave(entry.score);
        }
        let bound = if frame.best >= node.beta {
            Bound::Lower
        } else if frame.best_move == Cell::NONE {
            Bound::Upper
        } else {
            Bound::Exact
        };
        if frame.best_move != Cell::NONE && frame.cost > 0 {
            self.history.record(mover, frame.best_move, node.depth, 1);
            for failure in frame.failures {
                self.history.record(mover, failure, node.depth, -1);
            }
        }
        let entry = TableEntry {
            score: frame.best,
            bound,
            depth: node.depth,
            best: frame.best_move,
        };
        self.table.put(self.board.hash(), ply, entry);
        Step::Leave(frame.best)
    }
}
