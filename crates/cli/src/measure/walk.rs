//! `walk`: tries every reply to Master's real moves.
//!
//! A line stops where Master's own search, within its budget, proves that every move it may play
//! wins. A book move never stops one. Some of the stopped lines are then played to the end.

use std::{collections::HashSet, num::NonZero, process::ExitCode};

use anyhow::Result;
use clap::Args;
use indicatif::ParallelProgressIterator;
use kalaha_engine::{Decision, Engine, MoveOptions};
use kalaha_protocol::BUDGET;
use kalaha_rules::{Game, Position, Rules, Side, StonesPerPit, format_moves};
use rand::{RngExt, seq::IndexedRandom};
use rayon::prelude::*;

use crate::{progress, random, tree};

const MASTER: Side = Side::South;
/// In the games that are played out, Master's opponent is Master with this chance of a random move.
const RANDOM_MOVE_CHANCE: f64 = 0.2;

#[derive(Args)]
pub struct Walk {
    /// Stones in each pit: 3, 4, 5 or 6
    #[arg(long, default_value = "4")]
    stones: StonesPerPit,
    /// Follow only so many lines of random replies, and estimate how long the whole walk is
    #[arg(long, value_name = "LINES")]
    probe: Option<NonZero<usize>>,
    /// Let Master move second, after each first turn that loses
    #[arg(long)]
    second: bool,
    /// Walk only what follows these moves from the start, Master's own included
    #[arg(long, default_value = "", hide_default_value = true)]
    after: String,
    /// Leave a line once Master expects to win by more than this. That proves nothing, but it
    /// soon finds the close lines that beat it
    #[arg(long, value_name = "MARGIN", conflicts_with = "probe")]
    up_to: Option<i8>,
    /// How many of the proven lines to play to the end
    #[arg(long, default_value_t = 100)]
    sample: usize,
    /// The same seed gives the same result
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Try every move that Master may play when it varies
    #[arg(long)]
    vary: bool,
    /// The most positions that Master spends on a move
    #[arg(long, default_value_t = BUDGET)]
    budget: u64,
}

/// Where the lines stopped.
#[derive(Default)]
struct Ends {
    moves: usize,
    proven: Vec<Game>,
    /// How many were left because Master was far ahead.
    left: usize,
    /// Finished games, and lines where Master proved that it does not win.
    decided: Vec<(Game, i8)>,
}

impl Walk {
    pub fn run(self) -> Result<ExitCode> {
        let mut engine = Engine::new();
        let starter = if self.second { MASTER.opponent() } else { MASTER };
        let start =
            Game::replay(Position::start(Rules::STANDARD, self.stones, starter), &self.after)?;
        let mut starts = tree::turns(&start, MASTER.opponent());
        if self.second && start.plies() == 0 {
            let first_turns = starts.len();
            starts.retain(|game| {
                let choice = engine.choose(game.position(), MoveOptions::master(self.budget));
                choice.is_some_and(|choice| choice.margin > 0)
            });
            let losing: Vec<String> =
                starts.iter().map(|game| format_moves(game.moves())).collect();
            say!("{} of {first_turns} first turns lose: {}", losing.len(), losing.join(" "))?;
        }

        if let Some(lines) = self.probe {
            return self.probe(engine, &starts, lines.get());
        }
        let Ends { moves, proven, left, mut decided } = self.walk(&engine, starts);
        let longest = proven.iter().map(Game::plies).max().unwrap_or_default();
        say!(
            "{moves} moves by Mester; {} lines end in a proven win, the longest after {longest} \
             sowings, and {} are decided otherwise",
            proven.len(),
            decided.len()
        )?;
        if let Some(margin) = self.up_to {
            say!("{left} lines were left, in which Mester expects to win by more than {margin}")?;
        }

        let sample: Vec<&Game> =
            proven.sample(&mut random::rng(self.seed, 0), self.sample).collect();
        let played =
            sample.par_iter().enumerate().progress_with(progress::bar("games", sample.len()));
        decided.par_extend(
            played.map_with(engine, |engine, (job, game)| self.play_out(engine, game, job)),
        );

        let failures: Vec<_> = decided.iter().filter(|(_, margin)| *margin <= 0).collect();
        for (game, margin) in &failures {
            say!("not won ({margin}): {}\t{}", game.start(), format_moves(game.moves()))?;
        }
        say!("{} lines played to the end; {} lines in all not won", sample.len(), failures.len())?;
        Ok(if failures.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }

    /// Each of `games` is over or has Master to move.
    fn walk(&self, engine: &Engine, mut games: Vec<Game>) -> Ends {
        let (mut ends, mut seen) = (Ends::default(), HashSet::new());
        for depth in 1.. {
            games.retain(|game| seen.insert(game.position()));
            if games.is_empty() {
                break;
            }
            let decisions: Vec<Vec<Decision>> = games
                .par_iter()
                .progress_with(progress::bar(format!("move {depth}"), games.len()))
                .map_with(engine.clone(), |engine, game| self.decisions(engine, game.position()))
                .collect();
            ends.moves += decisions.iter().flatten().count();
            for (game, decisions) in std::mem::take(&mut games).into_iter().zip(decisions) {
                if decisions.is_empty() {
                    ends.decided.push(with_margin(game));
                    continue;
                }
                for Decision { choice, .. } in decisions.iter().filter(|it| !it.proves_win) {
                    match game.clone().followed_by([choice.pit]) {
                        Ok(_) if self.up_to.is_some_and(|it| choice.margin > it) => ends.left += 1,
                        Ok(next) if !choice.exact || choice.margin > 0 => {
                            games.extend(tree::turns(&next, MASTER.opponent()));
                        }
                        _ => ends.decided.push((game.clone(), choice.margin)),
                    }
                }
                if decisions.iter().all(|it| it.proves_win) {
                    ends.proven.push(game);
                }
            }
        }
        ends
    }

    /// Follows random lines. Each is weighted by the choices along it, which is Knuth's estimate of
    /// a tree's size.
    fn probe(&self, engine: Engine, starts: &[Game], lines: usize) -> Result<ExitCode> {
        let follow = |engine: &mut Engine, job| {
            let (mut rng, mut games) = (random::rng(self.seed, job), starts.to_vec());
            let (mut width, mut moves) = (1.0, 0.0);
            while let Some(game) = games.choose(&mut rng) {
                width *= games.len() as f64;
                moves += width;
                let decision = self.decisions(engine, game.position()).choose(&mut rng).copied();
                let Some(decision) = decision.filter(|it| !it.proves_win) else {
                    return (moves, decision.is_some() || game.position().lead(MASTER) > 0);
                };
                let next = game.clone().followed_by([decision.choice.pit]);
                games = next.map(|it| tree::turns(&it, MASTER.opponent())).unwrap_or_default();
            }
            (moves, false)
        };
        let jobs = (0..lines).into_par_iter().progress_with(progress::bar("lines", lines));
        let ends: Vec<(f64, bool)> = jobs.map_with(engine, follow).collect();
        let moves = ends.iter().map(|end| end.0).sum::<f64>() / lines as f64;
        let won = ends.iter().filter(|end| end.1).count();
        say!(
            "{won} of {lines} lines end in a win; the whole walk has about {moves:.0} moves by Mester"
        )?;
        Ok(if won == lines { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }

    fn decisions(&self, engine: &mut Engine, position: Position) -> Vec<Decision> {
        engine.master_moves(position, self.vary, self.budget)
    }

    fn play_out(&self, engine: &mut Engine, game: &Game, job: usize) -> (Game, i8) {
        let (mut game, mut rng) = (game.clone(), random::rng(self.seed, job + 1));
        loop {
            let position = game.position();
            let pit = match position.turn() != Some(MASTER) && rng.random_bool(RANDOM_MOVE_CHANCE) {
                true => random::any_move(position, &mut rng),
                false => self.decisions(engine, position).choose(&mut rng).map(|it| it.choice.pit),
            };
            if pit.is_none_or(|pit| game.play(pit).is_err()) {
                return with_margin(game);
            }
        }
    }
}

fn with_margin(game: Game) -> (Game, i8) {
    let margin = game.position().lead(MASTER);
    (game, margin)
}
