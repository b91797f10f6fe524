//! Progress on standard error. It shows only on a terminal, and goes away when dropped.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A bar of `length` steps.
pub fn bar(label: impl Into<String>, length: usize) -> ProgressBar {
    styled(label, length, "{prefix} {wide_bar} {pos}/{len}, {eta} left")
}

/// A bar of a few steps, each of which may take long.
pub fn ticking_bar(label: impl Into<String>, length: usize) -> ProgressBar {
    ticking(styled(label, length, "{spinner} {prefix} {bar:24} {pos}/{len}, {elapsed}"))
}

/// A sign of life for work that has no steps.
pub fn spinner(label: impl Into<String>) -> ProgressBar {
    ticking(styled(label, 0, "{spinner} {prefix}, {elapsed}"))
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
