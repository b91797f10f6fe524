//! A bar for each of the latest games.

use kalaha_present::game::{Bar, MarginChart};
use leptos::prelude::*;

const SCALE_WIDTH: i32 = 22;

/// `axis` is its height in the frame, and `ends` are the labels at the top and at the bottom.
pub fn chart(bars: Vec<Bar>, axis: i32, ends: [String; 2], spoken: String) -> AnyView {
    let (width, reach, [top, bottom]) = (MarginChart::WIDTH, MarginChart::REACH, ends);
    let bar = |Bar { class, left, top, height, .. }| {
        view! { <rect class=class x=left y=top width="6" height=height rx="1.5" /> }.into_any()
    };
    view! {
        <svg
            class="margins"
            viewBox=format!("0 -{reach} {} {}", width + SCALE_WIDTH, 2 * reach)
            role="img"
            aria-label=spoken
        >
            <path d=format!("M0 {axis}H{width}") />
            <text x=width + 3 y=7 - reach>{top}</text>
            <text x=width + 3 y=reach>{bottom}</text>
            {bars.into_iter().map(bar).collect_view()}
        </svg>
    }
    .into_any()
}
