//! A position as the slots that its evaluation and move ordering add up, for fitting weights.

use std::collections::BTreeMap;

use inarow_game::{Game, Player, Point, Position};

use super::{
    situation,
    weights::{PatternTable, Stance, distance_slot, situation_slot},
};
use crate::{
    Engine,
    board::Board,
    threat::{Effort, Fours},
};

/// The slots that count in one position.
pub struct Features {
    /// Each slot of the evaluation, and how many times it counts.
    pub worth: Vec<(u16, i16)>,
    /// Each move that the search would consider, and the slots of its appeal.
    pub moves: Vec<(Point, [u16; 4])>,
}

impl Engine {
    /// The features of a game's position, unless the search never evaluates such a position.
    pub fn features(&mut self, game: &Game) -> Option<Features> {
        let model = self.model(game.rules());
        let mut board = Board::of_game(game, model.clone());
        let (mover, waiter) = (board.mover(), board.waiter());
        let mut fours = Fours::default();
        if !board.is_quiet(&mut fours) {
            return None;
        }

        let mut counts = BTreeMap::from([(
            situation_slot(situation(mover, Player::ALL.map(|p| board.threats(p)))),
            1,
        )]);
        for (board, count) in [
            (&board, 1),
            (&Board::new(&Position::new(game.rules()), model), -1),
        ] {
            for cell in board.empty_cells().iter() {
                for (table, player) in [
                    (PatternTable::MoverWorth, mover),
                    (PatternTable::WaiterWorth, waiter),
                ] {
                    *counts
                        .entry(table.first_slot() + board.pattern(cell, player).index())
                        .or_default() += count;
                }
            }
        }
        let worth = counts.into_iter().filter(|&(_, count)| count != 0);

        let stance = Stance::of(&board);
        let moves = board
            .sensible_moves(&mut fours, Effort::QUICK)
            .cells
            .iter()
            .map(|cell| {
                let distance =
                    |age: usize| distance_slot(stance, age, cell.distances(board.recent()[age]));
                let slots = [
                    PatternTable::Making(stance).first_slot() + board.pattern(cell, mover).index(),
                    PatternTable::Taking(stance).first_slot() + board.pattern(cell, waiter).index(),
                    distance(0),
                    distance(1),
                ];
                (cell.point(), slots.map(|slot| slot as u16))
            });
        Some(Features {
            worth: worth.map(|(slot, count)| (slot as u16, count)).collect(),
            moves: moves.collect(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        eval::{Policy, weights::Weights},
        score::PER_NAT,
    };

    /// Otherwise the lab would fit one model, and the engine play with another.
    #[test]
    fn the_features_add_up_to_what_the_search_sees() {
        let mut engine = Engine::default();
        for query in [
            "moves=h8i9j6",
            "rule=renju&moves=h8i9g8i8f8",
            "rule=renju&moves=h8i9",
            "rule=caro&size=20&moves=a1t20b2s19t2a19",
        ] {
            let game: Game = query.parse().unwrap();
            let (rule, mover) = (game.rules().rule(), game.position().to_move());
            let slots = Weights::built_in(rule, mover).slots();
            let (features, board) = (
                engine.features(&game).unwrap(),
                Board::of_game(&game, engine.model(game.rules())),
            );
            let worth: i32 = features
                .worth
                .iter()
                .map(|&(slot, count)| slots[usize::from(slot)] * i32::from(count))
                .sum();
            assert_eq!(
                worth / (Weights::WORTH_PER_NAT / PER_NAT),
                board.evaluate(),
                "{query}"
            );
            for (point, own) in features.moves {
                let appeal: i32 = own.iter().map(|&slot| slots[usize::from(slot)]).sum();
                assert_eq!(
                    appeal,
                    Policy::of(&board).appeal(&board, point.into()),
                    "{point} in {query}"
                );
            }
        }
    }
}
