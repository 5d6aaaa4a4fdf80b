//! A file of games, as every command that reads one takes it.

use std::{
    fs::File,
    io::{self, Read},
    num::NonZeroUsize,
    path::PathBuf,
};

use anyhow::{Context, Result, ensure};
use clap::builder::PossibleValuesParser;
use encoding_rs::Encoding;
use inarow_game::{
    GameKind, Rule, Rules,
    record::{self, MAX_BYTES, Note, Options, Record},
};

#[derive(clap::Args)]
pub struct Input {
    /// A move list, SGF, .psq, PlayOK text, .lib or .pos, told by its content; - is standard input
    file: PathBuf,
    /// The rule of games that state none [default: inferred from the moves]
    #[arg(long, value_parser = PossibleValuesParser::new(Rule::ALL.map(Rule::name)))]
    rule: Option<String>,
    /// The board size of games that state none [default: inferred from the moves]
    #[arg(long)]
    size: Option<u8>,
    /// The run length of tic-tac-toe games that state none [default: inferred from the moves]
    #[arg(long, value_name = "N", conflicts_with = "rule", value_parser = clap::value_parser!(u8).range(3..=5))]
    win: Option<u8>,
    /// Take only the file's Nth game
    #[arg(long, value_name = "N")]
    game: Option<NonZeroUsize>,
}

impl Input {
    /// Each game asked for, with its number in the file. What was assumed or left out goes to
    /// standard error.
    pub fn read(&self) -> Result<Vec<(usize, Record)>> {
        let name = || self.file.display().to_string();
        let mut options = Options::default();
        options.rule = self.rule.as_deref().and_then(Rule::from_name);
        options.size = self.size;
        options.win_length = self.win;
        options.decoder = |label, bytes| {
            let encoding = Encoding::for_label(label.as_bytes())?;
            Some(encoding.decode_without_bom_handling(bytes).0.into_owned())
        };
        let games = record::read(&self.bytes().with_context(name)?, &options).with_context(name)?;
        let (count, only) = (games.len(), self.game.map(NonZeroUsize::get));
        ensure!(only <= Some(count), "{} has only {count} game(s)", name());

        let mut records = Vec::new();
        for (number, game) in (1..).zip(games) {
            if only.is_some_and(|only| only != number) {
                continue;
            }
            for note in game.notes.iter().filter(|note| !self.asked_for(note)) {
                eprintln!("game {number}: {note}");
            }
            let rules = game.record.tree.rules();
            if overrules(rules, &options) {
                let size = rules.size();
                let rule = match rules.kind() {
                    GameKind::TicTacToe => format!("{} in a row", rules.win_length()),
                    GameKind::Gomoku => rules.rule().name().to_owned(),
                };
                eprintln!("game {number}: read as {rule} on {size}x{size}, despite the options");
            }
            records.push((number, game.record));
        }
        Ok(records)
    }

    fn asked_for(&self, note: &Note) -> bool {
        match note {
            Note::AssumedRule(_) => self.rule.is_some() || self.win.is_some(),
            Note::AssumedSize(_) => self.size.is_some(),
            _ => false,
        }
    }

    /// One byte past the limit is enough to refuse a file, however long it is.
    fn bytes(&self) -> io::Result<Vec<u8>> {
        let source: Box<dyn Read> = match self.file.to_str() {
            Some("-") => Box::new(io::stdin()),
            _ => Box::new(File::open(&self.file)?),
        };
        let mut bytes = Vec::new();
        source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}

/// Whether a game was read under other rules than the options ask for.
fn overrules(rules: Rules, options: &Options) -> bool {
    let size = rules.size();
    let gomoku = options.rule.map(|rule| Rules::gomoku(rule, size));
    let tic_tac_toe = options.win_length.map(|run| Rules::tic_tac_toe(size, run));
    let asked = gomoku.or(tic_tac_toe);
    asked.is_some_and(|asked| asked != Ok(rules)) || options.size.is_some_and(|asked| asked != size)
}
