//! Unguessable names: room ids and seat tokens.

use inarow_protocol::room::{RoomId, Token};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// Five bits a character, leaving out the letters that are easily misread.
const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
const ROOM_ID_CHARS: usize = 14;
const TOKEN_CHARS: usize = 32;

pub fn new_room_id() -> RoomId {
    RoomId(random_text::<ROOM_ID_CHARS>())
}

/// Whether `id` could have come from [`new_room_id`]. Nothing else reaches the database or a log.
pub fn is_room_id(id: &RoomId) -> bool {
    id.0.len() == ROOM_ID_CHARS && id.0.bytes().all(|byte| ALPHABET.contains(&byte))
}

pub fn new_token() -> Token {
    Token(random_text::<TOKEN_CHARS>())
}

pub fn random_text<const CHARS: usize>() -> String {
    let mut bytes = [0; CHARS];
    getrandom::fill(&mut bytes).expect("the system gives random numbers");
    let character = |byte| char::from(ALPHABET[usize::from(byte) % ALPHABET.len()]);
    bytes.into_iter().map(character).collect()
}

/// What is kept of a token, so that a copy of the database holds nobody's seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TokenHash(String);

impl From<&Token> for TokenHash {
    fn from(token: &Token) -> Self {
        Self(format!("{:x}", Sha256::digest(&token.0)))
    }
}
