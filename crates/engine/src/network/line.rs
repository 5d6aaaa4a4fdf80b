//! The network's inputs: what lies within four steps of an empty cell along one line.

use inarow_game::{Player, Rule};

use crate::board::{Shape, Tables, WALL_BITS};

/// The cells on each side of the middle.
const REACH: usize = 4;

/// One side of a line: two bits for each cell, nearest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Arm(u8);

impl Arm {
    /// The arms that can occur: nothing but wall lies past a wall.
    const COUNT: usize = 121;

    fn all() -> impl Iterator<Item = Self> {
        (0..=u8::MAX).map(Self).filter(|arm| {
            let walls = arm.cells().map(|cell| u64::from(cell) == WALL_BITS);
            walls.is_sorted()
        })
    }

    fn cells(self) -> [u8; REACH] {
        std::array::from_fn(|at| self.0 >> (2 * at) & 3)
    }

    fn reversed(self) -> u8 {
        self.cells()
            .into_iter()
            .fold(0, |all, cell| all << 2 | cell)
    }

    /// The low bit of each stone's place.
    fn stones(self) -> u8 {
        (self.0 ^ self.0 >> 1) & 0x55
    }

    /// With Black's stones and White's exchanged.
    fn swapped(self) -> Self {
        Self(self.0 ^ (3 * self.stones()))
    }

    /// Only the nearest few `cells`.
    pub fn cut(self, cells: usize) -> Self {
        Self(self.0 & ((1_u16 << (2 * cells)) - 1) as u8)
    }
}

/// A line through an empty cell. A line and its mirror image are the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Line(u16);

impl Line {
    pub const COUNT: usize = Arm::COUNT * (Arm::COUNT + 1) / 2;
    /// Every line without a stone, wherever its walls are.
    pub const BARE: Self = Self(0);

    /// Each line's arms, in the order of their indexes.
    pub fn all() -> impl Iterator<Item = [Arm; 2]> {
        Arm::all().flat_map(|high| {
            let lower = Arm::all().take_while(move |&low| low <= high);
            lower.map(move |low| [high, low])
        })
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// What Black and White would make in the middle, in freestyle.
    pub fn shapes([before, after]: [Arm; 2]) -> [Shape; 2] {
        let window = u64::from(before.reversed()) << 2 | u64::from(after.0) << 12;
        let entry = Tables::of(Rule::Freestyle).entry(window);
        Player::ALL.map(|player| Shape::of(entry, player))
    }
}

/// Looks lines up.
pub struct LineIndex(Box<[Line; 1 << (4 * REACH)]>);

impl Default for LineIndex {
    fn default() -> Self {
        let mut lines = Box::new([Line::BARE; _]);
        for (line, [a, b]) in (0..).map(Line).zip(Line::all()) {
            if a.stones() | b.stones() != 0 {
                lines[Self::key([a, b])] = line;
                lines[Self::key([b, a])] = line;
            }
        }
        Self(lines)
    }
}

impl LineIndex {
    fn key([before, after]: [Arm; 2]) -> usize {
        usize::from(before.reversed()) | usize::from(after.0) << 8
    }

    /// The line through the middle of `window`: eleven cells of two bits each.
    #[inline(always)]
    pub fn of_window(&self, window: u64) -> Line {
        self.0[(window >> 2 & 0xff | window >> 4 & 0xff00) as usize]
    }

    /// For each line, the one with Black's stones and White's exchanged.
    pub fn swapped(&self) -> impl Iterator<Item = Line> {
        Line::all().map(|arms| self.0[Self::key(arms.map(Arm::swapped))])
    }
}
