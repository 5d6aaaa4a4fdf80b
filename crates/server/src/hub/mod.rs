//! The rooms that someone on this server is in.

mod live;
mod visit;

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use inarow_protocol::room::{NewRoom, RoomId, Token};
use tokio::sync::mpsc;

pub use self::{live::LiveRoom, visit::Visit};
use crate::{refusal::Refused, room::Room, secret, store::Store, time::Timestamp};

/// Takes the ids of rooms whose presence on this server the other servers should be told.
pub type Announcer = mpsc::UnboundedSender<RoomId>;

pub struct Hub {
    pub store: Store,
    announcer: Option<Announcer>,
    rooms: Mutex<HashMap<RoomId, Arc<LiveRoom>>>,
}

impl Hub {
    pub fn new(store: Store, announcer: Option<Announcer>) -> Self {
        Self {
            store,
            announcer,
            rooms: Mutex::default(),
        }
    }

    /// Stores a new room, and returns its id and its host's token.
    pub async fn create(&self, request: NewRoom) -> Result<(RoomId, Token), Refused> {
        let (id, token) = (secret::new_room_id(), secret::new_token());
        let room = Room::new(request, (&token).into(), Timestamp::now())?;
        self.store.insert(&id, &room).await?;
        Ok((id, token))
    }

    pub fn find(&self, id: &RoomId) -> Option<Arc<LiveRoom>> {
        self.rooms().get(id).cloned()
    }

    pub fn all(&self) -> Vec<Arc<LiveRoom>> {
        self.rooms().values().cloned().collect()
    }

    fn rooms(&self) -> MutexGuard<'_, HashMap<RoomId, Arc<LiveRoom>>> {
        self.rooms.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
