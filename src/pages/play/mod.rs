//! The page on which either game is played.

mod menu;
mod new_game;
mod status;

use inarow_game::{GameKind, Move, Query, Step};
use leptos::prelude::*;
use leptos_router::{
    NavigateOptions,
    hooks::{use_location, use_navigate},
};

use self::{menu::MenuSheet, new_game::NewGameSheet};
use super::present;
use crate::{
    components::{
        Action, ActionBar, Board, GameTabs, LinkBox, Mark, PlayerCards, Press, Scene, Sheet,
        StatusBar,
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
    follow_links(play);
    reminder::offer();
    Updates::offer_while(Signal::derive(move || !play.with(Session::is_under_way)));

    let preferences = Preferences::expect();
    let pieces = move || preferences.get().pieces(kind);
    let panel: OpenPanel = RwSignal::new(None);
    let on_press = Callback::new(move |press| play.press(press));
    let on_close = Callback::new(move |()| panel.set(None));
    let navigator = Navigator::expect();
    let review = Action::new(words::review(), move || {
        let route = play.link().replacen(kind.name(), "study/review", 1);
        navigator.go(&route);
    });
    let sheet = move || {
        panel.get().map(|open| match open {
            Panel::Menu => view! { <MenuSheet play panel on_close /> }.into_any(),
            Panel::NewGame => view! { <NewGameSheet play on_close /> }.into_any(),
            Panel::Share => view! {
                <Sheet title=words::share() on_close>
                    <p>{words::share_help()}</p>
                    <LinkBox address=Signal::derive(move || page::address(&play.link())) />
                </Sheet>
            }
            .into_any(),
        })
    };
    view! {
        <section class="table">
            <div class="table-head">
                <h1 class="unseen">{rules::game(kind)}</h1>
                <GameTabs current=kind />
                <PlayerCards
                    cards=Signal::derive(move || status::cards(play, pieces()))
                    on_press=Callback::new(move |()| panel.set(Some(Panel::NewGame)))
                />
            </div>
            <Board scene=Memo::new(move |_| scene(play, preferences.get())).into() on_press />
            <div class="table-foot">
                <StatusBar status=Memo::new(move |_| status::status(play, pieces())).into() />
                <ActionBar actions=Signal::derive(move || actions(play, panel, on_press, review.clone())) />
            </div>
            {sheet}
        </section>
    }
    .into_any()
}

/// Takes in the address's query, then clears it, so that a reload resumes the game as it stands.
fn follow_links(play: Play) {
    let (location, navigate) = (use_location(), use_navigate());
    let own_path = location.pathname.get_untracked();
    // At once, so that the saved game is never shown first.
    play.open_link(&Query::parse(&location.search.get_untracked()));
    Effect::new(move |earlier: Option<()>| {
        let search = location.search.get();
        if search.is_empty() || location.pathname.get_untracked() != own_path {
            return;
        }
        if earlier.is_some() {
            untrack(|| play.open_link(&Query::parse(&search)));
        }
        navigate(
            &own_path,
            NavigateOptions {
                resolve: false,
                replace: true,
                ..Default::default()
            },
        );
    });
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
