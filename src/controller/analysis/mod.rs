//! The analysis board: a tree of moves to walk through and change.

mod draft;
mod keeping;
mod search;
mod setup;

use inarow_game::{
    Game, Move, MoveError, Query, Symmetry,
    record::{NodeId, Tree},
};
use leptos::prelude::*;

pub use self::{
    draft::{Draft, Work},
    keeping::hand_over,
    search::Finding,
    setup::Arranging,
};
use super::{aim::Aim, notices::Notices, saved::Saved, settings::Preferences};
use crate::{
    components::{Action, Press, Topic},
    platform::feedback::Cue,
    text::{analysis as words, study},
};

/// An offer to take back the last large change, or a word on why nothing opened.
const NOTICE: Topic = Topic("analysis");

/// A way to move through the tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stride {
    Start,
    Back,
    Forward,
    End,
    EarlierVariation,
    LaterVariation,
}

#[derive(Clone, Copy)]
pub struct Analyst {
    /// The game up to the cursor, or up to the move before it that the rules refuse.
    pub game: Memo<Game>,
    pub refusal: Memo<Option<MoveError>>,
    pub aim: Aim,
    work: RwSignal<Work>,
    draft: Saved<Draft>,
    is_loading: RwSignal<bool>,
    arranging: RwSignal<Option<Arranging>>,
    /// The position in which the player asked for a forced win.
    win_sought_in: RwSignal<Option<Game>>,
    finding: RwSignal<Finding>,
    notices: Notices,
    preferences: Preferences,
}

impl Analyst {
    /// Opens what `query` asks for, or else what was last on the board.
    pub fn open(query: &Query) -> Self {
        let (notices, preferences) = (Notices::expect(), Preferences::expect());
        let work = RwSignal::new(Work::blank(untrack(|| preferences.get().last_game())));
        let replay = Memo::new(move |_| work.with(|work| work.record.tree.replay(work.cursor)));
        let game = Memo::new(move |_| replay.read().0.clone());
        let analyst = Self {
            game,
            refusal: Memo::new(move |_| replay.read().1),
            aim: Aim::new(game.into()),
            work,
            draft: Saved::open(Draft::NAME, notices, Draft::default),
            is_loading: RwSignal::new(false),
            arranging: RwSignal::new(None),
            win_sought_in: RwSignal::new(None),
            finding: RwSignal::new(Finding::Nothing),
            notices,
            preferences,
        };
        untrack(|| analyst.load(query));
        analyst.follow_other_tabs();
        analyst.run_engine();
        on_cleanup(move || notices.dismiss(NOTICE));
        analyst
    }

    /// Reads the record and the cursor, and tracks them.
    pub fn with<R>(self, read: impl FnOnce(&Work) -> R) -> R {
        self.work.with(read)
    }

    pub fn is_loading(self) -> bool {
        self.is_loading.get()
    }

    /// Goes to the move pressed if the tree has it, and otherwise adds it.
    pub fn press(self, press: Press) {
        if self.arranging.read_untracked().is_some() {
            self.arrange(press.point);
        } else if self.refusal.get_untracked().is_none()
            && let Some(point) = self.aim.press(press)
        {
            self.play(&[point.into()]);
        }
    }

    /// Plays `moves` from the cursor, and goes to the first of them.
    pub fn play(self, moves: &[Move]) {
        self.edit(&|work| {
            let (tree, mut node) = (&mut work.record.tree, work.cursor);
            // What follows a recorded result is only what might have been.
            let decided_at = work
                .record
                .info
                .verdict
                .map(|_| tree.end_of_line(Tree::ROOT));
            let mut reached = Vec::new();
            for &play in moves {
                let is_known = tree
                    .children(node)
                    .any(|child| tree.move_at(child) == Some(play));
                let played = match decided_at == Some(node) {
                    true => tree.play_variation(node, play),
                    false => tree.play(node, play),
                };
                let Ok(child) = played else {
                    break;
                };
                work.edited |= !is_known;
                reached.push(child);
                node = child;
            }
            work.cursor = reached.first().copied().unwrap_or(work.cursor);
        });
        self.preferences.cue(Cue::Stone);
    }

    /// Where `stride` leads, if anywhere.
    pub fn target(self, stride: Stride) -> Option<NodeId> {
        self.with(|Work { record, cursor, .. }| {
            let (tree, cursor) = (&record.tree, *cursor);
            let siblings = || {
                tree.parent(cursor)
                    .into_iter()
                    .flat_map(|parent| tree.children(parent))
            };
            let target = match stride {
                Stride::Start => Some(Tree::ROOT),
                Stride::Back => tree.parent(cursor),
                Stride::Forward => tree.children(cursor).next(),
                Stride::End => Some(tree.end_of_line(cursor)),
                Stride::EarlierVariation => siblings().take_while(|&node| node != cursor).last(),
                Stride::LaterVariation => siblings().skip_while(|&node| node != cursor).nth(1),
            };
            target.filter(|&target| target != cursor)
        })
    }

    pub fn step(self, stride: Stride) {
        if let Some(node) = untrack(|| self.target(stride)) {
            self.go_to(node);
        }
    }

    /// `node` must be in the tree that is on the board.
    pub fn go_to(self, node: NodeId) {
        if self.arranging.read_untracked().is_none() {
            self.work.update(|work| work.cursor = node);
            self.save_place();
        }
    }

    pub fn is_on_main_line(self) -> bool {
        self.with(|Work { record, cursor, .. }| {
            let is_main =
                |node| record.tree.parent(node).and_then(|it| record.tree.next(it)) == Some(node);
            record.tree.path_to(*cursor).into_iter().all(is_main)
        })
    }

    pub fn promote(self) {
        self.edit(&|work| {
            work.record.tree.promote(work.cursor);
            work.forget_result();
        });
    }

    /// Removes the move at the cursor and all that follows it.
    pub fn delete(self) {
        let (before, was_main) = (
            self.work.get_untracked(),
            untrack(|| self.is_on_main_line()),
        );
        self.edit(&|work| {
            if let Some(parent) = work.record.tree.parent(work.cursor) {
                work.record
                    .tree
                    .remove(std::mem::replace(&mut work.cursor, parent));
                work.edited = true;
                if was_main {
                    work.forget_result();
                }
            }
        });
        self.offer_way_back(words::deleted(), before);
    }

    pub fn set_comment(self, text: &str) {
        self.edit(&|work| {
            work.record.tree.set_comment(work.cursor, text);
            work.edited = true;
        });
    }

    pub fn transform(self, symmetry: Symmetry) {
        self.edit(&|work| work.record.tree.transform(symmetry));
    }

    fn edit(self, change: &dyn Fn(&mut Work)) {
        if !self.is_loading.get_untracked() {
            self.notices.dismiss(NOTICE);
            self.work.update(change);
            self.save_draft();
        }
    }

    fn offer_way_back(self, text: &str, before: Work) {
        let undo = move || self.edit(&|work| *work = before.clone());
        self.notices
            .show(NOTICE, text.into(), Some(Action::new(study::undo(), undo)));
    }
}
