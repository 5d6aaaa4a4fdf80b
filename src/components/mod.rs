//! Components draw what they are given, through read-only signals, and report through callbacks.

mod actions;
mod board;
mod chance_graph;
mod clock;
mod form;
mod icon;
mod invitation;
mod link_box;
mod long_list;
pub mod markup;
mod nav;
mod notice;
mod player_cards;
mod sheet;
mod status_bar;
mod thumbnail;

pub use actions::{Action, ActionBar, ActionList};
pub use board::{Board, CellState, GridCell, Mark, Pieces, Press, Scene, star_points};
pub use chance_graph::{ChanceGraph, Graph};
pub use clock::{Clock, ClockFace};
pub use form::{Field, Form};
pub use icon::Icon;
pub use invitation::Invitation;
pub use link_box::LinkBox;
pub use long_list::{LongList, RowView};
pub use nav::{GameTabs, SiteNav};
pub use notice::{Notice, NoticeArea, Topic};
pub use player_cards::{PlayerCard, PlayerCards};
pub use sheet::Sheet;
pub use status_bar::{Status, StatusBar, Verdict};
pub use thumbnail::Thumbnail;
