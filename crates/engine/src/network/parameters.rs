//! The network's shape, its numbers, and their file.

use std::fmt;

use inarow_game::{Player, Rule};

use super::{line::Line, ring::Ring};
use crate::board::Threats;
pub use crate::eval::weights::Stance;

/// The numbers that describe a cell as one player sees it.
pub const CHANNELS: usize = 32;
/// Both players' views side by side.
pub const VIEWS: usize = 2 * CHANNELS;
/// The threats that count on a cell which the opponent may not use.
pub(super) const TRAPS: [Threats; 4] = [
    Threats::THREE,
    Threats::DOUBLE_THREE,
    Threats::FOUR,
    Threats::WINNING_FOUR,
];
/// The kinds of threat that each player could make next, and the kinds of trap for each.
pub const THREAT_FLAGS: usize = 2 * (u8::BITS as usize + TRAPS.len());
/// What a head reads: the sum of every cell's channels, the mover's view first, and the flags.
pub const HEAD_INPUTS: usize = VIEWS + THREAT_FLAGS;
/// The width of the layer that sums up a position.
pub const SUMMARY_UNITS: usize = 64;
/// The width of the layer that weighs the summary up.
pub const VERDICT_UNITS: usize = 32;
/// A correction to the mover's log-odds, and how far a search would make them fall and rise.
pub const ESTIMATES: usize = 3;
/// A line across or up has other numbers than the same stones along a diagonal.
pub const SLANTS: usize = 2;
/// The rows of the table hold the lines of each slant, and from here on the rings.
pub const FIRST_RING_ROW: usize = SLANTS * Line::COUNT;
pub const TABLE_ROWS: usize = FIRST_RING_ROW + Ring::COUNT;

/// A channel's value of one, and its ceiling. The sum over the largest board fits in an `i16`.
pub const CHANNEL_ONE: i16 = 80;
/// One in a head's inputs, outputs and biases.
pub const SIGNAL_ONE: i32 = 512;
/// One in a head's weights.
pub const WEIGHT_ONE: i32 = 1024;

/// How near a cell is to the edges, which leave its lines less room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place(u8);

impl Place {
    /// An edge any further away counts as this far.
    const FAR: usize = 6;
    pub const COUNT: usize = (Self::FAR + 1) * (Self::FAR + 2) / 2;

    /// Takes the distances to the nearest edge across and up.
    pub fn new(margins: [usize; 2]) -> Self {
        let [across, up] = margins.map(|margin| margin.min(Self::FAR));
        let (near, far) = (across.min(up), across.max(up));
        Self((far * (far + 1) / 2 + near) as u8)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// The rule and side that a head plays for. Each kind has a head for each [`Stance`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HeadKind {
    Freestyle,
    Standard,
    RenjuBlack,
    RenjuWhite,
    Caro,
}

impl HeadKind {
    pub const ALL: [Self; 5] = [
        Self::Freestyle,
        Self::Standard,
        Self::RenjuBlack,
        Self::RenjuWhite,
        Self::Caro,
    ];
    pub const COUNT: usize = Self::ALL.len();

    /// The place among all [`HEADS`] of this kind's head for `stance`.
    pub const fn head(self, stance: Stance) -> usize {
        self as usize * Stance::ALL.len() + stance as usize
    }

    pub const fn of(rule: Rule, mover: Player) -> Self {
        match (rule, mover) {
            (Rule::Freestyle, _) => Self::Freestyle,
            (Rule::Standard | Rule::Omok, _) => Self::Standard,
            (Rule::Caro | Rule::CaroOverline, _) => Self::Caro,
            (Rule::Renju, Player::First) => Self::RenjuBlack,
            (Rule::Renju, Player::Second) => Self::RenjuWhite,
        }
    }
}

pub const HEADS: usize = HeadKind::COUNT * Stance::ALL.len();

/// A fully connected layer: for each input a weight to every output, and then the outputs' biases.
#[derive(Clone, Copy, Debug)]
pub struct LayerShape {
    pub inputs: usize,
    pub outputs: usize,
    /// Where among a head's numbers it starts.
    pub start: usize,
}

impl LayerShape {
    pub const SUMMARY: Self = Self {
        inputs: HEAD_INPUTS,
        outputs: SUMMARY_UNITS,
        start: 0,
    };
    /// From the summary to how much each channel adds to a cell's appeal.
    pub const TASTE: Self = Self::SUMMARY.followed_by(SUMMARY_UNITS, VIEWS);
    pub const VERDICT: Self = Self::TASTE.followed_by(SUMMARY_UNITS, VERDICT_UNITS);
    pub const ESTIMATE: Self = Self::VERDICT.followed_by(VERDICT_UNITS, ESTIMATES);
    pub const ALL: [Self; 4] = [Self::SUMMARY, Self::TASTE, Self::VERDICT, Self::ESTIMATE];
    /// The numbers in a head.
    pub const HEAD: usize = Self::ESTIMATE.end();

    const fn followed_by(self, inputs: usize, outputs: usize) -> Self {
        Self {
            inputs,
            outputs,
            start: self.end(),
        }
    }

    /// Where the biases start.
    pub const fn biases(self) -> usize {
        self.start + self.inputs * self.outputs
    }

    pub const fn end(self) -> usize {
        self.biases() + self.outputs
    }
}

/// Why some bytes are not a network.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NetworkError {
    OtherFormat,
    WrongLength,
    WrongChecksum,
}

impl fmt::Display for NetworkError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::OtherFormat => "it is not a network of this version",
            Self::WrongLength => "it is cut short, or too long",
            Self::WrongChecksum => "it is damaged",
        })
    }
}

impl std::error::Error for NetworkError {}

/// Everything that training decides. Its file is a header, these fields in little-endian order,
/// and a checksum of all that comes before.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parameters {
    /// What each line and ring adds to a cell's channels in Black's view: [`TABLE_ROWS`] of them.
    pub table: Vec<[i8; CHANNELS]>,
    /// The channels of a cell with no stone in sight, for each [`Place`]. None is above zero.
    pub rests: Vec<[i16; CHANNELS]>,
    /// In the order of [`HeadKind::head`].
    pub heads: Vec<[i16; LayerShape::HEAD]>,
}

/// FNV-1a, in which any one changed byte changes the sum.
fn checksum(bytes: &[u8]) -> [u8; 8] {
    let step = |sum: u64, &byte: &u8| (sum ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, step).to_le_bytes()
}

fn words<const N: usize>(bytes: &[u8]) -> [i16; N] {
    std::array::from_fn(|at| i16::from_le_bytes([bytes[2 * at], bytes[2 * at + 1]]))
}

impl Parameters {
    const HEADER: &[u8] = b"inarow network 4\n";
    const TABLE_BYTES: usize = TABLE_ROWS * CHANNELS;
    const REST_BYTES: usize = 2 * Place::COUNT * CHANNELS;
    const BODY_BYTES: usize = Self::TABLE_BYTES + Self::REST_BYTES + 2 * HEADS * LayerShape::HEAD;

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, NetworkError> {
        let (body, sum) = bytes
            .strip_prefix(Self::HEADER)
            .ok_or(NetworkError::OtherFormat)?
            .split_last_chunk()
            .filter(|(body, _)| body.len() == Self::BODY_BYTES)
            .ok_or(NetworkError::WrongLength)?;
        if *sum != checksum(&bytes[..bytes.len() - sum.len()]) {
            return Err(NetworkError::WrongChecksum);
        }
        let (table, body) = body.split_at(Self::TABLE_BYTES);
        let (rests, heads) = body.split_at(Self::REST_BYTES);
        let rows = table.as_chunks().0.iter();
        Ok(Self {
            table: rows.map(|row| row.map(u8::cast_signed)).collect(),
            rests: rests.chunks(2 * CHANNELS).map(words).collect(),
            heads: heads.chunks(2 * LayerShape::HEAD).map(words).collect(),
        })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Self::HEADER.to_vec();
        bytes.extend(self.table.iter().flatten().map(|byte| byte.cast_unsigned()));
        let words = (self.rests.iter().flatten()).chain(self.heads.iter().flatten());
        bytes.extend(words.flat_map(|word| word.to_le_bytes()));
        bytes.extend(checksum(&bytes));
        bytes
    }
}
