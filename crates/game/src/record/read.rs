//! Recognises a file by its content, and hands it to its reader.

use super::{
    Decoder, Fault, Note, ReadError, Record,
    encoding::{decode_file, narrow},
    move_list, playok, psq, renlib, sgf,
};
use crate::{GameKind, Query, Rule};

/// The largest file that is read.
pub const MAX_BYTES: usize = 20_000_000;
/// The most moves that one file may hold, over all its games and variations.
pub const MAX_NODES: usize = 1_000_000;
/// The most games that one file may hold.
pub const MAX_GAMES: usize = 50_000;

/// How to read a file.
///
/// ```
/// use inarow_game::{Rule, record::{self, Options}};
///
/// let mut options = Options::default();
/// options.rule = Some(Rule::Standard);
/// options.size = Some(19);
/// let rules = record::read(b"h8 i9", &options)?[0].record.tree.rules();
/// assert_eq!((rules.rule(), rules.size()), (Rule::Standard, 19));
/// # Ok::<(), record::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Options {
    /// The rule of games that state none. By default it is inferred from the moves.
    pub rule: Option<Rule>,
    /// The size of games that state none. By default it is inferred from the moves.
    pub size: Option<u8>,
    /// The run length of tic-tac-toe games that state none. By default it is inferred from the moves.
    pub win_length: Option<u8>,
    /// Reads text that is neither UTF-8 nor UTF-16. By default such characters become U+FFFD.
    pub decoder: Decoder,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            rule: None,
            size: None,
            win_length: None,
            decoder: |_, _| None,
        }
    }
}

/// A game read from a file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Imported {
    /// The game.
    pub record: Record,
    /// What was assumed or left out. Notes on the whole file come with its first game.
    pub notes: Vec<Note>,
}

/// What the readers of one file share: its options, and what is left of the limits.
pub(super) struct Context {
    pub options: Options,
    nodes: usize,
    games: usize,
}

impl Context {
    const fn new(options: &Options) -> Self {
        Self {
            options: *options,
            nodes: 0,
            games: 0,
        }
    }

    pub fn count_node(&mut self) -> Result<(), Fault> {
        self.nodes += 1;
        (self.nodes <= MAX_NODES)
            .then_some(())
            .ok_or(Fault::TooLarge)
    }

    pub fn count_game(&mut self) -> Result<(), Fault> {
        self.games += 1;
        (self.games <= MAX_GAMES)
            .then_some(())
            .ok_or(Fault::TooLarge)
    }
}

/// Reads every game in a file: at least one, or an error.
///
/// Move lists, links, SGF, Piskvork's .psq, PlayOK's text, and RenLib's .lib and .pos are
/// recognised by their content. Time and memory are linear in the file's length.
///
/// ```
/// use inarow_game::record::{self, Options};
///
/// let error = record::read(b"h8 i9\nj10 h8", &Options::default()).unwrap_err();
/// assert_eq!(error.to_string(), "line 2: move 4, h8: the point is taken");
/// ```
pub fn read(bytes: &[u8], options: &Options) -> Result<Vec<Imported>, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(Fault::TooLarge.into());
    }
    let context = || Context::new(options);
    if bytes.starts_with(renlib::MAGIC) {
        return Ok(vec![renlib::read_library(bytes, &mut context())?]);
    }
    let mut notes = Vec::new();
    let text = decode_file(bytes, options.decoder, &mut notes);
    let games = read_text(&text, &mut context()).and_then(|mut games| {
        let first = games.first_mut().ok_or(Fault::NoGame)?;
        first.notes.append(&mut notes);
        Ok(games)
    });
    // These two have no signature, and short text can have their shape, so they are tried last.
    games.or_else(|error| {
        let game = renlib::read_position(bytes, &mut context())
            .or_else(|| renlib::read_headerless(bytes, &mut context()));
        game.map(|game| vec![game]).ok_or(error)
    })
}

fn read_text(text: &str, context: &mut Context) -> Result<Vec<Imported>, ReadError> {
    // SGF is read as it stands, since full-width characters belong in its comments.
    if sgf::is_sgf(text) {
        return sgf::read(text, context);
    }
    let text = &narrow(text);
    if text.contains(|c: char| c.is_control() && !c.is_whitespace()) {
        Err(Fault::NoGame.into())
    } else if sgf::is_sgf(text) {
        sgf::read(text, context)
    } else if text.lines().any(psq::is_header) {
        psq::read(text, context)
    } else if playok::is_playok(text) {
        playok::read(text, context)
    } else if let Some(game) = read_link(text.trim()) {
        Ok(vec![game?])
    } else {
        move_list::read(text, context)
    }
}

/// Reads text that is one of the app's links, or only its query.
fn read_link(text: &str) -> Option<Result<Imported, Fault>> {
    if text.contains(char::is_whitespace) || !text.contains('=') {
        return None;
    }
    let address = text.split('#').next()?;
    let (path, query) = address.split_once('?').unwrap_or(("", address));
    let route = path.trim_end_matches('/').rsplit('/').next();
    let query = Query::parse(query);
    query.describes_game().then(|| {
        let game = query.game(route.and_then(GameKind::from_name));
        let game = game.map_err(Fault::Link)?;
        if game.moves().len() > MAX_NODES {
            return Err(Fault::TooLarge);
        }
        Ok(Imported {
            record: Record::from(&game),
            notes: Vec::new(),
        })
    })
}
