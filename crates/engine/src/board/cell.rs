//! Points as array indexes, and sets of them.

use std::ops::{BitOrAssign, Index, IndexMut};

use inarow_game::{Point, Rules};

/// The distance between two rows' indexes. A power of two makes columns and rows bit fields.
pub const STRIDE: usize = 32;
const CELLS: usize = STRIDE * STRIDE;
pub const ROWS: usize = Rules::MAX_SIZE as usize;

/// A point of the board, as an index into a [`Grid`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell(u16);

impl Cell {
    /// No move: a pass, or nothing known. It lies far from every real cell.
    pub const NONE: Self = Self(CELLS as u16 - 1);
    /// The width of an index.
    pub const BITS: u32 = CELLS.ilog2();

    pub const fn new(column: usize, row: usize) -> Self {
        Self((row * STRIDE + column) as u16)
    }

    /// The cell whose index is in the low [`BITS`](Self::BITS) of `bits`.
    pub const fn from_bits(bits: u64) -> Self {
        Self((bits % CELLS as u64) as u16)
    }

    /// The remainder changes nothing, and spares each array access its bounds check.
    pub const fn index(self) -> usize {
        self.0 as usize % CELLS
    }

    pub const fn column(self) -> usize {
        self.index() % STRIDE
    }

    pub const fn row(self) -> usize {
        self.index() / STRIDE
    }

    pub const fn point(self) -> Point {
        Point::new(self.column() as u8, self.row() as u8)
    }

    pub const fn shifted(self, by: i16) -> Self {
        Self(self.0.wrapping_add_signed(by))
    }

    /// How many columns and rows lie between two cells.
    pub const fn distances(self, other: Self) -> (usize, usize) {
        (
            self.column().abs_diff(other.column()),
            self.row().abs_diff(other.row()),
        )
    }

    /// Whether one five could hold both cells.
    pub const fn lines_up_with(self, other: Self) -> bool {
        let (columns, rows) = self.distances(other);
        (columns < 5) & (rows < 5) & ((columns == 0) | (rows == 0) | (columns == rows))
    }
}

impl From<Point> for Cell {
    fn from(point: Point) -> Self {
        Self::new(point.column().into(), point.row().into())
    }
}

/// One value for each cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T>(pub [T; CELLS]);

impl<T: Copy + Default> Default for Grid<T> {
    fn default() -> Self {
        Self([T::default(); CELLS])
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.0[cell.index()]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[cell.index()]
    }
}

/// A set of cells: a bit for each column, in a word for each row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellSet(pub [u32; ROWS]);

impl CellSet {
    /// Every cell of a board of `size`.
    pub fn square(size: usize) -> Self {
        Self(std::array::from_fn(|row| {
            if row < size { (1 << size) - 1 } else { 0 }
        }))
    }

    pub fn insert(&mut self, cell: Cell) {
        self.0[cell.row()] |= 1 << cell.column();
    }

    pub fn remove(&mut self, cell: Cell) {
        self.0[cell.row()] &= !(1 << cell.column());
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.0
            .get(cell.row())
            .is_some_and(|row| row >> cell.column() & 1 == 1)
    }

    pub fn is_empty(&self) -> bool {
        self.0 == [0; ROWS]
    }

    pub fn and(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|row| self.0[row] & other.0[row]))
    }

    pub fn without(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|row| self.0[row] & !other.0[row]))
    }

    /// The cells within two steps of a member, or three along a line. Some may be off the board.
    pub fn surroundings(&self) -> Self {
        const MARGIN: usize = 3;
        let mut grown = [0; ROWS + 2 * MARGIN];
        for (row, &bits) in self.0.iter().enumerate() {
            let square = bits | bits << 1 | bits >> 1 | bits << 2 | bits >> 2;
            let star = bits | bits << 3 | bits >> 3;
            let stamp = [star, square, square, square | star, square, square, star];
            for (target, added) in grown[row..].iter_mut().zip(stamp) {
                *target |= added;
            }
        }
        Self(std::array::from_fn(|row| grown[row + MARGIN]))
    }

    pub fn iter(&self) -> Cells {
        let rows = self.0.iter().enumerate();
        let rows = rows.fold(0, |rows, (row, &bits)| rows | u32::from(bits != 0) << row);
        Cells { set: *self, rows }
    }
}

impl BitOrAssign for CellSet {
    fn bitor_assign(&mut self, other: Self) {
        for (row, bits) in self.0.iter_mut().zip(other.0) {
            *row |= bits;
        }
    }
}

impl Extend<Cell> for CellSet {
    fn extend<I: IntoIterator<Item = Cell>>(&mut self, cells: I) {
        cells.into_iter().for_each(|cell| self.insert(cell));
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::default();
        set.extend(cells);
        set
    }
}

/// The members of a [`CellSet`], row by row.
pub struct Cells {
    set: CellSet,
    /// The rows that still hold a member.
    rows: u32,
}

impl Iterator for Cells {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        let row = self.rows.trailing_zeros() as usize;
        let bits = self.set.0.get_mut(row)?;
        let column = bits.trailing_zeros() as usize;
        *bits &= *bits - 1;
        // Arithmetic, since a branch at each row's end would be mispredicted.
        self.rows &= self.rows - u32::from(*bits == 0);
        Some(Cell::new(column, row))
    }
}
