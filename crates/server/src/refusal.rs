//! The answer to a request that cannot be met.

use inarow_protocol::room::{FromServer, Refusal};

use crate::store::StoreError;

#[derive(Debug, PartialEq, Eq)]
pub struct Refused {
    pub code: Refusal,
    pub message: String,
}

impl Refused {
    pub fn new(code: Refusal, message: impl ToString) -> Self {
        Self {
            code,
            message: message.to_string(),
        }
    }

    pub fn illegal(message: impl ToString) -> Self {
        Self::new(Refusal::Illegal, message)
    }

    pub fn no_such_room() -> Self {
        Self::new(Refusal::NoSuchRoom, "the room has expired or never existed")
    }
}

/// The cause goes to the operator's log, not to the client.
impl From<StoreError> for Refused {
    fn from(error: StoreError) -> Self {
        tracing::error!(%error, "storage failed");
        Self::new(Refusal::Unavailable, "the room's storage is unavailable")
    }
}

impl From<Refused> for FromServer {
    fn from(Refused { code, message }: Refused) -> Self {
        Self::Refused { code, message }
    }
}
