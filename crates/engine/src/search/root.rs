//! The root: iterative deepening, aspiration windows and the best several lines.

use inarow_game::Move;
use inarow_protocol::engine::{Analysis, Variation};
use rand::{RngExt, SeedableRng, rngs::SmallRng};

use super::{
    Descent, PLY, Searcher,
    node::{Kind, Node},
};
use crate::{
    Host,
    board::{Cell, CellSet, Threats},
    host::Budget,
    score::{
        self, INFINITE, MAX_EVALUATION, Score, WIN, is_decided, loss_at, plies_to_five, win_at,
    },
};

/// The table cannot hold a greater depth.
const MAX_DEPTH: u8 = 60;
/// Once the result is forced, so many more iterations look for a quicker win or a slower loss.
const ITERATIONS_AFTER_DECISION: u8 = 12;
/// The first iteration that has a score to centre its window on.
const FIRST_ASPIRATION: u8 = 4;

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

/// What a search has found.
#[derive(Clone, Debug, Default)]
pub struct SearchResult {
    /// The last iteration that was finished.
    pub depth: u8,
    pub nodes: u64,
    /// The best lines with their scores, best first. None if the mover has no legal move.
    pub lines: Vec<(Score, Vec<Move>)>,
}

impl SearchResult {
    pub fn best_move(&self) -> Move {
        self.lines.first().map_or(Move::Pass, |(_, line)| line[0])
    }

    pub fn score(&self) -> Score {
        self.lines.first().map_or(0, |&(score, _)| score)
    }

    pub fn analysis(&self) -> Analysis {
        let variation = |(score, moves): &(Score, Vec<Move>)| Variation {
            outlook: score::outlook(*score),
            moves: moves.clone(),
        };
        Analysis {
            depth: self.depth,
            nodes: self.nodes,
            lines: self.lines.iter().map(variation).collect(),
        }
    }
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
    depth: u8,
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
        let mut decided_iterations = 0;
        while self.depth < MAX_DEPTH && !self.moves.is_empty() && self.iterate().await.is_some() {
            self.depth += 1;
            report(&self.findings());
            let shown = &self.moves[..self.plan.lines];
            let decided = shown.iter().all(|root| is_decided(root.score));
            decided_iterations = if decided { decided_iterations + 1 } else { 0 };
            let shortest = decided && shown.iter().all(|root| plies_to_five(root.score) <= 3);
            let no_choice = !decided && self.moves[1..].iter().all(|root| root.ceiling <= -WIN);
            if shortest
                || decided_iterations > ITERATIONS_AFTER_DECISION
                || self.plan.hurry && no_choice
            {
                break;
            }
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
            depth: self.depth,
            nodes: self.searcher.nodes(),
            lines,
        }
    }

    /// Searches one ply deeper. Gives nothing if the budget ran out first.
    async fn iterate(&mut self) -> Option<()> {
        let depth = i32::from(self.depth + 1) * PLY;
        for place in 0..self.plan.lines {
            let last = self.moves[place].score;
            let mut width = self.searcher.tuning.aspiration + last.abs() / 16;
            let (mut alpha, mut beta) = if self.depth + 1 < FIRST_ASPIRATION || is_decided(last) {
                (-INFINITE, INFINITE)
            } else {
                (last - width, last + width)
            };
            loop {
                let node = Node {
                    alpha,
                    beta,
                    depth,
                    kind: Kind::Pv,
                };
                let Some(score) = self.choose(place, node).await else {
                    self.break_off(place, last);
                    return None;
                };
                width *= 2;
                if score <= alpha {
                    alpha = if is_decided(score) {
                        -INFINITE
                    } else {
                        (score - width).max(-INFINITE)
                    };
                } else if score >= beta {
                    beta = if is_decided(score) {
                        INFINITE
                    } else {
                        (score + width).min(INFINITE)
                    };
                } else {
                    break;
                }
            }
        }
        Some(())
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
