//! The puzzles page's model, with the real engine as its judge. No browser is needed.
#![cfg(not(target_arch = "wasm32"))]

use inarow_engine::{Engine, Limits, Native, finish};
use inarow_game::{Game, Move, MoveError, Query};
use inarow_protocol::{
    puzzle::{Puzzle, PuzzleId, Theme},
    review::{Chance, Forecast, Judgement, Task},
};
use inarow_web::controller::{
    puzzle::{
        Attempt, Course, Credit, Day, Demand, Doubt, Hint, LESSONS, Progress, Source, Stage, Topic,
    },
    saved::{decode, encode},
};

const SAVE_V1: &str = include_str!("fixtures/puzzles-v1.json");
const FILES: [&str; 2] = [
    include_str!("../public/puzzles/freestyle.tsv"),
    include_str!("../public/puzzles/renju.tsv"),
];
const TODAY: Day = Day(20_000);
/// Black has g8 to i8, and wins at either end.
const OPEN_THREE: &str = "moves=h8h7g8h9i8j10";

fn set() -> Vec<Puzzle> {
    FILES
        .iter()
        .flat_map(|text| Puzzle::read_all(text).unwrap())
        .collect()
}

fn attempt(game: &str, task: Task, solution: &str) -> Attempt {
    Attempt::new(
        game.parse().unwrap(),
        Demand::Play(task),
        Move::parse_list(solution).unwrap(),
    )
}

fn judge(game: &Game, play: Move, task: Task) -> Judgement {
    finish(Engine::default().judge(game, play, task, Limits::nodes(60_000), &Native)).unwrap()
}

/// Plays a move as the page does.
fn play(attempt: &mut Attempt, point: &str) {
    attempt.play(point.parse().unwrap());
    if let (Stage::Judging(play), Demand::Play(task)) = (&attempt.stage, attempt.demand) {
        attempt.settle(judge(&attempt.game, *play, task));
    }
}

fn deal(course: Course, set: &[Puzzle], progress: &Progress, day: Day) -> Puzzle {
    match course.deal(set, progress, day) {
        Some((Source::Set(puzzle), _)) => *puzzle,
        other => panic!("{course:?} dealt {other:?}"),
    }
}

#[test]
fn every_puzzle_is_solved_by_its_hints_without_the_engine() {
    let set = set();
    for puzzle in &set {
        let (_, mut attempt) = Course::Linked(puzzle.id)
            .deal(&set, &Progress::default(), TODAY)
            .unwrap();
        assert_eq!(attempt.theme(), Some(puzzle.theme));
        while attempt.stage == Stage::Asking {
            let (point, (low, high)) = (attempt.next_move().unwrap(), attempt.area().unwrap());
            assert!(
                (low.column()..=high.column()).contains(&point.column())
                    && (low.row()..=high.row()).contains(&point.row())
                    && high.fits(15)
            );
            attempt.play(point.into());
        }
        assert_eq!(
            (&attempt.stage, attempt.played()),
            (&Stage::Solved, &puzzle.solution[..]),
            "{}",
            puzzle.id
        );
    }
}

#[test]
fn every_lesson_teaches_what_is_true() {
    for step in LESSONS.iter().flat_map(|lesson| lesson.steps) {
        let mut attempt = step.attempt().unwrap();
        while attempt.stage == Stage::Asking {
            match (attempt.demand, attempt.next_move().map(Move::from)) {
                (Demand::Play(task), Some(play)) => {
                    let judgement = judge(&attempt.game, play, task);
                    assert!(
                        matches!(judgement, Judgement::Wins(_) | Judgement::Holds(_)),
                        "{}: {judgement:?}",
                        attempt.game
                    );
                    attempt.play(play);
                }
                (Demand::TouchFoul, Some(play)) => {
                    assert!(matches!(
                        attempt.game.check(play),
                        Err(MoveError::Forbidden(_))
                    ));
                    attempt.stage = Stage::Solved;
                }
                (Demand::Choose(choice), _) => attempt.choose(choice),
                _ => attempt.play(
                    attempt
                        .game
                        .position()
                        .clone()
                        .legal_points()
                        .next()
                        .unwrap()
                        .into(),
                ),
            }
        }
        assert_eq!(attempt.stage, Stage::Solved, "{}", attempt.game);
    }
}

#[test]
fn another_win_is_accepted_and_played_out() {
    let mut attempt = attempt(OPEN_THREE, Task::Win, "j8f8k8");
    play(&mut attempt, "f8");
    assert_eq!(
        (&attempt.stage, attempt.moves_left()),
        (&Stage::Asking, Some(1))
    );
    attempt.play(attempt.next_move().unwrap().into());
    assert_eq!(
        (attempt.stage, attempt.credit),
        (Stage::Solved, Credit::Full)
    );
}

#[test]
fn a_wrong_move_is_shown_but_not_kept() {
    let mut attempt = attempt("moves=h8h7g9g7k10i7", Task::Defend, "j7");
    play(&mut attempt, "a1");
    assert!(matches!(
        attempt.stage,
        Stage::Wrong(_, Judgement::Refuted(_))
    ));
    assert_eq!(
        (attempt.shown().moves().len(), attempt.played().len()),
        (7, 0)
    );
    attempt.restart();
    play(&mut attempt, "j7");
    assert_eq!(
        (attempt.stage, attempt.credit),
        (Stage::Solved, Credit::None)
    );
}

#[test]
fn a_four_does_not_solve_a_defence() {
    let mut attempt = attempt("moves=a1h7a2g7a3i7", Task::Defend, "j7");
    let block = "a5".parse().unwrap();
    attempt.play("a4".parse().unwrap());
    attempt.settle(Judgement::Holds(Forecast {
        chance: Chance::EVEN,
        line: vec![block, "f7".parse().unwrap()],
    }));
    assert_eq!(
        (&attempt.stage, attempt.played().last()),
        (&Stage::Asking, Some(&block))
    );
    assert_eq!(attempt.next_move(), "f7".parse().ok());
}

#[test]
fn a_move_not_decided_is_never_wrong() {
    let forecast = |chance| Forecast {
        chance: Chance(chance),
        line: Move::parse_list("j8g9").unwrap(),
    };
    let quiet = "g7".parse().unwrap();
    let after = |judgement| {
        let mut attempt = attempt(OPEN_THREE, Task::Win, "j8f8k8");
        attempt.play(quiet);
        attempt.settle(judgement);
        (attempt.stage, attempt.credit)
    };
    for judgement in [
        Judgement::Undecided(forecast(300)),
        Judgement::Undecided(forecast(999)),
        Judgement::Escapes(forecast(800)),
    ] {
        assert_eq!(
            after(judgement),
            (Stage::Undecided(quiet, Doubt::Unproved), Credit::Full)
        );
    }
    assert_eq!(
        after(Judgement::Undecided(forecast(1000))),
        (Stage::Asking, Credit::Full)
    );
    assert_eq!(after(Judgement::Escapes(forecast(500))).1, Credit::None);
}

#[test]
fn hints_come_in_steps_and_cost_more_each_time() {
    let mut attempt = attempt(OPEN_THREE, Task::Win, "j8f8k8");
    for step in [
        (Hint::Theme, Credit::Half),
        (Hint::Area, Credit::None),
        (Hint::Move, Credit::None),
    ] {
        assert!(attempt.can_hint());
        attempt.give_hint();
        assert_eq!((attempt.hint.unwrap(), attempt.credit), step);
    }
    assert!(!attempt.can_hint());
}

#[test]
fn the_rating_finds_a_players_level_without_repeating_a_puzzle() {
    let set = set();
    for strength in [800, 1400] {
        let mut progress = Progress::default();
        for _ in 0..80 {
            let puzzle = deal(Course::Rated, &set, &progress, TODAY);
            let credit = if puzzle.rating <= strength {
                Credit::Full
            } else {
                Credit::None
            };
            progress.rate(puzzle.id, puzzle.rating, credit);
        }
        assert_eq!(progress.met.len(), 80);
        assert!(
            progress.rating.abs_diff(strength) < 150,
            "{} for {strength}",
            progress.rating
        );
    }
}

#[test]
fn only_a_first_meeting_is_rated() {
    let mut progress = Progress::default();
    assert_eq!(
        progress.rate(PuzzleId(1), progress.rating, Credit::None),
        -60
    );
    assert_eq!(progress.rate(PuzzleId(1), 2000, Credit::Full), 0);
}

#[test]
fn the_daily_puzzle_depends_on_the_day_alone() {
    let (set, veteran) = (set(), decode::<Progress>(Progress::NAME, SAVE_V1).unwrap());
    let daily = |progress, day| deal(Course::Daily, &set, progress, Day(day)).id;
    let newcomer = Progress::default();
    let mut season: Vec<_> = (20_000..20_180).map(|day| daily(&newcomer, day)).collect();
    assert_eq!(daily(&veteran, 20_000), season[0]);
    season.sort();
    season.dedup();
    assert_eq!(season.len(), 180);
}

#[test]
fn every_topic_has_puzzles_and_goes_round_when_they_run_out() {
    let set = set();
    for (topic, renju) in Topic::all().flat_map(|topic| [(topic, false), (topic, true)]) {
        assert_eq!(
            Topic::of(&deal(
                Course::Practice(topic),
                &set,
                &Progress {
                    renju,
                    ..Progress::default()
                },
                TODAY
            )),
            topic
        );
    }
    let (mut progress, mut dealt) = (Progress::default(), Vec::new());
    while dealt.len() == progress.met.len() {
        dealt.push(
            deal(
                Course::Practice(Topic::Winning(Theme::Five)),
                &set,
                &progress,
                TODAY,
            )
            .id,
        );
        progress.meet(dealt[dealt.len() - 1]);
    }
    assert_eq!(dealt.first(), dealt.last());
}

#[test]
fn every_course_has_a_link() {
    let read = |route: &str| Course::read(&Query::parse(route.trim_start_matches("/puzzles")));
    let fixed = [
        Course::Rated,
        Course::Daily,
        Course::Mistakes,
        Course::Lessons(None),
        Course::Lessons(Some(7)),
        Course::Linked(PuzzleId(42)),
    ];
    for course in fixed.into_iter().chain(Topic::all().map(Course::Practice)) {
        assert_eq!(read(&course.route()), course);
    }
    for query in [
        "?id=",
        "?id=123456789",
        "?theme=chess",
        "?lesson=9",
        "?mode=x",
    ] {
        assert_eq!(read(query), Course::Unknown, "{query}");
    }
}

#[test]
fn a_mistake_comes_back_at_growing_intervals_until_it_is_learnt() {
    let (mut progress, game) = (Progress::default(), OPEN_THREE.parse().unwrap());
    let solution = Move::parse_list("j8f8k8").unwrap();
    progress.remember(&game, Task::Win, &solution, TODAY);
    let (id, mut day) = (progress.mistakes[0].id, TODAY);
    let full = Credit::Full;
    for (credit, wait) in [
        (full, 1),
        (full, 3),
        (Credit::Half, 1),
        (full, 1),
        (full, 3),
        (full, 7),
    ] {
        assert_eq!(
            Course::Mistakes.deal(&[], &progress, day).unwrap().1.game,
            game
        );
        assert_eq!(progress.reschedule(id, credit, day), Some(wait));
        day.0 += wait;
        assert_eq!(progress.due_mistakes(Day(day.0 - 1)).count(), 0);
    }
    assert_eq!(progress.reschedule(id, full, day), None);
    progress.remember(&game, Task::Win, &solution, day);
    assert_eq!(
        progress.open_mistakes().count(),
        0,
        "a second review does not bring it back"
    );
}

#[test]
fn version_1_of_the_save_is_read_whole() {
    let progress = decode::<Progress>(Progress::NAME, SAVE_V1).unwrap();
    assert_eq!(encode(&progress), SAVE_V1.trim());
    assert!(
        LESSONS[0].is_done(&progress) && Course::Mistakes.deal(&[], &progress, TODAY).is_some()
    );
}

#[test]
fn merging_two_saves_loses_nothing_and_doubles_nothing() {
    let theirs = decode::<Progress>(Progress::NAME, SAVE_V1).unwrap();
    assert_eq!(Progress::default().merged(theirs.clone()), theirs);
    assert_eq!(theirs.clone().merged(theirs.clone()), theirs);
    let mut mine = Progress::default();
    mine.rate(PuzzleId(1), 600, Credit::Full);
    mine.remember(
        &OPEN_THREE.parse().unwrap(),
        Task::Win,
        &[Move::Pass],
        TODAY,
    );
    let both = mine.merged(theirs);
    assert_eq!(
        (both.rating, both.met.len(), both.mistakes.len()),
        (812, 3, 2)
    );
}
