//! A game on this device, between two people or against the computer.

mod computer;
mod link;
mod session;

use inarow_game::{Board, Choice, Declaration, Game, GameKind, MoveError, Player, Query, Step};
use inarow_protocol::{engine::Level, threat::Blow};
use leptos::prelude::*;

pub use self::{
    link::{HUMAN, PlayLink, read_side, side_name},
    session::{GameId, Players, Score, Session},
};
use super::{aim::Aim, library::Library, notices::Notices, saved::Saved, settings::Preferences};
use crate::{
    components::{Action, Press, Topic},
    platform::{engine::Engine, feedback::Cue, random},
    text::{play as words, rules},
};

const LINK: Topic = Topic("link");

/// Something to say until the game next changes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Remark {
    NotYourTurn,
    SeekingHint,
    Hint(Step),
    EngineDown,
}

/// One saved signal holds the game; the public signals are memos of it, so they cannot disagree.
#[derive(Clone, Copy)]
pub struct Play {
    pub kind: GameKind,
    pub game: Memo<Game>,
    pub board: Memo<Board>,
    pub current_player: Memo<Player>,
    pub winner: Memo<Option<Player>>,
    pub players: Memo<Players>,
    pub computer_is_due: Memo<bool>,
    pub aim: Aim,
    session: Saved<Session>,
    remark: RwSignal<Option<Remark>>,
    question: StoredValue<computer::Question, LocalStorage>,
    engine: Engine,
    library: Library,
    notices: Notices,
    preferences: Preferences,
}

impl Play {
    /// Resumes the saved game of `kind`.
    pub fn open(kind: GameKind) -> Self {
        let notices = Notices::expect();
        let session = Saved::open(kind.name(), notices, || Session::new(kind, new_id()));
        let game = Memo::new(move |_| session.with(|session| session.game().clone()));
        let play = Self {
            kind,
            game,
            board: Memo::new(move |_| game.read().position().board().clone()),
            current_player: Memo::new(move |_| game.read().position().to_move()),
            winner: Memo::new(move |_| game.read().winner()),
            players: Memo::new(move |_| session.with(Session::players)),
            computer_is_due: Memo::new(move |_| session.with(Session::computer_is_due)),
            aim: Aim::new(game.into()),
            session,
            remark: RwSignal::new(None),
            question: StoredValue::new_local(computer::Question::default()),
            engine: Engine::expect(),
            library: Library::expect(),
            notices,
            preferences: Preferences::expect(),
        };
        play.preferences
            .change(&|settings| settings.tic_tac_toe_last = kind == GameKind::TicTacToe);
        play.run_computer();
        on_cleanup(move || notices.dismiss(LINK));
        play
    }

    /// Reads the session, and tracks it.
    pub fn with<R>(self, read: impl FnOnce(&Session) -> R) -> R {
        self.session.with(read)
    }

    /// What the player to move is threatened with, if the coach is to warn them.
    pub fn warning(self) -> Option<Blow> {
        let (game, settings) = (self.game.read(), self.preferences.get());
        let coached = match self.current_player.get() {
            _ if self.players.get().computer => settings.coach_first || settings.coach_second,
            Player::First => settings.coach_first,
            Player::Second => settings.coach_second,
        };
        let to_move =
            game.outcome().is_none() && game.colours_settled() && !self.computer_is_due.get();
        (coached && to_move).then(|| Blow::threatened(game.position()))?
    }

    pub fn remark(self) -> Option<Remark> {
        self.remark.get()
    }

    pub fn press(self, press: Press) {
        if !self.computer_is_due.get_untracked() {
            if let Some(point) = self.aim.press(press) {
                self.act(Step::Move(point.into()));
            }
        } else if self.remark.get_untracked().is_none() {
            self.remark.set(Some(Remark::NotYourTurn));
        }
    }

    pub fn choose(self, choice: Choice) {
        self.act(Step::Choice(choice));
    }

    /// Against the computer the person resigns; between people, whoever is to act.
    pub fn resign(self) {
        let (game, players) = (self.game.get_untracked(), self.players.get_untracked());
        let seat = if players.computer {
            players.seat
        } else {
            game.actor()
        };
        self.act(Step::Declaration(Declaration::Resigned(
            game.player_of(seat),
        )));
    }

    pub fn end_without_result(self) {
        self.act(Step::Declaration(Declaration::NoResult));
    }

    pub fn undo(self) {
        if self.is_current() {
            self.change(&Session::undo);
        }
    }

    pub fn redo(self) {
        if self.is_current() {
            self.change(&Session::redo);
        }
    }

    pub fn reset_score(self) {
        self.change(&Session::reset_score);
    }

    pub fn set_level(self, level: Level) {
        self.change(&|session| session.set_level(level));
    }

    pub fn start(self, game: Game, players: Players) {
        if self.is_current() {
            self.replace(game, players);
        }
    }

    /// A new game with the same rules and players.
    pub fn play_again(self) {
        let game = self.game.get_untracked();
        self.start(
            Game::with_opening(game.rules(), game.opening()),
            self.players.get_untracked(),
        );
    }

    /// Takes in the game that `query` describes, or says what is wrong with it.
    pub fn open_link(self, query: &Query) {
        self.session.catch_up();
        let before = untrack(|| self.with(Session::clone));
        match PlayLink::read(query, Some(self.kind), before.players()) {
            Ok(None) => {}
            Ok(Some(link)) if link.game == *before.game() && link.players == before.players() => {}
            Ok(Some(PlayLink { game, players })) => {
                self.replace(game, players);
                if before.is_under_way() {
                    let restore = move || self.change(&|session| *session = before.clone());
                    let back = Action::new(words::back_to_my_game(), restore);
                    self.notices
                        .show(LINK, words::link_replaced_game().into(), Some(back));
                }
            }
            Err(error) => self.notices.show(LINK, rules::bad_link(&error), None),
        }
    }

    /// The link that reopens the game as it stands.
    pub fn link(self) -> PlayLink {
        PlayLink {
            game: self.game.get(),
            players: self.players.get(),
        }
    }

    fn replace(self, game: Game, players: Players) {
        if untrack(|| self.with(Session::is_under_way)) {
            self.keep();
        }
        self.change(&|session| session.start(new_id(), game.clone(), players));
    }

    /// Puts the game in the library. Finishing it again after an undo replaces it there.
    fn keep(self) {
        let session = untrack(|| self.with(Session::clone));
        let (id, company) = (session.library_id(), session.players().company());
        self.library.keep(&id, session.furthest(), company);
    }

    /// A person's step. The buttons and [`Aim`] offer only legal ones.
    fn act(self, step: Step) {
        if self.is_current() {
            _ = self.advance(step);
        }
    }

    fn advance(self, step: Step) -> Result<(), MoveError> {
        let by_person = !self.computer_is_due.get_untracked();
        self.session.update(|session| session.advance(step))?;
        if by_person {
            self.notices.dismiss(LINK);
        }
        let (game, players) = (self.game.get_untracked(), self.players.get_untracked());
        if game.outcome().is_some() {
            self.keep();
        }
        self.preferences.cue(match game.winner() {
            Some(winner) if players.is_computer(game.seat_of(winner)) => Cue::Loss,
            Some(_) => Cue::Win,
            None => Cue::Stone,
        });
        Ok(())
    }

    fn change(self, change: &dyn Fn(&mut Session)) {
        self.notices.dismiss(LINK);
        self.session.update(change);
    }

    /// False, with a word, if another tab has moved on: the tap was meant for an older position.
    fn is_current(self) -> bool {
        let stale = self.session.catch_up();
        if stale {
            self.notices.toast(words::caught_up());
        }
        !stale
    }
}

pub fn new_id() -> GameId {
    // 52 bits, so that JavaScript reads the number exactly.
    GameId(u64::from(random()) << 20 ^ u64::from(random()))
}
