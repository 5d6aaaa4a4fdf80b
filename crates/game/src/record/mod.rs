//! Game records: a [`Tree`] of moves with what is known about the game, and the file formats
//! that hold them. docs/formats.md describes each format.
//!
//! ```
//! use inarow_game::record::{self, Options, Output};
//!
//! let games = record::read("1. H8 I9 2. G7".as_bytes(), &Options::default())?;
//! let sgf = games[0].record.write(Output::Sgf)?;
//! assert!(sgf.text.contains(";B[hh];W[ig];B[gi]"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod builder;
mod dashes;
mod encoding;
mod infer;
mod move_list;
mod playok;
mod psq;
mod read;
mod renlib;
mod report;
mod sgf;
mod tree;
mod words;
mod write;

pub use encoding::Decoder;
pub use read::{Imported, MAX_BYTES, MAX_GAMES, MAX_NODES, Options, read};
pub use report::{Fault, Note, ReadError};
pub use tree::{NodeId, Tree};
pub use write::{Loss, Output, WriteError, Written};

use crate::{Declaration, Game, Move, MoveError, Outcome, Player, Rule, Step};

/// One game or study, with its variations.
///
/// ```
/// use inarow_game::{Game, Player, record::Record};
///
/// let game: Game = "moves=h8i9&end=first-resigned".parse()?;
/// let record = Record::from(&game);
/// assert_eq!(record.winner(), Some(Player::Second));
/// assert_eq!(record.game(), game);
/// # Ok::<(), inarow_game::LinkError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Record {
    /// The moves.
    pub tree: Tree,
    /// Everything else.
    pub info: Info,
}

/// What a record says about its game. Text that it does not give is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Info {
    /// The game's name.
    pub title: String,
    /// Who played Black, or X.
    pub first: String,
    /// Who played White, or O.
    pub second: String,
    /// When it was played, as the record writes it.
    pub date: String,
    /// The result, where the board does not show it.
    pub verdict: Option<Verdict>,
    /// SGF's other game information (event, place, copyright), kept to be written back.
    details: Vec<(&'static str, String)>,
}

/// A result that a record states.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// This player won, and the record does not say how.
    Won(Player),
    /// The game ended off the board in this way.
    Declared(Declaration),
}

impl Verdict {
    fn winner(self) -> Option<Player> {
        match self {
            Self::Won(player) => Some(player),
            Self::Declared(end) => Outcome::Declared(end).winner(),
        }
    }
}

impl Record {
    /// The main line, as far as the rules allow it, with its declared end.
    pub fn game(&self) -> Game {
        let (mut game, refused) = self.tree.replay(self.tree.end_of_line(Tree::ROOT));
        if let (None, Some(Verdict::Declared(end))) = (refused, self.info.verdict) {
            // Refused only if the board has decided the game, and the board outranks the record.
            let _ = game.apply(Step::Declaration(end));
        }
        game
    }

    /// The colour that won: on the board, by Black's forbidden last move, or as the record says.
    pub fn winner(&self) -> Option<Player> {
        self.verdict()?.winner()
    }

    /// The result by the board if it shows one, or else by the record.
    fn verdict(&self) -> Option<Verdict> {
        self.verdict_on_board().or(self.info.verdict)
    }

    fn verdict_on_board(&self) -> Option<Verdict> {
        let end = self.tree.end_of_line(Tree::ROOT);
        let (game, refused) = self.tree.replay(end);
        match (game.outcome(), refused) {
            (Some(Outcome::FullBoard), None) => Some(Verdict::Declared(Declaration::AgreedDraw)),
            (Some(outcome), None) => outcome.winner().map(Verdict::Won),
            (_, Some(MoveError::Forbidden(_)))
                if game.rules().rule() == Rule::Renju
                    && game.moves().len() + 1 == self.tree.depth(end) =>
            {
                Some(Verdict::Won(Player::Second))
            }
            // Play went on past a line, so the players did not count it as a win.
            _ => None,
        }
    }

    /// Every move of the main line, whether or not the rules allow it.
    pub fn main_line(&self) -> Vec<Move> {
        self.tree.moves_to(self.tree.end_of_line(Tree::ROOT))
    }
}

impl From<&Game> for Record {
    fn from(game: &Game) -> Self {
        let mut tree = Tree::new(game.start().clone());
        let mut node = Tree::ROOT;
        for &play in game.moves() {
            node = tree.push(node, play);
        }
        let mut info = Info::default();
        if let Some(Outcome::Declared(end)) = game.outcome() {
            info.verdict = Some(Verdict::Declared(end));
        }
        Self { tree, info }
    }
}
