//! The games, their rules, and what the referee refuses.

use inarow_game::{FoulKind, GameKind, LinkError, Move, MoveError, Player, Rule, SetupError};

use super::pick;
use crate::components::Pieces;

/// A link's value is quoted up to this many characters.
const LONGEST_QUOTE: usize = 24;

phrases! {
    taken(point): "{point} is taken.", "{point} 已有棋子。";
    off_board(point): "{point} is off the board.", "{point} 在棋盘之外。";
    forbidden(point, foul): "{point} is forbidden: Black may not make {foul}.", "{point} 是禁手：黑棋不能下出{foul}。";
    not_a_point(text): "“{text}” is not a point.", "“{text}”不是棋盘坐标。";
    bad_move(number, reason): "This link fails at move {number}. {reason}", "链接的第 {number} 手有误。{reason}";
    bad_value(key, value): "This link cannot be opened: {key} cannot be “{value}” here.",
        "无法打开链接：此处 {key} 不能是“{value}”。";
    bad_setup(reason): "This link’s set-up stones are wrong. {reason}", "链接中的摆子有误。{reason}";
    two_winners(point): "Both sides have a winning line, one through {point}.", "双方都已连成获胜，其中一条经过 {point}。";
    too_late(point): "The game is over, so {point} cannot be played.", "对局已结束，不能再下 {point}。";
    choice_due(point): "A colour must be chosen before {point}.", "要先选色，才能下 {point}。";
}

pub fn game(kind: GameKind) -> &'static str {
    match kind {
        GameKind::TicTacToe => pick("Tic-tac-toe", "井字棋"),
        GameKind::Gomoku => pick("Gomoku", "五子棋"),
    }
}

pub fn colour(pieces: Pieces, player: Player) -> &'static str {
    match (pieces, player) {
        (Pieces::Stones, Player::First) => pick("Black", "黑棋"),
        (Pieces::Stones, Player::Second) => pick("White", "白棋"),
        (Pieces::Marks, Player::First) => pick("X", "X方"),
        (Pieces::Marks, Player::Second) => pick("O", "O方"),
        (Pieces::Discs, Player::First) => pick("Red", "红方"),
        (Pieces::Discs, Player::Second) => pick("Blue", "蓝方"),
    }
}

/// The length of a line, to begin a sentence.
pub fn count(length: u8) -> String {
    let words = pick(
        "Three Four Five Six Seven Eight Nine",
        "三 四 五 六 七 八 九",
    );
    let word = length
        .checked_sub(3)
        .and_then(|index| words.split(' ').nth(index.into()));
    word.map_or_else(|| length.to_string(), str::to_owned)
}

pub fn name(rule: Rule) -> &'static str {
    match rule {
        Rule::Freestyle => pick("Freestyle", "无禁手"),
        Rule::Standard => pick("Standard", "标准"),
        Rule::Renju => pick("Renju", "连珠"),
        Rule::Caro => pick("Caro", "Caro"),
        Rule::CaroOverline => pick("Caro with overlines", "Caro（长连胜）"),
    }
}

pub fn explanation(rule: Rule) -> &'static str {
    match rule {
        Rule::Freestyle => pick(
            "Five or more in a row wins. No move is forbidden.",
            "连成五子或更多即获胜，没有禁手。",
        ),
        Rule::Standard => pick(
            "Exactly five in a row wins. Six or more is allowed, but does not win.",
            "恰好连成五子才获胜；六子及以上可以下，但不算赢。",
        ),
        Rule::Renju => pick(
            "Black needs exactly five, and may not make a double three, a double four or six in a row. White has no limits.",
            "黑棋须恰好连成五子，且不能下三三、四四和长连；白棋没有限制。",
        ),
        Rule::Caro => pick(
            "Exactly five in a row wins, unless the opponent’s stones block both of its ends.",
            "恰好连成五子获胜，但两端都被对方棋子堵住时不算。",
        ),
        Rule::CaroOverline => goal(rule),
    }
}

/// The rule in a line, for the status bar.
pub fn goal(rule: Rule) -> &'static str {
    match rule {
        Rule::Freestyle => explanation(rule),
        Rule::Standard => pick(
            "Standard: exactly five in a row wins.",
            "标准规则：恰好连成五子获胜。",
        ),
        Rule::Renju => pick(
            "Renju: Black has forbidden moves.",
            "连珠规则：黑棋有禁手。",
        ),
        Rule::Caro => pick(
            "Caro: five wins, unless blocked at both ends.",
            "Caro：五连获胜，两端被堵不算。",
        ),
        Rule::CaroOverline => pick(
            "Caro: six wins, or five not blocked at both ends.",
            "Caro：长连获胜；五连两端被堵不算。",
        ),
    }
}

pub fn foul(kind: FoulKind) -> &'static str {
    match kind {
        FoulKind::Overline => pick("an overline (six or more)", "长连"),
        FoulKind::DoubleFour => pick("a double four", "四四"),
        FoulKind::DoubleThree => pick("a double three", "三三"),
    }
}

/// Why `play` cannot be played.
pub fn refusal(play: Move, reason: MoveError) -> String {
    match reason {
        MoveError::GameOver => too_late(play),
        MoveError::OffBoard => off_board(play),
        MoveError::Occupied => taken(play),
        MoveError::Forbidden(kind) => forbidden(play, foul(kind)),
        MoveError::ChoiceDue => choice_due(play),
        MoveError::PassNotAllowed => pick("A pass is not allowed here.", "此时不能停一手。").into(),
        _ => pick("That is not possible now.", "现在不能这样做。").into(),
    }
}

pub fn setup_error(error: SetupError) -> String {
    match error {
        SetupError::OffBoard(point) => off_board(point),
        SetupError::Overlap(point) => taken(point),
        SetupError::TwoWinners(point) => two_winners(point),
        _ => error.to_string(),
    }
}

pub fn bad_link(error: &LinkError) -> String {
    match error {
        LinkError::Value { key, value } => bad_value(key, quote(value)),
        LinkError::Notation(error) => bad_move(error.number, not_a_point(quote(&error.text))),
        LinkError::Illegal {
            number,
            play,
            reason,
        } => bad_move(*number, refusal(*play, *reason)),
        LinkError::Setup(error) => bad_setup(setup_error(*error)),
        _ => error.to_string(),
    }
}

fn quote(text: &str) -> String {
    match text.char_indices().nth(LONGEST_QUOTE) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text.to_owned(),
    }
}
