//! The sheet behind "More".

use inarow_game::Game;
use leptos::prelude::*;

use super::{OpenPanel, Panel, hint, redo, undo};
use crate::{
    components::{Action, ActionList, Sheet},
    controller::{
        play::{Play, Session},
        route::Navigator,
    },
    text::{play as words, room},
};

#[component]
pub(super) fn MenuSheet(play: Play, panel: OpenPanel, on_close: Callback<()>) -> impl IntoView {
    let navigator = Navigator::expect();
    let invite = move || {
        let game = play.game.get();
        let fresh = Game::with_opening(game.rules(), game.opening());
        navigator.go(&format!("/room/new?{fresh}"));
    };
    let actions = move || {
        let open = |label, sheet| Action::new(label, move || panel.set(Some(sheet)));
        let mut actions = vec![
            open(words::new_game(), Panel::NewGame),
            Action::new(room::invite(), invite),
            open(words::share(), Panel::Share),
        ];
        // The swap2 choices take these two buttons' places under the board.
        if !play.game.read().offer().is_empty() {
            actions.extend([undo(play), hint(play)]);
        }
        if play.with(Session::can_redo) {
            actions.push(redo(play));
        }
        if play.with(Session::score) != [0, 0] {
            actions.push(Action::new(words::reset_score(), move || {
                play.reset_score()
            }));
        }
        if play.game.read().outcome().is_none() {
            actions.extend([
                Action::new(words::end_game(), move || play.end_without_result()).danger(),
                Action::new(words::resign(), move || play.resign()).danger(),
            ]);
        }
        actions
            .into_iter()
            .map(|action| action.after(move || panel.set(None)))
            .collect()
    };
    view! {
        <Sheet title=words::more() on_close>
            <ActionList actions=Signal::derive(actions) />
        </Sheet>
    }
}
