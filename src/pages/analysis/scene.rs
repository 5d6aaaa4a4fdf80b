//! What the analysis board shows, and what its status says.

use inarow_game::{Game, Move, Player, Point, record::NodeId};
use inarow_protocol::engine::Outlook;
use leptos::prelude::*;

use crate::{
    components::{Mark, Pieces, Scene, Status, Verdict},
    controller::{
        analysis::{Analyst, Finding, Work},
        settings::Settings,
    },
    pages::present,
    text::{analysis as words, common, rules, study},
};

/// A mark on the board has room for this many characters.
const LONGEST_LABEL: usize = 3;
/// No more continuations than this are shown, which is one for every point of the largest board.
const MOST_BRANCHES: usize = 400;

pub(super) fn scene(analyst: Analyst, settings: Settings) -> Scene {
    if let Some(arranging) = analyst.arranging() {
        let pieces = settings.pieces(arranging.position.rules().kind());
        return Scene {
            placing: Some(arranging.brush),
            ..Scene::bare(arranging.position.board().clone(), pieces)
        };
    }
    let game = analyst.game.read();
    let mut scene = present::scene(&game, settings);
    analyst.with(|work| {
        let tree = &work.record.tree;
        if analyst.refusal.get().is_some() {
            scene = Scene::bare(tree.board(work.cursor), scene.pieces);
            scene.last_move = tree.move_at(work.cursor).and_then(Move::point);
        }
        let labels = tree.labels(work.cursor).iter().take(MOST_BRANCHES);
        let labels = labels
            .map(|(point, text)| Mark::Label(*point, text.chars().take(LONGEST_LABEL).collect()));
        let branches = branches(work).into_iter().filter_map(|(node, letter)| {
            Some(Mark::Ghost(
                tree.move_at(node)?.point()?,
                tree.to_move(work.cursor),
                letter,
            ))
        });
        // Of two marks on a point, the later stays.
        match analyst.finding() {
            Finding::Win(line) => scene.marks = numbered(&line, tree.to_move(work.cursor)),
            Finding::BestMoves(lines) => {
                let chances = lines.iter().filter_map(|it| {
                    Some(Mark::Label(it.moves.first()?.point()?, badge(it.outlook)))
                });
                branches
                    .chain(labels)
                    .chain(chances)
                    .for_each(|mark| put(&mut scene, mark));
            }
            _ => branches
                .chain(labels)
                .for_each(|mark| put(&mut scene, mark)),
        }
    });
    analyst.aim.draw(&mut scene);
    let aim = scene.aim;
    scene
        .marks
        .retain(|mark| aim.is_none() || text_point(mark) != aim);
    scene
}

/// The moves that follow the cursor, each with its letter, unless the line simply goes on.
pub(super) fn branches(work: &Work) -> Vec<(NodeId, String)> {
    let tree = &work.record.tree;
    if tree
        .children(work.cursor)
        .all(|child| Some(child) == tree.next(work.cursor))
    {
        return Vec::new();
    }
    let letters = ('A'..='Z')
        .map(String::from)
        .chain(std::iter::repeat(String::new()));
    tree.children(work.cursor)
        .zip(letters)
        .take(MOST_BRANCHES)
        .collect()
}

/// A chance in whole percent. Only a forced result is shown as 0 or 100.
pub(super) fn percent(thousandths: u16) -> u16 {
    (thousandths.saturating_add(5) / 10).clamp(1, 99)
}

pub(super) fn status(analyst: Analyst, pieces: Pieces) -> Status {
    let plain = |headline: &str, detail| Status {
        headline: headline.into(),
        detail,
        ..Status::default()
    };
    if analyst.is_loading() {
        return plain(common::loading(), String::new());
    }
    if let Some(arranging) = analyst.arranging() {
        return plain(
            words::setting_up(),
            arranging
                .refusal
                .unwrap_or_else(|| words::set_up_help().into()),
        );
    }
    let game = analyst.game.read();
    if let Some(detail) = broken_rule(analyst, &game) {
        return Status {
            verdict: Verdict::Ended,
            ..plain(words::beyond_rules(), detail)
        };
    }
    let mut status = present::status(&game, pieces);
    let colour = rules::colour(pieces, game.position().to_move());
    if game.outcome().is_none() {
        status.detail = place(analyst, &game);
    }
    match analyst.finding() {
        Finding::SeekingWin => status.detail = words::seeking_win().into(),
        Finding::Win(line) => {
            (status.headline, status.detail) =
                (words::forced_win(colour), study::moves(line.len()));
        }
        Finding::NoWin if pieces == Pieces::Stones => status.detail = words::no_attack(colour),
        Finding::NoWin => status.detail = words::no_win(colour),
        Finding::Unsettled => status.detail = words::unsettled().into(),
        Finding::EngineDown => status.detail = words::engine_down().into(),
        Finding::Nothing | Finding::BestMoves(_) => {}
    }
    status.detail = analyst.aim.remark().unwrap_or(status.detail);
    status
}

fn broken_rule(analyst: Analyst, game: &Game) -> Option<String> {
    let reason = analyst.refusal.get()?;
    let play = analyst.with(|Work { record, cursor, .. }| {
        record
            .tree
            .move_at(*record.tree.path_to(*cursor).get(game.moves().len())?)
    });
    Some(rules::refusal(play?, reason))
}

fn place(analyst: Analyst, game: &Game) -> String {
    match (game.moves().len(), analyst.is_on_main_line()) {
        (0, _) => words::begin_help().into(),
        (number, true) => words::move_number(number),
        (number, false) => words::in_variation(words::move_number(number)),
    }
}

fn numbered(line: &[Move], attacker: Player) -> Vec<Mark> {
    let turns = [attacker, attacker.opponent()].into_iter().cycle();
    let ghost = |((play, player), number): ((&Move, _), usize)| {
        Some(Mark::Ghost(play.point()?, player, number.to_string()))
    };
    line.iter().zip(turns).zip(1..).filter_map(ghost).collect()
}

fn badge(outlook: Outlook) -> String {
    match outlook {
        Outlook::Chance(thousandths) => percent(thousandths).to_string(),
        Outlook::WinsIn(_) => words::win_badge().into(),
        // A bare zero would pass for an O.
        Outlook::LosesIn(_) => "0%".into(),
    }
}

fn put(scene: &mut Scene, mark: Mark) {
    scene
        .marks
        .retain(|other| text_point(other) != text_point(&mark));
    scene.marks.push(mark);
}

fn text_point(mark: &Mark) -> Option<Point> {
    match mark {
        Mark::Label(point, _) | Mark::Ghost(point, ..) => Some(*point),
        _ => None,
    }
}
