//! The fast board: each empty cell's patterns and their sum, kept up to date move by move.

mod cell;
mod lines;
mod pattern;
mod shape;
mod spots;
#[cfg(test)]
mod tests;
mod threats;

use std::rc::Rc;

use inarow_game::{Game, Player, Position};

use self::spots::Spots;
pub use self::{
    cell::{Cell, CellSet, Grid, STRIDE},
    lines::{DIRECTIONS, Lines, Ray},
    pattern::{Pattern, Shapes, Tables, Threats, rank},
    shape::{Shape, WALL_BITS, is_caro},
};
use crate::{
    eval::{Model, Worth},
    score::Score,
};

/// What is restored whole when a move is taken back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Summary {
    hash: u64,
    tally: Worth,
    /// The union of every cell's threats, for each player.
    threats: [Threats; 2],
    /// The last move and the one before it.
    recent: [Cell; 2],
    /// How many entries of the journal are in use.
    changes: usize,
}

/// A gomoku position that is quick to change and to judge.
#[derive(Clone)]
pub struct Board {
    pub lines: Lines,
    model: Rc<Model>,
    size: usize,
    mover: Player,
    empty: CellSet,
    stones: CellSet,
    spots: Box<Spots>,
    now: Summary,
    past: Vec<Summary>,
    /// The number of empty cells at ply 0.
    room: usize,
}

/// A well-mixed key for a stone (SplitMix64's finaliser).
pub const fn stone_key(cell: Cell, player: Player) -> u64 {
    let key = (2 * cell.index() as u64 + player as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let key = (key ^ key >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let key = (key ^ key >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    key ^ key >> 31
}

const TURN_KEY: u64 = stone_key(Cell::NONE, Player::First);

impl Board {
    pub fn new(position: &Position, model: Rc<Model>) -> Self {
        let size = usize::from(position.rules().size());
        let mut board = Self {
            lines: Lines::new(position.rules()),
            model,
            size,
            mover: position.to_move(),
            empty: CellSet::square(size),
            stones: CellSet::default(),
            spots: Box::default(),
            now: Summary {
                hash: TURN_KEY * position.to_move() as u64,
                tally: Worth::default(),
                threats: Default::default(),
                recent: [Cell::NONE; 2],
                changes: 0,
            },
            past: Vec::new(),
            room: size * size,
        };
        // The empty board is worth nothing, whatever its size.
        board.recompute();
        board.now.tally = Worth::default();
        for (point, player) in position.board().stones() {
            board.mark(point.into(), player);
            board.now.hash ^= stone_key(point.into(), player);
            board.room -= 1;
        }
        board.recompute();
        board
    }

    /// The game's position, with its last two moves to guide the move ordering.
    pub fn of_game(game: &Game, model: Rc<Model>) -> Self {
        let mut board = Self::new(game.position(), model);
        for (recent, play) in board.now.recent.iter_mut().zip(game.moves().iter().rev()) {
            *recent = play.point().map_or(Cell::NONE, Cell::from);
        }
        board
    }

    fn recompute(&mut self) {
        for cell in CellSet::square(self.size).iter() {
            let shapes = if self.is_empty(cell) {
                self.lines.shapes(cell)
            } else {
                Shapes::default()
            };
            self.now.tally += self.spots.set(cell, shapes, self.lines.tables, &self.model);
        }
        self.now.threats = self.gather_threats();
    }

    /// Places a stone, or lifts it again, leaving the patterns as they are.
    fn mark(&mut self, cell: Cell, player: Player) {
        self.lines.toggle(cell, player);
        self.empty.0[cell.row()] ^= 1 << cell.column();
        self.stones.0[cell.row()] ^= 1 << cell.column();
    }

    /// Gives the turn away. [`undo`](Self::undo) takes it back.
    pub fn pass(&mut self) {
        self.past.push(self.now);
        self.now.hash ^= TURN_KEY;
        self.now.recent = [Cell::NONE, self.now.recent[0]];
        self.mover = self.mover.opponent();
    }

    /// Places the mover's stone on an empty cell.
    #[cfg_attr(
        all(target_arch = "wasm32", feature = "simd128"),
        target_feature(enable = "simd128")
    )]
    pub fn play(&mut self, cell: Cell) {
        let player = self.mover;
        self.pass();
        self.now.recent[0] = cell;
        self.now.hash ^= stone_key(cell, player);
        self.mark(cell, player);

        let (lines, changes) = (&self.lines, &mut self.now.changes);
        self.now.tally += self
            .spots
            .follow_stone(cell, changes, lines, lines.tables, &self.model);
        self.now.threats = self.gather_threats();
    }

    /// Takes back the last move or pass made on this board.
    pub fn undo(&mut self) {
        let Some(before) = self.past.pop() else {
            return;
        };
        self.mover = self.mover.opponent();
        if self.now.recent[0] != Cell::NONE {
            self.mark(self.now.recent[0], self.mover);
        }
        self.spots.restore(before.changes..self.now.changes);
        self.now = before;
    }

    /// Takes back moves until only `ply` are left.
    pub fn rewind(&mut self, ply: usize) {
        while self.ply() > ply {
            self.undo();
        }
    }

    /// The number of moves made since the board was set up.
    pub fn ply(&self) -> usize {
        self.past.len()
    }

    pub fn mover(&self) -> Player {
        self.mover
    }

    /// The player who is not to move.
    pub fn waiter(&self) -> Player {
        self.mover.opponent()
    }

    pub fn hash(&self) -> u64 {
        self.now.hash
    }

    /// The hash that the mover's stone on `cell` would lead to.
    pub fn hash_after(&self, cell: Cell) -> u64 {
        self.now.hash ^ TURN_KEY ^ stone_key(cell, self.mover)
    }

    fn summary_at(&self, ply: usize) -> Option<&Summary> {
        self.past
            .get(ply)
            .or((ply == self.ply()).then_some(&self.now))
    }

    /// The hash after `ply` moves, if so many have been made.
    pub fn hash_at(&self, ply: usize) -> Option<u64> {
        Some(self.summary_at(ply)?.hash)
    }

    /// The move made after `ply` others, its player, and the hash that it led to.
    pub fn move_at(&self, ply: usize) -> Option<(Cell, Player, u64)> {
        let after = self.summary_at(ply + 1)?;
        let player = [self.mover(), self.waiter()][(self.ply() - ply) % 2];
        Some((after.recent[0], player, after.hash))
    }

    /// The last move and the one before it.
    pub fn recent(&self) -> [Cell; 2] {
        self.now.recent
    }

    pub fn model(&self) -> &Model {
        &self.model
    }

    /// Whether no cell is empty, given that nobody has passed on this board.
    pub fn is_full(&self) -> bool {
        self.ply() >= self.room
    }

    pub fn is_empty(&self, cell: Cell) -> bool {
        self.empty.contains(cell)
    }

    pub fn empty_cells(&self) -> CellSet {
        self.empty
    }

    pub fn stones(&self) -> impl Iterator<Item = (Cell, Player)> {
        let stone = |cell| Some((cell, self.lines.stone(cell)?));
        self.stones.iter().filter_map(stone)
    }

    /// How many columns and rows lie between `cell` and the nearest edges.
    pub fn margins(&self, cell: Cell) -> [usize; 2] {
        [cell.column(), cell.row()].map(|place| place.min(self.size - 1 - place))
    }

    /// The empty cells near a stone.
    #[cfg_attr(
        all(target_arch = "wasm32", feature = "simd128"),
        target_feature(enable = "simd128")
    )]
    pub fn nearby_cells(&self) -> CellSet {
        self.stones.surroundings().and(&self.empty)
    }

    /// The middle cell, or the middle four of a board of even size.
    pub fn central_cells(&self) -> CellSet {
        let middle = [(self.size - 1) / 2, self.size / 2];
        middle
            .into_iter()
            .flat_map(|row| middle.map(|column| Cell::new(column, row)))
            .collect()
    }

    pub fn pattern(&self, cell: Cell, player: Player) -> Pattern {
        self.spots.pattern(cell, player)
    }

    pub fn shapes(&self, cell: Cell) -> Shapes {
        self.spots.shapes(cell)
    }

    /// The position's worth to the mover, without looking ahead.
    pub fn evaluate(&self) -> Score {
        self.model
            .evaluate(self.now.tally, self.mover, self.now.threats)
    }
}
