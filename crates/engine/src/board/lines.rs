//! The stones as packed lines. Placing one costs four operations, and shapes are read on demand.

use inarow_game::{Player, Rules};

use super::{
    cell::{Cell, CellSet, ROWS, STRIDE},
    pattern::{Shapes, Tables, Threats},
    shape::{Shape, WALL_BITS, is_caro, stone_bits},
};

/// Across, up, rising and falling.
pub const DIRECTIONS: [usize; 4] = [0, 1, 2, 3];
const STEPS: [i16; 4] = [1, STRIDE as i16, STRIDE as i16 + 1, 1 - STRIDE as i16];
/// The cells on each side of a window's middle. So many walls pad each end of a line.
const MARGIN: usize = 5;
const LINES_PER_DIRECTION: usize = 64;

/// Some of the cells near `middle` along one direction.
#[derive(Clone, Copy)]
pub struct Ray {
    middle: Cell,
    step: i16,
    /// The low bit of each member's place in the window.
    members: u32,
}

impl Ray {
    /// Takes out the next member, with its distance in bits from the window's start.
    pub fn pop(&mut self) -> Option<(Cell, u32)> {
        let bit = (self.members != 0).then(|| self.members.trailing_zeros())?;
        self.members &= self.members - 1;
        let steps = (bit / 2) as i16 - MARGIN as i16;
        Some((self.middle.shifted(steps * self.step), bit))
    }

    fn retain(mut self, mut keep: impl FnMut(u32) -> bool) -> Self {
        let mut rest = self;
        while let Some((_, bit)) = rest.pop() {
            self.members ^= u32::from(!keep(bit)) << bit;
        }
        self
    }
}

impl Iterator for Ray {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        self.pop().map(|(cell, _)| cell)
    }
}

/// The low bit of each place within `reach` of a window's middle.
fn places_within(reach: usize) -> u32 {
    let places = (MARGIN - reach..=MARGIN + reach).filter(|&at| at != MARGIN);
    places.map(|at| 1 << (2 * at)).sum()
}

/// Every row, column and diagonal as a word of two bits a cell.
#[derive(Clone)]
pub struct Lines {
    words: [u64; 4 * LINES_PER_DIRECTION],
    /// The places that can affect a window's middle.
    within_reach: u32,
    pub tables: &'static Tables,
}

impl Lines {
    pub fn new(rules: Rules) -> Self {
        let tables = Tables::of(rules.rule());
        let mut lines = Self {
            words: [u64::MAX; _],
            within_reach: places_within(tables.reach),
            tables,
        };
        for cell in CellSet::square(rules.size().into()).iter() {
            lines.flip(cell, WALL_BITS);
        }
        lines
    }

    /// The same lines, whose [`empties`](Self::empties) reach four cells under any rule.
    pub fn within_four(mut self) -> Self {
        self.within_reach = places_within(4);
        self
    }

    /// The word that holds `cell`, and where in it the cell's window starts.
    fn locate(cell: Cell, direction: usize) -> (usize, usize) {
        let (column, row) = (cell.column(), cell.row());
        let (line, place) = match direction {
            0 => (row, column),
            1 => (column, row),
            2 => (column + ROWS - row, column),
            _ => (column + row, column),
        };
        (
            direction % 4 * LINES_PER_DIRECTION + line % LINES_PER_DIRECTION,
            2 * place,
        )
    }

    fn flip(&mut self, cell: Cell, bits: u64) {
        for direction in DIRECTIONS {
            let (word, shift) = Self::locate(cell, direction);
            self.words[word] ^= bits << (shift + 2 * MARGIN);
        }
    }

    /// Places `player`'s stone on an empty cell, or lifts it again.
    pub fn toggle(&mut self, cell: Cell, player: Player) {
        self.flip(cell, stone_bits(player));
    }

    /// Looks at the lines with one more stone on them.
    pub fn with<T>(&mut self, cell: Cell, player: Player, look: impl FnOnce(&mut Self) -> T) -> T {
        self.toggle(cell, player);
        let seen = look(self);
        self.toggle(cell, player);
        seen
    }

    /// The eleven cells around `cell`, from the low bits up.
    pub fn window(&self, cell: Cell, direction: usize) -> u64 {
        let (word, shift) = Self::locate(cell, direction);
        self.words[word] >> shift
    }

    /// The line from ten cells before `cell`. Shifted by the distance that [`Ray::pop`] gives,
    /// it is that member's window.
    pub fn wide_window(&self, cell: Cell, direction: usize) -> u64 {
        let (word, shift) = Self::locate(cell, direction);
        self.words[word].rotate_right((shift as u32).wrapping_sub(2 * MARGIN as u32))
    }

    /// A [`wide_window`](Self::wide_window) with `player`'s stone on its empty middle cell.
    pub const fn with_middle(wide_window: u64, player: Player) -> u64 {
        wide_window | stone_bits(player) << (4 * MARGIN)
    }

    fn bits_at(&self, cell: Cell) -> u64 {
        self.window(cell, 0) >> (2 * MARGIN) & WALL_BITS
    }

    pub fn is_empty(&self, cell: Cell) -> bool {
        self.bits_at(cell) == 0
    }

    pub fn stone(&self, cell: Cell) -> Option<Player> {
        let bits = self.bits_at(cell);
        Player::ALL.into_iter().find(|&it| stone_bits(it) == bits)
    }

    /// What `player` makes along one line with a stone on `cell`, whatever is there now.
    pub fn shape(&self, cell: Cell, direction: usize, player: Player) -> Shape {
        Shape::of(self.tables.entry(self.window(cell, direction)), player)
    }

    pub fn shapes(&self, cell: Cell) -> Shapes {
        let entry = |direction| self.tables.entry(self.window(cell, direction));
        Shapes(u32::from_le_bytes(DIRECTIONS.map(entry)))
    }

    pub fn threats_of(&self, shapes: Shapes, player: Player) -> Threats {
        self.tables
            .threats(self.tables.pattern(shapes, player), player)
    }

    pub fn threats(&self, cell: Cell, player: Player) -> Threats {
        self.threats_of(self.shapes(cell), player)
    }

    /// The empty cells whose shape along `direction` depends on `cell`.
    pub fn empties(&self, cell: Cell, direction: usize) -> Ray {
        let window = self.window(cell, direction) as u32;
        Ray {
            middle: cell,
            step: STEPS[direction],
            members: !(window | window >> 1) & self.within_reach,
        }
    }

    /// Those of the [`empties`](Self::empties) where `player` would make `least` or more.
    pub fn empties_making(
        &self,
        cell: Cell,
        direction: usize,
        player: Player,
        least: Shape,
    ) -> Ray {
        let wide = self.wide_window(cell, direction);
        let makes = |bit| Shape::of(self.tables.entry(wide >> bit), player) >= least;
        self.empties(cell, direction).retain(makes)
    }

    /// The cells where the opponent stops the single four that `player` has made on `cell`,
    /// whose shapes are `shapes`. Caro can have several, since a shut five does not win.
    pub fn blocks(&self, cell: Cell, shapes: Shapes, player: Player) -> Ray {
        let is_four = |direction| usize::from(shapes.get(direction, player) == Shape::Four);
        let direction = (is_four(1) + 2 * is_four(2) + 3 * is_four(3)) % 4;
        let empties = self.empties(cell, direction);
        let window = self.window(cell, direction);
        let stops = |bit: u32| {
            let blocked = window | stone_bits(player.opponent()) << bit;
            Shape::of(self.tables.entry(blocked), player) < Shape::Four
        };
        if is_caro(self.tables.rule) {
            return empties.retain(stops);
        }
        // The five is made on the nearest empty cell of one side or the other.
        let before = empties.members & ((1 << (2 * MARGIN)) - 1);
        let members = match before.checked_ilog2() {
            Some(bit) if stops(bit) => 1 << bit,
            _ => (empties.members ^ before) & (empties.members ^ before).wrapping_neg(),
        };
        Ray { members, ..empties }
    }

    /// Whether the rule forbids a move of `player`'s that has these `threats`.
    pub fn forbids(&mut self, cell: Cell, player: Player, threats: Threats) -> bool {
        threats.has(Threats::SUSPECT)
            && (!threats.has(Threats::THREE) || self.real_threes(cell, player) > 1)
    }

    /// Counts `player`'s threes through `cell` that a legal move turns into a straight four.
    #[cold]
    fn real_threes(&mut self, cell: Cell, player: Player) -> usize {
        let shapes = self.shapes(cell);
        let threes = DIRECTIONS
            .into_iter()
            .filter(|&way| shapes.get(way, player).is_open_three());
        self.with(cell, player, |lines| {
            let is_real = |&direction: &usize| {
                lines.empties(cell, direction).any(|next| {
                    let is_straight =
                        |lines: &mut Self| lines.is_straight_four(cell, direction, player);
                    lines.with(next, player, is_straight) && {
                        let threats = lines.threats(next, player);
                        !threats.has(Threats::FIVE) && !lines.forbids(next, player, threats)
                    }
                })
            };
            threes.filter(is_real).count()
        })
    }

    /// Whether the stone on `cell` is one of four in a row that win at either end. Omok's
    /// `X.XXX.X` cannot be stopped either, but is two fours.
    fn is_straight_four(&self, cell: Cell, direction: usize, player: Player) -> bool {
        let window = self.window(cell, direction);
        let is_own = |place: &usize| window >> (2 * place) & WALL_BITS == stone_bits(player);
        let before = (0..MARGIN).rev().take_while(is_own).count();
        let after = (MARGIN + 1..=2 * MARGIN).take_while(is_own).count();
        before + 1 + after == 4 && self.shape(cell, direction, player) == Shape::OpenFour
    }
}
