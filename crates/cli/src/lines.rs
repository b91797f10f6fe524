//! Answers standard input one line at a time.

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    process::ExitCode,
};

use anyhow::{Context, Result, anyhow, bail};
use encoding_rs_io::DecodeReaderBytesBuilder;
use kalaha_rules::Position;

/// Far more than the longest game, and little enough that any file is safe to pipe in.
const MOST_BYTES: usize = 1 << 16;

/// Prints `answer` to each line that is not blank. A bad line is reported, and the rest go on.
pub fn answer_each(mut answer: impl FnMut(&str) -> Result<String>) -> Result<ExitCode> {
    let mut input = decoded(io::stdin().lock()).context("cannot read the input")?;
    let mut status = ExitCode::SUCCESS;
    for number in 1_u64.. {
        let Some(bytes) = next_line(&mut input).context("cannot read the input")? else { break };
        let outcome = match text(&bytes) {
            Ok("") => continue,
            line => line.and_then(&mut answer),
        };
        match outcome {
            Ok(answer) => say!("{answer}")?,
            Err(cause) => {
                status = ExitCode::FAILURE;
                // With nowhere to complain, the exit status still tells.
                let _ = writeln!(io::stderr(), "line {number}: {cause:#}");
            }
        }
    }
    Ok(status)
}

/// A position that has a move to make.
pub fn unfinished(line: &str) -> Result<Position> {
    let position: Position = line.parse()?;
    if position.is_over() {
        bail!("the game is over: a side has no stones in its pits");
    }
    Ok(position)
}

/// The input as UTF-8. Windows PowerShell writes UTF-16, which its byte-order mark gives away.
fn decoded(mut input: impl BufRead + 'static) -> io::Result<Box<dyn BufRead>> {
    let first = input.fill_buf()?.first().copied();
    Ok(match first {
        Some(0xfe | 0xff) => Box::new(BufReader::new(DecodeReaderBytesBuilder::new().build(input))),
        _ => Box::new(input),
    })
}

/// The next line, cut just past [`MOST_BYTES`].
fn next_line(input: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    let mut line = Vec::new();
    let length = input.take(MOST_BYTES as u64 + 1).read_until(b'\n', &mut line)?;
    if length > MOST_BYTES && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok((length > 0).then_some(line))
}

fn text(bytes: &[u8]) -> Result<&str> {
    if bytes.len() > MOST_BYTES {
        bail!("the line is longer than {MOST_BYTES} bytes");
    }
    let text = str::from_utf8(bytes).ok().filter(|text| !text.contains('\0'));
    let text = text.ok_or_else(|| anyhow!("the line is not text: save the input as UTF-8"))?;
    // Joined files have a byte-order mark on more lines than the first.
    Ok(text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}'))
}
