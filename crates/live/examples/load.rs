//! Plays many live games at once through one ntfy, which it starts on loopback.

use std::{
    collections::HashMap,
    fs,
    io::{BufRead, BufReader},
    net::{TcpListener, TcpStream},
    path::Path,
    process::{Child, Command, Stdio},
    sync::Mutex,
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, anyhow, ensure};
use kalaha_live::{Listener, Session, message_in, open_room, random_secret};
use kalaha_play::{FriendAction, FriendGame, MemoryStore, Names, SavedData, Secret, Stage};
use kalaha_rules::{Game, Setup};
use rand::{RngExt, SeedableRng, rngs::Xoshiro128PlusPlus as Dice};
use ureq::Agent;

const GAMES: usize = 1000;
/// A quick player's time for a move, in milliseconds.
const THINKING: std::ops::Range<u64> = 1000..3000;
/// The games begin within this time, and all are then under way at once.
const ARRIVALS: Duration = Duration::from_secs(10);

struct Ntfy {
    process: Child,
    url: String,
}

impl Ntfy {
    fn start() -> Result<Self> {
        let address = TcpListener::bind("127.0.0.1:0")?.local_addr()?;
        // As in the hosting recipe. ntfy's cache in memory refuses readers under this load.
        let cache = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../target/ntfy-cache");
        let _ = fs::remove_dir_all(&cache);
        fs::create_dir_all(&cache)?;
        let process = Command::new("ntfy")
            .args(["serve", "--listen-http", &address.to_string(), "--log-level=error"])
            .args([
                "--cache-startup-queries",
                "pragma journal_mode = WAL; pragma synchronous = normal;",
            ])
            .arg("--cache-file")
            .arg(cache.join("cache.db"))
            .args([
                "--visitor-request-limit-exempt-hosts=127.0.0.1",
                "--visitor-subscription-limit=10000",
            ])
            .stderr(Stdio::null())
            .spawn()
            .context("cannot start ntfy")?;
        let ntfy = Self { process, url: format!("http://{address}/") };
        let is_up = (0..100).any(|_| {
            thread::sleep(Duration::from_millis(100));
            TcpStream::connect(address).is_ok()
        });
        ensure!(is_up, "ntfy did not start");
        Ok(ntfy)
    }

    /// Only Linux tells.
    fn most_megabytes(&self) -> Option<u64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.process.id())).ok()?;
        let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
        Some(line.split_whitespace().next()?.parse::<u64>().ok()? * 1024 / 1_000_000)
    }
}

impl Drop for Ntfy {
    fn drop(&mut self) {
        let _ = self.process.kill().and(self.process.wait());
    }
}

struct Bench {
    url: String,
    start: Instant,
    /// When each game's moves were made, by the game's number and the count of moves.
    made: Mutex<HashMap<(usize, usize), Instant>>,
    delays: Mutex<Vec<Duration>>,
}

impl Bench {
    fn now(&self) -> u64 {
        self.start.elapsed().as_millis() as u64
    }

    /// One player's whole game, as that player has it at the end.
    fn play(&self, number: usize, secret: Secret, is_host: bool) -> Result<Game> {
        thread::sleep(ARRIVALS.mul_f64(number as f64 / GAMES as f64));
        let saved = &mut SavedData::new(MemoryStore::default());
        let own_secret = random_secret().context("there is no randomness")?;
        if is_host {
            let game =
                FriendGame::new((number as u64) << 8, Setup::default(), true, Names::NONE, 0);
            let key = saved.start_friend_game(&game);
            open_room(saved, key, [secret, own_secret], 0);
        }
        let mut session = Session::new(secret, own_secret, saved);
        let mut dice = Dice::seed_from_u64(2 * number as u64 + u64::from(is_host));
        let config =
            Agent::config_builder().proxy(None).timeout_global(Some(Duration::from_secs(300)));
        let (agent, url) = (config.build().new_agent(), format!("{}{}", self.url, session.topic()));
        let events = agent.get(format!("{url}/json?since=all")).call()?.into_body().into_reader();
        session.catch_up(saved, self.now());
        let mut seen = 0;
        for event in BufReader::new(events).lines() {
            if let Some(text) = message_in(&event?) {
                session.hear(&text, saved, self.now());
            }
            let stored = saved
                .game_in_room(secret)
                .filter(|(_, it)| it.room().is_some_and(|it| !it.has_free_seat()));
            if let Some((key, kept)) = &stored {
                (seen..kept.game.plies()).for_each(|ply| self.note_arrival(number, ply));
                seen = kept.game.plies();
                if kept.stage() == Stage::Over {
                    return Ok(kept.game.clone());
                }
                if kept.stage() == Stage::ToMove {
                    thread::sleep(Duration::from_millis(dice.random_range(THINKING)));
                    let pits = Vec::from_iter(kept.game.position().legal_moves());
                    let pit = pits[dice.random_range(..pits.len())];
                    if let Ok(mut made) = self.made.lock() {
                        made.insert((number, seen), Instant::now());
                    }
                    saved.act_with_friend(*key, FriendAction::Play(pit), self.now());
                    seen += 1;
                }
            }
            while let Some(post) = session.next_post(saved, self.now()) {
                agent.post(&url).send(post)?.body_mut().read_to_vec()?;
            }
        }
        Err(anyhow!("ntfy ended the subscription"))
    }

    fn note_arrival(&self, number: usize, ply: usize) {
        if let (Ok(mut made), Ok(mut delays)) = (self.made.lock(), self.delays.lock()) {
            delays.extend(made.remove(&(number, ply)).map(|at| at.elapsed()));
        }
    }
}

fn main() -> Result<()> {
    let ntfy = Ntfy::start()?;
    let (made, delays) = Default::default();
    let bench = &Bench { url: ntfy.url.clone(), start: Instant::now(), made, delays };
    let secrets = Option::<Vec<_>>::from_iter((0..GAMES).map(|_| random_secret()));
    let secrets = secrets.context("there is no randomness")?;
    let moves = thread::scope(|scope| {
        let pair = |(number, secret)| {
            [true, false].map(|is_host| scope.spawn(move || bench.play(number, secret, is_host)))
        };
        let mut moves = 0;
        for players in Vec::from_iter(secrets.into_iter().enumerate().map(pair)) {
            let [host, guest] =
                players.map(|it| it.join().map_err(|_| anyhow!("a player panicked"))?);
            let host = host?;
            ensure!(host == guest?, "two boards differ");
            moves += host.plies();
        }
        Ok(moves)
    })?;

    let mut delays = bench.delays.lock().map_err(|_| anyhow!("a player panicked"))?.clone();
    ensure!(delays.len() == moves, "{} of {moves} moves arrived", delays.len());
    delays.sort();
    let millis = |percent: usize| delays[(moves - 1) * percent / 100].as_secs_f64() * 1000.0;
    println!("{GAMES} games at once, and all {moves} moves arrived, in {} s", bench.now() / 1000);
    println!(
        "From a move to the other's stored game: median {:.1} ms, 99% {:.0} ms, worst {:.0} ms",
        millis(50),
        millis(99),
        millis(100)
    );
    if let Some(megabytes) = ntfy.most_megabytes() {
        println!("ntfy used at most {megabytes} MB");
    }
    Ok(())
}
