//! SGF, as gomoku programs write it.
//!
//! The sgf-parse crate is not used. Its nodes own their children, so a long game or deep nesting
//! recurses, and real files break the standard in ways that need the game's meaning to mend:
//! every move in one node, `GM[1]`, a missing size, side variations on taken points.

mod read;
mod tokens;
mod values;
mod write;

pub(super) use read::{is_sgf, read};
pub(super) use write::write;
