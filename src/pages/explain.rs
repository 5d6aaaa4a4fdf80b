//! How any page explains a threat, a forced win or a judged move: a sentence, and marks.

use std::fmt::Display;

use inarow_game::{Move, Player, Position};
use inarow_protocol::{
    review::Judgement,
    threat::{Approach, Blow, Tactic, Win},
};

use crate::{
    components::{Mark, Pieces},
    text::{rules, threats as words},
};

/// The tactic as a noun: "a four-three".
pub fn tactic(tactic: Tactic, pieces: Pieces) -> &'static str {
    match tactic {
        Tactic::Five if pieces == Pieces::Stones => words::five(),
        Tactic::Five => words::full_line(),
        Tactic::OpenFour => words::open_four(),
        Tactic::DoubleFour => words::double_four(),
        Tactic::Fork => words::fork(),
        Tactic::Trap(_) => words::forbidden_trap(),
        Tactic::FourThree => words::four_three(),
        Tactic::DoubleThree => words::double_three(),
    }
}

/// What `player` has on the board, or can make with one move.
pub fn threat(blow: &Blow, player: Player, pieces: Pieces) -> String {
    let (colour, point) = (rules::colour(pieces, player), blow.point);
    let from = blow.stones().next().unwrap_or(point);
    let to = blow.stones().last().unwrap_or(point);
    match blow.tactic {
        // A gap that would make six or more has too many stones to be called a four.
        Tactic::Five if pieces == Pieces::Stones && blow.stones().count() == 4 => {
            words::four(colour, from, to)
        }
        Tactic::Five => words::one_short(colour, point),
        Tactic::OpenFour => words::open_three(colour, from, to),
        Tactic::Trap(forbidden) => words::trap(colour, point, forbidden),
        other => words::can_make(colour, tactic(other, pieces), point),
    }
}

/// How the winner wins, from its first move.
pub fn win(win: &Win, pieces: Pieces) -> String {
    let (colour, end) = (
        rules::colour(pieces, win.winner),
        tactic(win.blow.tactic, pieces),
    );
    let first = win.line.first().copied().unwrap_or(Move::Pass);
    match (win.approach, pieces) {
        (Approach::Direct, _) => {
            let threat = threat(&win.blow, win.winner, pieces);
            match meaning(win.blow.tactic) {
                Some(meaning) => words::two_sentences(threat, meaning),
                None => threat,
            }
        }
        (Approach::Fours, Pieces::Stones) => words::by_fours(colour, first, end),
        (Approach::Fours, _) | (_, Pieces::Stones) => words::by_threats(colour, first, end),
        (Approach::Threats, _) => words::by_plan(colour, first, end),
    }
}

/// Why `play` loses to `answer`, to be read beside the position after it.
pub fn refutation(play: impl Display, answer: &Win, pieces: Pieces) -> String {
    match (answer.approach, answer.blow.tactic) {
        (Approach::Direct, Tactic::Five | Tactic::OpenFour) => {
            words::does_not_stop(threat(&answer.blow, answer.winner, pieces), play)
        }
        _ => win(answer, pieces),
    }
}

/// What became of `mover`'s attempt `play`.
pub fn judgement(play: Move, mover: Player, judgement: &Judgement, pieces: Pieces) -> String {
    match judgement {
        Judgement::Wins(win) => match (win.approach, win.blow.tactic) {
            (Approach::Direct, Tactic::Five) => words::wins_now(play),
            (Approach::Direct, made) => words::wins_with(play, tactic(made, pieces)),
            _ => words::wins_in(play, win.moves()),
        },
        Judgement::Holds(_) => words::holds(play),
        Judgement::Refuted(answer) => refutation(play, answer, pieces),
        Judgement::Escapes(forecast) => match forecast.line.first() {
            Some(answer) => words::escapes(play, rules::colour(pieces, mover.opponent()), answer),
            None => words::draws(play),
        },
        Judgement::Undecided(forecast) if forecast.chance > forecast.chance.reversed() => {
            words::may_win(play)
        }
        Judgement::Undecided(_) => words::may_lose(play),
    }
}

/// Rings on the stones that a win uses. They do not give its move away.
pub fn stone_marks(win: &Win) -> Vec<Mark> {
    win.stones.iter().copied().map(Mark::Danger).collect()
}

/// The rings, and the points that [`win`] and [`refutation`] name.
pub fn win_marks(win: &Win) -> Vec<Mark> {
    let mut marks = stone_marks(win);
    let first = win.line.first().and_then(|play| play.point());
    match (win.approach, win.blow.tactic) {
        (Approach::Direct, Tactic::Five | Tactic::OpenFour) => return marks,
        (Approach::Direct, Tactic::Trap(forbidden)) => {
            marks.push(Mark::Label(forbidden, "✕".into()))
        }
        _ => {}
    }
    marks.extend(first.map(|point| Mark::Ghost(point, win.winner, "!".into())));
    marks
}

/// `position` after as much of `line` as is legal, and a number for each stone added.
pub fn play_out(position: &Position, line: &[Move]) -> (Position, Vec<Mark>) {
    let mut position = position.clone();
    let played = line.iter().take_while(|&&play| position.play(play).is_ok());
    let marks = played
        .zip(1_usize..)
        .filter_map(|(play, number)| Some(Mark::Label(play.point()?, number.to_string())))
        .collect();
    (position, marks)
}

/// What a tactic's name means, for a player who has not met it.
fn meaning(tactic: Tactic) -> Option<&'static str> {
    match tactic {
        Tactic::Five | Tactic::Trap(_) => None,
        Tactic::OpenFour => Some(words::open_four_means()),
        Tactic::DoubleFour => Some(words::double_four_means()),
        Tactic::Fork => Some(words::fork_means()),
        Tactic::FourThree => Some(words::four_three_means()),
        Tactic::DoubleThree => Some(words::double_three_means()),
    }
}
