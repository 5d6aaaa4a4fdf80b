//! Evaluation and move ordering: look-up tables made from the fitted weights.

pub mod features;
pub mod weights;

use std::ops::{AddAssign, Sub};

use inarow_game::Player;

use self::weights::{
    PatternTable, SITUATION_FLAGS, SITUATIONS, Stance, Weights, distance_slot, situation_slot,
};
use crate::{
    board::{Board, Cell, Pattern, STRIDE, Threats},
    score::{MAX_EVALUATION, PER_NAT, Score},
};

/// The summed worth of some cells if Black is to move, and if White is: two numbers in one word,
/// so that one addition updates both.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Worth(i64);

impl Worth {
    const fn new([black, white]: [i32; 2]) -> Self {
        Self(black as i64 + ((white as i64) << 32))
    }

    const fn for_mover(self, mover: Player) -> i32 {
        let black = self.0 as i32;
        match mover {
            Player::First => black,
            Player::Second => ((self.0 - black as i64) >> 32) as i32,
        }
    }
}

impl AddAssign for Worth {
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl Sub for Worth {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

/// Two cells' indexes differ by less than half of this.
const OFFSETS: usize = 2 * STRIDE * STRIDE;

/// The move-ordering tables of one player in one stance.
pub struct Policy {
    making: [i16; Pattern::SLOTS],
    taking: [i16; Pattern::SLOTS],
    /// By the offset from the last move, and from the one before it.
    nearness: [[i16; OFFSETS]; 2],
}

impl Policy {
    fn new(slots: &[i32], stance: Stance) -> Self {
        let table = |table: PatternTable| {
            std::array::from_fn(|index| slots[table.first_slot() + index] as i16)
        };
        // Only offsets near the origin need be exact: the ones that wrap round are far either way.
        let origin = Cell::new(STRIDE / 2, STRIDE / 2);
        let nearness = |age| {
            std::array::from_fn(|offset| {
                let index = (origin.index() + offset) % OFFSETS;
                let cell = if index < OFFSETS / 2 {
                    Cell::from_bits(index as u64)
                } else {
                    Cell::NONE
                };
                slots[distance_slot(stance, age, cell.distances(origin))] as i16
            })
        };
        Self {
            making: table(PatternTable::Making(stance)),
            taking: table(PatternTable::Taking(stance)),
            nearness: [nearness(0), nearness(1)],
        }
    }

    /// The tables for the mover on `board`.
    pub fn of(board: &Board) -> &Self {
        board.model().policy(board.mover(), Stance::of(board))
    }

    /// The log of how likely `cell` is to be the best move, give or take a constant.
    #[inline(always)]
    pub fn appeal(&self, board: &Board, cell: Cell) -> i32 {
        self.own_appeal(board, cell)
            + i32::from(self.taking[board.pattern(cell, board.waiter()).index()])
    }

    /// The appeal to someone who does not look at the opponent's stones.
    #[inline(always)]
    pub fn own_appeal(&self, board: &Board, cell: Cell) -> i32 {
        let near = |age: usize| {
            let offset = cell.index().wrapping_sub(board.recent()[age].index());
            i32::from(self.nearness[age][offset % OFFSETS])
        };
        i32::from(self.making[board.pattern(cell, board.mover()).index()]) + near(0) + near(1)
    }
}

impl Stance {
    /// The stance of the mover on `board`.
    pub(crate) fn of(board: &Board) -> Self {
        if board.threats(board.waiter()).has(Threats::WINNING_FOUR) {
            Self::Defending
        } else {
            Self::Free
        }
    }
}

/// Which kinds of threat each player could make next.
fn situation(mover: Player, threats: [Threats; 2]) -> usize {
    let flags = |player: Player| usize::from(threats[player as usize].0) % (1 << SITUATION_FLAGS);
    flags(mover) << SITUATION_FLAGS | flags(mover.opponent())
}

/// One rule's weights, spread out for looking up.
pub struct Model {
    /// By the player who would make the pattern.
    worth: [[Worth; Pattern::SLOTS]; 2],
    /// By the mover.
    situations: [[i32; SITUATIONS]; 2],
    /// By the mover and the stance.
    policies: [[Policy; 2]; 2],
}

impl Model {
    /// Takes the weights for Black to move and for White to move.
    pub fn new(weights: &[Weights; 2]) -> Self {
        let slots = weights.each_ref().map(Weights::slots);
        let worth = |owner: Player, index: usize| {
            Worth::new(Player::ALL.map(|mover| {
                let table = if mover == owner {
                    PatternTable::MoverWorth
                } else {
                    PatternTable::WaiterWorth
                };
                slots[mover as usize][table.first_slot() + index]
            }))
        };
        Self {
            worth: Player::ALL.map(|owner| std::array::from_fn(|index| worth(owner, index))),
            situations: slots
                .each_ref()
                .map(|slots| std::array::from_fn(|at| slots[situation_slot(at)])),
            policies: slots
                .each_ref()
                .map(|slots| Stance::ALL.map(|stance| Policy::new(slots, stance))),
        }
    }

    pub fn policy(&self, mover: Player, stance: Stance) -> &Policy {
        &self.policies[mover as usize][stance as usize]
    }

    /// The worth of an empty cell with these patterns for Black and White.
    pub fn worth(&self, [black, white]: [Pattern; 2]) -> Worth {
        Worth(self.worth[0][black.index()].0 + self.worth[1][white.index()].0)
    }

    pub fn evaluate(&self, tally: Worth, mover: Player, threats: [Threats; 2]) -> Score {
        let sum =
            tally.for_mover(mover) + self.situations[mover as usize][situation(mover, threats)];
        (sum / (Weights::WORTH_PER_NAT / PER_NAT)).clamp(-MAX_EVALUATION, MAX_EVALUATION)
    }
}
