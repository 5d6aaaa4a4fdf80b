//! The play page.

use inarow_game::{GameKind, Seat};
use inarow_protocol::engine::Level;

use super::pick;

phrases! {
    you: "You", "你";
    computer: "Computer", "电脑";
    player_one: "Player 1", "玩家一";
    player_two: "Player 2", "玩家二";
    numbered_level(number): "Level {number}", "{number} 级";

    your_move: "Your move", "轮到你了";
    turn_of(name): "{name}’s turn", "轮到{name}";
    thinking: "Computer is thinking…", "电脑思考中…";
    stopped: "The computer has stopped", "电脑停止了思考";
    you_are(colour, goal): "You are {colour}. {goal}", "你是{colour}。{goal}";
    you_won: "You won", "你赢了";
    computer_won: "The computer won", "电脑赢了";
    wait: "Wait for the computer’s move.", "请等电脑下完这一手。";
    seeking_hint: "Looking for a good move…", "正在找一步好棋…";
    hint_point(point): "Hint: try {point}.", "提示：试试 {point}。";
    hint_choice(choice): "Hint: choose “{choice}”.", "提示：选“{choice}”。";
    engine_down: "The computer player could not start or has stopped. Two people can still play.",
        "电脑对手未能启动或已停止。双人对弈不受影响。";
    no_network: "The computer has not been able to download its neural network yet, so it is a little weaker for now.",
        "电脑的神经网络还没能下载完成，棋力暂时略有下降。";
    caught_up: "This game moved on in another tab.", "这局棋已在另一个标签页中继续。";
    link_replaced_game: "The link replaced your game.", "链接替换了你正在下的棋。";
    back_to_my_game: "Go back", "恢复";

    undo: "Undo", "悔棋";
    redo: "Redo", "重做";
    hint: "Hint", "提示";
    more: "More", "更多";
    new_game: "New game", "新对局";
    play_again: "Play again", "再来一局";
    review: "Review", "复盘";
    share: "Share", "分享";
    share_help: "This link reopens the position as it stands.", "打开这个链接即可回到当前局面。";
    reset_score: "Reset score", "比分清零";
    end_game: "End without a result", "结束，不计胜负";
    resign: "Resign", "认输";

    opponent: "Opponent", "对手";
    two_players: "Two players", "双人对弈";
    level: "Level", "难度";
    think_time: "Think time", "每步思考";
    seconds(count): "{count} s", "{count} 秒";
    you_play: "You play", "你的顺序";
    rule: "Rule", "规则";
    board_size: "Board", "棋盘";
    run_length: "In a row to win", "几子连线获胜";
    start: "Start", "开始";
    leaves_game: "ends the game under way", "将结束当前对局";
    continue_game: "Continue", "继续本局";
    at_this_level: "at this level", "改用此难度";
}

pub fn order(seat: Seat) -> &'static str {
    match seat {
        Seat::Opener => pick("First", "先手"),
        Seat::Responder => pick("Second", "后手"),
    }
}

pub fn level_name(kind: GameKind, level: Level) -> String {
    match (kind, level.0) {
        (GameKind::Gomoku, number) => numbered_level(number),
        (_, 1) => pick("Easy", "简单").into(),
        (_, 2) => pick("Medium", "中等").into(),
        _ => pick("Hard", "困难").into(),
    }
}

pub fn level_help(kind: GameKind, level: Level) -> &'static str {
    match (kind, level.0) {
        (GameKind::TicTacToe, 1) => pick("A small child can beat it.", "小朋友也能赢。"),
        (GameKind::TicTacToe, 2) => pick(
            "Blocks your lines, but can be forked.",
            "会堵你的连线，但防不住双杀。",
        ),
        (GameKind::TicTacToe, _) => pick("Never loses on 3×3.", "在 3×3 棋盘上从不输棋。"),
        (_, 1) => pick(
            "For a first game: it often misses an open three.",
            "适合入门：常常看不到活三。",
        ),
        (_, 2) => pick(
            "A casual player: stops open threes and double threes.",
            "休闲水平：会防活三和双三。",
        ),
        (_, 3) => pick("Plans a few moves ahead.", "能往后算几步。"),
        (_, 4) => pick(
            "A club player: finds chains of fours.",
            "棋社水平：会算连续冲四。",
        ),
        (_, 5) => pick(
            "An expert: sees long attacks coming.",
            "高手：能看穿很长的进攻。",
        ),
        _ => pick(
            "Full strength, for as long as you let it think.",
            "全力以赴，思考时间由你定。",
        ),
    }
}
