//! Which row of the table stands for a line or a ring, and what it has in common with other rows.

use inarow_engine::training::network::{
    Arm, FIRST_RING_ROW, Indexes, Line, RingCode, SLANTS, Sight,
};
use inarow_game::Player;

/// How many factors each row shares with others.
pub const FACTORS: usize = 7;

/// For each row, the one with Black's stones and White's exchanged.
pub struct RowIndex(Vec<u16>);

impl RowIndex {
    pub fn new(indexes: &Indexes) -> Self {
        let lines = (0..SLANTS).flat_map(|slant| {
            (indexes.lines.swapped()).map(move |line| slant * Line::COUNT + line.index())
        });
        let rings = (indexes.rings.swapped()).map(|ring| FIRST_RING_ROW + ring.index());
        Self(lines.chain(rings).map(|row| row as u16).collect())
    }

    pub fn swapped(&self, row: usize) -> usize {
        self.0[row].into()
    }

    /// The rows of a cell's lines and ring, with the `mover`'s stones as Black's.
    pub fn of(&self, sight: &Sight, mover: Player) -> [u16; 5] {
        std::array::from_fn(|at| {
            let row = match sight.lines.get(at) {
                Some(line) => at / 2 * Line::COUNT + line.index(),
                None => FIRST_RING_ROW + sight.ring.index(),
            };
            match mover {
                Player::First => row as u16,
                Player::Second => self.0[row],
            }
        })
    }
}

/// Something that lines have in common, or rings.
#[derive(PartialEq, Eq, Hash)]
pub enum Factor {
    Shape {
        player: usize,
        shape: u8,
    },
    Shapes {
        slant: usize,
        shapes: [u8; 2],
    },
    Arm(Arm),
    Middle {
        slant: Option<usize>,
        cells: usize,
        arms: [Arm; 2],
    },
    AnyRing,
    /// How many of a ring's stones are Black's and White's, as far as that is looked at.
    RingCounts([Option<usize>; 2]),
    /// Where a ring has one player's stones, or anybody's.
    RingStones(Option<Player>, RingCode),
}

impl Factor {
    /// Each row's factors. A row without a stone has none, and stays at zero, so that empty space
    /// is worth nothing on any board.
    pub fn by_row(indexes: &Indexes) -> impl Iterator<Item = Option<[Self; FACTORS]>> {
        let lines = (0..SLANTS).flat_map(|slant| {
            let lines = Line::all().zip(indexes.lines.swapped());
            lines.map(move |(arms, swapped)| {
                (swapped != Line::BARE).then(|| Self::of_line(slant, arms))
            })
        });
        let ring = |&code: &RingCode| (code != RingCode::default()).then(|| Self::of_ring(code));
        lines.chain(indexes.rings.codes.iter().map(ring))
    }

    fn of_line(slant: usize, arms: [Arm; 2]) -> [Self; FACTORS] {
        let shapes = Line::shapes(arms).map(|shape| shape as u8);
        let middle = |slant, cells| {
            let mut arms = arms.map(|arm| arm.cut(cells));
            arms.sort();
            Self::Middle { slant, cells, arms }
        };
        let shape = |player: usize| Self::Shape {
            player,
            shape: shapes[player],
        };
        [
            shape(0),
            shape(1),
            Self::Shapes { slant, shapes },
            Self::Arm(arms[0]),
            Self::Arm(arms[1]),
            middle(Some(slant), 2),
            middle(None, 3),
        ]
    }

    fn of_ring(code: RingCode) -> [Self; FACTORS] {
        let stones = code.stones();
        let count = |player| Some(stones.iter().filter(|&&it| it == Some(player)).count());
        let [black, white] = Player::ALL.map(count);
        let stones_of = |owner: Option<Player>| {
            let counts = |&player: &Player| owner.is_none_or(|owner| owner == player);
            let kept = stones.map(|stone| stone.filter(counts).and(Some(Player::First)));
            Self::RingStones(owner, RingCode::least(kept))
        };
        [
            Self::AnyRing,
            Self::RingCounts([black, None]),
            Self::RingCounts([None, white]),
            Self::RingCounts([black, white]),
            stones_of(Some(Player::First)),
            stones_of(Some(Player::Second)),
            stones_of(None),
        ]
    }
}
