//! The root: iterative deepening, aspiration windows and the best several lines.

use inarow_game::Move;
use rand::{RngExt, SeedableRng, rngs::SmallRng};

use super::{
    Descent, PLY, SearchResult, Searcher,
    node::{Kind, Node},
    table::TableEntry,
};
use crate::{
    Host,
    board::{Cell, CellSet, Threats},
    host::Budget,
    score::{
        self, INFINITE, MAX_EVALUATION, Score, WIN, is_decided, loss_at, plies_to_five, win_at,
    },
};

/// Once the result is forced, the search goes so much deeper for a quicker win or a slower loss.
const DEPTH_AFTER_DECISION: i32 = 12 * PLY;
/// From this depth on there is a score to centre the window on.
const FIRST_ASPIRATION: i32 = 4 * PLY;

/// What a search is for.
#[derive(Clone, Copy, Debug)]
pub struct SearchPlan {
    /// How many moves get an exact score and a line.
    pub lines: usize,
    /// Whether to stop as soon as only one move is left to choose.
    pub hurry: bool,
    /// Each move's score gets a random bonus of up to this much, so that games differ.
    pub whim: Score,
    pub seed: u64,
    /// The only moves to consider, all of them legal. Without this, every sensible move is.
    pub among: Option<CellSet>,
}

impl SearchPlan {
    /// Finds the best move, and no more.
    pub const BEST_MOVE: Self = Self {
        lines: 1,
        hurry: true,
        whim: 0,
        seed: 0,
        among: None,
    };
}

struct RootMove {
    cell: Cell,
    doubt: i32,
    bonus: Score,
    /// With the bonus. Only the scores of the best few moves are exact.
    score: Score,
    /// The move is known to score no more than this, if that is a loss.
    ceiling: Score,
    line: Vec<Move>,
}

fn plus(score: Score, bonus: Score) -> Score {
    if is_decided(score) {
        score
    } else {
        score + bonus
    }
}

pub struct Root<'a, H> {
    searcher: Searcher<'a>,
    budget: Budget<'a, H>,
    plan: SearchPlan,
    moves: Vec<RootMove>,
    /// That of the last iteration that was finished.
    depth: i32,
    /// The node count at which the present slice ends.
    until: u64,
}

impl<'a, H: Host> Root<'a, H> {
    pub(crate) fn new(
        mut searcher: Searcher<'a>,
        budget: Budget<'a, H>,
        mut plan: SearchPlan,
    ) -> Self {
        let mut random = SmallRng::seed_from_u64(plan.seed);
        let mut candidates = match &plan.among {
            Some(cells) => searcher.in_order_of_appeal(cells),
            None => searcher.candidates(),
        };
        if plan.lines > 1 && plan.among.is_none() {
            searcher.widen(&mut candidates, plan.lines);
        }
        let score = searcher.estimate().score;
        let root_move = |(cell, doubt): (Cell, i32)| RootMove {
            cell,
            doubt,
            bonus: random.random_range(0..=plan.whim),
            score,
            ceiling: INFINITE,
            line: vec![cell.point().into()],
        };
        let moves: Vec<_> = candidates.into_iter().map(root_move).collect();
        plan.lines = plan.lines.max(1).min(moves.len());
        Self {
            searcher,
            budget,
            plan,
            moves,
            depth: 0,
            until: 0,
        }
    }

    /// Searches ever deeper, and reports after each iteration.
    pub async fn run(mut self, mut report: impl FnMut(&SearchResult)) -> SearchResult {
        let mut last_undecided = 0;
        let mut depth = PLY;
        while depth <= TableEntry::MAX_DEPTH
            && !self.moves.is_empty()
            && self.iterate(depth).await.is_some()
        {
            self.depth = depth;
            report(&self.findings());
            let shown = &self.moves[..self.plan.lines];
            let decided = shown.iter().all(|root| is_decided(root.score));
            if !decided {
                last_undecided = depth;
            }
            let shortest = decided && shown.iter().all(|root| plies_to_five(root.score) <= 3);
            let no_choice = !decided && self.moves[1..].iter().all(|root| root.ceiling <= -WIN);
            if shortest
                || depth - last_undecided > DEPTH_AFTER_DECISION
                || self.plan.hurry && no_choice
            {
                break;
            }
            depth += self.searcher.tuning.iteration_depth.max(PLY);
        }
        self.findings()
    }

    fn findings(&self) -> SearchResult {
        let shown = self.moves[..self.plan.lines].iter();
        let mut lines: Vec<_> = shown
            .map(|root| (plus(root.score, -root.bonus), root.line.clone()))
            .collect();
        score::sort_best_first(&mut lines, |&(score, _)| score);
        SearchResult {
            depth: (self.depth / PLY) as u8,
            nodes: self.searcher.nodes(),
            lines,
        }
    }

    /// Searches to `depth`. Gives nothing if the budget ran out first.
    async fn iterate(&mut self, depth: i32) -> Option<()> {
        for place in 0..self.plan.lines {
            let last = self.moves[place].score;
            if self.aspire(place, depth).await.is_none() {
                self.break_off(place, last);
                return None;
            }
        }
        Some(())
    }

    /// Settles the move for `place`, in a window around its last score that widens until it fits.
    /// A move that passes the window is good whatever its exact score, so that gets less depth.
    async fn aspire(&mut self, place: usize, depth: i32) -> Option<()> {
        let (tuning, last) = (self.searcher.tuning, self.moves[place].score);
        let mut width = tuning.aspiration + last.abs() / 16;
        let (alpha, beta) = match depth < FIRST_ASPIRATION || is_decided(last) {
            true => (-INFINITE, INFINITE),
            false => (last - width, last + width),
        };
        let mut node = Node {
            alpha,
            beta,
            depth,
            kind: Kind::Pv,
        };
        loop {
            let score = self.choose(place, node).await?;
            width *= 2;
            let reach = if is_decided(score) {
                2 * INFINITE
            } else {
                width
            };
            if score <= node.alpha {
                node.alpha = (score - reach).max(-INFINITE);
                node.depth = depth;
            } else if score >= node.beta {
                node.beta = (score + reach).min(INFINITE);
                node.depth = (node.depth - tuning.surprise_reduction).max(PLY);
            } else {
                return Some(());
            }
        }
    }

    /// An iteration can end just after the move at `place` was found worse, or lost. That is no
    /// verdict on the position while other moves are open, so the first open one keeps the `last` score.
    fn break_off(&mut self, place: usize, last: Score) {
        let rest = &mut self.moves[place..];
        if last > -WIN
            && let Some(open) = rest.iter().position(|root| root.ceiling > -WIN)
        {
            let latest = rest[0].score;
            rest[..=open].rotate_right(1);
            // A win that has been thrown in doubt is no longer announced.
            rest[0].score = latest.max(last.min(MAX_EVALUATION));
        }
    }

    /// Brings the best of the moves from `place` on to `place`, and returns its score.
    async fn choose(&mut self, place: usize, mut node: Node) -> Option<Score> {
        let mut best = -INFINITE;
        let mut tried = 0;
        for at in place..self.moves.len() {
            if self.moves[at].ceiling <= node.alpha {
                best = best.max(self.moves[at].ceiling);
                continue;
            }
            let score = self.score_move(at, node, tried).await?;
            tried += 1;
            best = best.max(score);
            let root = &mut self.moves[at];
            if score <= -WIN {
                root.ceiling = score;
            }
            // A move that is not known to lose goes before one that is, even below the window.
            if score > node.alpha || at == place || score > -WIN && self.moves[place].score <= -WIN
            {
                self.moves[at].score = score;
                if score > node.alpha {
                    node.alpha = score;
                    self.moves[at].line = self.searcher.line(self.moves[at].cell, score);
                }
                self.moves[place..=at].rotate_right(1);
            }
            if score >= node.beta {
                break;
            }
        }
        Some(best)
    }

    async fn score_move(&mut self, at: usize, node: Node, tried: i32) -> Option<Score> {
        let RootMove {
            cell,
            doubt,
            bonus,
            ceiling,
            ..
        } = self.moves[at];
        let board = &self.searcher.board;
        if board.threats_at(cell, board.mover()).has(Threats::FIVE) {
            return Some(win_at(1));
        }
        let node = Node {
            alpha: plus(node.alpha, -bonus),
            beta: plus(node.beta, -bonus),
            ..node
        };
        let depth = node.depth - PLY;
        let reduced = (depth - self.searcher.reduction(&node, tried, cell, doubt)).max(PLY);
        self.searcher.play(cell);
        let mut score = INFINITE;
        if tried > 0 && reduced < depth {
            score = -self.search(node.scout_child(reduced, Kind::Cut)).await?;
        }
        if tried > 0 && score > node.alpha {
            score = -self.search(node.scout_child(depth, Kind::Cut)).await?;
        }
        if tried == 0 || score > node.alpha && score < node.beta {
            score = -self.search(node.exact_child(depth)).await?;
        }
        self.searcher.board.undo();
        Some(plus(score.min(ceiling).max(loss_at(2)), bonus))
    }

    async fn search(&mut self, node: Node) -> Option<Score> {
        let mut descent = Descent {
            frames: Vec::new(),
            next: node,
        };
        // The first iteration always finishes, so that even no time at all gives a sane move.
        if self.depth == 0 {
            return descent.advance(&mut self.searcher, u64::MAX);
        }
        loop {
            if let Some(score) = descent.advance(&mut self.searcher, self.until) {
                return Some(score);
            }
            self.until = self.budget.next_slice(self.searcher.nodes()).await?;
        }
    }
}

impl Searcher<'_> {
    /// Adds moves that ignore a threat, if there would otherwise be fewer than `wanted`.
    fn widen(&mut self, candidates: &mut Vec<(Cell, i32)>, wanted: usize) {
        let taken = candidates.iter().map(|&(cell, _)| cell).collect();
        let mut nearby = self.board.nearby_cells();
        if nearby.is_empty() {
            let around_centre = self.board.central_cells().surroundings();
            nearby = around_centre.and(&self.board.empty_cells());
        }
        let others = self.board.legal(nearby.without(&taken), self.board.mover());
        let missing = wanted.saturating_sub(candidates.len());
        candidates.extend(self.in_order_of_appeal(&others).into_iter().take(missing));
    }
}
