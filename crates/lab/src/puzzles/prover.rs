//! The questions that the puzzle commands ask the engine. Each is limited by nodes, so that its
//! answer is the same on every machine.

use inarow_engine::{Attack, Engine, Goal, Limits, Native, finish, training::Score};
use inarow_game::{Game, Level, Move, Point, Step};
use inarow_protocol::engine::Proof;

/// Any win by continuous threats.
pub const ANY: Goal = Goal::any(Attack::Threats);

/// A win by continuous threats that takes at most `plies`.
pub fn within(plies: usize) -> Goal {
    Goal {
        max_plies: plies.try_into().unwrap_or(u16::MAX),
        ..ANY
    }
}

/// The game after `moves`, if they are legal.
pub fn after(game: &Game, moves: &[Move]) -> Option<Game> {
    let mut game = game.clone();
    moves.iter().try_for_each(|&play| game.play(play)).ok()?;
    Some(game)
}

/// Every legal move, those nearest to a stone of `line` first.
pub fn moves_around(game: &Game, line: &[Move]) -> Vec<Move> {
    let distance = |from: Point| {
        let stones = line.iter().filter_map(|play| play.point());
        stones.map(|stone| from.distance(stone)).min()
    };
    let mut points: Vec<_> = game.position().legal_points().collect();
    points.sort_by_cached_key(|&point| distance(point));
    points.into_iter().map(Move::from).collect()
}

/// Whether the side that has just moved threatens a five.
pub fn has_four(game: &Game) -> bool {
    let position = game.position();
    let mut empty = position
        .board()
        .points()
        .filter(|&point| position.board().stone(point).is_none());
    empty.any(|point| {
        position
            .winning_line(point, position.to_move().opponent())
            .is_some()
    })
}

fn line_of(proof: Proof) -> Option<Vec<Move>> {
    match proof {
        Proof::Win(line) => Some(line),
        Proof::NoWin | Proof::Unknown => None,
    }
}

#[derive(Default)]
pub struct Prover(Engine);

impl Prover {
    /// A proved win for the side to move.
    pub fn win(&mut self, game: &Game, goal: Goal, nodes: u64) -> Option<Vec<Move>> {
        line_of(finish(self.0.solve(
            game.position(),
            goal,
            Limits::nodes(nodes),
            &Native,
        )))
    }

    /// A proved loss for the side to move, starting with its defence.
    pub fn loss(&mut self, game: &Game, goal: Goal, nodes: u64) -> Option<Vec<Move>> {
        line_of(finish(self.0.solve_loss(
            game.position(),
            goal,
            Limits::nodes(nodes),
            &Native,
        )))
    }

    /// Whether `play` is proved to win within `plies`, itself included.
    pub fn wins_with(&mut self, game: &Game, play: Move, plies: usize, nodes: u64) -> bool {
        after(game, &[play]).is_some_and(|next| {
            next.winner().is_some() || self.loss(&next, within(plies - 1), nodes).is_some()
        })
    }

    /// The proved win that the quiet move `play` prepares.
    pub fn quiet_win(&mut self, game: &Game, play: Move, nodes: u64) -> Option<Vec<Move>> {
        let limits = Limits::nodes(nodes);
        finish(
            self.0
                .solve_quiet_move(game.position(), play, limits, &Native),
        )
    }

    /// The search's score for the side to move, and its move.
    pub fn search(&mut self, game: &Game, nodes: u64) -> (Score, Move) {
        let findings = finish(self.0.assess(game, Limits::nodes(nodes), &Native));
        (findings.score(), findings.best_move())
    }

    /// The same, but it ends as soon as only one move is left to choose.
    pub fn best_move(&mut self, game: &Game, nodes: u64) -> (Score, Move) {
        let findings = finish(self.0.best_move(game, Limits::nodes(nodes), &Native));
        (findings.score(), findings.best_move())
    }

    /// What a level below the top one plays.
    pub fn play(&mut self, game: &Game, level: Level, seed: u64) -> Option<Move> {
        match finish(self.0.play(game, level, Limits::nodes(1), seed, &Native))? {
            Step::Move(play) => Some(play),
            Step::Choice(_) | Step::Declaration(_) => None,
        }
    }
}
