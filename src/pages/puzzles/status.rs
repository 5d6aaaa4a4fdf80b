//! What the puzzles page says: its heading, the player's standing and the status line.

use inarow_game::Move;
use inarow_protocol::{
    puzzle::Theme,
    review::{Judgement, Task},
};
use leptos::prelude::*;

use crate::{
    components::{Pieces, Status},
    controller::puzzle::{
        Attempt, Course, Credit, Day, Demand, Doubt, Hint, LESSONS, Scored, Source, Stage, Trainer,
    },
    pages::{explain, present},
    text::{common, lessons, puzzles as words, rules, threats},
};

pub(super) fn title(trainer: Trainer) -> String {
    match (trainer.course.get(), trainer.source.get()) {
        (Course::Lessons(_), Source::Lesson { index, .. }) => (LESSONS[index].title)().into(),
        (Course::Practice(topic), _) => words::topic(topic).into(),
        (Course::Daily, Source::Set(puzzle))
            if trainer.progress(|progress| progress.solved.contains(&puzzle.id.0)) =>
        {
            words::daily_solved().into()
        }
        (Course::Daily, _) => words::daily_title().into(),
        (Course::Mistakes, _) => words::mistakes_title().into(),
        (_, Source::Set(puzzle)) if trainer.gap.get().is_none() => {
            words::puzzle_title(rules::name(puzzle.rule))
        }
        _ => common::puzzles().into(),
    }
}

pub(super) fn standing(trainer: Trainer) -> String {
    let rating = words::rating(trainer.progress(|progress| progress.rating));
    match (
        trainer.course.get(),
        trainer.source.get(),
        trainer.scored.get(),
    ) {
        (Course::Lessons(_), Source::Lesson { index, .. }, _) => {
            words::lesson_of(index + 1, LESSONS.len())
        }
        (Course::Mistakes, ..) => {
            words::to_learn(trainer.progress(|progress| progress.open_mistakes().count()))
        }
        (_, _, Some(Scored::Rating(change @ 1..))) => format!("{rating} (+{change})"),
        (_, _, Some(Scored::Rating(change @ ..=-1))) => format!("{rating} (−{})", -change),
        _ => rating,
    }
}

/// When the next mistake is due, or where mistakes come from.
pub(super) fn next_mistake(trainer: Trainer) -> String {
    match trainer.progress(|progress| progress.open_mistakes().map(|mistake| mistake.due).min()) {
        Some(Day(due)) => words::next_due(words::when(due.saturating_sub(Day::today().0))),
        None => words::mistakes_help().into(),
    }
}

pub(super) fn status(trainer: Trainer, pieces: Pieces) -> Status {
    let (attempt, source) = (trainer.attempt.get(), trainer.source.get());
    let mut status = present::status(&attempt.shown(), pieces);
    let (headline, detail) = match &attempt.stage {
        Stage::Asking => (
            question(&attempt, pieces).unwrap_or(status.headline),
            trainer
                .aim
                .remark()
                .or_else(|| hint(&attempt, pieces))
                .unwrap_or_else(|| prompt(&attempt, &source, pieces)),
        ),
        Stage::Judging(play) => (words::checking(play), String::new()),
        Stage::Wrong(play, judgement) => {
            if let Judgement::Refuted(win) = judgement {
                status.spoken += &words::spoken_line(
                    win.line
                        .iter()
                        .map(Move::to_string)
                        .collect::<Vec<_>>()
                        .join(" "),
                );
            }
            let headline = if matches!(judgement, Judgement::Refuted(_)) {
                words::loses(play)
            } else {
                words::not_this().into()
            };
            (
                headline,
                explain::judgement(*play, attempt.solver(), judgement, pieces),
            )
        }
        Stage::Undecided(play, Doubt::Unproved) => {
            (words::undecided().into(), words::undecided_help(play))
        }
        Stage::Undecided(play, Doubt::NoEngine) => {
            (words::undecided().into(), words::no_engine(play))
        }
        Stage::WrongColour => (words::not_this().into(), lessons::wrong_colour().into()),
        Stage::Solved => ending(&attempt, &source, trainer.scored.get()),
    };
    Status {
        headline,
        detail,
        ..status
    }
}

fn question(attempt: &Attempt, pieces: Pieces) -> Option<String> {
    let colour = rules::colour(pieces, attempt.solver());
    match attempt.demand {
        Demand::Play(Task::Win) if !attempt.played().is_empty() => Some(words::good_move().into()),
        Demand::Play(Task::Win) => Some(words::to_win(colour)),
        Demand::Play(Task::Defend) => Some(words::to_defend(colour)),
        Demand::TouchFoul | Demand::LayOut | Demand::Choose(_) => None,
    }
}

fn prompt(attempt: &Attempt, source: &Source, pieces: Pieces) -> String {
    let opponent = rules::colour(pieces, attempt.solver().opponent());
    let length = || {
        attempt
            .moves_left()
            .map_or(words::keep_attacking().into(), words::length)
    };
    match (attempt.demand, attempt.played().last(), source) {
        (Demand::Play(Task::Win), Some(answer), _) => {
            threats::two_sentences(words::answered(opponent, answer), length())
        }
        (Demand::Play(Task::Defend), Some(_), _) => words::still_threatened(opponent),
        (_, _, &Source::Lesson { index, step }) => (LESSONS[index].steps[step].prompt)().into(),
        (Demand::Play(Task::Win), _, Source::Mistake(_)) => {
            threats::two_sentences(words::you_missed(), length())
        }
        (_, _, Source::Mistake(_)) => words::you_lost().into(),
        (Demand::Play(Task::Win), ..) => length(),
        _ => words::find_defence(opponent),
    }
}

fn hint(attempt: &Attempt, pieces: Pieces) -> Option<String> {
    Some(match attempt.hint? {
        Hint::Theme if attempt.demand == Demand::Play(Task::Win) => {
            words::look_for(words::idea(attempt.theme()?))
        }
        Hint::Theme => words::threatens(
            rules::colour(pieces, attempt.solver().opponent()),
            words::idea(attempt.theme()?),
        ),
        Hint::Area => attempt
            .area()
            .map(|(low, high)| words::look_within(low, high))?,
        Hint::Move => words::play_at(attempt.next_move()?),
    })
}

fn ending(attempt: &Attempt, source: &Source, scored: Option<Scored>) -> (String, String) {
    let headline = if attempt.credit == Credit::Full {
        words::solved()
    } else {
        words::solved_with_help()
    };
    match (source, scored) {
        (&Source::Lesson { index, step }, _) => (
            words::well_done().into(),
            (LESSONS[index].steps[step].moral)().into(),
        ),
        (Source::Mistake(_), Some(Scored::Returns(Some(days)))) => {
            (headline.into(), words::comes_back(words::when(days)))
        }
        (Source::Mistake(_), _) => (headline.into(), words::learnt().into()),
        (Source::Set(puzzle), _) => {
            let idea = match Theme::of(attempt.start().position(), attempt.played()) {
                Some(theme) => words::won_by(words::idea(theme)),
                None => words::stopped(words::idea(puzzle.theme)),
            };
            (
                headline.into(),
                threats::two_sentences(idea, words::difficulty(puzzle.rating)),
            )
        }
    }
}
