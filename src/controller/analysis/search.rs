//! What the engine says of the position on the analysis board.

use inarow_game::{GameKind, Move, Rules};
use inarow_protocol::engine::{Analysis, Answer, Attack, Effort, Job, Outlook, Proof, Variation};
use leptos::prelude::*;

use super::Analyst;
use crate::{
    platform::engine::{Engine, Reply},
    reactive::effect,
};

const BEST_MOVES: u8 = 3;
/// The smallest board is searched to the end, and many of its moves tie, so all are shown.
const SMALL_BOARD_MOVES: u8 = 9;
/// Then the engine rests, to spare the battery.
const EFFORT: Effort = Effort {
    think_ms: 10_000,
    nodes: None,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Finding {
    Nothing,
    /// Best first, and empty until the search has begun.
    BestMoves(Vec<Variation>),
    SeekingWin,
    /// The side to move wins by force. This line has the most stubborn defence.
    Win(Vec<Move>),
    NoWin,
    /// The search for a win ran out of time.
    Unsettled,
    EngineDown,
}

impl Analyst {
    pub fn finding(self) -> Finding {
        self.finding.get()
    }

    pub fn shows_best_moves(self) -> bool {
        self.draft.with(|draft| !draft.hides_best_moves)
    }

    pub fn show_best_moves(self, show: bool) {
        self.stop_seeking_win();
        self.draft.update(|draft| draft.hides_best_moves = !show);
    }

    /// Whether there is a position in play to search.
    pub fn can_search(self) -> bool {
        let is_playable = self.refusal.get().is_none() && self.game.read().outcome().is_none();
        is_playable && self.arranging.read().is_none() && !self.is_loading()
    }

    pub fn seek_win(self) {
        self.aim.clear();
        self.win_sought_in.set(Some(self.game.get_untracked()));
    }

    pub fn stop_seeking_win(self) {
        self.win_sought_in.set(None);
    }

    /// Keeps one job running for the position on the board, and none for any other.
    pub(super) fn run_engine(self) {
        let engine = Engine::expect();
        let task = Memo::new(move |_| {
            let game = self.game.get();
            let seeks_win = self.win_sought_in.read().as_ref() == Some(&game);
            (self.can_search() && (seeks_win || self.shows_best_moves()))
                .then_some((game, seeks_win))
        });
        effect(move || {
            let Some((game, seeks_win)) = task.get() else {
                return self.finding.set(Finding::Nothing);
            };
            let job = match (seeks_win, game.rules().kind()) {
                (true, GameKind::Gomoku) => Job::Solve {
                    attack: Attack::Threats,
                    effort: EFFORT,
                },
                (true, GameKind::TicTacToe) => Job::Analyse {
                    lines: 1,
                    effort: EFFORT,
                },
                (false, _) if game.rules() == Rules::usual(GameKind::TicTacToe) => Job::Analyse {
                    lines: SMALL_BOARD_MOVES,
                    effort: EFFORT,
                },
                (false, _) => Job::Analyse {
                    lines: BEST_MOVES,
                    effort: EFFORT,
                },
            };
            self.finding.set(if seeks_win {
                Finding::SeekingWin
            } else {
                Finding::BestMoves(Vec::new())
            });
            let id = engine.run(game, job, move |reply| {
                if let Some(finding) = finding_in(reply, seeks_win) {
                    self.finding.try_set(finding);
                }
            });
            on_cleanup(move || engine.cancel(id));
        });
    }
}

fn finding_in(reply: Reply, seeks_win: bool) -> Option<Finding> {
    Some(match reply {
        Reply::Progress(_) if seeks_win => return None,
        Reply::Answer(Answer::Analysis(analysis)) if seeks_win => small_board_win(analysis),
        Reply::Progress(Answer::Analysis(analysis)) | Reply::Answer(Answer::Analysis(analysis)) => {
            Finding::BestMoves(analysis.lines)
        }
        Reply::Answer(Answer::Proof(Proof::Win(line))) => Finding::Win(line),
        Reply::Answer(Answer::Proof(Proof::NoWin)) => Finding::NoWin,
        Reply::Answer(Answer::Proof(Proof::Unknown)) => Finding::Unsettled,
        _ => Finding::EngineDown,
    })
}

/// Tic-tac-toe's search tries every move, so a win that it finds is forced.
fn small_board_win(analysis: Analysis) -> Finding {
    match analysis.lines.into_iter().next() {
        Some(Variation {
            outlook: Outlook::WinsIn(_),
            moves,
        }) => Finding::Win(moves),
        _ => Finding::NoWin,
    }
}
