//! The network's view between the lines: the eight cells a knight's move from an empty cell.
//! Stones there share no row with it, but they are what its threats would be followed up with.

use inarow_game::Player;

use crate::board::{Board, Cell, Grid, STRIDE};

/// The knight's moves as columns and rows, clockwise.
const LEAPS: [[i16; 2]; 8] = [
    [1, 2],
    [2, 1],
    [2, -1],
    [1, -2],
    [-1, -2],
    [-2, -1],
    [-2, 1],
    [-1, 2],
];
/// For each leap, the change in a cell's index and the place value of its digit in a [`RingCode`].
const DIGITS: [(i16, u16); LEAPS.len()] = {
    let (mut digits, mut at) = ([(0, 0); _], 0);
    while at < LEAPS.len() {
        let [columns, rows] = LEAPS[at];
        digits[at] = (rows * STRIDE as i16 + columns, 3_u16.pow(at as u32));
        at += 1;
    }
    digits
};

/// The stones of a ring, as a digit in base three for each leap: none, Black's or White's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RingCode(u16);

impl RingCode {
    const COUNT: usize = 3_usize.pow(LEAPS.len() as u32);

    const fn digit(player: Player) -> u16 {
        player as u16 + 1
    }

    pub fn stones(self) -> [Option<Player>; LEAPS.len()] {
        let stone = |digit| Player::ALL.into_iter().find(|&it| Self::digit(it) == digit);
        DIGITS.map(|(_, value)| stone(self.0 / value % 3))
    }

    fn of(stones: [Option<Player>; LEAPS.len()]) -> Self {
        let digits = stones.iter().map(|stone| stone.map_or(0, Self::digit));
        Self(digits.rfold(0, |code, digit| 3 * code + digit))
    }

    /// The least code among the turns and mirror images of `stones`.
    pub fn least(mut stones: [Option<Player>; LEAPS.len()]) -> Self {
        let mut least = Self::of(stones);
        for _side in 0..2 {
            for _quarter_turn in 0..4 {
                stones.rotate_left(2);
                least = least.min(Self::of(stones));
            }
            stones.reverse();
        }
        least
    }
}

/// The stones a knight's move from a cell. A ring's turns and mirror images are the same ring.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ring(u16);

impl Ring {
    pub const COUNT: usize = 873;
    /// The ring without a stone.
    pub const BARE: Self = Self(0);

    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// Looks rings up.
pub struct RingIndex {
    /// By code. A power of two of them needs no bounds check.
    rings: Box<[Ring; RingCode::COUNT.next_power_of_two()]>,
    /// Each ring's least code, in the order of their indexes.
    pub codes: Vec<RingCode>,
}

impl Default for RingIndex {
    fn default() -> Self {
        let (mut rings, mut codes) = (Box::new([Ring::BARE; _]), Vec::new());
        for code in (0..RingCode::COUNT as u16).map(RingCode) {
            let least = RingCode::least(code.stones());
            if least == code {
                rings[usize::from(code.0)] = Ring(codes.len() as u16);
                codes.push(code);
            }
            rings[usize::from(code.0)] = rings[usize::from(least.0)];
        }
        Self { rings, codes }
    }
}

impl RingIndex {
    #[inline(always)]
    pub fn of(&self, code: RingCode) -> Ring {
        self.rings[usize::from(code.0) % self.rings.len()]
    }

    /// For each ring, the one with Black's stones and White's exchanged.
    pub fn swapped(&self) -> impl Iterator<Item = Ring> {
        let swapped = |code: &RingCode| code.stones().map(|stone| stone.map(Player::opponent));
        (self.codes.iter()).map(move |code| self.of(RingCode::of(swapped(code))))
    }
}

/// Every cell's ring, kept up to date stone by stone.
pub struct Rings {
    codes: Grid<RingCode>,
    is_empty: Grid<bool>,
}

impl Rings {
    pub fn of(board: &Board) -> Self {
        let mut rings = Self {
            codes: Grid::default(),
            is_empty: Grid::default(),
        };
        for cell in board.empty_cells().iter() {
            rings.is_empty[cell] = true;
        }
        for (cell, player) in board.stones() {
            rings.place(cell, player);
        }
        rings
    }

    pub fn code(&self, cell: Cell) -> RingCode {
        self.codes[cell]
    }

    #[inline(always)]
    pub fn place(&mut self, cell: Cell, player: Player) {
        self.is_empty[cell] = false;
        for (step, value) in DIGITS {
            self.codes[cell.shifted(-step)].0 += value * RingCode::digit(player);
        }
    }

    #[inline(always)]
    pub fn lift(&mut self, cell: Cell, player: Player) {
        self.is_empty[cell] = true;
        for (step, value) in DIGITS {
            self.codes[cell.shifted(-step)].0 -= value * RingCode::digit(player);
        }
    }

    /// The empty cells whose rings would get `player`'s stone on `cell`, each with its code before
    /// and after.
    #[inline(always)]
    pub fn changes(
        &self,
        cell: Cell,
        player: Player,
    ) -> impl Iterator<Item = (Cell, [RingCode; 2])> {
        // Gathered first, since a branch for each cell would often be mispredicted.
        let mut leaps = 0_u32;
        for (at, (step, _)) in DIGITS.into_iter().enumerate() {
            leaps |= u32::from(self.is_empty[cell.shifted(-step)]) << at;
        }
        std::iter::from_fn(move || {
            let &(step, value) = DIGITS.get(leaps.trailing_zeros() as usize)?;
            leaps &= leaps - 1;
            let near = cell.shifted(-step);
            let before = self.codes[near];
            Some((
                near,
                [before, RingCode(before.0 + value * RingCode::digit(player))],
            ))
        })
    }
}
