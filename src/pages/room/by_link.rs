//! `/room/link`: each move gives a link to send back. It needs no server.

use inarow_game::{Query, Step};
use leptos::prelude::*;
use leptos_router::hooks::use_location;

use super::{
    failure, review,
    sheets::{OptionsSheet, ResignSheet},
    status,
};
use crate::{
    components::{
        Action, ActionBar, Board, Invitation, Pieces, PlayerCards, Press, Status, StatusBar,
    },
    controller::{
        room::{ByLink, Invite},
        route::Navigator,
        settings::Preferences,
    },
    pages::present,
    platform::page,
    text::{play, room as words, rules},
};

#[derive(Clone, Copy, PartialEq)]
enum Panel {
    Options,
    Resign,
}

pub(super) fn by_link_page() -> AnyView {
    page::set_title(words::by_link());
    let location = use_location();
    let own_path = location.pathname.get_untracked();
    let link = Memo::new(move |before: Option<&Result<Invite, _>>| match before {
        // On the way out, the query is already the next page's.
        Some(before) if location.pathname.get() != own_path => before.clone(),
        _ => Invite::read(&Query::parse(&location.search.get())),
    });
    let fault = Memo::new(move |_| link.get().err());
    (move || {
        fault.track();
        match link.get_untracked() {
            Err(error) => failure(rules::bad_link(&error)),
            Ok(first) => {
                let invite = Memo::new(move |_| link.get().unwrap_or_else(|_| first.clone()));
                untrack(|| table(ByLink::open(invite)))
            }
        }
    })
    .into_any()
}

fn table(link: ByLink) -> AnyView {
    let (preferences, navigator) = (Preferences::expect(), Navigator::expect());
    let pieces = move || preferences.get().pieces(link.game.read().rules().kind());
    let panel = RwSignal::new(None);
    let on_press = Callback::new(move |press| link.press(press));
    let scene = Memo::new(move |_| {
        status::scene(
            &link.game.read(),
            preferences.get(),
            link.is_my_turn(),
            link.aim,
        )
    });
    let cards = move || {
        let card = |seat, name: &str| status::card(&link.game.read(), seat, name.into(), pieces());
        vec![
            card(link.seat(), play::you()),
            card(link.seat().opponent(), words::friend()),
        ]
    };
    let address = Memo::new(move |_| link.reply().map(|route| page::address(&route)));
    let sending = Memo::new(move |_| address.read().is_some());
    let invitation = move || view! { <Invitation address=Signal::derive(move || address.get().unwrap_or_default()) /> };
    let on_close = Callback::new(move |()| panel.set(None));
    let sheet = move |panel| match panel {
        Panel::Options => {
            let on_save = Callback::new(move |invite| link.start(&invite));
            view! { <OptionsSheet current=link.invite.get_untracked() timed=false on_save on_close /> }.into_any()
        }
        Panel::Resign => {
            view! { <ResignSheet on_resign=Callback::new(move |()| link.resign()) on_close /> }
                .into_any()
        }
    };
    view! {
        <section class="table by-link" class:inviting=sending>
            <div class="table-head">
                <div class="room-bar">
                    <h1>{move || format!("{} · {}", words::by_link(), status::game_name(&link.game.read()))}</h1>
                </div>
                <PlayerCards cards=Signal::derive(cards) />
            </div>
            <Board scene=scene.into() on_press />
            <div class="table-foot">
                <StatusBar status=Memo::new(move |_| status(link, pieces())).into() />
                {move || sending.get().then(invitation)}
                <ActionBar actions=Signal::derive(move || actions(link, panel, on_press, navigator)) />
            </div>
            {move || panel.get().map(sheet)}
        </section>
    }
    .into_any()
}

fn status(link: ByLink, pieces: Pieces) -> Status {
    let game = link.game.get();
    let mut status = status::seated(&game, link.seat(), pieces);
    match (link.reply().is_some(), game.outcome()) {
        (true, None) => {
            (status.headline, status.detail) =
                (words::send_link().into(), words::send_link_help().into())
        }
        (true, Some(_)) => status.detail = words::send_result().into(),
        (false, None) if game.colours_settled() && game.moves().len() < 2 => {
            status.detail = words::move_then_send().into()
        }
        (false, _) => {}
    }
    if let Some(remark) = link.aim.remark() {
        status.detail = remark;
    }
    status
}

fn actions(
    link: ByLink,
    panel: RwSignal<Option<Panel>>,
    on_press: Callback<Press>,
    navigator: Navigator,
) -> Vec<Action> {
    let game = link.game.get();
    if game.outcome().is_some() {
        let rematch = Action::new(words::rematch(), move || link.rematch());
        let rematch = if link.reply().is_none() {
            rematch.primary()
        } else {
            rematch
        };
        return vec![review(navigator, &game), rematch];
    }
    if link.is_my_turn() && !game.offer().is_empty() {
        return present::swap2_actions(&game, move |choice| link.step(Step::Choice(choice)));
    }
    let open = |label, sheet| Action::new(label, move || panel.set(Some(sheet)));
    vec![
        Action::new(play::undo(), move || link.undo()).enabled(link.undone().is_some()),
        open(play::resign(), Panel::Resign),
        link.aim
            .action(on_press)
            .unwrap_or_else(|| open(words::options(), Panel::Options)),
    ]
}
