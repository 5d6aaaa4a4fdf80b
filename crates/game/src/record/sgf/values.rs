//! The meaning of SGF's points, rules and results, in both directions.

use crate::{
    Declaration, GameKind, Player, Point, Rule, Rules,
    record::{
        Verdict,
        infer::{GOMOKU_FIRST, Stated},
    },
};

/// Game information that is kept as it stands.
pub(super) const DETAILS: [&str; 16] = [
    "AN", "BR", "BT", "CP", "EV", "GC", "ON", "OT", "PC", "RO", "SO", "TE", "TM", "US", "WR", "WT",
];
/// Properties about the file or its display, which say nothing of the game.
pub(super) const TECHNICAL: [&str; 8] = ["AP", "CA", "FF", "FG", "GM", "PM", "ST", "SZ"];

const TIC_TAC_TOE: &str = "tic-tac-toe ";
/// Gomocup's numbers.
const RULE_NUMBERS: [(&str, Rule); 6] = [
    ("0", Rule::Freestyle),
    ("1", Rule::Standard),
    ("2", Rule::Renju),
    ("4", Rule::Renju),
    ("8", Rule::CaroOverline),
    ("9", Rule::Caro),
];
/// How other names of rules, and of renju's opening rules, begin.
const RULE_NAMES: [(&str, Rule); 9] = [
    ("free", Rule::Freestyle),
    ("无禁", Rule::Freestyle),
    ("renju", Rule::Renju),
    ("rif", Rule::Renju),
    ("soos", Rule::Renju),
    ("taraguchi", Rule::Renju),
    ("yamaguchi", Rule::Renju),
    ("有禁", Rule::Renju),
    ("连珠", Rule::Renju),
];

pub(super) const fn colour_letter(player: Player) -> &'static str {
    match player {
        Player::First => "B",
        Player::Second => "W",
    }
}

/// The column, and the row from the top.
pub(super) fn coordinates(value: &str) -> Option<(u8, u8)> {
    let index = |letter: u8| {
        letter
            .is_ascii_alphabetic()
            .then(|| letter.to_ascii_lowercase() - b'a')
    };
    match *value.trim().as_bytes() {
        [column, row] => index(column).zip(index(row)),
        _ => None,
    }
}

pub(super) fn read_point(value: &str, size: u8) -> Option<Point> {
    let (column, row) = coordinates(value)?;
    Some(Point::new(column, size.checked_sub(row + 1)?)).filter(|point| point.fits(size))
}

pub(super) fn write_point(point: Point, size: u8) -> String {
    let letters = [point.column(), size - 1 - point.row()];
    letters
        .map(|index| char::from(b'a' + index))
        .iter()
        .collect()
}

/// One point, or every point of a rectangle such as `aa:cc`.
pub(super) fn read_points(value: &str, size: u8) -> Option<impl Iterator<Item = Point> + use<>> {
    let (from, to) = value.split_once(':').unwrap_or((value, value));
    let (from, to) = (read_point(from, size)?, read_point(to, size)?);
    let span = move |of: fn(Point) -> u8| of(from).min(of(to))..=of(from).max(of(to));
    let row = move |row| span(Point::column).map(move |column| Point::new(column, row));
    Some(span(Point::row).flat_map(row))
}

pub(super) fn read_rule(value: &str) -> Stated {
    let name = value.trim().to_lowercase();
    if let Some(Ok(run)) = name.strip_prefix(TIC_TAC_TOE).map(str::parse) {
        return Stated::Run(run);
    }
    let number = RULE_NUMBERS.iter().find(|(number, _)| name == *number);
    let other = number.or(RULE_NAMES.iter().find(|(start, _)| name.starts_with(start)));
    let rule = Rule::from_name(&name).or(other.map(|&(_, rule)| rule));
    rule.map_or(Stated::OneOf(GOMOKU_FIRST), Stated::Rule)
}

pub(super) fn write_rule(rules: Rules) -> String {
    let mut name = match rules.kind() {
        GameKind::Gomoku => rules.rule().name().to_owned(),
        GameKind::TicTacToe => format!("{TIC_TAC_TOE}{}", rules.win_length()),
    };
    name[..1].make_ascii_uppercase();
    name
}

pub(super) fn read_verdict(value: &str) -> Option<Verdict> {
    let value = value.trim().to_lowercase();
    let (winner, how) = match value.split_once('+').unwrap_or((&value, "")) {
        ("0" | "draw" | "jigo" | "和棋", _) => {
            return Some(Verdict::Declared(Declaration::AgreedDraw));
        }
        ("void", _) => return Some(Verdict::Declared(Declaration::NoResult)),
        ("b" | "黑胜", how) => (Player::First, how),
        ("w" | "白胜", how) => (Player::Second, how),
        _ => return None,
    };
    Some(match how {
        "r" | "resign" => Verdict::Declared(Declaration::Resigned(winner.opponent())),
        "t" | "time" => Verdict::Declared(Declaration::TimedOut(winner.opponent())),
        _ => Verdict::Won(winner),
    })
}

pub(super) fn write_verdict(verdict: Verdict) -> String {
    let (winner, how) = match verdict {
        Verdict::Won(winner) => (winner, ""),
        Verdict::Declared(Declaration::Resigned(loser)) => (loser.opponent(), "R"),
        Verdict::Declared(Declaration::TimedOut(loser)) => (loser.opponent(), "T"),
        Verdict::Declared(Declaration::AgreedDraw) => return "0".to_owned(),
        Verdict::Declared(Declaration::NoResult) => return "Void".to_owned(),
    };
    format!("{}+{how}", colour_letter(winner))
}
