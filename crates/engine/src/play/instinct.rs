//! The two lowest levels. They read nothing ahead: they play a natural-looking move, and err by
//! failing to notice a threat, as a beginner does.

use rand::{RngExt, rngs::SmallRng};

use crate::{
    board::{Board, Cell, CellSet, Threats},
    eval::{
        Policy,
        weights::{Stance, Weights},
    },
    luck::Luck,
    threat::{Effort, Fours},
};

/// A move this many nats less appealing than the best would look senseless.
const SENSELESS: f64 = 4.0;
/// How far round the last move a beginner looks.
const VIEW: usize = 2;

/// What a player notices. The chances are per turn.
pub struct Instinct {
    /// The chance of noticing an open three that the last move made.
    sees_new_three: f64,
    /// The same for one that has stood a while, away from the action.
    sees_old_three: f64,
    sees_double_three: bool,
    /// The chance of noticing its own open three, when the opponent has just played far from it.
    remembers_own_three: f64,
    /// The chance of thinking about the opponent's plans when nothing seems urgent.
    wariness: f64,
    /// The chance of finding a double threat of its own.
    cunning: f64,
    /// How often it picks a less appealing move: 1 is as often as that is in fact the best.
    temperature: f64,
}

impl Instinct {
    pub const BEGINNER: Self = Self {
        sees_new_three: 0.3,
        sees_old_three: 0.15,
        sees_double_three: false,
        remembers_own_three: 0.25,
        wariness: 0.5,
        cunning: 0.6,
        temperature: 1.1,
    };

    pub const CASUAL: Self = Self {
        sees_new_three: 1.0,
        sees_old_three: 1.0,
        sees_double_three: true,
        remembers_own_three: 1.0,
        wariness: 0.9,
        cunning: 0.7,
        temperature: 0.9,
    };

    /// Gives nothing if no move is legal.
    pub fn choose(&self, board: &mut Board, random: &mut SmallRng) -> Option<Cell> {
        let wary = random.happens(self.wariness);
        let (cells, wary) = match self.urgent_moves(board, random) {
            Some(cells) => (cells, true),
            // Having missed the three, it thinks only of its own plans.
            None => (
                quiet_moves(board),
                wary && !board.threats(board.waiter()).has(Threats::WINNING_FOUR),
            ),
        };
        let appeal = |cell| {
            let appeal = match wary {
                true => Policy::of(board).appeal(board, cell),
                false => board
                    .model()
                    .policy(board.mover(), Stance::Free)
                    .own_appeal(board, cell),
            };
            f64::from(appeal) / f64::from(Weights::APPEAL_PER_NAT)
        };
        let best = cells.iter().map(appeal).fold(f64::MIN, f64::max);
        // Adding Gumbel noise and taking the greatest samples in proportion to e^appeal.
        let mut noise = || -(-random.random::<f64>().ln()).ln() * self.temperature;
        let natural = cells.iter().filter(|&cell| appeal(cell) > best - SENSELESS);
        let drawn = natural.map(|cell| (appeal(cell) + noise(), cell));
        drawn
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(_, cell)| cell)
    }

    /// The moves called for by the most pressing thing that it notices, if it notices any.
    fn urgent_moves(&self, board: &mut Board, random: &mut SmallRng) -> Option<CellSet> {
        let (mover, waiter) = (board.mover(), board.waiter());
        let some = |cells: CellSet| (!cells.is_empty()).then_some(cells);
        if (board.threats(mover) | board.threats(waiter)).has(Threats::FIVE) {
            return Some(all_moves(board));
        }
        let wins = board.moves_making(mover, Threats::WINNING_FOUR);
        let is_in_view =
            |cell: Cell| matches!(cell.distances(board.recent()[0]), (..=VIEW, ..=VIEW));
        if !wins.is_empty()
            && (wins.iter().any(is_in_view) || random.happens(self.remembers_own_three))
        {
            return Some(wins);
        }
        let dangers = board.moves_making(waiter, Threats::WINNING_FOUR);
        if !dangers.is_empty() {
            let is_new = dangers
                .iter()
                .any(|cell| cell.lines_up_with(board.recent()[0]));
            let sees = random.happens(if is_new {
                self.sees_new_three
            } else {
                self.sees_old_three
            });
            return sees.then(|| self.answers_to_three(board, dangers));
        }
        if random.happens(self.cunning) {
            let mut doubles = board.moves_making(mover, Threats::FOUR_THREE);
            if !board.threats(waiter).has(Threats::FOUR) {
                doubles |= board.cells_with(mover, Threats::DOUBLE_THREE);
            }
            if !doubles.is_empty() {
                return Some(doubles);
            }
        }
        if !self.sees_double_three || !board.threats(waiter).has(Threats::DOUBLE_THREE) {
            return None;
        }
        some(legal_defences(board, Threats::DOUBLE_THREE)).or_else(|| {
            // No one stone stops them all, so it gains time with a three or takes one of them.
            let mut cells = board.cells_with(waiter, Threats::DOUBLE_THREE);
            cells |= board.cells_with(mover, Threats::THREE);
            some(board.legal(cells, mover))
        })
    }

    fn answers_to_three(&self, board: &mut Board, dangers: CellSet) -> CellSet {
        let defences = legal_defences(board, Threats::WINNING_FOUR);
        let mut thorough = CellSet::default();
        if self.sees_double_three {
            thorough.extend(
                defences
                    .iter()
                    .filter(|&cell| !leaves(board, cell, Threats::DOUBLE_THREE)),
            );
        }
        let choices = [thorough, defences, board.legal(dangers, board.mover())];
        choices
            .into_iter()
            .find(|cells| !cells.is_empty())
            .unwrap_or_else(|| all_moves(board))
    }
}

fn legal_defences(board: &mut Board, threat: Threats) -> CellSet {
    let defences = board.defences(threat);
    board.legal(defences, board.mover())
}

/// Whether the opponent could still make `threat` after a move on `cell`.
fn leaves(board: &mut Board, cell: Cell, threat: Threats) -> bool {
    let opponent = board.waiter();
    board.play(cell);
    let left = board.threats(opponent).has(threat);
    board.undo();
    left
}

fn all_moves(board: &mut Board) -> CellSet {
    board.playable_moves(
        &mut Fours::default(),
        Effort {
            plies: 0,
            ..Effort::QUICK
        },
    )
}

/// The moves of someone who sees no threat, and no win of their own.
fn quiet_moves(board: &mut Board) -> CellSet {
    let mover = board.mover();
    let overlooked = if board.can_make(mover, Threats::WINNING_FOUR) {
        board.cells_with(mover, Threats::FOUR)
    } else {
        CellSet::default()
    };
    let cells = board.legal(board.nearby_cells().without(&overlooked), mover);
    if cells.is_empty() {
        all_moves(board)
    } else {
        cells
    }
}
