//! Threats: the wins that they force, and the few moves that they leave worth trying.

mod fours;
mod quiet;
mod solver;

use inarow_game::{Move, Player};

pub use self::{
    fours::{Effort, Fours},
    solver::{Attack, Goal},
};
use crate::board::{Board, Cell, CellSet, Threats};

/// The moves worth trying in a position.
pub struct SensibleMoves {
    pub cells: CellSet,
    /// If threats narrowed the choice: within how many plies every other move loses.
    pub others_lose_in: Option<usize>,
}

impl Board {
    /// The kind of move with which the mover wins by force, and in how many plies, if the threat
    /// flags alone show one.
    #[inline]
    pub fn obvious_win(&mut self) -> Option<(Threats, usize)> {
        let (own, other) = (self.threats(self.mover()), self.threats(self.waiter()));
        if !own.has(Threats::FIVE | Threats::WINNING_FOUR | Threats::DOUBLE_THREE) {
            None
        } else if own.has(Threats::FIVE) {
            Some((Threats::FIVE, 1))
        } else if other.has(Threats::FIVE) {
            None
        } else if self.can_make(self.mover(), Threats::WINNING_FOUR) {
            Some((Threats::WINNING_FOUR, 3))
        } else if own.has(Threats::DOUBLE_THREE) && !other.has(Threats::FOUR | Threats::SUSPECT) {
            Some((Threats::DOUBLE_THREE, 5))
        } else {
            None
        }
    }

    /// Whether the search relies on the evaluation here: there is no four to block, and no quick
    /// win to take.
    pub fn is_quiet(&mut self, fours: &mut Fours) -> bool {
        let (mover, waiter) = (self.mover(), self.waiter());
        !(self.threats(mover) | self.threats(waiter)).has(Threats::FIVE)
            && self.obvious_win().is_none()
            && fours.find(self, mover, Effort::QUICK).is_none()
    }

    /// The mover's legal moves, without those that ignore a threat to win by fours or lie far
    /// from every stone. The mover must have no five to make.
    pub fn sensible_moves(&mut self, fours: &mut Fours, effort: Effort) -> SensibleMoves {
        let (mover, waiter) = (self.mover(), self.waiter());
        let or_four = |board: &Self, mut cells: CellSet| {
            cells |= board.cells_with(mover, Threats::FOUR);
            cells
        };
        let (cells, others_lose_in) = if self.threats(waiter).has(Threats::FIVE) {
            (self.defences(Threats::FIVE), Some(2))
        } else if self.can_make(waiter, Threats::WINNING_FOUR) {
            let defences = self.defences(Threats::WINNING_FOUR);
            (or_four(self, defences), Some(4))
        } else if let Some(plies) = fours.find(self, waiter, effort)
            && let Some(zone) = fours.zone()
        {
            (or_four(self, zone), Some(plies + 1))
        } else {
            (self.nearby_cells(), None)
        };
        SensibleMoves {
            cells: self.legal(cells, mover),
            others_lose_in,
        }
    }

    /// The moves to choose from when one must be played: a five, else the sensible ones, else the
    /// most natural of the hopeless ones. Empty only if no move is legal.
    pub fn playable_moves(&mut self, fours: &mut Fours, effort: Effort) -> CellSet {
        let (mover, waiter) = (self.mover(), self.waiter());
        if self.threats(mover).has(Threats::FIVE) {
            return self.cells_with(mover, Threats::FIVE);
        }
        let danger = if self.threats(waiter).has(Threats::FIVE) {
            Threats::FIVE
        } else {
            Threats::WINNING_FOUR
        };
        let choices = [
            self.sensible_moves(fours, effort).cells,
            self.cells_with(waiter, danger),
            self.nearby_cells(),
            self.central_cells().and(&self.empty_cells()),
            self.empty_cells(),
        ];
        let mut legal = choices.into_iter().map(|cells| self.legal(cells, mover));
        legal.find(|cells| !cells.is_empty()).unwrap_or_default()
    }

    /// Plays `attacker`'s win by fours out to the five, if there is one, and returns the moves.
    /// A defender who is to move must have no move that stops it.
    pub fn play_out_fours(
        &mut self,
        attacker: Player,
        fours: &mut Fours,
        effort: Effort,
    ) -> Vec<Move> {
        let mut line = Vec::new();
        loop {
            let five = self.cells_with(attacker, Threats::FIVE).iter().next();
            let cells: Vec<Cell> = if self.mover() != attacker {
                // A hopeless defender still blocks what it can.
                let mut tries = [
                    self.cells_with(attacker, Threats::FIVE),
                    self.nearby_cells(),
                ]
                .into_iter();
                let last_stand =
                    tries.find_map(|cells| self.legal(cells, attacker.opponent()).iter().next());
                match (five, last_stand) {
                    (None, _) => return line,
                    (_, Some(cell)) => vec![cell],
                    (_, None) => {
                        line.push(Move::Pass);
                        self.pass();
                        continue;
                    }
                }
            } else if let Some(five) = five {
                line.push(five.point().into());
                return line;
            } else if !self.threats(self.waiter()).has(Threats::FIVE)
                && fours.find(self, attacker, effort).is_some()
            {
                fours.line().collect()
            } else {
                return line;
            };
            for cell in cells {
                line.push(cell.point().into());
                self.play(cell);
            }
        }
    }
}
