//! Proves wins by continuous fours (VCF) or continuous threats (VCT), by proof-number search.
//!
//! A threat is a move after which the attacker could win by fours if the defender passed. The
//! defender tries every move that might spoil that win, and every four of its own. Only the
//! attacker's choice is ever narrowed by guesswork, so a proof holds against every defence.

mod sight;

use std::collections::BTreeMap;

use inarow_game::{GameKind, Move, Player, Position};
use inarow_protocol::engine::Proof;

use self::sight::{OUTER_FOURS, Sight};
use super::{Effort, Fours};
use crate::{
    Engine, Host, Limits,
    board::{Board, Cell, CellSet},
    eval::{Policy, weights::Weights},
    host::Budget,
    score::sort_best_first,
};

/// More than any count of positions left to prove.
const NEVER: u32 = 1 << 30;
/// Keeps the graph within about 30 MB.
const MAX_NODES: usize = 400_000;
const MAX_EDGES: usize = 1_200_000;
/// A threat that depends on forbidden points must be tried against every point, yet nearly all
/// of them lose at once. So only this many untried defences count against it.
const MOST_UNTRIED: u32 = 16;

/// The moves that a forced win may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attack {
    /// Continuous fours (VCF).
    Fours,
    /// Continuous threats (VCT): fours, and moves that threaten to win by fours.
    Threats,
}

/// What to prove.
#[derive(Clone, Copy, Debug)]
pub struct Goal {
    pub attack: Attack,
    /// The longest win that counts, in plies up to and with the five.
    pub max_plies: u16,
    /// Whether to spend what is left of the limits on finding a shorter win.
    pub shorten: bool,
}

impl Goal {
    /// The first win found, however long.
    pub const fn any(attack: Attack) -> Self {
        Self {
            attack,
            max_plies: u16::MAX,
            shorten: false,
        }
    }

    /// The shortest win that the limits let the solver find.
    pub const fn shortest(attack: Attack) -> Self {
        Self {
            shorten: true,
            ..Self::any(attack)
        }
    }
}

impl Engine {
    /// Tries to prove that the side to move in a gomoku position wins by force.
    pub async fn solve(
        &mut self,
        position: &Position,
        goal: Goal,
        limits: Limits,
        host: &impl Host,
    ) -> Proof {
        self.prove(position, position.to_move(), goal, limits, host)
            .await
    }

    /// Tries to prove that the side to move in a gomoku position loses by force, to a threat that
    /// stands already. The line starts with its most stubborn defence.
    pub async fn solve_loss(
        &mut self,
        position: &Position,
        goal: Goal,
        limits: Limits,
        host: &impl Host,
    ) -> Proof {
        self.prove(position, position.to_move().opponent(), goal, limits, host)
            .await
    }

    async fn prove(
        &mut self,
        position: &Position,
        attacker: Player,
        goal: Goal,
        limits: Limits,
        host: &impl Host,
    ) -> Proof {
        if position.rules().kind() != GameKind::Gomoku {
            return Proof::Unknown;
        }
        if position.outcome().is_some() {
            return Proof::NoWin;
        }
        let budget = Budget::start(limits, host);
        let mut solver = Solver {
            board: Board::new(position, self.model(position.rules())),
            fours: Fours::default(),
            attacker,
            attack: goal.attack,
            max_plies: goal.max_plies.into(),
            nodes: Vec::new(),
            edges: Vec::new(),
            known: BTreeMap::new(),
            incomplete: false,
        };
        let mut proof = solver.run(&budget).await;
        while goal.shorten
            && let Proof::Win(line) = &proof
            && line.len() > 2
        {
            solver.max_plies = line.len() - 2;
            match solver.run(&budget).await {
                shorter @ Proof::Win(_) => proof = shorter,
                _ => break,
            }
        }
        self.nodes += solver.fours.nodes;
        proof
    }
}

/// How many positions must still be settled for the mover to succeed, and to fail.
#[derive(Clone, Copy)]
struct Numbers {
    succeed: u32,
    fail: u32,
}

impl Numbers {
    const SUCCESS: Self = Self {
        succeed: 0,
        fail: NEVER,
    };
    const FAILURE: Self = Self {
        succeed: NEVER,
        fail: 0,
    };

    const fn is_settled(self) -> bool {
        self.succeed == 0 || self.fail == 0
    }
}

struct Node {
    numbers: Numbers,
    /// Once the attacker is known to win: the ply of the five.
    five: u16,
    edges: std::ops::Range<u32>,
}

struct Edge {
    cell: Cell,
    /// A guess at the child's difficulty, until it has a node.
    guess: u16,
    child: Option<u32>,
}

struct Solver {
    board: Board,
    /// Its node count includes the solver's own moves.
    fours: Fours,
    attacker: Player,
    attack: Attack,
    max_plies: usize,
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    known: BTreeMap<u64, u32>,
    /// Whether a look for fours ran out of nodes, so that a failure proves nothing.
    incomplete: bool,
}

impl Solver {
    async fn run(&mut self, budget: &Budget<'_, impl Host>) -> Proof {
        self.nodes.clear();
        self.edges.clear();
        self.known.clear();
        self.incomplete = false;
        let root = self.node_here();
        while !self.nodes[root].numbers.is_settled() {
            let Some(until) = budget.next_slice(self.fours.nodes).await else {
                return Proof::Unknown;
            };
            if self.nodes.len() > MAX_NODES || self.edges.len() > MAX_EDGES {
                return Proof::Unknown;
            }
            self.deepen(
                root,
                Numbers {
                    succeed: NEVER,
                    fail: NEVER,
                },
                until,
            );
        }
        if self.attacker_wins(root, self.board.mover()) {
            Proof::Win(self.line(root))
        } else if self.incomplete {
            Proof::Unknown
        } else {
            Proof::NoWin
        }
    }

    fn attacker_wins(&self, node: usize, mover: Player) -> bool {
        let numbers = self.nodes[node].numbers;
        if mover == self.attacker {
            numbers.succeed == 0
        } else {
            numbers.fail == 0
        }
    }

    /// Works below `node` until one of its numbers reaches its bound or the slice ends.
    fn deepen(&mut self, node: usize, bounds: Numbers, until: u64) {
        let mut started = false;
        while let Some((edge, runner_up)) = self.update(node) {
            let numbers = self.nodes[node].numbers;
            // One step is always taken, so that a slice of any length makes progress.
            let paused = started && self.fours.nodes >= until;
            if paused || numbers.succeed >= bounds.succeed || numbers.fail >= bounds.fail {
                return;
            }
            started = true;
            self.play(self.edges[edge].cell);
            match self.edges[edge].child {
                None => self.edges[edge].child = Some(self.node_here() as u32),
                Some(child) => {
                    // Staying a little past the runner-up saves much going to and fro.
                    let fail = bounds.succeed.min(runner_up + runner_up / 4 + 1);
                    let succeed = bounds.fail - numbers.fail + self.numbers(edge).succeed;
                    self.deepen(child as usize, Numbers { succeed, fail }, until);
                }
            }
            self.board.undo();
        }
    }

    fn play(&mut self, cell: Cell) {
        self.fours.nodes += 1;
        self.board.play(cell);
    }

    fn numbers(&self, edge: usize) -> Numbers {
        let Edge { guess, child, .. } = self.edges[edge];
        child.map_or(
            Numbers {
                succeed: 1,
                fail: guess.into(),
            },
            |child| self.nodes[child as usize].numbers,
        )
    }

    fn edges_of(&self, node: usize) -> std::ops::Range<usize> {
        let edges = &self.nodes[node].edges;
        edges.start as usize..edges.end as usize
    }

    /// Recounts a node from its children. Unless that settles it, returns the most promising
    /// edge and the next best one's number.
    fn update(&mut self, node: usize) -> Option<(usize, u32)> {
        if self.nodes[node].numbers.is_settled() {
            return None;
        }
        let (mut best, mut least, mut runner_up, mut sum) = (0, NEVER, NEVER, 0);
        let (defending, mut untried) = (self.board.mover() != self.attacker, 0);
        for edge in self.edges_of(node) {
            let child = self.numbers(edge);
            untried += u32::from(defending && self.edges[edge].child.is_none());
            sum = (sum + child.succeed).min(NEVER - 1);
            runner_up = runner_up.min(child.fail.max(least));
            if child.fail < least {
                (best, least) = (edge, child.fail);
            }
        }
        let numbers = match (least, sum - untried.saturating_sub(MOST_UNTRIED)) {
            (0, _) => Numbers::SUCCESS,
            (_, 0) => Numbers::FAILURE,
            (succeed, fail) => Numbers { succeed, fail },
        };
        self.nodes[node].numbers = numbers;
        if self.attacker_wins(node, self.board.mover()) {
            let five = self
                .best_edge(node)
                .map_or(0, |(_, child)| self.nodes[child].five);
            self.nodes[node].five = self.nodes[node].five.max(five);
        }
        (!numbers.is_settled()).then_some((best, runner_up))
    }

    /// In a proved node, the attacker's quickest win or the defender's slowest loss.
    fn best_edge(&self, node: usize) -> Option<(Cell, usize)> {
        let edges = self.edges[self.edges_of(node)].iter();
        let proved = edges
            .filter_map(|edge| Some((edge.cell, edge.child? as usize)))
            .filter(|&(_, child)| self.attacker_wins(child, self.board.waiter()));
        let sign = if self.board.mover() == self.attacker {
            1
        } else {
            -1
        };
        proved.min_by_key(|&(_, child)| sign * i32::from(self.nodes[child].five))
    }

    /// The node of the position on the board, made if it is new.
    fn node_here(&mut self) -> usize {
        if let Some(&node) = self.known.get(&self.board.hash()) {
            return node as usize;
        }
        let attacking = self.board.mover() == self.attacker;
        let verdict = |success| {
            if success {
                Numbers::SUCCESS
            } else {
                Numbers::FAILURE
            }
        };
        let first_edge = self.edges.len() as u32;
        let (numbers, five) = match if attacking {
            self.look_as_attacker()
        } else {
            self.look_as_defender()
        } {
            Sight::Won(five) => (
                verdict(attacking && five <= self.max_plies || !attacking && five > self.max_plies),
                five,
            ),
            Sight::Lost => (verdict(!attacking), 0),
            Sight::Open(cells, five) => {
                self.add_edges(cells, attacking);
                (
                    Numbers {
                        succeed: 1,
                        fail: 1,
                    },
                    five,
                )
            }
        };
        let node = self.nodes.len();
        self.nodes.push(Node {
            numbers,
            five: five as u16,
            edges: first_edge..self.edges.len() as u32,
        });
        self.known.insert(self.board.hash(), node as u32);
        self.update(node);
        node
    }

    /// Adds the moves best first. The less an attack appeals, the harder it is taken to be.
    fn add_edges(&mut self, cells: CellSet, attacking: bool) {
        let policy = Policy::of(&self.board);
        let mut moves: Vec<_> = cells
            .iter()
            .map(|cell| (policy.appeal(&self.board, cell), cell))
            .collect();
        sort_best_first(&mut moves, |&(appeal, _)| appeal);
        self.edges.extend(moves.iter().map(|&(appeal, cell)| {
            let doubt = (moves[0].0 - appeal) / Weights::APPEAL_PER_NAT;
            let guess = if attacking { 2 + doubt * doubt } else { 1 };
            Edge {
                cell,
                guess: guess.min(u16::MAX.into()) as u16,
                child: None,
            }
        }));
    }

    /// The main line of a proof, played out to the five.
    fn line(&mut self, mut node: usize) -> Vec<Move> {
        let mut line = Vec::new();
        while let Some((cell, child)) = self.best_edge(node) {
            line.push(cell.point().into());
            self.board.play(cell);
            node = child;
        }
        let left = self.max_plies - self.board.ply();
        line.extend(self.board.play_out_fours(
            self.attacker,
            &mut self.fours,
            Effort {
                plies: left,
                nodes: OUTER_FOURS,
                thorough: true,
            },
        ));
        self.board.rewind(0);
        line
    }
}
