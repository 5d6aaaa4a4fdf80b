//! Positions as the network sees them, for training it.

use inarow_game::{Game, Player, Point, Position};

use super::{
    Evaluator,
    head::threat_flags,
    line::{Line, LineIndex},
    parameters::{Stance, THREAT_FLAGS},
};
use crate::{
    Engine,
    board::{Board, Cell, DIRECTIONS},
    eval::Policy,
    score::{Estimate, Score},
    threat::{Effort, Fours},
};

/// One position.
pub struct Inputs {
    pub mover: Player,
    pub stance: Stance,
    pub threats: [bool; THREAT_FLAGS],
    /// The pattern evaluator's score.
    pub score: Score,
    /// The lines through each empty cell that has a stone in sight or is one of `moves`, which
    /// come first. Lines across and up come before the diagonals.
    pub cells: Vec<[Line; 4]>,
    /// Each move that the search would consider, and its appeal to the pattern evaluator.
    pub moves: Vec<(Point, i32)>,
}

impl Engine {
    /// The inputs before each of a game's last `count` moves, but none for a position that the
    /// search never evaluates.
    pub fn inputs(&mut self, game: &Game, count: usize, index: &LineIndex) -> Vec<Option<Inputs>> {
        let mut board = Board::new(&Position::new(game.rules()), self.model(game.rules()));
        let mut fours = Fours::default();
        let mut inputs = Vec::new();
        for (number, play) in game.moves().iter().enumerate() {
            if number + count >= game.moves().len() {
                let is_quiet = board.is_quiet(&mut fours);
                inputs.push(is_quiet.then(|| Inputs::of(&mut board, &mut fours, index)));
            }
            match play.point() {
                Some(point) => board.play(point.into()),
                None => board.pass(),
            }
        }
        inputs
    }

    /// The network's estimate, if there is a network, and what it adds to each move's appeal.
    pub fn network_opinion(&mut self, game: &Game) -> Option<(Estimate, Vec<i32>)> {
        let mut board = Board::of_game(game, self.model(game.rules()));
        let mut evaluator = Evaluator::new(self.network.clone()?, &board, game.rules().rule());
        let moves = board.sensible_moves(&mut Fours::default(), Effort::QUICK);
        let appeals = evaluator.appeals(&board, &moves.cells).to_vec();
        Some((evaluator.estimate(&board), appeals))
    }
}

impl Inputs {
    fn of(board: &mut Board, fours: &mut Fours, index: &LineIndex) -> Self {
        let sensible = board.sensible_moves(fours, Effort::QUICK).cells;
        let lines = |cell| DIRECTIONS.map(|way| index.of_window(board.lines.window(cell, way)));
        let others = board.empty_cells().without(&sensible).iter().map(lines);
        let in_sight = others.filter(|&lines| lines != [Line::BARE; 4]);
        let appeal = |cell: Cell| (cell.point(), Policy::of(board).appeal(board, cell));
        Self {
            mover: board.mover(),
            stance: Stance::of(board),
            threats: threat_flags(board),
            score: board.evaluate(),
            cells: sensible.iter().map(lines).chain(in_sight).collect(),
            moves: sensible.iter().map(appeal).collect(),
        }
    }
}
