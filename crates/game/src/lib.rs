//! The referee for tic-tac-toe, gomoku, renju and caro: rules, positions, games and their
//! notation. It is written to be read rather than to be fast, and does no I/O.
//!
//! ```
//! use inarow_game::{Game, Player, Rule, Rules};
//!
//! let mut game = Game::new(Rules::gomoku(Rule::Standard, 15)?);
//! for point in ["h8", "a1", "i8", "a2", "j8", "a3", "k8", "a4", "l8"] {
//!     game.play(point.parse()?)?;
//! }
//! assert_eq!(game.winner(), Some(Player::First));
//!
//! // A game's text form is the query of the link that reopens it.
//! game.undo();
//! assert_eq!(game.to_string(), "rule=standard&moves=h8a1i8a2j8a3k8a4");
//! assert_eq!(game.to_string().parse::<Game>()?, game);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod board;
mod game;
mod line;
mod link;
mod moves;
mod outcome;
mod player;
mod point;
mod position;
pub mod record;
mod renju;
mod rules;
mod setup;
mod swap2;
mod symmetry;
#[cfg(feature = "serde")]
mod text_serde;

pub use board::Board;
pub use game::{Game, Step};
pub use line::{Direction, Line};
pub use link::{LinkError, Query};
pub use moves::{Move, MoveListError};
pub use outcome::{Declaration, Outcome};
pub use player::{Player, Seat};
pub use point::{ParsePointError, Point};
pub use position::{MoveError, Position};
pub use renju::{Foul, FoulKind};
pub use rules::{GameKind, Rule, Rules, RulesError};
pub use setup::{Setup, SetupError};
pub use swap2::{Choice, Opening};
pub use symmetry::Symmetry;
