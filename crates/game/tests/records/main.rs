//! Reading and writing game records.

mod collected;
mod limits;
mod move_lists;
mod other_formats;
mod round_trips;
mod sgf;

use inarow_game::record::{self, Imported, Options, Output, ReadError, Record};

fn try_read(bytes: impl AsRef<[u8]>) -> Result<Vec<Imported>, ReadError> {
    let mut options = Options::default();
    options.decoder = |label, bytes| {
        let encoding = encoding_rs::Encoding::for_label(label.as_bytes())?;
        Some(encoding.decode_without_bom_handling(bytes).0.into_owned())
    };
    record::read(bytes.as_ref(), &options)
}

/// The only game in `bytes`.
#[track_caller]
fn read(bytes: impl AsRef<[u8]>) -> Imported {
    let shown = String::from_utf8_lossy(bytes.as_ref());
    let mut games = try_read(&bytes).unwrap_or_else(|error| panic!("{error} in {shown:.200}"));
    assert_eq!(games.len(), 1, "{shown:.200}");
    games.remove(0)
}

#[track_caller]
fn refusal(bytes: impl AsRef<[u8]>) -> String {
    try_read(bytes).unwrap_err().to_string()
}

fn written(record: &Record, output: Output) -> String {
    record.write(output).unwrap().text
}

fn moves(game: &Imported) -> String {
    written(&game.record, Output::Moves).trim_end().to_owned()
}
