//! Progress on standard error. It shows only on a terminal, and goes away when dropped.

use std::{
    fmt::Write,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
    time::Duration,
};

use indicatif::{ProgressBar, ProgressFinish, ProgressState, ProgressStyle};

/// A bar of `length` steps.
pub fn bar(label: impl Into<String>, length: usize) -> ProgressBar {
    styled(label, length, "{prefix} {wide_bar} {pos}/{len}, {eta} left")
}

/// A spinner, for work that has no steps.
pub fn spinner(label: impl Into<String>) -> ProgressBar {
    ticking(styled(label, 0, "{spinner} {prefix}, {elapsed}"))
}

/// A spinner that shows how many nodes have been added to `counter` since it started.
pub fn counter(label: impl Into<String>, counter: Arc<AtomicU64>) -> ProgressBar {
    let bar = styled(label, 0, "{spinner} {prefix}, {millions} million positions, {elapsed}");
    let start = counter.load(Relaxed);
    let millions = move |_: &ProgressState, out: &mut dyn Write| {
        let _ = write!(out, "{}", (counter.load(Relaxed) - start) / 1_000_000);
    };
    bar.set_style(bar.style().with_key("millions", millions));
    ticking(bar)
}

fn styled(label: impl Into<String>, length: usize, template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template);
    ProgressBar::new(length as u64)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_prefix(label.into())
        .with_finish(ProgressFinish::AndClear)
}

fn ticking(bar: ProgressBar) -> ProgressBar {
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(100));
    }
    bar
}
