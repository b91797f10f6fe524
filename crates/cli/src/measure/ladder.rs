//! `ladder`: how scripted players do against the adaptive opponent.

use std::process::ExitCode;

use anyhow::Result;
use clap::{Args, value_parser};
use kalaha_engine::Engine;
use kalaha_play::{GameResult, next_strength};
use kalaha_rules::{Computer, Game, Level, Side, Strength, Variant};
use rand::RngExt;
use rayon::prelude::*;

use crate::{
    options::Start,
    player::{Player, play_out},
    random,
};

const PLAYERS: [Player; 5] = [
    Player::Child,
    Player::at(Level::Easy),
    Player::at(Level::Medium),
    Player::Careful,
    Player::at(Level::Hard),
];
/// The strength settles during a player's first games, and only the later ones are scored.
const SETTLING_GAMES: usize = 8;
const SCORED_GAMES: usize = 20;

#[derive(Args)]
pub struct Ladder {
    #[command(flatten)]
    start: Start,
    /// How many games each score is of, rounded up to whole players when it adapts
    #[arg(long, default_value_t = 400, value_parser = value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// The highest strength to play at. Near 100 a game takes a second
    #[arg(long, default_value = "90")]
    up_to: Strength,
    /// The same seed gives the same result
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Ladder {
    pub fn run(self) -> Result<ExitCode> {
        let (engine, games) = (Engine::new(), self.games as usize);
        let row = |title: &str, cell: &dyn Fn(Player) -> String| {
            say!("{title:>10}{}", PLAYERS.map(|player| format!("{:>9}", cell(player))).concat())
        };
        row("strength", &|player| player.to_string())?;
        for strength in (0..=self.up_to.points()).step_by(10).map(|it| Strength::clamped(it.into()))
        {
            row(&strength.to_string(), &|player| {
                let margins =
                    (0..games).into_par_iter().map_with(engine.clone(), |engine, number| {
                        self.margin(engine, player, strength, number)
                    });
                score(&margins.collect::<Vec<_>>())
            })?;
        }
        row("adapting", &|player| {
            let people = (0..games.div_ceil(SCORED_GAMES)).into_par_iter();
            let margins = people.map_with(engine.clone(), |engine, person| {
                self.adapting_margins(engine, player, person)
            });
            score(&margins.flatten().collect::<Vec<_>>())
        })?;
        Ok(ExitCode::SUCCESS)
    }

    /// The scored margins of one person, who starts as a new player on the page does.
    fn adapting_margins(&self, engine: &mut Engine, player: Player, person: usize) -> Vec<i8> {
        let (games, mut strength) = (SETTLING_GAMES + SCORED_GAMES, Strength::FIRST);
        let mut margins = Vec::new();
        for earlier in 0..games {
            let margin = self.margin(engine, player, strength, person * games + earlier);
            let (variant, computer) = (Variant::STANDARD, Computer::Adaptive(strength));
            let result = GameResult { variant, computer, margin, helped: false, at: 0 };
            strength = next_strength(&result, earlier).unwrap_or(strength);
            margins.push(margin);
        }
        margins.split_off(SETTLING_GAMES)
    }

    /// The two take turns to start.
    fn margin(&self, engine: &mut Engine, player: Player, strength: Strength, number: usize) -> i8 {
        let mut rng = random::rng(self.seed, number);
        let start = Game::new(self.start.position(Side::ALL[number % 2]));
        let players =
            [player, Player::Computer { computer: Computer::Adaptive(strength), varies: true }];
        play_out(engine, start, players.map(|it| (it, rng.random()))).position().lead(Side::South)
    }
}

/// A draw scores a half.
fn score(margins: &[i8]) -> String {
    let halves: f64 = margins.iter().map(|margin| f64::from(margin.signum() + 1)).sum();
    format!("{:.1}%", 50.0 * halves / margins.len() as f64)
}
