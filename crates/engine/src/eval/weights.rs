//! The fitted numbers, and how they add up to the entries of the look-up tables.
//!
//! Evaluation and move ordering are both sums of table entries, called slots. A slot in turn is
//! the sum of a few weights that it shares with its like, so that a rare pattern borrows from the
//! common ones that resemble it.

use inarow_game::{Player, Rule};

use crate::board::{Pattern, Shape, rank};

/// The tables with a slot for each pattern.
#[derive(Clone, Copy)]
pub enum PatternTable {
    /// The worth of an empty cell where the mover would make the pattern.
    MoverWorth,
    /// The same for the player who waits.
    WaiterWorth,
    /// The appeal of a move that makes the pattern.
    Making(Stance),
    /// The appeal of a move that takes the pattern from the opponent.
    Taking(Stance),
}

/// Move ordering has one set of tables for each stance, and the network one head.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stance {
    Free,
    /// The opponent threatens an open four or two fours.
    Defending,
}

impl Stance {
    pub const ALL: [Self; 2] = [Self::Free, Self::Defending];
}

const PATTERN_TABLES: usize = 6;
/// The threat flags of each player that enter the situation.
pub(super) const SITUATION_FLAGS: usize = 6;
pub(super) const SITUATIONS: usize = 1 << (2 * SITUATION_FLAGS);
/// Distances from this one up are all the same.
const FAR: usize = 5;
/// From this distance on the direction does not count either, since a cell's index can wrap round.
const REMOTE: usize = 12;
const DISTANCES: usize = (FAR + 1) * (FAR + 1);
const DISTANCE_TABLES: usize = 4;

const FIRST_SITUATION_SLOT: usize = PATTERN_TABLES * Pattern::SLOTS;
const FIRST_DISTANCE_SLOT: usize = FIRST_SITUATION_SLOT + SITUATIONS;
/// The number of slots.
pub const SLOTS: usize = FIRST_DISTANCE_SLOT + DISTANCE_TABLES * DISTANCES;

/// A pattern table has a weight for each shape, each pair of shapes and each strongest three.
const SINGLES: usize = 16;
const PAIRS: usize = 136;
const TRIPLES: usize = 816;
const TABLE_WEIGHTS: usize = SINGLES + PAIRS + TRIPLES;
const FIRST_SITUATION_WEIGHT: usize = PATTERN_TABLES * TABLE_WEIGHTS;
/// One for each pair of flags, counting a flag that is always set.
const SITUATION_WEIGHTS: usize = (2 * SITUATION_FLAGS + 1) * (2 * SITUATION_FLAGS + 2) / 2;
const FIRST_DISTANCE_WEIGHT: usize = FIRST_SITUATION_WEIGHT + SITUATION_WEIGHTS;

impl PatternTable {
    const fn number(self) -> usize {
        match self {
            Self::MoverWorth => 0,
            Self::WaiterWorth => 1,
            Self::Making(stance) => 2 + stance as usize,
            Self::Taking(stance) => 4 + stance as usize,
        }
    }

    pub(crate) const fn first_slot(self) -> usize {
        self.number() * Pattern::SLOTS
    }

    /// The weight that counts once for each line with `shape`.
    pub const fn single(self, shape: Shape) -> usize {
        self.number() * TABLE_WEIGHTS + shape as usize
    }
}

/// The slot for the kinds of threat that each player could make.
pub(super) const fn situation_slot(situation: usize) -> usize {
    FIRST_SITUATION_SLOT + situation
}

/// The slot for a move's distances from the last move (`age` 0) or the one before (1).
pub(super) fn distance_slot(stance: Stance, age: usize, (columns, rows): (usize, usize)) -> usize {
    let (long, short) = (columns.max(rows), columns.min(rows));
    let short = if long >= REMOTE { FAR } else { short };
    let distance = long.min(FAR) * (FAR + 1) + short.min(FAR);
    FIRST_DISTANCE_SLOT + (2 * stance as usize + age) * DISTANCES + distance
}

/// Calls `link(slot, weight)` for every weight that adds to a slot.
pub fn for_each_link(mut link: impl FnMut(usize, usize)) {
    for (index, shapes) in Pattern::all().enumerate() {
        let mut add = |weight| {
            for table in 0..PATTERN_TABLES {
                link(
                    table * Pattern::SLOTS + index,
                    table * TABLE_WEIGHTS + weight,
                );
            }
        };
        let live = shapes
            .iter()
            .take_while(|&&shape| shape != Shape::Dead)
            .count();
        for (at, &shape) in shapes[..live].iter().enumerate() {
            add(shape as usize);
            for &stronger in &shapes[..at] {
                add(SINGLES + rank(&[stronger, shape]));
            }
        }
        if live > 0 {
            add(SINGLES + PAIRS + rank(&shapes[..3]));
        }
    }
    for situation in 0..SITUATIONS {
        let flags =
            (0..=2 * SITUATION_FLAGS).filter(|flag| (situation | SITUATIONS) >> flag & 1 == 1);
        for high in flags.clone() {
            for low in flags.clone().take_while(|&low| low <= high) {
                link(
                    situation_slot(situation),
                    FIRST_SITUATION_WEIGHT + high * (high + 1) / 2 + low,
                );
            }
        }
    }
    for distance in 0..DISTANCE_TABLES * DISTANCES {
        link(
            FIRST_DISTANCE_SLOT + distance,
            FIRST_DISTANCE_WEIGHT + distance,
        );
    }
}

/// The weights for one player to move under one rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weights(pub Vec<i16>);

impl Weights {
    pub const COUNT: usize = FIRST_DISTANCE_WEIGHT + DISTANCE_TABLES * DISTANCES;
    /// The evaluation weight that multiplies the odds of winning by e.
    pub const WORTH_PER_NAT: i32 = 3200;
    /// The ordering weight that makes a move e times as likely to be the best.
    pub const APPEAL_PER_NAT: i32 = 256;
    /// A file is this name and version, then each weight in two bytes, low byte first.
    const HEADER: &[u8] = b"inarow weights 1";

    /// Whether a weight belongs to the evaluation, rather than to the move ordering.
    pub fn is_worth(weight: usize) -> bool {
        weight < PatternTable::Making(Stance::Free).single(Shape::Dead)
            || (FIRST_SITUATION_WEIGHT..FIRST_DISTANCE_WEIGHT).contains(&weight)
    }

    /// The name of the file for `mover` under `rule`.
    pub const fn file_name(rule: Rule, mover: Player) -> &'static str {
        Self::file(rule, mover).0
    }

    const fn file(rule: Rule, mover: Player) -> (&'static str, &'static [u8]) {
        macro_rules! file {
            ($name:literal) => {
                ($name, include_bytes!(concat!("../../weights/", $name)))
            };
        }
        match (rule, mover) {
            (Rule::Renju, Player::First) => file!("renju-black.bin"),
            (Rule::Renju, Player::Second) => file!("renju-white.bin"),
            // Each rule's shapes already say what its lines can become.
            (
                Rule::Freestyle | Rule::Standard | Rule::Caro | Rule::CaroOverline | Rule::Omok,
                _,
            ) => {
                file!("freestyle.bin")
            }
        }
    }

    pub fn built_in(rule: Rule, mover: Player) -> Self {
        Self::from_bytes(Self::file(rule, mover).1).expect("the built-in weights are well formed")
    }

    /// Reads a file, unless it is of another kind or version.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let body = bytes.strip_prefix(Self::HEADER)?;
        let weights = body
            .as_chunks()
            .0
            .iter()
            .map(|&pair| i16::from_le_bytes(pair));
        (body.len() == 2 * Self::COUNT).then(|| Self(weights.collect()))
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let body = self.0.iter().flat_map(|weight| weight.to_le_bytes());
        Self::HEADER.iter().copied().chain(body).collect()
    }

    pub(super) fn slots(&self) -> Vec<i32> {
        let mut slots = vec![0; SLOTS];
        for_each_link(|slot, weight| slots[slot] += i32::from(self.0[weight]));
        slots
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_of_version_1_is_read_whole_or_not_at_all() {
        let file = Weights::file(Rule::Freestyle, Player::First).1;
        assert_eq!(Weights::from_bytes(file).unwrap().to_bytes(), file);
        let newer = [b"inarow weights 2", &file[Weights::HEADER.len()..]].concat();
        for bad in [
            &file[..file.len() - 1],
            &[file, &[0, 0]].concat(),
            &newer,
            &[],
        ] {
            assert_eq!(Weights::from_bytes(bad), None);
        }
    }
}
