//! `match`: two players meet over seeded openings, each from both seats.

use std::{
    fmt, fs::File, io::Write, iter::successors, path::PathBuf, process::ExitCode, str::FromStr,
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use clap::{Args, value_parser};
use indicatif::{ParallelProgressIterator, ProgressBar};
use kalaha_engine::Engine;
use kalaha_play::{Name, Names, link::Link, start_of};
use kalaha_present::{Page, words::computer_name};
use kalaha_protocol::BUDGET;
use kalaha_rules::{Game, Position, Seats, Setup, Side, Variant};
use kalaha_text::Lang;
use rand::RngExt;
use rayon::prelude::*;

use super::score::Score;
use crate::{
    options::Start,
    player::Player,
    program::{self, Program, Running},
    progress, random,
};

const PROGRAM: &str = "program:";

#[derive(Clone)]
enum Contestant {
    Own(Player),
    Other(Program),
}

impl FromStr for Contestant {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.strip_prefix(PROGRAM) {
            Some(command) => Ok(Self::Other(command.parse()?)),
            None => text.parse().map(Self::Own).map_err(|it| format!("{it}, or {PROGRAM}COMMAND")),
        }
    }
}

impl fmt::Display for Contestant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Own(player) => player.fmt(f),
            Self::Other(program) => write!(f, "{PROGRAM}{program}"),
        }
    }
}

/// A contestant during one game.
enum Seated {
    Own(Player),
    Other(Running),
}

/// How a game went for the first contestant.
struct Played {
    /// The final margin, or 1 for a game that the opponent lost by a foul, and −1 for the reverse.
    margin: i8,
    is_finished: bool,
    link: Option<String>,
}

#[derive(Args)]
pub struct Match {
    /// let, mellem, svaer or mester (easy, medium, hard or master), tilpasset0 to tilpasset100, an
    /// animal such as fox, baseline (plain alpha-beta within the budget), the scripted players child
    /// and careful, pupil1 and pupil2, who play by the rules of thumb, or program:COMMAND
    player: Contestant,
    /// The same choices
    opponent: Contestant,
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
    /// The seconds that a program has for each move. Its start counts towards the first
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    move_time: Duration,
    /// Write a link to the review of each game in this file
    #[arg(long, value_name = "FILE")]
    links: Option<PathBuf>,
    /// The address of the site that the links go to. Without it they are relative to its root
    #[arg(long, value_name = "URL", requires = "links")]
    site: Option<String>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.trim().parse().ok().and_then(|it| Duration::try_from_secs_f64(it).ok());
    seconds.filter(|it| !it.is_zero()).ok_or("give a number of seconds above 0, such as 2.5")
}

impl Match {
    pub fn run(self) -> Result<ExitCode> {
        let Self { player, opponent, games, .. } = &self;
        let create = |path: &PathBuf| {
            File::create(path).with_context(|| format!("cannot write {}", path.display()))
        };
        let links = self.links.as_ref().map(create).transpose()?;
        if [player, opponent].iter().any(|it| matches!(it, Contestant::Other(_))) {
            program::catch_stop()?;
        }
        let bar = progress::bar("games", *games as usize);
        let played: Vec<Played> = (0..*games as usize)
            .into_par_iter()
            .map_with(Engine::new(), |engine, game| self.play(engine, game, &bar))
            .progress_with(bar.clone())
            .collect::<Result<_>>()?;
        bar.finish_and_clear();
        if let Some(mut file) = links {
            let lines = String::from_iter(played.iter().flat_map(|it| it.link.as_deref()));
            file.write_all(lines.as_bytes()).context("cannot write the links")?;
        }

        let all @ Score { wins, draws, losses } =
            &Score::of(&Vec::from_iter(played.iter().map(|it| it.margin)));
        let (score, [least, most]) = (all.percent(), all.interval());
        let finished = played.iter().filter(|it| it.is_finished).map(|it| f64::from(it.margin));
        let (count, sum) = (finished.clone().count(), finished.fold(0.0, |sum, it| sum + it));
        let margin = (count > 0).then(|| format!(", mean margin {:+.1}", sum / count as f64));
        say!(
            "{player} against {opponent}, {} stones: {wins} won, {draws} drawn, {losses} lost, \
             score {score:.1}%{}",
            self.start.stones,
            margin.unwrap_or_default()
        )?;
        say!("95% interval: {least:.1}% to {most:.1}%")?;
        if count < played.len() {
            say!("games lost by a foul, which the margin leaves out: {}", played.len() - count)?;
        }
        Ok(ExitCode::SUCCESS)
    }

    fn play(&self, engine: &mut Engine, number: usize, bar: &ProgressBar) -> Result<Played> {
        let (mut rng, seat) = (random::rng(self.seed, number / 2), Side::ALL[number % 2]);
        let rules = self.start.house.rules;
        let (seed, variant) = (rng.random(), Variant { rules, mixed: self.mixed });
        let start = start_of(Setup { variant, stones: self.start.stones }, Side::South, seed);
        let sow = |it: &Position| it.play(random::any_move(*it, &mut rng)?).ok();
        let sowings = if self.mixed { 0 } else { self.opening.into() };
        // The game begins after the random sowings, so that its review blames nobody for them.
        let mut game =
            Game::new(successors(Some(start), sow).take(sowings + 1).last().unwrap_or(start));
        let (player, opponent) = (&self.player, &self.opponent);
        let contestants = seat.pick([[player, opponent], [opponent, player]]);
        let [south, north] = contestants.map(|contestant| match contestant {
            Contestant::Own(player) => Ok(Seated::Own(player.varying(self.vary))),
            Contestant::Other(program) => program.start(rules).map(Seated::Other),
        });
        let mut seated = [south?, north?];

        let mut by_foul = None;
        while let (position, Some(side)) = (game.position(), game.position().turn()) {
            let pit = match &mut seated[side as usize] {
                Seated::Own(player) => Ok(player.pit(engine, position, seed, self.budget)),
                Seated::Other(program) => program.choose(position, self.move_time).map(Some),
            };
            ensure!(!program::is_stopped(), "the match was stopped");
            match pit {
                Ok(pit) => _ = game.play(pit.context("a player found no move")?)?,
                Err(foul) => {
                    let (number, loser) = (number + 1, side.pick(contestants));
                    let told = format!("game {number}: {loser} loses at {position}: {foul}");
                    let _ = bar.suspend(|| writeln!(std::io::stderr(), "{told}"));
                    by_foul = Some(if side == seat { -1 } else { 1 });
                    break;
                }
            }
        }
        Ok(Played {
            margin: by_foul.unwrap_or(game.position().lead(seat)),
            is_finished: by_foul.is_none(),
            link: self.links.as_ref().map(|_| self.link(game, contestants)),
        })
    }

    /// A line with the address of the game's review.
    fn link(&self, game: Game, contestants: [&Contestant; 2]) -> String {
        let name = |contestant: &Contestant| match contestant {
            Contestant::Own(Player::Computer { computer, .. }) => {
                Name::new(&computer_name(Lang::Da, *computer))
            }
            Contestant::Own(player) => Name::new(&player.to_string()),
            Contestant::Other(program) => Name::new(program.short_name()),
        };
        let names = Names(contestants.map(name));
        let query = Link::Game { game, seats: Seats::TWO_PEOPLE, names, ply: None }.query();
        let site = self.site.as_ref().map(|site| format!("{}/", site.trim_end_matches('/')));
        format!("{}{}#{query}\n", site.unwrap_or_default(), Page::Review.path(Lang::Da))
    }
}
