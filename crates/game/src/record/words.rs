//! Splits a line of typed moves into words, whatever stands between them.

use super::Verdict;
use crate::{Declaration, Move, Player, Point, Seat};

const SCORES: [(&str, Option<Seat>); 5] = [
    ("1-0", Some(Seat::Opener)),
    ("0-1", Some(Seat::Responder)),
    ("1/2-1/2", None),
    ("½-½", None),
    ("0.5-0.5", None),
];
/// What follows a colour's name to say that it won, or that it resigned.
const WINS: [&str; 5] = ["wins", "won", "获胜", "胜", "+r"];
const RESIGNS: [&str; 4] = ["resigns", "resigned", "resign", "认输"];
const DRAWS: [&str; 4] = ["drawn", "draw", "和棋", "和局"];
const NAMES: [(&str, Word); 12] = [
    ("pass", Word::Move(Move::Pass)),
    ("停一手", Word::Move(Move::Pass)),
    ("black", Word::Colour(Player::First)),
    ("white", Word::Colour(Player::Second)),
    ("黑棋", Word::Colour(Player::First)),
    ("白棋", Word::Colour(Player::Second)),
    ("黑方", Word::Colour(Player::First)),
    ("白方", Word::Colour(Player::Second)),
    ("黑", Word::Colour(Player::First)),
    ("白", Word::Colour(Player::Second)),
    ("b", Word::Colour(Player::First)),
    ("w", Word::Colour(Player::Second)),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Word {
    Move(Move),
    Number(usize),
    Colour(Player),
    /// A result such as `1-0`, with the seat that won.
    Score(Option<Seat>),
    /// A result in words. A bare `resigns` does not say whose it is.
    Ending(Option<Verdict>),
    Other,
}

/// Each word of `line`, with its text.
pub(super) fn words(line: &str) -> impl Iterator<Item = (Word, &str)> + Clone {
    // A row of dashes is a ruler, not a run of passes.
    let is_ruler = line.trim().len() > 2 && line.trim().bytes().all(|byte| byte == b'-');
    let mut rest = if is_ruler { "" } else { line };
    std::iter::from_fn(move || {
        loop {
            let (word, length) = first_word(rest)?;
            let (text, after) = rest.split_at(length);
            rest = after;
            if let Some(word) = word {
                return Some((word, text));
            }
        }
    })
}

/// The word at the start of `text`, or nothing for a separator, and its length in bytes.
fn first_word(text: &str) -> Option<(Option<Word>, usize)> {
    let first = text.chars().next()?;
    let span = |belongs: fn(char) -> bool| text.find(|c| !belongs(c)).unwrap_or(text.len());
    if let Some((word, length)) = [score, point, ending, name]
        .iter()
        .find_map(|read| read(text))
    {
        return Some((Some(word), length));
    }
    Some(match first {
        '-' if text.starts_with("-->") => (None, 3),
        '-' if text.starts_with("--") => (Some(Word::Move(Move::Pass)), 2),
        '0'..='9' => {
            let length = span(|c| c.is_ascii_digit());
            let number = text[..length].parse().map_or(Word::Other, Word::Number);
            (Some(number), length)
        }
        // As in 第1手, "move 1".
        '第' | '手' | '步' => (None, first.len_utf8()),
        // Move numbers in circles.
        '①'..='⑳' | '㉑'..='㉟' | '㊱'..='㊿' | '❶'..='❿' => (None, first.len_utf8()),
        // These stand where something was lost.
        '?' | char::REPLACEMENT_CHARACTER => (Some(Word::Other), first.len_utf8()),
        _ if first.is_alphanumeric() => (Some(Word::Other), span(char::is_alphanumeric)),
        _ => (None, first.len_utf8()),
    })
}

fn score(text: &str) -> Option<(Word, usize)> {
    SCORES.iter().find_map(|&(score, seat)| {
        let after = text.strip_prefix(score)?;
        let whole = !after.starts_with(|c: char| c.is_ascii_digit());
        whole.then_some((Word::Score(seat), score.len()))
    })
}

/// A point such as `h8`, `H08` or `h-8`, with any `!` or `?` that judges it.
fn point(text: &str) -> Option<(Word, usize)> {
    let letter = text.bytes().next().filter(u8::is_ascii_alphabetic)?;
    let row = text[1..]
        .strip_prefix([' ', '-', ','])
        .unwrap_or(&text[1..]);
    let after = row.trim_start_matches(|c: char| c.is_ascii_digit());
    let digits = Some(&row[..row.len() - after.len()]).filter(|digits| digits.len() <= 2)?;
    let row = digits.parse::<u8>().ok()?.checked_sub(1)?;
    let point = Point::new(letter.to_ascii_lowercase() - b'a', row);
    let after = after.trim_start_matches(['!', '?']);
    Some((Word::Move(point.into()), text.len() - after.len()))
}

/// A result such as `black wins`, `W+R`, `白认输` or `draw`.
fn ending(text: &str) -> Option<(Word, usize)> {
    let (colour, rest) = match name(text) {
        Some((Word::Colour(colour), length)) => (
            Some(colour),
            text[length..].strip_prefix(' ').unwrap_or(&text[length..]),
        ),
        _ => (None, text),
    };
    let declared = |declaration| Some(Verdict::Declared(declaration));
    let verdicts = [
        (&WINS[..], colour.map(Verdict::Won)),
        (
            &RESIGNS,
            colour.map(Declaration::Resigned).and_then(declared),
        ),
        (&DRAWS, declared(Declaration::AgreedDraw)),
    ];
    verdicts.into_iter().find_map(|(phrases, verdict)| {
        let mut afters = phrases.iter().filter_map(|phrase| strip_name(rest, phrase));
        let after = afters.find(|after| !after.starts_with(char::is_alphanumeric))?;
        Some((Word::Ending(verdict), text.len() - after.len()))
    })
}

fn name(text: &str) -> Option<(Word, usize)> {
    NAMES.iter().find_map(|&(name, word)| {
        let after = strip_name(text, name)?;
        let whole = !name.is_ascii() || !after.starts_with(char::is_alphanumeric);
        let packed = word == Word::Move(Move::Pass)
            && (point(after).is_some() || after.starts_with(['p', 'P']));
        (whole || packed).then_some((word, name.len()))
    })
}

/// What follows `name`, if `text` starts with it in either case.
fn strip_name<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    let (start, after) = text.split_at_checked(name.len())?;
    start.eq_ignore_ascii_case(name).then_some(after)
}
