//! Setting up a position, stone by stone.

use inarow_game::{Player, Point, Position, Rules, Setup};
use leptos::prelude::*;

use super::{Analyst, Work};
use crate::text::rules as words;

/// A position being set up. The tree is untouched until it is finished.
#[derive(Clone, Debug, PartialEq)]
pub struct Arranging {
    pub position: Position,
    /// Whose stone a press puts down.
    pub brush: Player,
    /// Why the last change was refused.
    pub refusal: Option<String>,
}

impl Analyst {
    pub fn arranging(self) -> Option<Arranging> {
        self.arranging.get()
    }

    /// Starts from the position on the board.
    pub fn start_arranging(self) {
        self.aim.clear();
        let position = self.game.read_untracked().position().clone();
        self.arranging.set(Some(Arranging {
            position,
            brush: Player::First,
            refusal: None,
        }));
    }

    pub fn cancel_arranging(self) {
        self.arranging.set(None);
    }

    pub fn finish_arranging(self) {
        let Some(Arranging { position, .. }) = self.arranging.write().take() else {
            return;
        };
        let edited = position.board().stones().next().is_some();
        self.replace(Work {
            edited,
            ..Work::from_position(position)
        });
    }

    pub fn set_brush(self, brush: Player) {
        self.arranging
            .update(|arranging| arranging.iter_mut().for_each(|it| it.brush = brush));
    }

    pub fn set_turn(self, player: Player) {
        self.rearrange(&|setup, _, _| setup.to_move = player);
    }

    pub fn clear_stones(self) {
        self.rearrange(&|setup, _, _| setup.stones.clear());
    }

    /// Stones that a smaller board has no room for are taken off.
    pub fn set_rules(self, new: Rules) {
        self.rearrange(&|setup, rules, _| {
            setup
                .stones
                .retain(|(point, _)| point.fits(new.size()) && new.kind() == rules.kind());
            *rules = new;
        });
    }

    /// Puts the brush's stone on an empty point, and empties a taken one.
    pub(super) fn arrange(self, point: Point) {
        self.rearrange(
            &|setup, _, brush| match setup.stones.iter().position(|&(at, _)| at == point) {
                Some(index) => _ = setup.stones.remove(index),
                None => setup.stones.push((point, brush)),
            },
        );
    }

    fn rearrange(self, change: &dyn Fn(&mut Setup, &mut Rules, Player)) {
        if let Some(arranging) = self.arranging.write().as_mut() {
            let (mut setup, mut rules) =
                (Setup::from(&arranging.position), arranging.position.rules());
            change(&mut setup, &mut rules, arranging.brush);
            match setup.position(rules) {
                Ok(position) => (arranging.position, arranging.refusal) = (position, None),
                Err(error) => arranging.refusal = Some(words::setup_error(error)),
            }
        }
    }
}
