//! The network's view of a board under search. It catches up only when it is asked something, so
//! the many positions that threats decide cost it nothing.

use std::rc::Rc;

use inarow_game::{Player, Rule};

use super::{
    BLOCKS, Channels, Effect, Network,
    head::{Head, Summary},
    parameters::{CHANNEL_ONE, HeadKind, Place, SIGNAL_ONE, Stance},
    ring::Rings,
    simd::{Kernel, Lanes},
};
use crate::{
    board::{Board, Cell, CellSet, DIRECTIONS, Grid, Lines},
    eval::weights::Weights,
    score::Estimate,
};

/// A move changes the channels of eight cells along each of four lines, and of eight in its ring.
const CHANGES_PER_MOVE: usize = 40;

/// The position after so many moves.
#[derive(Clone, Copy)]
struct Ply {
    hash: u64,
    /// The move that led here.
    cell: Cell,
    player: Player,
    /// How many versions are in use.
    versions: usize,
    /// The sum of every empty cell's clamped channels.
    pool: Channels,
    summary: Option<Summary>,
}

pub struct Evaluator {
    network: Rc<Network>,
    /// By the mover.
    kinds: [HeadKind; 2],
    lines: Lines,
    rings: Box<Rings>,
    /// Each change of a cell's channels makes a new version, so that taking a move back needs no
    /// arithmetic.
    versions: Vec<Channels>,
    /// For each version, its cell and the version that it replaced.
    origins: Vec<(Cell, u16)>,
    current: Box<Grid<u16>>,
    plies: Vec<Ply>,
    appeals: Vec<i32>,
}

impl Evaluator {
    /// Starts from `board`, on which no move has been made.
    pub fn new(network: Rc<Network>, board: &Board, rule: Rule) -> Self {
        let mut evaluator = Self {
            kinds: Player::ALL.map(|mover| HeadKind::of(rule, mover)),
            network,
            lines: board.lines.clone().within_four(),
            rings: Box::new(Rings::of(board)),
            versions: Vec::new(),
            origins: Vec::new(),
            current: Box::default(),
            plies: Vec::new(),
            appeals: Vec::new(),
        };
        evaluator.network.simd.run(SetUp(&mut evaluator, board));
        evaluator
    }

    /// The pattern evaluator's score, corrected.
    pub fn estimate(&mut self, board: &Board) -> Estimate {
        self.network.simd.run(Value(self, board))
    }

    /// What to add to the appeal of each of `cells`, which are empty.
    pub fn appeals(&mut self, board: &Board, cells: &CellSet) -> &[i32] {
        self.network.simd.run(Appeals(self, board, cells));
        &self.appeals
    }

    #[inline(always)]
    fn head(&self, board: &Board) -> &Head {
        &self.network.heads[self.kinds[board.mover() as usize].head(Stance::of(board))]
    }

    #[inline(always)]
    fn catch_up(&mut self, lanes: impl Lanes, board: &Board) {
        while let [.., before, last] = &self.plies[..]
            && board.hash_at(self.plies.len() - 1) != Some(last.hash)
        {
            if last.cell != Cell::NONE {
                self.lines.toggle(last.cell, last.player);
                self.rings.lift(last.cell, last.player);
            }
            for &(cell, replaced) in &self.origins[before.versions..last.versions] {
                self.current[cell] = replaced;
            }
            self.plies.pop();
        }
        while let Some((cell, player, hash)) = board.move_at(self.plies.len() - 1) {
            let mut ply = Ply {
                hash,
                cell,
                player,
                summary: None,
                ..self.plies[self.plies.len() - 1]
            };
            if cell != Cell::NONE {
                self.place(lanes, &mut ply);
            }
            self.plies.push(ply);
        }
    }

    /// Brings `ply`, a copy of the one before, up to date with its stone.
    #[inline(always)]
    fn place<L: Lanes>(&mut self, lanes: L, ply: &mut Ply) {
        if self.versions.len() < ply.versions + CHANGES_PER_MOVE {
            self.grow(2 * (ply.versions + CHANGES_PER_MOVE));
        }
        let (network, versions) = (&*self.network, &mut self.versions[..]);
        let taken = &versions[usize::from(self.current[ply.cell])];
        let mut pool = [lanes.repeat([0; 2]); BLOCKS];
        for (block, sum) in pool.iter_mut().enumerate() {
            let lost = lanes.clamp(lanes.load(&taken.0[block]), CHANNEL_ONE);
            *sum = lanes.subtract(lanes.load(&ply.pool.0[block]), lost);
        }
        let mut update = Update {
            lanes,
            versions,
            origins: &mut self.origins,
            current: &mut self.current,
            next: ply.versions,
            pool,
        };
        for direction in DIRECTIONS {
            let before = self.lines.wide_window(ply.cell, direction);
            let after = Lines::with_middle(before, ply.player);
            let mut empties = self.lines.empties(ply.cell, direction);
            while let Some((near, bit)) = empties.pop() {
                let was = network.line_effect(direction, before >> bit);
                update.change(near, was, network.line_effect(direction, after >> bit));
            }
        }
        for (near, [before, after]) in self.rings.changes(ply.cell, ply.player) {
            let was = network.ring_effect(before);
            update.change(near, was, network.ring_effect(after));
        }
        for (block, &sum) in ply.pool.0.iter_mut().zip(&update.pool) {
            *block = lanes.store(sum);
        }
        ply.versions = update.next;
        self.lines.toggle(ply.cell, ply.player);
        self.rings.place(ply.cell, ply.player);
    }

    #[cold]
    fn grow(&mut self, versions: usize) {
        self.versions.resize(versions, Channels::default());
        self.origins.resize(versions, (Cell::NONE, 0));
    }

    #[inline(always)]
    fn summary(&mut self, lanes: impl Lanes, board: &Board) -> Summary {
        self.catch_up(lanes, board);
        let ply = &self.plies[board.ply()];
        if let Some(summary) = ply.summary {
            return summary;
        }
        let summary = self.head(board).summary(lanes, board, &ply.pool);
        *self.plies[board.ply()].summary.insert(summary)
    }
}

/// The changes that one stone makes, while they are under way.
struct Update<'a, L: Lanes> {
    lanes: L,
    versions: &'a mut [Channels],
    origins: &'a mut [(Cell, u16)],
    current: &'a mut Grid<u16>,
    /// The first version that is not in use.
    next: usize,
    pool: [L::Words; BLOCKS],
}

impl<L: Lanes> Update<'_, L> {
    /// Gives `cell` a new version, in which one effect has replaced another.
    #[inline(always)]
    fn change(&mut self, cell: Cell, was: &Effect, is: &Effect) {
        let lanes = self.lanes;
        let replaced = std::mem::replace(&mut self.current[cell], self.next as u16);
        self.origins[self.next] = (cell, replaced);
        for (block, sum) in self.pool.iter_mut().enumerate() {
            let old = lanes.load(&self.versions[usize::from(replaced)].0[block]);
            let change = lanes.subtract(lanes.widen(&is.0[block]), lanes.widen(&was.0[block]));
            let new = lanes.add(old, change);
            self.versions[self.next].0[block] = lanes.store(new);
            let gain = lanes.subtract(lanes.clamp(new, CHANNEL_ONE), lanes.clamp(old, CHANNEL_ONE));
            *sum = lanes.add(*sum, gain);
        }
        self.next += 1;
    }
}

struct SetUp<'a>(&'a mut Evaluator, &'a Board);

impl Kernel for SetUp<'_> {
    type Output = ();

    #[inline(always)]
    fn run(self, lanes: impl Lanes) {
        let Self(evaluator, board) = self;
        let mut pool = Channels::default();
        for cell in board.empty_cells().iter() {
            let network = &evaluator.network;
            let mut channels = network.rests[Place::new(board.margins(cell)).index()];
            let [across, up, rising, falling] =
                DIRECTIONS.map(|way| network.line_effect(way, evaluator.lines.window(cell, way)));
            let ring = network.ring_effect(evaluator.rings.code(cell));
            for effect in [across, up, rising, falling, ring] {
                for (block, effect) in channels.0.iter_mut().zip(&effect.0) {
                    *block = lanes.store(lanes.add(lanes.load(block), lanes.widen(effect)));
                }
            }
            for (sum, block) in pool.0.iter_mut().zip(&channels.0) {
                let clamped = lanes.clamp(lanes.load(block), CHANNEL_ONE);
                *sum = lanes.store(lanes.add(lanes.load(sum), clamped));
            }
            evaluator.current[cell] = evaluator.versions.len() as u16;
            evaluator.versions.push(channels);
        }
        evaluator.plies.push(Ply {
            hash: board.hash(),
            cell: Cell::NONE,
            player: board.waiter(),
            versions: evaluator.versions.len(),
            pool,
            summary: None,
        });
        evaluator.grow(evaluator.versions.len());
    }
}

struct Value<'a>(&'a mut Evaluator, &'a Board);

impl Kernel for Value<'_> {
    type Output = Estimate;

    #[inline(always)]
    fn run(self, lanes: impl Lanes) -> Estimate {
        let Self(evaluator, board) = self;
        let summary = evaluator.summary(lanes, board);
        evaluator.head(board).estimate(lanes, board, &summary)
    }
}

struct Appeals<'a>(&'a mut Evaluator, &'a Board, &'a CellSet);

impl Kernel for Appeals<'_> {
    type Output = ();

    #[inline(always)]
    fn run(self, lanes: impl Lanes) {
        const PER_APPEAL: i32 = SIGNAL_ONE * CHANNEL_ONE as i32 / Weights::APPEAL_PER_NAT;
        let Self(evaluator, board, cells) = self;
        let summary = evaluator.summary(lanes, board);
        let taste = evaluator.head(board).taste(lanes, &summary, board.mover());
        evaluator.appeals.clear();
        for cell in cells.iter() {
            let channels = &evaluator.versions[usize::from(evaluator.current[cell])];
            let mut sums = lanes.no_sums();
            for (block, taste) in channels.0.iter().zip(&taste.0) {
                let clamped = lanes.clamp(lanes.load(block), CHANNEL_ONE);
                sums = lanes.multiply_add(sums, clamped, lanes.load(taste));
            }
            evaluator.appeals.push(lanes.total(sums) / PER_APPEAL);
        }
    }
}
