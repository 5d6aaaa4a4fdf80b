//! The page on which either game is played.

mod menu;
mod new_game;
mod status;

use inarow_game::{GameKind, Move, Query, Step};
use leptos::prelude::*;
use leptos_router::hooks::use_location;

use self::{menu::MenuSheet, new_game::NewGameSheet};
use super::present;
use crate::{
    components::{
        Action, ActionBar, Board, GameTabs, LinkBox, Mark, PlayerCards, Press, Scene, Sheet,
        StatusBar,
        markup::{div, html, live},
    },
    controller::{
        play::{Play, Remark, Session},
        room::reminder,
        route::Navigator,
        settings::{Preferences, Settings},
        updates::Updates,
    },
    platform::page,
    text::{play as words, rules},
};

/// The sheet that is open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Panel {
    Menu,
    NewGame,
    Share,
}

type OpenPanel = RwSignal<Option<Panel>>;

/// `/`: the game last played, unless the query describes one.
#[component]
pub fn HomePage() -> impl IntoView {
    let query = Query::parse(&use_location().search.get_untracked());
    let kind = match query.get("game").and_then(GameKind::from_name) {
        Some(named) => named,
        None if query.describes_game() => GameKind::Gomoku,
        None => untrack(|| Preferences::expect().get().last_game()),
    };
    view! { <PlayPage kind /> }
}

#[component]
pub fn PlayPage(kind: GameKind) -> impl IntoView {
    page::set_title(rules::game(kind));
    let play = Play::open(kind);
    let navigator = Navigator::expect();
    // At once, so that the saved game is never shown first.
    play.open_link(&navigator.take_query(move |later| play.open_link(later)));
    reminder::offer();
    Updates::offer_while(Signal::derive(move || !play.with(Session::is_under_way)));

    let preferences = Preferences::expect();
    let pieces = move || preferences.get().pieces(kind);
    let panel: OpenPanel = RwSignal::new(None);
    let on_press = Callback::new(move |press| play.press(press));
    let on_close = Callback::new(move |()| panel.set(None));
    let review = Action::new(words::review(), move || {
        navigator.go(&play.link().review_route());
    });
    let sheet = move || {
        panel.get().map(|open| match open {
            Panel::Menu => view! { <MenuSheet play panel on_close /> }.into_any(),
            Panel::NewGame => view! { <NewGameSheet play on_close /> }.into_any(),
            Panel::Share => view! { <ShareSheet play on_close /> }.into_any(),
        })
    };
    let cards = Signal::derive(move || status::cards(play, pieces()));
    let set_up = Callback::new(move |()| panel.set(Some(Panel::NewGame)));
    let scene = Memo::new(move |_| scene(play, preferences.get())).into();
    let status = Memo::new(move |_| status::status(play, pieces())).into();
    let actions = Signal::derive(move || actions(play, panel, on_press, review.clone()));

    let head = div("table-head")
        .child(html("h1").class("unseen").child(rules::game(kind)))
        .child(view! { <GameTabs current=kind /> })
        .child(view! { <PlayerCards cards on_press=set_up /> });
    let foot = div("table-foot")
        .child(view! { <StatusBar status /> })
        .child(view! { <ActionBar actions /> });
    html("section")
        .class("table")
        .child(head)
        .child(view! { <Board scene on_press stone_first=true /> })
        .child(foot)
        .child(live(sheet))
        .into_any()
}

#[component]
fn ShareSheet(play: Play, on_close: Callback<()>) -> impl IntoView {
    let address = Signal::derive(move || page::address(&play.link().route()));
    view! {
        <Sheet title=words::share() on_close>
            {html("p").child(words::share_help()).into_any()}
            <LinkBox address />
        </Sheet>
    }
}

fn scene(play: Play, settings: Settings) -> Scene {
    let mut scene = Scene {
        board: play.board.get(),
        ..present::scene(&play.game.read(), settings)
    };
    if play.computer_is_due.get() {
        scene.placing = None;
    }
    if let Some(Remark::Hint(Step::Move(Move::Place(point)))) = play.remark() {
        scene.marks.push(Mark::Suggestion(point));
    }
    if let Some(blow) = play.warning() {
        scene.marks.extend(blow.stones().map(Mark::Danger));
    }
    play.aim.draw(&mut scene);
    scene
}

/// Four buttons, of which the last is whatever comes next.
fn actions(play: Play, panel: OpenPanel, on_press: Callback<Press>, review: Action) -> Vec<Action> {
    let open = move |label, sheet| Action::new(label, move || panel.set(Some(sheet)));
    let more = open(words::more(), Panel::Menu);
    let game = play.game.get();
    if game.outcome().is_some() {
        let again = Action::new(words::play_again(), move || play.play_again()).primary();
        return vec![
            undo(play),
            review.enabled(!game.moves().is_empty()),
            more,
            again,
        ];
    }
    if !game.offer().is_empty() && !play.computer_is_due.get() {
        let mut actions = vec![more];
        actions.extend(present::swap2_actions(&game, move |choice| {
            play.choose(choice)
        }));
        return actions;
    }
    let next = play
        .aim
        .action(on_press)
        .unwrap_or_else(|| match play.with(Session::can_redo) {
            true => redo(play),
            false => open(words::new_game(), Panel::NewGame),
        });
    vec![undo(play), hint(play), more, next]
}

fn undo(play: Play) -> Action {
    Action::new(words::undo(), move || play.undo()).enabled(play.with(Session::can_undo))
}

fn redo(play: Play) -> Action {
    Action::new(words::redo(), move || play.redo()).enabled(play.with(Session::can_redo))
}

fn hint(play: Play) -> Action {
    Action::new(words::hint(), move || play.hint()).enabled(!play.computer_is_due.get())
}
