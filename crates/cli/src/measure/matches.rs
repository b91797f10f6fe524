//! `match`: two players meet over seeded openings, each from both seats.

use std::process::ExitCode;

use anyhow::Result;
use clap::{Args, value_parser};
use indicatif::ParallelProgressIterator;
use kalaha_engine::Engine;
use kalaha_play::start_of;
use kalaha_protocol::BUDGET;
use kalaha_rules::{Setup, Side, Variant};
use rand::RngExt;
use rayon::prelude::*;

use super::score::Score;
use crate::{options::Start, player::Player, progress, random};

#[derive(Args)]
pub struct Match {
    /// let, mellem, svaer, mester, tilpasset0 to tilpasset100, an animal such as fox, baseline
    /// (plain alpha-beta within the budget), the scripted players child and careful, or pupil1 and
    /// pupil2, who play by the rules of thumb
    player: Player,
    /// The same choices
    opponent: Player,
    /// How many to play. An even number gives both players both seats of each opening
    #[arg(long, default_value_t = 200, value_parser = value_parser!(u32).range(1..=10_000_000))]
    games: u32,
    #[command(flatten)]
    start: Start,
    /// Random sowings at the start of each pair of games
    #[arg(long, default_value_t = 3)]
    opening: u8,
    /// Play from the mixed starts, with no random sowings
    #[arg(long, conflicts_with = "opening")]
    mixed: bool,
    /// The same seed gives the same result
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Let the levels vary their play, as in an ordinary game
    #[arg(long)]
    vary: bool,
    /// The most positions to spend on a move
    #[arg(long, default_value_t = BUDGET)]
    budget: u64,
}

impl Match {
    pub fn run(self) -> Result<ExitCode> {
        let Self { player, opponent, games, .. } = self;
        let engine = Engine::new();
        let margins: Vec<i8> = (0..games as usize)
            .into_par_iter()
            .progress_with(progress::bar("games", games as usize))
            .map_with(engine, |engine, game| self.play(engine, game))
            .collect();

        let all @ Score { wins, draws, losses } = &Score::of(&margins);
        let score = all.percent();
        let margin = margins.iter().copied().map(f64::from).sum::<f64>() / f64::from(games);
        say!(
            "{player} against {opponent}, {} stones: {wins} won, {draws} drawn, {losses} lost, \
             score {score:.1}%, mean margin {margin:+.1}",
            self.start.stones
        )?;
        Ok(ExitCode::SUCCESS)
    }

    /// The player's final margin.
    fn play(&self, engine: &mut Engine, game: usize) -> i8 {
        let (mut rng, seat) = (random::rng(self.seed, game / 2), Side::ALL[game % 2]);
        let (seed, variant) =
            (rng.random(), Variant { rules: self.start.house.rules, mixed: self.mixed });
        let mut position =
            start_of(Setup { variant, stones: self.start.stones }, Side::South, seed);
        for ply in 0.. {
            let mover = if position.turn() == Some(seat) { self.player } else { self.opponent };
            let pit = match !self.mixed && ply < u32::from(self.opening) {
                true => random::any_move(position, &mut rng),
                false => mover.varying(self.vary).pit(engine, position, seed, self.budget),
            };
            let Some(next) = pit.and_then(|pit| position.play(pit).ok()) else { break };
            position = next;
        }
        position.lead(seat)
    }
}
