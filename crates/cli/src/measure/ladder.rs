//! `ladder`: how scripted players do against the adaptive opponent, and how near their ratings
//! come to their strengths.

use std::{array::from_fn, process::ExitCode};

use anyhow::Result;
use clap::{Args, value_parser};
use kalaha_engine::Engine;
use kalaha_play::{GameResult, Rating};
use kalaha_rules::{Computer, Game, Level, Side, Strength, Variant};
use rand::RngExt;
use rayon::prelude::*;

use super::score::Score;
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
/// The rating settles during a player's first games, and only the later ones are scored.
const SETTLING_GAMES: usize = 15;
/// The points between the strengths that are played.
const STEP: usize = 10;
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
        let row = |title: &str, cells: [String; PLAYERS.len()]| {
            say!("{title:>10}{}", cells.map(|cell| format!("{cell:>9}")).concat())
        };
        row("strength", PLAYERS.map(|player| player.to_string()))?;
        let mut scores = Vec::new();
        for strength in
            (0..=self.up_to.points()).step_by(STEP).map(|it| Strength::clamped(it.into()))
        {
            let each = PLAYERS.map(|player| {
                let margins =
                    (0..games).into_par_iter().map_with(engine.clone(), |engine, number| {
                        self.margin(engine, player, strength, number)
                    });
                Score::of(&margins.collect::<Vec<_>>()).percent()
            });
            row(&strength.to_string(), each.map(|score| format!("{score:.1}%")))?;
            scores.push(each);
        }

        let careers = PLAYERS.map(|player| {
            let people = (0..games.div_ceil(SCORED_GAMES)).into_par_iter();
            let careers =
                people.map_with(engine.clone(), |engine, it| self.career(engine, player, it));
            careers.collect::<Vec<_>>()
        });
        row(
            "adapting",
            careers.each_ref().map(|careers| {
                let margins =
                    Vec::from_iter(careers.iter().flat_map(|(_, margins)| margins.clone()));
                format!("{:.1}%", Score::of(&margins).percent())
            }),
        )?;
        let even: [_; PLAYERS.len()] = from_fn(|index| even_at(scores.iter().map(|it| it[index])));
        let written = |figure: Option<f64>| figure.map_or("-".into(), |it| format!("{it:.1}"));
        row("even at", even.map(written))?;
        let ratings = |index: usize| careers[index].iter().map(|(it, _)| f64::from(it.points()));
        row("rating", from_fn(|index| written(median(ratings(index)))))?;
        let off_by = |index: usize| {
            let even = even[index]?;
            median(ratings(index).map(|rating| (rating - even).abs()))
        };
        row("off by", from_fn(|index| written(off_by(index))))?;
        Ok(ExitCode::SUCCESS)
    }

    /// The settled rating of one person who starts as a new player does, and the later margins.
    fn career(&self, engine: &mut Engine, player: Player, person: usize) -> (Strength, Vec<i8>) {
        let games = SETTLING_GAMES + SCORED_GAMES;
        let mut rating = Rating::starting_at(Strength::FIRST);
        let played = (0..games).map(|earlier| {
            let before = rating.strength();
            let margin = self.margin(engine, player, before, person * games + earlier);
            let (variant, computer) = (Variant::STANDARD, Computer::Adaptive(before));
            rating = rating.after(&GameResult { variant, computer, margin, helped: false, at: 0 });
            (before, margin)
        });
        let (ratings, margins): (Vec<_>, _) = played.skip(SETTLING_GAMES).unzip();
        (ratings[0], margins)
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

/// The strength at which `scores`, one for each step, fall through a half.
fn even_at(scores: impl Iterator<Item = f64>) -> Option<f64> {
    let scores = Vec::from_iter(scores);
    let step = scores.windows(2).position(|pair| pair[0] >= 50.0 && pair[1] < 50.0)?;
    let part = (scores[step] - 50.0) / (scores[step] - scores[step + 1]);
    Some(STEP as f64 * (step as f64 + part))
}

fn median(figures: impl Iterator<Item = f64>) -> Option<f64> {
    let mut figures = Vec::from_iter(figures);
    figures.sort_by(f64::total_cmp);
    figures.get(figures.len() / 2).copied()
}
