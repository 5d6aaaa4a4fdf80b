//! Inarow's computer player. docs/engine.md explains how it works.
//!
//! This crate's interface is internal to Inarow, and may change in any release.
//!
//! ```
//! use inarow_engine::{Attack, Engine, Goal, Limits, Native, finish};
//! use inarow_game::Game;
//! use inarow_protocol::engine::{Outlook, Proof};
//!
//! let game: Game = "moves=h8a1i8a3j8a5".parse()?;
//! let (mut engine, limits) = (Engine::default(), Limits::nodes(10_000));
//!
//! let analysis = finish(engine.analyse(&game, 1, limits, &Native, |_| {}));
//! assert_eq!(analysis.lines[0].outlook, Outlook::WinsIn(3));
//!
//! let proof = finish(engine.solve(game.position(), Goal::any(Attack::Fours), limits, &Native));
//! assert!(matches!(proof, Proof::Win(line) if line.len() == 3));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod draw;
mod eval;
mod host;
mod luck;
mod network;
mod opening;
mod play;
mod review;
mod score;
mod search;
mod threat;
mod tic_tac_toe;

use std::rc::Rc;

use inarow_game::{Game, GameKind, Player, Rules};
use inarow_protocol::engine::Analysis;

#[cfg(not(target_arch = "wasm32"))]
pub use crate::host::Native;
use crate::{
    board::Board,
    eval::{Model, weights::Weights},
    host::Budget,
    network::Evaluator,
    opening::PlannedOffers,
    search::{Root, SearchPlan, SearchResult, Searcher, Table, Tuning},
    threat::Effort,
};
pub use crate::{
    host::{Host, Limits, finish},
    network::{Network, NetworkError},
    threat::{Attack, Goal},
};

/// What the lab needs in order to fit weights and tune the search.
pub mod training {
    pub use crate::{
        board::Shape,
        draw::is_blocked_up,
        eval::{
            features::Features,
            weights::{PatternTable, SLOTS, Stance, Weights, for_each_link},
        },
        score::{Estimate, OPTIMISM, PER_FORECAST_NAT, PER_NAT, Score, is_decided},
        search::{SearchResult, Tuning},
    };

    /// The board that the lab's own player of ultimate tic-tac-toe uses.
    pub mod ultimate {
        pub use crate::tic_tac_toe::ultimate::board::{Board, Square};
    }

    /// What the lab needs in order to train the network.
    pub mod network {
        pub use crate::network::{
            inputs::{Indexes, Inputs, Sight},
            line::{Arm, Line, LineIndex},
            parameters::*,
            ring::{Ring, RingCode},
        };
    }
}

/// The most memory that the transposition table takes, unless told otherwise.
const DEFAULT_TABLE_BYTES: usize = 16 << 20;
const MIN_TABLE_BYTES: usize = 1 << 12;
/// A table larger than its search can fill only misses the cache more.
const TABLE_BYTES_PER_NODE: u64 = 8;
const TABLE_BYTES_PER_MILLISECOND: u64 = 16 << 10;

/// A player and analyst of both games. It keeps its tables from one job to the next.
pub struct Engine {
    /// The rules of the last job, and their model.
    loaded: Option<(Rules, Rc<Model>)>,
    /// Weights to use in place of the built-in ones.
    weights: Option<[Weights; 2]>,
    network: Option<Rc<Network>>,
    /// Numbers to use in place of the usual ones.
    tuning: Option<Tuning>,
    table: Table,
    max_table_bytes: usize,
    /// During a review, even a search limited by nodes builds on the earlier ones.
    reviewing: bool,
    planned_offers: Option<PlannedOffers>,
    nodes: u64,
}

impl Default for Engine {
    fn default() -> Self {
        Self {
            loaded: None,
            weights: None,
            network: None,
            tuning: None,
            table: Table::default(),
            max_table_bytes: DEFAULT_TABLE_BYTES,
            reviewing: false,
            planned_offers: None,
            nodes: 0,
        }
    }
}

impl Engine {
    /// An engine with the built-in network.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn strongest() -> Self {
        Self {
            network: Some(Network::built_in().into()),
            ..Self::default()
        }
    }

    /// An engine to test against the usual one. The weights are for Black and for White to move.
    pub fn experimental(weights: Option<[Weights; 2]>) -> Self {
        Self {
            weights,
            ..Self::default()
        }
    }

    /// From now on every search is steered by `tuning`, to test it.
    pub fn set_tuning(&mut self, tuning: Tuning) {
        self.tuning = Some(tuning);
    }

    /// From now on the top level, analysis and review use `network`, or else the patterns alone.
    pub fn set_network(&mut self, network: Option<Rc<Network>>) {
        self.network = network;
        self.forget();
    }

    /// Keeps the transposition table within `bytes`.
    pub fn limit_table(&mut self, bytes: usize) {
        self.max_table_bytes = 1 << bytes.max(MIN_TABLE_BYTES).ilog2();
        if self.table.bytes() > self.max_table_bytes {
            self.table = Table::default();
        }
    }

    /// Forgets what earlier searches learnt.
    pub fn forget(&mut self) {
        self.table.reset(self.table.bytes());
        self.planned_offers = None;
    }

    /// Builds now the tables that a gomoku search under `rules` and `limits` would build first.
    pub fn prepare(&mut self, rules: Rules, limits: Limits) {
        self.model(rules);
        board::Lines::new(rules);
        let milliseconds = limits.time.map_or(u64::MAX, |time| {
            time.as_millis().try_into().unwrap_or(u64::MAX)
        });
        let wanted = match limits.nodes {
            Some(nodes) => nodes.saturating_mul(TABLE_BYTES_PER_NODE),
            None => milliseconds.saturating_mul(TABLE_BYTES_PER_MILLISECOND),
        };
        let bytes = (wanted.clamp(MIN_TABLE_BYTES as u64, self.max_table_bytes as u64) as usize)
            .next_power_of_two();
        if limits.nodes.is_some() && !self.reviewing || bytes > self.table.bytes() {
            self.table.reset(bytes);
        }
    }

    /// The nodes of every search and proof so far.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Finds the best `lines` moves for the side to move in either game, and calls `progress` as
    /// the search deepens. A finished game, or a side that must pass, has no lines.
    pub async fn analyse(
        &mut self,
        game: &Game,
        lines: usize,
        limits: Limits,
        host: &impl Host,
        mut progress: impl FnMut(&Analysis),
    ) -> Analysis {
        if game.position().outcome().is_some() {
            return Analysis::default();
        }
        if game.rules().kind() == GameKind::TicTacToe {
            let findings = tic_tac_toe::analyse(game, lines, limits, host, &mut progress).await;
            self.nodes += findings.analysis.nodes;
            return findings.analysis;
        }
        let plan = SearchPlan {
            lines,
            hurry: false,
            ..SearchPlan::BEST_MOVE
        };
        let is_blocked_up = draw::is_blocked_up(game.position());
        let analysis = |findings: &SearchResult| {
            let analysis = findings.without_optimism().analysis();
            match is_blocked_up {
                true => draw::even_as_drawn(analysis),
                false => analysis,
            }
        };
        let report = |findings: &SearchResult| progress(&analysis(findings));
        let findings = self.search(game, plan, Effort::QUICK, limits, host, report);
        analysis(&findings.await)
    }

    /// The best move of an unfinished gomoku game at full strength. It takes no longer than it
    /// needs when there is only one.
    pub async fn best_move(
        &mut self,
        game: &Game,
        limits: Limits,
        host: &impl Host,
    ) -> SearchResult {
        self.search(
            game,
            SearchPlan::BEST_MOVE,
            Effort::QUICK,
            limits,
            host,
            |_| {},
        )
        .await
    }

    /// The score of an unfinished gomoku game for the side to move, after a search to `limits`.
    pub async fn assess(&mut self, game: &Game, limits: Limits, host: &impl Host) -> SearchResult {
        let plan = SearchPlan {
            hurry: false,
            ..SearchPlan::BEST_MOVE
        };
        self.search(game, plan, Effort::QUICK, limits, host, |_| {})
            .await
    }

    async fn search(
        &mut self,
        game: &Game,
        plan: SearchPlan,
        effort: Effort,
        limits: Limits,
        host: &impl Host,
        report: impl FnMut(&SearchResult),
    ) -> SearchResult {
        let budget = Budget::start(limits, host);
        self.prepare(game.rules(), limits);
        self.table.grow_older();
        let board = Board::of_game(game, self.model(game.rules()));
        let network = self.network.clone();
        let network = network.map(|network| Evaluator::new(network, &board, game.rules().rule()));
        let tuning = self.tuning.as_ref().unwrap_or(match network {
            Some(_) => &Tuning::NETWORK,
            None => &Tuning::PATTERNS,
        });
        let searcher = Searcher::new(board, network, &mut self.table, tuning, effort);
        let findings = Root::new(searcher, budget, plan).run(report).await;
        self.nodes += findings.nodes;
        findings
    }

    fn model(&mut self, rules: Rules) -> Rc<Model> {
        let model = match self.loaded.take() {
            Some((loaded, model)) if loaded.rule() == rules.rule() => {
                if loaded != rules {
                    self.forget();
                }
                model
            }
            _ => {
                self.forget();
                let built_in = || Player::ALL.map(|mover| Weights::built_in(rules.rule(), mover));
                Rc::new(Model::new(&self.weights.clone().unwrap_or_else(built_in)))
            }
        };
        self.loaded.insert((rules, model)).1.clone()
    }
}
