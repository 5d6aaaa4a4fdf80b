//! What reading and writing game files has to say.

use inarow_game::{
    GameKind, Rules,
    record::{Fault, Loss, MAX_BYTES, MAX_GAMES, MAX_NODES, Note, ReadError, WriteError},
};

use super::{pick, rules};

phrases! {
    in_file(name, reason): "{name}: {reason}", "{name}：{reason}";
    in_game(number, note): "Game {number}: {note}", "第 {number} 局：{note}";
    on_line(line, reason): "Line {line}. {reason}", "第 {line} 行。{reason}";
    at_move(number, reason): "Move {number}: {reason}", "第 {number} 手：{reason}";
    unreadable: "This file could not be opened.", "无法打开这个文件。";
    too_many_bytes(megabytes): "This is more than the {megabytes} MB that can be read at once.",
        "超出了一次可读取的 {megabytes} MB。";
    too_large(megabytes, moves, games): "This is too large. The limits are {megabytes} MB, {moves} moves and {games} games.",
        "内容过大。上限为 {megabytes} MB、{moves} 手、{games} 局。";
    no_game: "No game was found. Try moves such as “h8 i9”, a link, SGF, PlayOK text, or a .psq, .lib or .pos file.",
        "没有找到棋谱。可以用“h8 i9”这样的着法、链接、SGF、PlayOK 文本，或 .psq、.lib、.pos 文件。";
    cut_short: "The record stops in the middle.", "棋谱不完整，中途断掉了。";
    unexpected(text): "“{text}” does not belong here.", "这里不应出现“{text}”。";
    out_of_step(text): "it is marked “{text}”, so a move is missing or repeated.", "它标为“{text}”，可能漏了或多了一手。";
    bad_size(size): "There is no board of size “{size}”. Boards are square, 3 to 7 or 9 to 20.",
        "不支持“{size}”的棋盘。棋盘须为正方形，3 至 7 路或 9 至 20 路。";
    late_setup(number): "Stones are set up after move {number}. Only the starting position can be set up.",
        "第 {number} 手之后有摆子，而摆子只能用于起始局面。";

    assumed_size(size): "The board size is not stated. Read as {size}×{size}.", "棋谱未注明棋盘大小，按 {size}×{size} 读取。";
    assumed_rule(rule): "The rule is not stated. Read as {rule}.", "棋谱未注明规则，按“{rule}”读取。";
    assumed_encoding(name): "The text was read as {name}.", "文字按 {name} 编码读取。";
    garbled: "Some characters could not be read.", "有些字符无法识别。";
    skipped_line(line): "Line {line} was taken for text, not moves.", "第 {line} 行被当作文字，未读作着法。";
    skipped_lines(count, line): "{count} lines were taken for text, not moves, the first being line {line}.",
        "有 {count} 行被当作文字，未读作着法，最早是第 {line} 行。";
    skipped_bytes(count): "Bytes skipped after the game: {count}.", "棋谱之后多出的 {count} 个字节已跳过。";
    ignored(names): "These marks are left out: {names}.", "以下标记未导入：{names}。";
    cut_variations(count, number): "Side variations cut at an impossible move: {count}, the first at move {number}.",
        "有 {count} 条变化因着法不成立而截断，第一条在第 {number} 手。";
    added_pass(number): "One colour moves twice, so a pass was added as move {number}.",
        "同一方连下两手，已在第 {number} 手补上停一手。";
    against_rules(number, reason): "Move {number} breaks the rule, but is kept. {reason}", "第 {number} 手不合规则，但已保留。{reason}";
    unclear_result(text): "The result “{text}” does not say which colour won, so it is not used.",
        "结果“{text}”没有说明哪种颜色获胜，未予采用。";
    overruled: "The stated result is not the one on the board. The board’s is used.", "棋谱所写结果与盘面不符，以盘面为准。";
    psq_pass(number): "Move {number} is a pass, which .psq cannot hold. Use SGF.", "第 {number} 手是停一手，.psq 无法记录，请用 SGF。";
    psq_setup: ".psq cannot hold a set-up position. Use SGF.", ".psq 无法记录摆好的局面，请用 SGF。";
    run_of(game, length): "{game}, {length} in a row", "{game}（连 {length} 子）";
}

/// The name of a rule, or of tic-tac-toe with any unusual run length.
pub fn variant(of: Rules) -> String {
    match of.kind() {
        GameKind::Gomoku => rules::name(of.rule()).into(),
        kind if of == Rules::usual(kind) => rules::game(kind).into(),
        kind => run_of(rules::game(kind), of.win_length()),
    }
}

pub fn error(error: &ReadError) -> String {
    let reason = match &error.fault {
        Fault::TooLarge => too_large(MAX_BYTES / 1_000_000, MAX_NODES, MAX_GAMES),
        Fault::NoGame => no_game().into(),
        Fault::CutShort => cut_short().into(),
        Fault::Unexpected(text) => unexpected(text),
        Fault::NotAMove(number, text) => at_move(number, rules::not_a_point(text)),
        Fault::OutOfStep(number, text) => at_move(number, out_of_step(text)),
        Fault::Illegal(number, play, reason) => at_move(number, rules::refusal(*play, *reason)),
        Fault::Size(size) => bad_size(size),
        Fault::LateSetup(number) => late_setup(number),
        Fault::Setup(error) => rules::setup_error(*error),
        Fault::Link(error) => rules::bad_link(error),
        other => other.to_string(),
    };
    match error.line {
        Some(line) => on_line(line, reason),
        None => reason,
    }
}

pub fn note(note: &Note) -> String {
    match note {
        Note::AssumedSize(size) => assumed_size(size),
        Note::AssumedRule(assumed) => assumed_rule(variant(*assumed)),
        Note::AssumedEncoding(name) => assumed_encoding(name),
        Note::Garbled => garbled().into(),
        Note::SkippedText { line, count: 1 } => skipped_line(line),
        Note::SkippedText { line, count } => skipped_lines(count, line),
        Note::SkippedBytes(count) => skipped_bytes(count),
        Note::Ignored(names) => ignored(names.join(", ")),
        Note::CutVariations { number, count } => cut_variations(count, number),
        Note::AddedPass(number) => added_pass(number),
        Note::AgainstRules(number, play, reason) => {
            against_rules(number, rules::refusal(*play, *reason))
        }
        Note::UnclearResult(text) => unclear_result(text),
        Note::ResultOverruled => overruled().into(),
        other => other.to_string(),
    }
}

pub fn loss(loss: Loss) -> String {
    match loss {
        Loss::Variations => pick("Variations are left out.", "不含变化。").into(),
        Loss::Comments => pick("Comments are left out.", "不含注释。").into(),
        Loss::SetUp => pick("The set-up position is left out.", "不含摆好的起始局面。").into(),
        other => other.to_string(),
    }
}

pub fn unwritable(error: WriteError) -> String {
    match error {
        WriteError::Pass(number) => psq_pass(number),
        WriteError::SetUp => psq_setup().into(),
        other => other.to_string(),
    }
}
