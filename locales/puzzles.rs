//! The puzzles page.

use inarow_protocol::puzzle::Theme;

use super::{pick, threats};
use crate::controller::puzzle::Topic;

phrases! {
    kinds: "Kinds of puzzle", "题目类别";
    rated: "Rated", "闯关";
    daily: "Daily", "每日";
    mistakes: "Mistakes", "错题";
    lessons: "Lessons", "入门";
    puzzle_title(rule): "{rule} puzzle", "{rule}题";
    daily_title: "Today’s puzzle", "每日一题";
    daily_solved: "Solved today ✓", "今日已解出 ✓";
    mistakes_title: "Your own mistakes", "我的错题";
    rating(rating): "Your rating {rating}", "解题分 {rating}";
    lesson_of(number, count): "Lesson {number} of {count}", "第 {number} 课，共 {count} 课";
    to_learn(count): "{count} to learn", "{count} 题待掌握";
    lesson_offer: "New to gomoku? Try eight short lessons.", "刚学五子棋？试试八节入门小课。";
    start_lessons: "Start", "开始";

    to_win(colour): "{colour} to play and win", "{colour}先行取胜";
    to_defend(colour): "{colour} to defend", "{colour}先行防守";
    in_one: "Win with one move.", "一手获胜。";
    in_several(moves): "You can win in {moves} moves.", "{moves} 手之内可以获胜。";
    keep_attacking: "Keep attacking.", "继续进攻。";
    find_defence(colour): "{colour} threatens to win. Find a move that holds.", "{colour}有杀棋，请找出守得住的一手。";
    you_missed: "You missed a win here.", "你曾在这里错过胜机。";
    you_lost: "Your move here lost the game. Find one that holds.", "你曾在这里下出败着，请找出守得住的一手。";
    good_move: "Good move", "好棋";
    answered(colour, point): "{colour} answers at {point}.", "{colour}应在 {point}。";
    still_threatened(colour): "That only gained time: {colour} has blocked. Now defend.", "这一手只是缓了一步，{colour}已经挡住。现在请防守。";

    look_for(idea): "Look for {idea}.", "找一找{idea}。";
    threatens(colour, idea): "{colour} threatens to win by {idea}.", "{colour}正准备以{idea}取胜。";
    look_within(low, high): "Look in the square from {low} to {high}.", "在 {low} 到 {high} 的方框里找。";
    play_at(point): "Play {point}.", "下在 {point}。";

    checking(point): "Checking {point}…", "正在验算 {point}…";
    loses(point): "{point} loses", "{point} 会输";
    not_this: "Not this one", "这样不行";
    spoken_line(moves): "The line goes {moves}. ", "之后的变化是 {moves}。";
    undecided: "Not decided", "尚无定论";
    undecided_help(point): "{point} may or may not work. It does not count against you, and there is a surer move.",
        "{point} 是否可行还没算清，不算你错。另有更稳妥的一手。";
    no_engine(point): "The computer could not check {point}. It does not count against you.", "电脑没能验算 {point}，不算你错。";

    solved: "Solved", "解出来了";
    solved_with_help: "Solved, with help", "在帮助下解出";
    well_done: "Well done", "做得好";
    won_by(idea): "You won by {idea}.", "你以{idea}取胜。";
    stopped(idea): "You stopped {idea}.", "你防住了{idea}。";
    difficulty(rating): "This puzzle is rated {rating}.", "本题难度 {rating}。";
    comes_back(when): "This position comes back {when}.", "这道题{when}会再出现。";
    learnt: "You have learnt this one. It will not come back.", "这道题已经掌握，不会再出现。";
    tomorrow: "tomorrow", "明天";
    in_days(days): "in {days} days", " {days} 天后";

    restart: "Restart", "重来";
    skip: "Skip", "跳过";
    next: "Next", "下一题";
    carry_on: "Continue", "继续";
    try_again: "Try again", "再试一次";
    take_back: "Take back", "收回";
    look_deeper: "Look deeper", "再算算";
    analyse: "Open on the analysis board", "在分析棋盘中打开";
    solve_puzzles: "Solve puzzles", "去做题";

    load_failed: "The puzzles could not be loaded", "题目没能加载";
    load_failed_help: "Check your connection. The lessons work without them.", "请检查网络。入门课不受影响。";
    no_such: "There is no such puzzle", "没有这道题";
    no_such_help: "The link may be mistyped, cut short, or from a newer version.", "链接可能有误、不完整，或来自更新的版本。";
    none_due: "Nothing to go over today", "今天没有要复习的错题";
    next_due(when): "The next position comes back {when}.", "下一道错题{when}会再出现。";
    mistakes_help: "When you review a game, your missed wins and losing moves become puzzles here. Each comes back until you know it.",
        "复盘之后，你错过的胜机和败着会成为这里的题目，并反复出现，直到掌握为止。";

    rule: "Rules", "规则";
    practise: "Practise a theme", "专项练习";
    all_themes: "All themes", "全部题型";
    solved_of(solved, count): "You have solved {solved} of {count} puzzles.", "共 {count} 题，你已解出 {solved} 题。";
    done: "✓ done", "✓ 已完成";
}

pub fn length(moves: usize) -> String {
    if moves == 1 {
        in_one().into()
    } else {
        in_several(moves)
    }
}

pub fn when(days: u32) -> String {
    if days <= 1 {
        tomorrow().into()
    } else {
        in_days(days)
    }
}

/// The theme inside a sentence.
pub fn idea(theme: Theme) -> &'static str {
    match theme {
        Theme::Five => threats::five(),
        Theme::OpenFour => threats::open_four(),
        Theme::DoubleFour => threats::double_four(),
        Theme::FourThree => threats::four_three(),
        Theme::DoubleThree => threats::double_three(),
        Theme::Fours => pick("one four after another", "连续冲四"),
        Theme::Threats => pick("one threat after another", "连续进攻"),
        Theme::Trap => threats::forbidden_trap(),
    }
}

/// The topic as a heading.
pub fn topic(topic: Topic) -> &'static str {
    match topic {
        Topic::Winning(Theme::Five) => pick("Five in a row", "五连"),
        Topic::Winning(Theme::OpenFour) => pick("Open four", "活四"),
        Topic::Winning(Theme::DoubleFour) => pick("Double four", "双四"),
        Topic::Winning(Theme::FourThree) => pick("Four-three", "四三"),
        Topic::Winning(Theme::DoubleThree) => pick("Double three", "双活三"),
        Topic::Winning(Theme::Fours) => pick("Continuous fours", "连续冲四"),
        Topic::Winning(Theme::Threats) => pick("Continuous threats", "连续进攻"),
        Topic::Winning(Theme::Trap) => pick("Renju traps", "抓禁手"),
        Topic::Defending => pick("Defence", "防守"),
    }
}
