//! Another program as a player. It reads a position a line, and answers each with a pit.

use std::{
    fmt,
    io::{BufRead, BufReader, Read, Write},
    path::Path,
    process::{ChildStdin, ChildStdout, Stdio},
    str::FromStr,
    sync::{
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{self, Receiver, RecvTimeoutError},
    },
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use kalaha_rules::{Pit, Position, Rules, excerpt};
use process_wrap::std::{ChildWrapper, CommandWrap};

/// The longest answer that is read.
const MOST_BYTES: u64 = 1 << 16;
/// How often a wait looks at whether the user has stopped the command.
const POLL: Duration = Duration::from_millis(20);
/// How long a program gets to end by itself, once its input is closed.
const GRACE: Duration = Duration::from_millis(200);

static IS_STOPPED: AtomicBool = AtomicBool::new(false);

/// A program is in a group of its own, so Ctrl+C does not reach it. From now on that key only
/// makes [`is_stopped`] true, and whoever has a program must drop it.
pub fn catch_stop() -> Result<()> {
    Ok(ctrlc::set_handler(|| IS_STOPPED.store(true, Relaxed))?)
}

pub fn is_stopped() -> bool {
    IS_STOPPED.load(Relaxed)
}

/// A command, which no shell runs.
#[derive(Debug, Clone)]
pub struct Program {
    text: String,
    name: String,
    arguments: Vec<String>,
}

impl FromStr for Program {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut words =
            shlex::split(text).ok_or("a quote in the command is not closed")?.into_iter();
        let name = words.next().ok_or("give a command, as in \"program:python3 bot.py\"")?;
        Ok(Self { text: text.trim().to_owned(), name, arguments: words.collect() })
    }
}

impl fmt::Display for Program {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

/// Why a program loses a game.
#[derive(Debug, thiserror::Error)]
pub enum Foul {
    #[error("it ended without an answer")]
    Ended,
    #[error("it gave no answer in {} s: see --move-time, and flush each line", .0.as_secs_f64())]
    Late(Duration),
    #[error("it answered {0:?}, which is no pit from 1 to 6")]
    NoPit(String),
    #[error("it chose pit {0}, which is empty")]
    EmptyPit(Pit),
}

/// A program for one game. Dropping it ends the program, and all that it has started.
pub struct Running {
    child: Box<dyn ChildWrapper>,
    input: Option<ChildStdin>,
    answers: Receiver<String>,
}

impl Program {
    /// The last file that the command names, which for `python3 bots/bot.py` is `bot.py`.
    pub fn short_name(&self) -> &str {
        let file = self.arguments.iter().rfind(|word| Path::new(word).is_file());
        let name = Path::new(file.unwrap_or(&self.name)).file_name();
        name.and_then(|name| name.to_str()).unwrap_or(&self.name)
    }

    pub fn start(&self, rules: Rules) -> Result<Running> {
        let mut command = CommandWrap::with_new(&self.name, |command| {
            command.args(&self.arguments).env("KALAHA_RULES", rules.to_string());
            command.stdin(Stdio::piped()).stdout(Stdio::piped());
        });
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let mut child = command.spawn().with_context(|| format!("cannot start {}", self.name))?;
        let (input, answers) = (child.stdin().take(), lines_of(child.stdout().take()));
        Ok(Running { child, input, answers })
    }
}

/// The lines that are not blank. A thread reads them, so that a wait for one can end.
fn lines_of(output: Option<ChildStdout>) -> Receiver<String> {
    let (sender, receiver) = mpsc::sync_channel(0);
    thread::spawn(move || {
        let mut output = BufReader::new(output?);
        loop {
            let mut line = Vec::new();
            (&mut output)
                .take(MOST_BYTES)
                .read_until(b'\n', &mut line)
                .ok()
                .filter(|it| *it > 0)?;
            let line = String::from_utf8_lossy(&line).trim().to_owned();
            if !line.is_empty() && sender.send(line).is_err() {
                return Some(());
            }
        }
    });
    receiver
}

impl Running {
    pub fn choose(&mut self, position: Position, limit: Duration) -> Result<Pit, Foul> {
        // A program that has ended may have answered first, so only its output decides.
        let _ = self.input.as_mut().map(|it| it.write_all(format!("{position}\n").as_bytes()));
        let asked = Instant::now();
        let answer = loop {
            match self.answers.recv_timeout(POLL) {
                Ok(answer) => break answer,
                Err(RecvTimeoutError::Disconnected) => return Err(Foul::Ended),
                Err(_) if asked.elapsed() > limit || is_stopped() => return Err(Foul::Late(limit)),
                Err(RecvTimeoutError::Timeout) => {}
            }
        };
        let pit = pit_in(&answer).ok_or_else(|| Foul::NoPit(excerpt(&answer)))?;
        position.play(pit).map(|_| pit).or(Err(Foul::EmptyPit(pit)))
    }
}

/// A bare number is JSON too.
fn pit_in(answer: &str) -> Option<Pit> {
    let json: serde_json::Value = serde_json::from_str(answer).ok()?;
    Pit::from_number(json.get("pit").unwrap_or(&json).as_u64()?.try_into().ok()?)
}

impl Drop for Running {
    fn drop(&mut self) {
        self.input = None;
        // Its output closes when it ends.
        let _ = self.answers.recv_timeout(GRACE);
        let _ = self.child.start_kill();
        let _ = self.child.wait();
    }
}
