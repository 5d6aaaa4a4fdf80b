//! One game of the library, as it is stored. No signals, no browser.

use inarow_game::{
    Game, GameKind, Move, Outcome, Player, Point, Rule, Seat,
    record::{Output, Record},
};
use inarow_protocol::engine::Level;
use serde::{Deserialize, Serialize};

use crate::controller::saved::Format;

/// Names and titles in the list are cut to this many characters. The record keeps them whole.
const LONGEST_NAME: usize = 80;

/// Who a game was played with. The seats are the person's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Company {
    Computer(Level, Seat),
    /// Someone at the same device.
    Friend,
    Online(Seat),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Source {
    Computer,
    Friend,
    Online,
    Imported,
    /// Saved from the analysis board.
    Study,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    /// The first colour won.
    First,
    Second,
    Draw,
    /// Unfinished, or stopped without a result.
    Open,
}

impl Ending {
    fn of(game: &Game, winner: Option<Player>) -> Self {
        match winner {
            Some(Player::First) => Self::First,
            Some(Player::Second) => Self::Second,
            None if game.outcome().is_some_and(Outcome::is_draw) => Self::Draw,
            None => Self::Open,
        }
    }

    pub fn winner(self) -> Option<Player> {
        match self {
            Self::First => Some(Player::First),
            Self::Second => Some(Player::Second),
            Self::Draw | Self::Open => None,
        }
    }
}

/// What the list needs, so that it can sort and filter without replaying a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub id: String,
    /// When it was kept, in milliseconds since 1970.
    pub time: u64,
    /// The main line, as a link's query.
    pub game: String,
    pub ending: Ending,
    /// The forbidden point on which Black went on to play, and lose.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub foul: Option<Point>,
    pub source: Source,
    /// The computer's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<Level>,
    /// The colour that this device's owner held.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub you: Option<Player>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub title: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub first: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub second: String,
    /// When it was played, as an imported record writes it.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub date: String,
}

impl Format for Entry {
    const VERSION: u32 = 1;
}

impl Entry {
    pub fn played(id: &str, time: u64, game: &Game, company: Company) -> Self {
        let (source, level, seat) = match company {
            Company::Computer(level, seat) => (Source::Computer, Some(level), Some(seat)),
            Company::Friend => (Source::Friend, None, None),
            Company::Online(seat) => (Source::Online, None, Some(seat)),
        };
        Self {
            id: id.to_owned(),
            time,
            game: game.to_string(),
            ending: Ending::of(game, game.winner()),
            foul: None,
            source,
            level,
            you: seat.map(|seat| game.player_of(seat)),
            title: String::new(),
            first: String::new(),
            second: String::new(),
            date: String::new(),
        }
    }

    /// The game. Nothing if the stored text is damaged.
    pub fn game(&self) -> Option<Game> {
        self.game.parse().ok()
    }

    /// The game's kind and rule, which lead its query.
    pub fn variant(&self) -> (GameKind, Rule) {
        let leading = self.game.split('&').next().unwrap_or_default();
        match leading.strip_prefix("rule=").and_then(Rule::from_name) {
            Some(rule) => (GameKind::Gomoku, rule),
            None => (GameKind::TicTacToe, Rule::Freestyle),
        }
    }

    /// Whether this device's owner won. Nothing for a draw, or a game that was not theirs.
    pub fn you_won(&self) -> Option<bool> {
        Some(self.ending.winner()? == self.you?)
    }
}

/// An entry with its whole record, if it has more than a main line to keep.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Item {
    #[serde(flatten)]
    pub entry: Entry,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sgf: Option<String>,
}

impl From<Entry> for Item {
    fn from(entry: Entry) -> Self {
        Self { entry, sgf: None }
    }
}

impl Item {
    /// Without an `id` the content names it, so that one game imported twice is kept once.
    pub fn of_record(record: &Record, source: Source, id: Option<String>, time: u64) -> Self {
        let sgf = to_sgf(record);
        let id = id.unwrap_or_else(|| format!("record-{:016x}", fingerprint(&sgf)));
        let (game, info) = (record.game(), &record.info);
        let short = |text: &str| text.chars().take(LONGEST_NAME).collect();
        let entry = Entry {
            ending: Ending::of(&game, record.winner()),
            foul: match record.main_line().get(game.moves().len()..) {
                Some(&[Move::Place(point)]) if game.outcome().is_none() => Some(point),
                _ => None,
            },
            source,
            title: short(&info.title),
            first: short(&info.first),
            second: short(&info.second),
            date: short(&info.date),
            ..Entry::played(&id, time, &game, Company::Friend)
        };
        Self {
            entry,
            sgf: Some(sgf),
        }
    }
}

pub fn to_sgf(record: &Record) -> String {
    // SGF holds every record.
    record
        .write(Output::Sgf)
        .map(|written| written.text)
        .unwrap_or_default()
}

/// FNV-1a, since the standard hasher may change between releases and these ids are stored.
fn fingerprint(text: &str) -> u64 {
    text.bytes().fold(0xCBF2_9CE4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::controller::saved::{decode, encode};

    const VERSION_1: &str = r#"{"version":1,"data":{"id":"play-7","time":1700000000000,"game":"rule=renju&swap2=black&moves=h8i9j6&end=first-resigned","ending":"second","source":"computer","level":4,"you":"second"}}"#;

    #[test]
    fn version_1_is_read_and_written_and_names_the_colour_held_after_a_swap() {
        let stored: Entry = decode("", VERSION_1).unwrap();
        let company = Company::Computer(Level(4), Seat::Opener);
        let fresh = Entry::played("play-7", stored.time, &stored.game().unwrap(), company);
        assert_eq!(encode(&fresh), VERSION_1);
        assert_eq!(stored.you_won(), Some(true));
    }

    #[test]
    fn the_variant_is_that_of_the_game() {
        let rules = Rule::ALL.map(|rule| format!("rule={}", rule.name()));
        for query in rules.into_iter().chain(["game=tic-tac-toe&size=4".into()]) {
            let game: Game = query.parse().unwrap();
            let entry = Entry::played("", 0, &game, Company::Friend);
            assert_eq!(entry.variant(), (game.rules().kind(), game.rules().rule()));
        }
    }

    #[test]
    fn fingerprints_never_change() {
        assert_eq!(fingerprint("foobar"), 0x8594_4171_F739_67E8);
    }
}
