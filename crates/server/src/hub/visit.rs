//! One connection's stay in a room.

use std::{sync::Arc, time::Duration};

use inarow_protocol::room::{Action, Refusal, Revision, RoomId, RoomState, Token};
use tokio::sync::watch;

use super::{Hub, LiveRoom, live::View};
use crate::{
    refusal::Refused,
    secret::{self, TokenHash},
    time::Timestamp,
};

/// Counts as present until it is dropped.
pub struct Visit<'a> {
    hub: &'a Hub,
    live: Arc<LiveRoom>,
    view: watch::Receiver<View>,
    token: Option<TokenHash>,
}

impl<'a> Visit<'a> {
    /// Enters a room. A token comes back if `claim` won the guest's seat.
    pub async fn begin(
        hub: &'a Hub,
        id: &RoomId,
        token: Option<&Token>,
        claim: bool,
    ) -> Result<(Self, Option<Token>), Refused> {
        if !secret::is_room_id(id) {
            return Err(Refused::no_such_room());
        }
        // Enter before loading, so that no other server's change falls between the two.
        let mut visit = Self::enter(hub, id, token.map(TokenHash::from));
        visit.catch_up().await?;
        let seated = visit.live.room()?.role_of(visit.token.as_ref()).is_some();
        let token = if claim && !seated {
            visit.claim_guest_seat().await?
        } else {
            None
        };
        Ok((visit, token))
    }

    pub fn room_id(&self) -> &RoomId {
        &self.live.id
    }

    /// Returns once the action is stored.
    pub async fn act(&self, seen: Revision, action: &Action) -> Result<Revision, Refused> {
        let store = &self.hub.store;
        self.live.refresh(store, Some(seen)).await?;
        let acted = self.live.update(store, |room, now| {
            let role = room.role_of(self.token.as_ref());
            let role = role.ok_or_else(|| Refused::new(Refusal::NotSeated, "you are watching"))?;
            room.act(role, seen, action, now)
        });
        acted.await
    }

    /// Reloads the room, and ends its game if a clock has run out.
    pub async fn catch_up(&self) -> Result<(), Refused> {
        let store = &self.hub.store;
        self.live.refresh(store, None).await?;
        self.live.update(store, |_, _| Ok(())).await.map(drop)
    }

    /// How long until a clock runs out or the room expires, when it is time to catch up.
    pub fn time_to_deadline(&self) -> Duration {
        self.live.room().map_or(Duration::ZERO, |room| {
            let expiry = self.hub.store.expiry(&room);
            let deadline = room.deadline().map_or(expiry, |flag| flag.min(expiry));
            deadline.since(Timestamp::now())
        })
    }

    /// Waits for the room to differ from the last [`state`](Self::state).
    pub async fn changed(&mut self) {
        // It cannot fail, as `live` holds the sender.
        let _ = self.view.changed().await;
    }

    pub fn state(&mut self) -> Result<RoomState, Refused> {
        let view = self.view.borrow_and_update();
        let room = view.room.as_ref().ok_or_else(Refused::no_such_room)?;
        let you = room.role_of(self.token.as_ref());
        Ok(room.state(you, view.presence(), Timestamp::now()))
    }

    fn enter(hub: &'a Hub, id: &RoomId, token: Option<TokenHash>) -> Self {
        let mut rooms = hub.rooms();
        let live = rooms
            .entry(id.clone())
            .or_insert_with(|| Arc::new(LiveRoom::new(id.clone(), hub.announcer.clone())));
        live.edit(|view| view.visitors.push(token.clone()));
        Self {
            hub,
            view: live.view.subscribe(),
            live: live.clone(),
            token,
        }
    }

    async fn claim_guest_seat(&mut self) -> Result<Option<Token>, Refused> {
        let token = secret::new_token();
        let hash = TokenHash::from(&token);
        self.live.edit(|view| {
            self.remove_from(view);
            view.visitors.push(Some(hash.clone()));
        });
        self.token = Some(hash.clone());
        let seating = self.live.update(&self.hub.store, |room, now| {
            room.seat_guest(&hash, now);
            Ok(())
        });
        seating.await?;
        Ok(self.live.room()?.role_of(Some(&hash)).map(|_| token))
    }

    fn remove_from(&self, view: &mut View) {
        if let Some(index) = view.visitors.iter().position(|token| *token == self.token) {
            view.visitors.swap_remove(index);
        }
    }
}

impl Drop for Visit<'_> {
    fn drop(&mut self) {
        let mut rooms = self.hub.rooms();
        self.live.edit(|view| self.remove_from(view));
        if self.view.borrow().visitors.is_empty() {
            rooms.remove(&self.live.id);
        }
    }
}
