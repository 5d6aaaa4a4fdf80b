//! The transposition table: what earlier searches learnt about each position, and its impression.

use super::{
    PLY,
    impression::{Impression, Remembered},
};
use crate::{
    board::Cell,
    score::{Score, is_decided},
};

/// How an entry's score relates to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    Upper = 1,
    Lower = 2,
    Exact = 3,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TableEntry {
    pub score: Score,
    pub bound: Bound,
    pub depth: i32,
    pub best: Cell,
}

impl TableEntry {
    /// The table holds a little more than this, for the lines that are extended.
    pub const MAX_DEPTH: i32 = 60 * PLY;

    pub fn is_at_least(&self, score: Score) -> bool {
        self.bound != Bound::Upper && self.score >= score
    }

    pub fn is_at_most(&self, score: Score) -> bool {
        self.bound != Bound::Lower && self.score <= score
    }
}

/// An entry in one word. From the low end: best move, score, depth, bound, age, hash check.
#[derive(Clone, Copy, Default)]
struct Packed(u64);

const SCORE_SHIFT: u32 = Cell::BITS;
const DEPTH_SHIFT: u32 = SCORE_SHIFT + 16;
const BOUND_SHIFT: u32 = DEPTH_SHIFT + 8;
const AGE_SHIFT: u32 = BOUND_SHIFT + 2;
const CHECK_SHIFT: u32 = AGE_SHIFT + AGES.ilog2();
const AGES: u64 = 4;
/// Depths are kept in units of this many.
const DEPTH_GRAIN: i32 = 4;

impl Packed {
    fn matches(self, hash: u64) -> bool {
        (self.0 ^ hash) >> CHECK_SHIFT == 0 && self.0 != 0
    }

    fn depth(self) -> i32 {
        i32::from((self.0 >> DEPTH_SHIFT) as u8) * DEPTH_GRAIN
    }
}

/// One line of the processor's cache, since fetching it costs more than reading all of it.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket {
    entries: [Packed; 4],
    impressions: [Remembered; 4],
}

#[derive(Default)]
pub struct Table {
    /// A power of two of them.
    buckets: Vec<Bucket>,
    age: u64,
}

/// A forced result is kept as the distance from its own position, not from the root.
fn shifted(score: Score, plies: Score) -> Score {
    if is_decided(score) {
        score + score.signum() * plies
    } else {
        score
    }
}

/// Uses bits that neither choose the bucket nor check the position.
fn impression_slot(hash: u64) -> usize {
    (hash >> 30) as usize % 4
}

impl Table {
    pub fn bytes(&self) -> usize {
        self.buckets.len() * size_of::<Bucket>()
    }

    /// Empties the table and gives it `bytes`, a power of two.
    pub fn reset(&mut self, bytes: usize) {
        let length = (bytes / size_of::<Bucket>()).max(1);
        if length > self.buckets.capacity() {
            // Freed first, so that the old and the new table never take up memory together.
            self.buckets = Vec::new();
        }
        self.buckets.clear();
        self.buckets.resize(length, Bucket::default());
        self.age = 0;
    }

    /// Makes the entries so far the first to be replaced.
    pub fn grow_older(&mut self) {
        self.age = (self.age + 1) % AGES;
    }

    fn index(&self, hash: u64) -> usize {
        hash as usize & (self.buckets.len() - 1)
    }

    pub fn impression(&self, hash: u64) -> Option<Impression> {
        self.buckets[self.index(hash)].impressions[impression_slot(hash)].of(hash)
    }

    pub fn put_impression(&mut self, hash: u64, impression: Impression) {
        let index = self.index(hash);
        self.buckets[index].impressions[impression_slot(hash)] = Remembered::new(hash, impression);
    }

    /// What a search has found for the position, which is `ply` moves from the root.
    pub fn get(&self, hash: u64, ply: usize) -> Option<TableEntry> {
        let packed = self.buckets[self.index(hash)]
            .entries
            .into_iter()
            .find(|packed| packed.matches(hash))?;
        Some(TableEntry {
            score: shifted(((packed.0 >> SCORE_SHIFT) as i16).into(), -(ply as Score)),
            bound: match packed.0 >> BOUND_SHIFT & 3 {
                1 => Bound::Upper,
                2 => Bound::Lower,
                _ => Bound::Exact,
            },
            depth: packed.depth(),
            best: Cell::from_bits(packed.0),
        })
    }

    pub fn put(&mut self, hash: u64, ply: usize, mut entry: TableEntry) {
        let (index, age) = (self.index(hash), self.age);
        let worth = |packed: &Packed| {
            let staleness = age.wrapping_sub(packed.0 >> AGE_SHIFT) % AGES;
            if packed.matches(hash) || packed.0 == 0 {
                i32::MIN
            } else {
                packed.depth() - 100 * staleness as i32
            }
        };
        let Some(slot) = self.buckets[index]
            .entries
            .iter_mut()
            .min_by_key(|packed| worth(packed))
        else {
            return;
        };
        if slot.matches(hash) {
            let much_shallower = entry.depth + 3 * PLY < slot.depth();
            if much_shallower && entry.bound != Bound::Exact && !is_decided(entry.score) {
                return;
            }
            if entry.best == Cell::NONE {
                entry.best = Cell::from_bits(slot.0);
            }
        }
        let depth = ((entry.depth + DEPTH_GRAIN - 1) / DEPTH_GRAIN).clamp(0, u8::MAX.into());
        slot.0 = hash >> CHECK_SHIFT << CHECK_SHIFT
            | age << AGE_SHIFT
            | (entry.bound as u64) << BOUND_SHIFT
            | (depth as u64) << DEPTH_SHIFT
            | u64::from(shifted(entry.score, ply as Score) as u16) << SCORE_SHIFT
            | entry.best.index() as u64;
    }
}
