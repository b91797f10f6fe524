//! Who was ahead by how much. It is also a slider: a press or a drag goes to that move.

use kalaha_rules::Side;
use kalaha_teach::Review;
use leptos::{html, prelude::*};
use web_sys::PointerEvent;

use super::{store::ReviewStore, words};
use crate::{platform::site::text, store::Announcer, wording::Players};

/// The least lead that the graph's height stands for, so that a close game looks close.
const LEAST_SCALE: u8 = 10;

/// SVG paths in which x is the ply and y is North's lead.
#[derive(Default, PartialEq)]
struct Plot {
    scale: u8,
    south_area: String,
    north_area: String,
    proven: String,
    estimated: String,
    mistakes: String,
    decisive: String,
}

impl Plot {
    fn of(review: &Review) -> Self {
        let mut plot = Self { scale: LEAST_SCALE, ..Self::default() };
        for ply in 0..review.game().plies() {
            let (Some(from), Some(to)) = (review.standing(ply), review.standing(ply + 1)) else {
                continue;
            };
            plot.scale = plot.scale.max(from.margin.unsigned_abs()).max(to.margin.unsigned_abs());
            let (y0, y1, next) = (-from.margin, -to.margin, ply + 1);
            let area = format!("M{ply} 0V{y0}L{next} {y1}V0z");
            plot.south_area += if y0.min(y1) < 0 { &area } else { "" };
            plot.north_area += if y0.max(y1) > 0 { &area } else { "" };
            let line =
                if from.proven && to.proven { &mut plot.proven } else { &mut plot.estimated };
            // An unbroken path keeps its dashes even.
            let start = format!("{ply} {y0}");
            if !line.ends_with(&format!("L{start}")) {
                *line += &format!("M{start}");
            }
            *line += &format!("L{next} {y1}");
        }
        for (ply, _, verdict) in review.verdicts().filter(|(.., verdict)| verdict.is_mistake()) {
            let is_decisive = verdict.changed_result.is_some();
            let dots = if is_decisive { &mut plot.decisive } else { &mut plot.mistakes };
            dots.extend(review.standing(ply).map(|at| format!("M{ply} {}h.001", -at.margin)));
        }
        plot
    }
}

#[component]
pub(super) fn Graph(store: ReviewStore) -> impl IntoView {
    let (words, announcer) = (text().review, Announcer::get());
    let plot = Memo::new(move |_| Plot::of(&store.read()));
    let width = store.plies.max(1);
    let paths = move || {
        let plot = plot.read();
        let paths = [
            ("axis", format!("M0 0H{width}")),
            ("area south", plot.south_area.clone()),
            ("area north", plot.north_area.clone()),
            ("cursor", format!("M{} -{scale}V{scale}", store.ply.get(), scale = plot.scale)),
            ("estimate", plot.estimated.clone()),
            ("proven", plot.proven.clone()),
            ("mistakes", plot.mistakes.clone()),
            ("decisive", plot.decisive.clone()),
            ("decisive-core", plot.decisive.clone()),
        ];
        paths.into_iter().map(|(class, d)| view! { <path class=class d=d /> }).collect_view()
    };
    let view_box = move || {
        let scale = i32::from(plot.read().scale);
        format!("0 {} {width} {}", -scale, 2 * scale)
    };

    let area = NodeRef::<html::Div>::new();
    let go_to_pointer = move |event: &PointerEvent| {
        let Some(bounds) = area.get_untracked().map(|it| it.get_bounding_client_rect()) else {
            return;
        };
        let share = (f64::from(event.client_x()) - bounds.left()) / bounds.width();
        let ply = store.plies.min((share * width as f64).round() as usize);
        if ply != store.ply.get_untracked() {
            store.go_to(ply);
        }
    };

    let standing =
        Memo::new(move |_| words::standing(store.players, &store.read()).unwrap_or_default());
    let progress = Memo::new(move |_| store.read().progress());
    let is_done = Memo::new(move |_| store.read().is_analysed());
    Effect::new(move |_| is_done.get().then(|| announcer.say(words.analysed())));
    let leads = |side| match (store.players, side) {
        (Players::Computer(_), Side::South) => words.you_lead().to_owned(),
        (players, side) => words.leads(players.subject(side)),
    };
    view! {
        <div class="graph-panel" data-analysed=is_done>
            <div
                class="graph"
                role="slider"
                tabindex="0"
                data-refuge=move || !store.read().is_retrying()
                aria-label=words.graph()
                aria-valuemin="0"
                aria-valuemax=store.plies
                aria-valuenow=store.ply
                aria-valuetext=move || format!("{} {}", words.after(store.ply.get()), standing.get())
                on:pointerdown=move |event| {
                    // A finger may be about to scroll, so it waits for its drag or its lift.
                    if event.pointer_type() == "mouse" && event.button() == 0 {
                        go_to_pointer(&event);
                    }
                }
                on:pointermove=move |event| _ = (event.buttons() == 1).then(|| go_to_pointer(&event))
                on:pointerup=move |event| _ = (event.button() == 0).then(|| go_to_pointer(&event))
            >
                <div node_ref=area>
                    <svg viewBox=view_box preserveAspectRatio="none" aria-hidden="true">{paths}</svg>
                </div>
                <small>{leads(Side::South)}</small>
                <small class="low">{leads(Side::North)}</small>
                <small class="scale">"±" {move || plot.read().scale}</small>
            </div>
            <progress
                aria-label=words.analysing()
                value=move || progress.get().0
                max=move || progress.get().1
            ></progress>
        </div>
        <div class="graph-notes">
            <p class="standing">
                {move || match is_done.get() {
                    true => standing.get(),
                    false => words.progress(progress.get().1, progress.get().0),
                }}
            </p>
            <p class="legend">
                <span class="proven">{words.legend_proven()}</span>
                <span class="estimate">{words.legend_estimate()}</span>
                <span class="mistakes">{words.grade_mistake()}</span>
                <span class="decisive">{words.legend_decisive()}</span>
            </p>
            <p class="legend">{words.legend_values()}</p>
        </div>
    }
}
