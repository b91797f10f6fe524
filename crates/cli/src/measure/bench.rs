//! `bench`: speed, and a fingerprint that changes whenever the search does.
//!
//! It measures processor time and not the clock, so that other programs disturb it less.

use std::{process::ExitCode, time::Duration};

use anyhow::{Context, Result};
use clap::{Args, value_parser};
use cpu_time::ThreadTime;
use kalaha_engine::Engine;
use kalaha_protocol::{BUDGET, Choice};
use kalaha_rules::{Level, Position, Rules, Side, StonesPerPit};

use crate::{player::Player, progress, solving::large_solver};

/// Published figures for the 4-stone start use an endgame table of this many stones.
const PROOF_TABLE: u8 = 18;

#[derive(Args)]
pub struct Bench {
    /// Search each position this many times, and count its quickest
    #[arg(long, default_value_t = 3, value_parser = value_parser!(u8).range(1..))]
    runs: u8,
    /// Prove the value of the 4-stone start instead, with an 18-stone endgame table
    #[arg(long)]
    proof: bool,
}

impl Bench {
    pub fn run(self) -> Result<ExitCode> {
        if self.proof {
            prove_start()?;
        } else {
            let mut engine = Engine::new();
            for player in [Player::at(Level::Master), Player::Baseline] {
                self.measure(&mut engine, player)?;
            }
        }
        Ok(ExitCode::SUCCESS)
    }

    fn measure(&self, engine: &mut Engine, player: Player) -> Result<()> {
        let lines: Vec<&str> = include_str!("../../data/bench.txt").lines().collect();
        let bar = progress::bar(player.to_string(), lines.len());
        let (mut nodes, mut fingerprint) = (0, 0);
        let (mut total, mut slowest) = (Duration::ZERO, Duration::ZERO);
        for line in bar.wrap_iter(lines.iter()) {
            let position = line.parse()?;
            let runs = (0..self.runs).filter_map(|_| {
                let start = ThreadTime::now();
                let choice = player.choose(engine, position, 0, BUDGET)?;
                Some((start.elapsed(), choice))
            });
            let (time, choice) = runs.min_by_key(|run| run.0).context("the game is over")?;
            nodes += choice.positions;
            fingerprint = mix(fingerprint, choice);
            total += time;
            slowest = slowest.max(time);
        }
        drop(bar);
        say!(
            "{player:8} {nodes} positions, fingerprint {fingerprint:08x}, \
             {:.1} million a second, slowest move {} ms",
            nodes as f64 / total.as_secs_f64() / 1e6,
            slowest.as_millis()
        )?;
        Ok(())
    }
}

fn mix(fingerprint: u32, choice: Choice) -> u32 {
    const FNV_PRIME: u32 = 0x0100_0193;
    [choice.positions as u32, choice.pit.number().into(), choice.margin.cast_unsigned().into()]
        .into_iter()
        .fold(fingerprint, |hash, word| (hash ^ word).wrapping_mul(FNV_PRIME))
}

fn prove_start() -> Result<()> {
    let mut solver = large_solver(Rules::STANDARD, PROOF_TABLE);
    let spinner = progress::spinner("proving");
    let start = Position::start(Rules::STANDARD, StonesPerPit::FOUR, Side::South);
    let clock = ThreadTime::now();
    let (pit, margin) = solver.best(start, None).context("the start has no move")?;
    let seconds = clock.elapsed().as_secs_f64();
    drop(spinner);
    say!("pit {pit}, margin {margin:+}: {} positions in {seconds:.1} s", solver.nodes())?;
    Ok(())
}
