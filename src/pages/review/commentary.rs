//! What the review page says.

use inarow_game::{Declaration, Game, Move, Outcome, Player};
use inarow_protocol::{
    review::{Chance, Judgement, Mistake, Moment, stage},
    threat::{Approach, Blow, Tactic, Win},
};
use leptos::prelude::*;

use crate::{
    components::Pieces,
    controller::review::{Attempt, Lesson, Mode, Playback, Recorded, Reviewing, Success},
    pages::{explain, present},
    text::{board, play, review as words, rules, threats::two_sentences},
};

/// A player who has this much is still in the game.
const FAIR_CHANCE: Chance = Chance(250);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tone {
    Plain,
    Good,
    Bad,
}

impl Tone {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Plain => "plain",
            Self::Good => "good",
            Self::Bad => "bad",
        }
    }

    fn say(self, title: impl Into<String>, text: impl Into<String>) -> Commentary {
        Commentary {
            tone: self,
            title: title.into(),
            text: text.into(),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Commentary {
    pub tone: Tone,
    pub title: String,
    /// At most four lines on a small phone.
    pub text: String,
}

/// Who won, and in how many moves.
pub(super) fn summary(reviewing: Reviewing, pieces: Pieces) -> String {
    let link = reviewing.link.get_value();
    let level = play::level_name(link.game.rules().kind(), link.players.level);
    let result = match (link.game.winner(), reviewing.person()) {
        (Some(winner), Some(own)) if winner == own => words::you_beat(level),
        (Some(_), Some(_)) => words::you_lost_to(level),
        _ if link.game.outcome().is_some() => present::status(&link.game, pieces).headline,
        _ => words::unfinished().into(),
    };
    match reviewing.length() {
        1 => result,
        moves => words::summary(result, moves),
    }
}

pub(super) fn commentary(reviewing: Reviewing, pieces: Pieces) -> Commentary {
    if reviewing.engine_down.get() {
        return Tone::Bad.say(play::stopped(), words::engine_down());
    }
    let Some(moment) = reviewing.moment.get() else {
        return ordinary_move(reviewing, pieces);
    };
    match reviewing.mode.get() {
        Mode::Browsing => mistake(&moment, &reviewing.link.read_value().game, pieces),
        Mode::Showing(lesson, playback) => {
            line_move(lesson, &playback, &reviewing.shown.get(), pieces)
        }
        Mode::Trying => {
            let colour = rules::colour(pieces, moment.player);
            let task = words::find_better(moment.play, question(&moment));
            Tone::Plain.say(
                board::to_move(colour),
                reviewing.aim.remark().unwrap_or(task),
            )
        }
        Mode::Judging(play) => Tone::Plain.say(words::checking(play), ""),
        Mode::Judged(attempt) => verdict(&moment, &attempt, pieces),
    }
}

fn mistake(moment: &Moment, game: &Game, pieces: Pieces) -> Commentary {
    let (number, play) = (moment.ply + 1, name(moment.play));
    let colour = rules::colour(pieces, moment.player);
    let title = match (moment.kind, &moment.allowed) {
        (Mistake::Losing, _) if moment.was_in_doubt() => words::probably_lost(number, &play),
        (Mistake::Losing, _) => words::lost_the_game(number, &play),
        (Mistake::MissedWin, _) => words::missed_a_win(number, &play),
        (Mistake::Oversight, _) => words::overlooked(number, &play),
        (Mistake::Slip, Some(_)) => words::allowed_a_win(number, &play),
        (Mistake::Slip, None) => words::slipped(number, &play),
    };
    let (before, after) = (moment.before.percent(), moment.after.percent());
    let text = match (moment.kind, &moment.missed, &moment.allowed) {
        (Mistake::MissedWin, Some(win), _) | (_, Some(win), None) => missed(win, pieces),
        (_, _, Some(win)) => explain::refutation(&play, win, pieces),
        (Mistake::Losing, ..) => {
            let fall = words::chance_vanished(colour, before);
            match sequel(moment, game) {
                Some(Win { winner, blow, .. }) => {
                    let winner = rules::colour(pieces, winner);
                    let tactic = explain::tactic(blow.tactic, pieces);
                    two_sentences(fall, words::went_on_to(winner, tactic, blow.point))
                }
                None => fall,
            }
        }
        _ => words::chance_fell(colour, before, after),
    };
    Tone::Bad.say(title, two_sentences(text, question(moment)))
}

/// How the game was in fact won after a losing move, for when no win could be proved so early.
pub(super) fn sequel(moment: &Moment, game: &Game) -> Option<Win> {
    let after = moment.ply + 1;
    Win::along(stage(game, after).position(), &game.moves()[after..])
}

/// What kind of win there was, without giving its move away.
fn missed(win: &Win, pieces: Pieces) -> String {
    let colour = rules::colour(pieces, win.winner);
    let tactic = explain::tactic(win.blow.tactic, pieces);
    match (win.approach, win.blow.tactic, pieces) {
        (Approach::Direct, Tactic::Five, _) => words::could_win_at_once(colour),
        (Approach::Direct, ..) => words::could_win_with(colour, tactic),
        (Approach::Fours, _, Pieces::Stones) => words::could_win_by_fours(colour, win.moves()),
        _ => words::could_win_in(colour, win.moves(), tactic),
    }
}

fn question(moment: &Moment) -> &'static str {
    match (moment.kind, &moment.missed, &moment.allowed) {
        (Mistake::MissedWin, ..) => words::find_the_win(),
        (Mistake::Oversight, ..) => words::stop_it(),
        (_, Some(_), Some(_)) => words::find_the_win_instead(),
        (_, _, Some(_)) => words::find_the_defence(),
        _ => words::find_a_better_move(),
    }
}

fn verdict(moment: &Moment, attempt: &Attempt, pieces: Pieces) -> Commentary {
    let play = name(attempt.play);
    let text = match &attempt.judgement {
        _ if moment.kind == Mistake::Oversight && attempt.success == Success::Yes => {
            words::stops_it(&play)
        }
        _ if moment.kind == Mistake::Oversight && attempt.success == Success::Unclear => {
            words::only_delays(&play)
        }
        Judgement::Undecided(_) if attempt.play == moment.play => words::same_move(&play),
        Judgement::Holds(forecast) if attempt.success != Success::Yes => {
            words::only_so_much(&play, forecast.chance.percent(), moment.before.percent())
        }
        judgement => explain::judgement(attempt.play, moment.player, judgement, pieces),
    };
    match attempt.success {
        Success::Yes => Tone::Good.say(words::well_done(), text),
        Success::No => Tone::Bad.say(words::not_this_one(), text),
        Success::Unclear => Tone::Plain.say(words::look_further(), text),
    }
}

/// The latest move of a line on show, and what it does.
fn line_move(lesson: Lesson, playback: &Playback, game: &Game, pieces: Pieces) -> Commentary {
    let title = match lesson {
        Lesson::Refutation => words::why_it_loses(),
        Lesson::MissedWin => words::the_win(),
        Lesson::BetterMove => words::a_better_move(),
    };
    let effect = effect(game, pieces).unwrap_or_default();
    let title = words::line_step(title, playback.shown(), playback.length());
    Tone::Plain.say(title, present::status(game, pieces).spoken + &effect)
}

fn ordinary_move(reviewing: Reviewing, pieces: Pieces) -> Commentary {
    let (game, at, review) = (
        reviewing.shown.get(),
        reviewing.at.get(),
        reviewing.review.get(),
    );
    let mover = rules::colour(pieces, game.position().to_move().opponent());
    let title = match game.moves().last() {
        Some(&play) => words::numbered_move(at, mover, name(play)),
        None => words::start().into(),
    };
    let to_come = reviewing.length() - at;
    if to_come == 0 {
        return match reviewing.is_complete() {
            true => Tone::Plain.say(title, conclusion(reviewing, pieces)),
            false => Tone::Plain.say(words::reviewing(), words::reviewing_help()),
        };
    }
    let chance = review.chances.iter().rev().nth(to_come);
    let standing = chance.map_or(words::reviewing().into(), |&chance| {
        standing(chance, pieces)
    });
    let text = match effect(&game, pieces) {
        Some(effect) => two_sentences(effect, standing),
        None => standing,
    };
    Tone::Plain.say(title, text)
}

/// How the game ended, and what the review made of it.
fn conclusion(reviewing: Reviewing, pieces: Pieces) -> String {
    let (game, review) = (reviewing.link.get_value().game, reviewing.review.get());
    let last = review.chances.last().copied().unwrap_or(Chance::EVEN);
    let status = present::status(&game, pieces);
    let recorded = reviewing.recorded;
    let ending = match (recorded, game.outcome()) {
        (Some(Recorded::Foul(point, reason)), _) => {
            words::lost_by_foul(rules::refusal(point.into(), reason))
        }
        (Some(Recorded::Won(winner)), _) => two_sentences(
            words::recorded_win(rules::colour(pieces, winner)),
            standing(last, pieces),
        ),
        (_, Some(Outcome::Declared(Declaration::Resigned(_) | Declaration::TimedOut(_)))) => {
            two_sentences(words::sentence(status.detail), standing(last, pieces))
        }
        (_, Some(Outcome::Line(..) | Outcome::FullBoard)) => words::sentence(status.headline),
        _ => standing(last, pieces),
    };
    let has_hope = |player| match player {
        Player::First => last >= FAIR_CHANCE,
        Player::Second => last.reversed() >= FAIR_CHANCE,
    };
    let finding = match (review.losing_move(), game.outcome()) {
        (Some(moment), _) => words::decided_at(moment.ply + 1),
        _ if recorded.is_some() => return ending,
        (_, Some(Outcome::Line(..))) => words::lost_from_the_start().into(),
        (_, Some(Outcome::Declared(Declaration::Resigned(loser)))) if has_hope(loser) => {
            words::too_early().into()
        }
        _ if reviewing.moments.read().is_empty() && Player::ALL.into_iter().all(has_hope) => {
            words::no_mistakes().into()
        }
        _ => return ending,
    };
    two_sentences(ending, finding)
}

/// The first player's `chance` in words. Only a moment's proof may speak of a forced win.
fn standing(chance: Chance, pieces: Pieces) -> String {
    let (leader, chance) = match chance >= Chance::EVEN {
        true => (Player::First, chance),
        false => (Player::Second, chance.reversed()),
    };
    let colour = rules::colour(pieces, leader);
    match chance.percent() {
        ..=55 => words::even().into(),
        _ if chance.reversed() <= Chance::HOPELESS => words::winning(colour),
        percent => words::ahead(colour, percent),
    }
}

/// What the last move made or threatens, unless the side to move can strike sooner.
fn effect(game: &Game, pieces: Pieces) -> Option<String> {
    let (position, mut before) = (game.position(), game.clone());
    before.undo();
    let point = game.moves().last().and_then(|play| play.point());
    let made = point.and_then(|point| Blow::at(before.position(), point));
    let threat = Blow::threatened(position);
    let is_sooner = |own: &Blow| {
        let slower = |threat: &Blow| own.tactic.urgency() <= threat.tactic.urgency();
        threat.as_ref().map_or(own.tactic == Tactic::Five, slower)
    };
    if let Some(own) = Blow::available(position).filter(is_sooner) {
        return Some(explain::threat(&own, position.to_move(), pieces));
    }
    Some(match made.map(|blow| blow.tactic) {
        Some(Tactic::Five) => words::that_wins().into(),
        Some(Tactic::Trap(forbidden)) => words::block_forbidden(forbidden),
        Some(tactic) => words::that_makes(explain::tactic(tactic, pieces)),
        None => explain::threat(&threat?, position.to_move().opponent(), pieces),
    })
}

fn name(play: Move) -> String {
    play.point()
        .map_or(words::a_pass().into(), |point| point.to_string())
}
