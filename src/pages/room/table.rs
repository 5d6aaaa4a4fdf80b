//! A room's board, with its players, clocks and invitation.

use gloo_timers::callback::Interval;
use inarow_protocol::room::{GuestSeat, Role};
use leptos::prelude::*;

use super::{
    actions::{Controls, Panel},
    status,
};
use crate::{
    components::{ActionBar, Board, Clock, Invitation, PlayerCards, StatusBar},
    controller::{room::Room, route::Navigator, settings::Preferences},
    platform::page,
    reactive::effect,
    text::room as words,
};

const CLOCK_TICK_MS: u32 = 200;

#[component]
pub(super) fn RoomTable(room: Room) -> impl IntoView {
    room.follow();
    let preferences = Preferences::expect();
    let pieces = move || preferences.get().pieces(room.game.read().rules().kind());
    let controls = Controls {
        room,
        panel: RwSignal::new(None::<Panel>),
        on_press: Callback::new(move |press| room.press(press)),
        address: Signal::derive(move || {
            room.id
                .get()
                .map(|id| page::address(&format!("/room/{id}")))
                .unwrap_or_default()
        }),
        navigator: Navigator::expect(),
    };
    let scene = Memo::new(move |_| {
        status::scene(
            &room.game.read(),
            preferences.get(),
            room.is_my_turn(),
            room.aim,
        )
    });
    let status = Memo::new(move |_| status::status(room, pieces()));
    // So that a tab in the background shows whose turn it is.
    effect(move || page::set_title(&status.read().headline));

    let tick = Trigger::new();
    StoredValue::new_local(Interval::new(CLOCK_TICK_MS, move || tick.notify()));
    let clock = move |place: usize| {
        let face = Memo::new(move |_| {
            tick.track();
            status::clock(room, status::roles(room)[place], pieces())
        });
        view! { <Clock face=face.into() /> }
    };
    let inviting = Memo::new(move |_| {
        room.state
            .with(|state| state.you == Some(Role::Host) && state.guest_seat == GuestSeat::Empty)
    });
    view! {
        <section class="table" class:inviting=inviting>
            <div class="table-head">
                <h1 class="unseen">{words::title()}</h1>
                <div class="room-bar">{clock(0)}<p>{move || status::summary(room)}</p>{clock(1)}</div>
                <PlayerCards cards=Signal::derive(move || status::cards(room, pieces())) />
            </div>
            <Board scene=scene.into() on_press=controls.on_press />
            <div class="table-foot">
                <StatusBar status=status.into() />
                {move || inviting.get().then(|| view! { <Invitation address=controls.address /> })}
                <ActionBar actions=Signal::derive(move || controls.bar(inviting.get())) />
            </div>
            {move || controls.panel.get().map(|panel| untrack(|| controls.sheet(panel)))}
        </section>
    }
    .into_any()
}
