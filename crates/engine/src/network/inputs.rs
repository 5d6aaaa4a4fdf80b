//! Positions as the network sees them, for training it.

use inarow_game::{Game, Player, Point, Position};

use super::{
    Evaluator,
    head::threat_flags,
    line::{Line, LineIndex},
    parameters::{Place, Stance, THREAT_FLAGS},
    ring::{Ring, RingIndex, Rings},
};
use crate::{
    Engine,
    board::{Board, Cell, DIRECTIONS},
    eval::Policy,
    score::{Estimate, Score},
    threat::{Effort, Fours},
};

/// What one empty cell sees, with the colours as they are on the board.
pub struct Sight {
    /// Lines across and up come before the diagonals.
    pub lines: [Line; 4],
    pub ring: Ring,
    pub place: Place,
}

/// What it takes to look a cell's [`Sight`] up.
#[derive(Default)]
pub struct Indexes {
    pub lines: LineIndex,
    pub rings: RingIndex,
}

/// One position.
pub struct Inputs {
    pub mover: Player,
    pub stance: Stance,
    pub threats: [bool; THREAT_FLAGS],
    /// The pattern evaluator's score.
    pub score: Score,
    /// Each empty cell that has a stone in sight or is one of `moves`, which come first.
    pub cells: Vec<Sight>,
    /// Each move that the search would consider, and its appeal to the pattern evaluator.
    pub moves: Vec<(Point, i32)>,
}

impl Engine {
    /// The inputs before each of a game's last `count` moves, but none for a position that the
    /// search never evaluates.
    pub fn inputs(&mut self, game: &Game, count: usize, indexes: &Indexes) -> Vec<Option<Inputs>> {
        let mut board = Board::new(&Position::new(game.rules()), self.model(game.rules()));
        let mut fours = Fours::default();
        let mut inputs = Vec::new();
        for (number, play) in game.moves().iter().enumerate() {
            if number + count >= game.moves().len() {
                let is_quiet = board.is_quiet(&mut fours);
                inputs.push(is_quiet.then(|| Inputs::of(&mut board, &mut fours, indexes)));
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
    fn of(board: &mut Board, fours: &mut Fours, indexes: &Indexes) -> Self {
        let sensible = board.sensible_moves(fours, Effort::QUICK).cells;
        let rings = Rings::of(board);
        let sight = |cell| Sight {
            lines: DIRECTIONS.map(|way| indexes.lines.of_window(board.lines.window(cell, way))),
            ring: indexes.rings.of(rings.code(cell)),
            place: Place::new(board.margins(cell)),
        };
        let others = board.empty_cells().without(&sensible).iter().map(sight);
        let in_sight = others.filter(|it| it.lines != [Line::BARE; 4] || it.ring != Ring::BARE);
        let appeal = |cell: Cell| (cell.point(), Policy::of(board).appeal(board, cell));
        let flags = threat_flags(board);
        Self {
            mover: board.mover(),
            stance: Stance::of(board),
            threats: std::array::from_fn(|flag| flags & 1 << flag != 0),
            score: board.evaluate(),
            cells: sensible.iter().map(sight).chain(in_sight).collect(),
            moves: sensible.iter().map(appeal).collect(),
        }
    }
}
