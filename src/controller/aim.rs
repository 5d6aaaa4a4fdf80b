//! From a press on the board to a move: the refusal, and the aiming tap that small points need.

use inarow_game::{Foul, Game, MoveError, Player, Point};
use leptos::prelude::*;

use super::settings::Preferences;
use crate::{
    components::{Action, Mark, Press, Scene},
    platform::feedback::Cue,
    reactive::effect,
    text::{board, rules},
};

/// A press that has not become a move.
#[derive(Clone, Debug, PartialEq)]
enum Pending {
    Aimed(Point),
    Refused(Point, MoveError, Option<Foul>),
}

/// Serves any page on which someone places stones. It clears itself when the game changes.
#[derive(Clone, Copy)]
pub struct Aim {
    game: Signal<Game>,
    pending: RwSignal<Option<Pending>>,
    preferences: Preferences,
}

impl Aim {
    pub fn new(game: Signal<Game>) -> Self {
        let pending = RwSignal::new(None);
        let aim = Self {
            game,
            pending,
            preferences: Preferences::expect(),
        };
        effect(move || {
            game.with(|_| ());
            aim.clear();
        });
        aim
    }

    /// The legal point to play, once `press` confirms one.
    pub fn press(self, press: Press) -> Option<Point> {
        let point = press.point;
        let game = self.game.get_untracked();
        let needs_aim = press.imprecise && untrack(|| self.preferences.get().aim_first);
        let pending = match game.check(point.into()) {
            Err(reason) => {
                self.preferences.cue(Cue::Refusal);
                let foul = matches!(reason, MoveError::Forbidden(_))
                    .then(|| game.position().foul(point, Player::First));
                Some(Pending::Refused(point, reason, foul.flatten()))
            }
            Ok(()) if needs_aim && untrack(|| self.point()) != Some(point) => {
                Some(Pending::Aimed(point))
            }
            Ok(()) => None,
        };
        let confirmed = pending.is_none().then_some(point);
        self.pending.set(pending);
        confirmed
    }

    pub fn clear(self) {
        self.pending
            .maybe_update(|pending| pending.take().is_some());
    }

    /// The point aimed at.
    pub fn point(self) -> Option<Point> {
        match self.pending.get()? {
            Pending::Aimed(point) => Some(point),
            Pending::Refused(..) => None,
        }
    }

    /// What to tell the player about the last press.
    pub fn remark(self) -> Option<String> {
        Some(match self.pending.get()? {
            Pending::Aimed(point) => board::tap_again(point),
            Pending::Refused(point, reason, _) => rules::refusal(point.into(), reason),
        })
    }

    /// The button that confirms the aim, by pressing the same point again.
    pub fn action(self, on_press: Callback<Press>) -> Option<Action> {
        let point = self.point()?;
        let place = move || {
            on_press.run(Press {
                point,
                imprecise: false,
            })
        };
        Some(Action::new(board::place(point), place).primary())
    }

    /// Adds the ghost stone and crosshair, or the lines that make a point forbidden.
    pub fn draw(self, scene: &mut Scene) {
        match self.pending.get() {
            Some(Pending::Aimed(point)) => scene.aim = Some(point),
            Some(Pending::Refused(_, _, Some(foul))) => {
                for shape in foul.shapes {
                    if let (Some(&start), Some(&end)) = (shape.first(), shape.last()) {
                        scene.marks.push(Mark::Trace(start, end));
                    }
                    scene.marks.extend(shape.into_iter().map(Mark::Danger));
                }
            }
            _ => {}
        }
    }
}
