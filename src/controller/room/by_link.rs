//! A game played by sending links back and forth. The page's address is its whole state.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use inarow_game::{Declaration, Game, Move, Outcome, Seat, Step};
use leptos::prelude::*;

use super::{Invite, before_last_step, is_turn_of, keep_when_over, sound_steps};
use crate::{
    components::Press,
    controller::{aim::Aim, notices::Notices, route::Navigator},
    text::room as words,
};

#[derive(Clone, Copy)]
pub struct ByLink {
    pub invite: Memo<Invite>,
    pub game: Memo<Game>,
    pub aim: Aim,
    navigator: Navigator,
    notices: Notices,
}

impl ByLink {
    /// `invite` follows the address.
    pub fn open(invite: Memo<Invite>) -> Self {
        let game = Memo::new(move |_| invite.read().game.clone());
        sound_steps(game, move || Some(invite.read().side));
        keep_when_over(move || {
            // Named for its contents, so that opening the last link again keeps no second copy.
            let invite = invite.get();
            let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(invite.by_link());
            Some((format!("link-{hash:x}"), invite.game, invite.side))
        });
        Self {
            invite,
            game,
            aim: Aim::new(game.into()),
            navigator: Navigator::expect(),
            notices: Notices::expect(),
        }
    }

    pub fn seat(self) -> Seat {
        self.invite.read().side
    }

    pub fn is_my_turn(self) -> bool {
        is_turn_of(&self.game.read(), self.seat())
    }

    /// The route to send, when the friend is to move or has yet to see how the game ended.
    pub fn reply(self) -> Option<String> {
        let invite = self.invite.get();
        let mine = match invite.game.outcome() {
            None => invite.game.actor() != invite.side,
            Some(Outcome::Declared(Declaration::Resigned(loser))) => {
                invite.game.seat_of(loser) == invite.side
            }
            Some(_) => invite.game.player_of(invite.side) != invite.game.position().to_move(),
        };
        mine.then(|| {
            Invite {
                side: invite.side.opponent(),
                ..invite
            }
            .by_link()
        })
    }

    pub fn press(self, press: Press) {
        if untrack(|| self.is_my_turn()) {
            if let Some(point) = self.aim.press(press) {
                self.step(Step::Move(point.into()));
            }
        } else if self.game.read_untracked().outcome().is_none() {
            self.notices.toast(words::wait());
        }
    }

    pub fn step(self, step: Step) {
        let mut game = self.game.get_untracked();
        if game.apply(step).is_ok() {
            if game.position().must_pass() {
                _ = game.play(Move::Pass);
            }
            self.show(game);
        }
    }

    pub fn resign(self) {
        let loser = untrack(|| self.game.read().player_of(self.seat()));
        self.step(Step::Declaration(Declaration::Resigned(loser)));
    }

    /// The game before this player's latest step, if the friend has not answered it.
    pub fn undone(self) -> Option<Game> {
        let (mut game, seat) = (self.game.get(), self.seat());
        let earlier = before_last_step(&game, seat)?;
        game.undo();
        (game == earlier).then_some(earlier)
    }

    pub fn undo(self) {
        if let Some(game) = untrack(|| self.undone()) {
            self.show(game);
        }
    }

    /// A new game with the sides swapped.
    pub fn rematch(self) {
        let Invite {
            mut game,
            side,
            clock,
        } = self.invite.get_untracked();
        while game.undo().is_some() {}
        self.start(&Invite {
            game,
            side: side.opponent(),
            clock,
        });
    }

    /// The game that it replaces stays in the browser's history.
    pub fn start(self, invite: &Invite) {
        self.navigator.go(&invite.by_link());
    }

    fn show(self, game: Game) {
        self.navigator.replace(
            &Invite {
                game,
                ..self.invite.get_untracked()
            }
            .by_link(),
        );
    }
}
