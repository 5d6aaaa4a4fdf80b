//! Where on the board each player could make each kind of threat.

use std::ops::BitOr;

use inarow_game::Player;

use super::{Board, Cell, CellSet, DIRECTIONS, Lines, STRIDE, Shape, Threats, cell::ROWS, is_caro};

impl Board {
    /// Each row's threat flags, four cells to a word.
    fn threat_words(&self) -> impl Iterator<Item = [u64; ROWS / 4]> {
        let rows = self
            .spots
            .threats
            .0
            .as_chunks::<STRIDE>()
            .0
            .iter()
            .take(self.size);
        rows.map(|row| {
            let words = row.as_flattened().as_chunks().0;
            std::array::from_fn(|word| u64::from_le_bytes(words[word]))
        })
    }

    #[inline(always)]
    pub(super) fn gather_threats(&self) -> [Threats; 2] {
        let mut columns = [0; ROWS / 4];
        for row in self.threat_words() {
            for (all, word) in columns.iter_mut().zip(row) {
                *all |= word;
            }
        }
        let all = columns.into_iter().fold(0, |all, word| all | word);
        let all = all | all >> 32;
        ((all | all >> 16) as u16).to_le_bytes().map(Threats)
    }

    /// The cells where `player` would make the one threat `flag`.
    pub fn cells_with(&self, player: Player, flag: Threats) -> CellSet {
        const EACH_CELL: u64 = 0x0001_0001_0001_0001;
        /// Multiplying by this gathers those four bits at the top of the word.
        const GATHER: u64 = 1 << 60 | 1 << 45 | 1 << 30 | 1 << 15;
        let mut cells = CellSet::default();
        if !self.threats(player).has(flag) {
            return cells;
        }
        let shift = 8 * player as u32 + flag.0.trailing_zeros();
        for (bits, row) in cells.0.iter_mut().zip(self.threat_words()) {
            for (at, word) in row.into_iter().enumerate() {
                *bits |=
                    (((word >> shift & EACH_CELL).wrapping_mul(GATHER) >> 60) as u32) << (4 * at);
            }
        }
        cells
    }

    /// Everything that `player` could threaten with one move.
    pub fn threats(&self, player: Player) -> Threats {
        self.now.threats[player as usize]
    }

    /// What `player` could threaten on the cells that may be forbidden to the opponent. A line
    /// through such a cell is a trap in the making, since it cannot be blocked there.
    #[inline(always)]
    pub fn trap_threats(&self, player: Player) -> Threats {
        let opponent = player.opponent();
        if !self.threats(opponent).has(Threats::SUSPECT) {
            return Threats::default();
        }
        let suspects = self.cells_with(opponent, Threats::SUSPECT);
        let threats = suspects.iter().map(|cell| self.threats_at(cell, player));
        threats.fold(Threats::default(), Threats::bitor)
    }

    pub fn threats_at(&self, cell: Cell, player: Player) -> Threats {
        Threats(self.spots.threats[cell][player as usize])
    }

    /// Whether `player` may use the empty `cell`.
    pub fn allows(&mut self, cell: Cell, player: Player) -> bool {
        !self
            .lines
            .forbids(cell, player, self.threats_at(cell, player))
    }

    /// Takes out of `cells` those that are forbidden to `player`.
    pub fn legal(&mut self, mut cells: CellSet, player: Player) -> CellSet {
        if self.threats(player).has(Threats::SUSPECT) {
            for cell in self.cells_with(player, Threats::SUSPECT).and(&cells).iter() {
                if !self.allows(cell, player) {
                    cells.remove(cell);
                }
            }
        }
        cells
    }

    /// The legal moves by which `player` would make the one threat `flag`.
    pub fn moves_making(&mut self, player: Player, flag: Threats) -> CellSet {
        self.legal(self.cells_with(player, flag), player)
    }

    /// Whether `player` has such a move.
    pub fn can_make(&mut self, player: Player, flag: Threats) -> bool {
        let threats = self.threats(player);
        threats.has(flag)
            && !(threats.has(Threats::SUSPECT) && self.moves_making(player, flag).is_empty())
    }

    /// The cells where the mover takes away every one of the waiter's moves that make `flag`.
    pub fn defences(&mut self, flag: Threats) -> CellSet {
        let (mover, waiter) = (self.mover, self.waiter());
        let dangers = self.moves_making(waiter, flag);
        let mut defences = CellSet::default();
        let Some(first) = dangers.iter().next() else {
            return defences;
        };
        let mut consider = |lines: &mut Lines, cell: Cell| {
            let gone = |lines: &mut Lines| {
                dangers
                    .iter()
                    .all(|danger| danger == cell || !lines.threats(danger, waiter).has(flag))
            };
            if lines.with(cell, mover, gone) {
                defences.insert(cell);
            }
        };
        consider(&mut self.lines, first);
        if flag == Threats::FIVE && !is_caro(self.lines.tables.rule) {
            return defences;
        }
        let least = if flag == Threats::DOUBLE_THREE {
            Shape::OpenThree
        } else {
            Shape::Four
        };
        for direction in DIRECTIONS {
            if self.shapes(first).get(direction, waiter) >= least {
                for cell in self.lines.empties(first, direction) {
                    consider(&mut self.lines, cell);
                }
            }
        }
        defences
    }
}
