//! The lessons: each a position or two to play, with a few words before and after.

use inarow_game::{Choice, Move};
use inarow_protocol::review::Task;

use super::{Attempt, Demand, Progress};
use crate::text::lessons as words;

type Phrase = fn() -> &'static str;

pub struct Lesson {
    /// Its name in links and saves.
    pub name: &'static str,
    pub title: Phrase,
    pub steps: &'static [LessonStep],
}

pub struct LessonStep {
    game: &'static str,
    demand: Demand,
    solution: &'static str,
    pub prompt: Phrase,
    pub moral: Phrase,
}

impl Lesson {
    pub fn is_done(&self, progress: &Progress) -> bool {
        progress.lessons_done.iter().any(|name| name == self.name)
    }
}

impl LessonStep {
    pub fn attempt(&self) -> Option<Attempt> {
        Some(Attempt::new(
            self.game.parse().ok()?,
            self.demand,
            Move::parse_list(self.solution).ok()?,
        ))
    }
}

const WIN: Demand = Demand::Play(Task::Win);
const DEFEND: Demand = Demand::Play(Task::Defend);

const fn step(
    game: &'static str,
    demand: Demand,
    solution: &'static str,
    prompt: Phrase,
    moral: Phrase,
) -> LessonStep {
    LessonStep {
        game,
        demand,
        solution,
        prompt,
        moral,
    }
}

#[rustfmt::skip]
pub static LESSONS: [Lesson; 8] = [
    Lesson { name: "fork", title: words::fork, steps: &[
        step("game=tic-tac-toe&moves=a1a2b2c3", WIN, "b1c1b3", words::fork_prompt, words::fork_moral),
    ] },
    Lesson { name: "five", title: words::five, steps: &[
        step("moves=f6e5g7h7h8g8i9i7", WIN, "j10", words::five_prompt, words::five_moral),
    ] },
    Lesson { name: "fours", title: words::fours, steps: &[
        step("moves=h8g7f7h7g9j7j10k7", DEFEND, "i7", words::block_four_prompt, words::block_four_moral),
        step("moves=h8h7g8h9i8j10", WIN, "j8f8k8", words::open_four_prompt, words::open_four_moral),
    ] },
    Lesson { name: "open-threes", title: words::threes, steps: &[
        step("moves=h8h7g8g7h9i7", DEFEND, "f7", words::three_prompt, words::three_moral),
        step("moves=h8i9g7i7f8i6", DEFEND, "i8", words::split_three_prompt, words::split_three_moral),
    ] },
    Lesson { name: "double-threats", title: words::doubles, steps: &[
        step("moves=f8g9g8i10h9f6h10j6", WIN, "h8i8h7h6h11", words::double_three_prompt, words::double_three_moral),
        step("moves=e8d8f8g9g8i10h9f6h10j6", WIN, "h8i8h7h6h11", words::four_three_prompt, words::four_three_moral),
    ] },
    Lesson { name: "continuous-fours", title: words::chain, steps: &[
        step("moves=e8d8f8h11g8f10h9g5h10k10i7k11j7k12", WIN, "h8i8h7h6g7k7f7", words::chain_prompt, words::chain_moral),
    ] },
    Lesson { name: "renju", title: words::renju, steps: &[
        step("rule=renju&moves=f8g9g8i10h9f6h10j6", Demand::TouchFoul, "h8", words::foul_prompt, words::foul_moral),
        step("rule=renju&moves=f8i7g8j6h9k5l4j10h10", WIN, "g9f10h8", words::trap_prompt, words::trap_moral),
    ] },
    Lesson { name: "swap2", title: words::swap2, steps: &[
        step("swap2=on&moves=h8m13i8", Demand::Choose(Choice::TakeBlack), "", words::choose_prompt, words::choose_moral),
        step("swap2=on", Demand::LayOut, "", words::lay_out_prompt, words::lay_out_moral),
    ] },
];
