//! A room's buttons, and the sheets that they open.

use inarow_game::Seat;
use inarow_protocol::room::{self as protocol, Action::*, GuestSeat, Proposal};
use leptos::prelude::*;

use super::{
    review,
    sheets::{NameSheet, OptionsSheet, ResignSheet},
};
use crate::{
    components::{Action, ActionList, Invitation, Press, Sheet},
    controller::{
        room::{Invite, Room, reminder},
        route::Navigator,
    },
    pages::present,
    text::{play, room as words},
};

/// The sheet that is open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Panel {
    Menu,
    Link,
    Name,
    Options,
    Resign,
}

#[derive(Clone, Copy)]
pub(super) struct Controls {
    pub room: Room,
    pub panel: RwSignal<Option<Panel>>,
    pub on_press: Callback<Press>,
    /// The room's link.
    pub address: Signal<String>,
    pub navigator: Navigator,
}

impl Controls {
    /// The buttons under the board. An offer takes the places of Undo and Draw, so that it never
    /// arrives under a thumb that is about to place a stone.
    pub fn bar(self, inviting: bool) -> Vec<Action> {
        let room = self.room;
        let (game, state) = (room.game.get(), room.state.get());
        let more = self.open(play::more(), Panel::Menu);
        let offer = state
            .offer
            .map(|offer| (offer.proposal, Some(offer.by) == state.you));
        if game.outcome().is_some() {
            let mut actions = vec![review(self.navigator, &game), more];
            actions.extend(state.you.map(|_| {
                match offer {
                    Some((_, true)) => self.ask(words::withdraw(), Decline),
                    _ => self
                        .ask(words::rematch(), Propose(Proposal::Rematch))
                        .primary(),
                }
            }));
            return actions;
        }
        if state.you.is_none() {
            let take = Action::new(words::take_seat(), move || room.claim_seat()).primary();
            return [more]
                .into_iter()
                .chain((state.guest_seat != GuestSeat::Settled).then_some(take))
                .collect();
        }
        if room.is_my_turn() && !game.offer().is_empty() && !matches!(offer, Some((_, false))) {
            let choices = present::swap2_actions(&game, move |choice| room.step(Choose(choice)));
            return [more].into_iter().chain(choices).collect();
        }
        let last = room.aim.action(self.on_press).unwrap_or(more);
        if inviting {
            return vec![
                self.open(words::options(), Panel::Options)
                    .enabled(room.is_online()),
                last,
            ];
        }
        let undo = self
            .ask(play::undo(), Propose(Proposal::Undo))
            .enabled(room.is_online() && room.can_ask_undo());
        let draw = self.ask(words::draw(), Propose(Proposal::Draw));
        let [first, second] = match offer {
            None => [undo, draw],
            Some((Proposal::Undo, true)) => [self.ask(words::withdraw(), Decline), draw],
            Some((_, true)) => [undo, self.ask(words::withdraw(), Decline)],
            Some((proposal, false)) => [
                self.ask(words::decline(), Decline),
                self.ask(words::accept(), Accept(proposal)).primary(),
            ],
        };
        vec![
            first,
            second,
            self.open(play::resign(), Panel::Resign)
                .enabled(room.is_online()),
            last,
        ]
    }

    pub fn sheet(self, panel: Panel) -> AnyView {
        let room = self.room;
        let on_close = Callback::new(move |()| self.panel.set(None));
        match panel {
            Panel::Menu => view! {
                <Sheet title=play::more() on_close><ActionList actions=Signal::derive(move || self.menu()) /></Sheet>
            }
            .into_any(),
            Panel::Link => view! {
                <Sheet title=words::invite() on_close>
                    <p>{words::invitation_help()}</p>
                    <Invitation address=self.address />
                </Sheet>
            }
            .into_any(),
            Panel::Name => {
                let on_save = Callback::new(move |name: String| room.rename(&name));
                view! { <NameSheet name=room.name() on_save on_close /> }.into_any()
            }
            Panel::Options => {
                let (game, clock) = (room.game.get(), room.state.read().clock);
                let current = Invite { game, side: room.seat().unwrap_or(Seat::Opener), clock };
                let on_save = Callback::new(move |invite: Invite| room.ask(Arrange(invite.room())));
                view! { <OptionsSheet current timed=true on_save on_close /> }.into_any()
            }
            Panel::Resign => {
                view! { <ResignSheet on_resign=Callback::new(move |()| room.ask(Resign)) on_close /> }.into_any()
            }
        }
    }

    fn menu(self) -> Vec<Action> {
        let room = self.room;
        let mut actions = vec![self.open(words::show_link(), Panel::Link)];
        if room.can_arrange() {
            actions.push(
                self.open(words::options(), Panel::Options)
                    .enabled(room.is_online()),
            );
        }
        if room.seat().is_some() {
            actions.push(self.open(words::your_name(), Panel::Name));
        }
        actions.push(Action::new(words::leave(), move || {
            reminder::clear();
            self.navigator.go("/");
        }));
        actions
    }

    fn open(self, label: &'static str, panel: Panel) -> Action {
        Action::new(label, move || self.panel.set(Some(panel)))
    }

    fn ask(self, label: &'static str, action: protocol::Action) -> Action {
        Action::new(label, move || self.room.ask(action.clone())).enabled(self.room.is_online())
    }
}
