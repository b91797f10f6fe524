//! Who was ahead by how much. It is also a slider: a press or a drag goes to that move.

use kalaha_present::review::{Plot, leads, ply_at, standing};
use kalaha_text::fill;
use leptos::{html, prelude::*};
use web_sys::{MouseEvent, PointerEvent};

use super::store::AnalysisStore;
use crate::{
    reactive::{Derived, effect, live, live_text},
    services::{Announcer, text},
};

const DRAG_PIXELS: u32 = 6;

#[component]
pub fn Graph(store: AnalysisStore) -> impl IntoView {
    let (words, announcer, shown) = (text().review, Announcer::get(), store.shown);
    let plot = Derived::new(move |_| Plot::of(&store.line(), shown.viewer()));
    let standing =
        Derived::new(move |_| standing(shown.narrator(), &store.line()).unwrap_or_default());
    let is_done = store.is_analysed;
    let is_game_done = Derived::new(move |_| {
        store.read().tree().is_main_fixed() && store.read().main().is_analysed()
    });
    effect(move || {
        if is_game_done.get() {
            announcer.say(words.analysed());
        }
    });

    let area = NodeRef::<html::Div>::new();
    let go_to_pointer = move |event: &MouseEvent| {
        let Some(area) = area.get_untracked() else { return };
        let bounds = area.get_bounding_client_rect();
        let share = (f64::from(event.client_x()) - bounds.left()) / bounds.width();
        let ply = ply_at(share, store.plies.get_untracked());
        if ply != store.ply.get_untracked() {
            store.change_line(&|review| review.go_to(ply));
        }
    };
    // A tap is handled when its click arrives, since that tells whether it was half of a double
    // tap.
    let pressed_at = StoredValue::new(None);
    let drag = move |event: PointerEvent| {
        let is_far = |start: i32| start.abs_diff(event.client_x()) > DRAG_PIXELS;
        if event.buttons() == 1 && pressed_at.get_value().is_none_or(is_far) {
            pressed_at.set_value(None);
            go_to_pointer(&event);
        }
    };
    let progress = move || {
        let (done, all) = store.line().progress();
        let (done, all) = (done.to_string(), all.to_string());
        view! { <progress aria-label=words.analysing() value=done max=all></progress> }.into_any()
    };
    let caption = move || match store.line().progress() {
        _ if is_done.get() => standing.get(),
        (done, all) => fill!(words.progress(all, done)),
    };
    view! {
        <div class="graph-panel" data-analysed=move || is_done.get().then_some("")>
            <div
                class="graph"
                role="slider"
                tabindex="0"
                data-focus-fallback=move || (!store.is_retrying.get()).then_some("")
                aria-label=words.graph()
                aria-valuemin="0"
                aria-valuemax=move || store.plies.get().to_string()
                aria-valuenow=move || store.ply.get().to_string()
                aria-valuetext=move || format!("{} {}", words.after(store.ply.get()), standing.get())
                on:pointerdown=move |event| pressed_at.set_value(Some(event.client_x()))
                on:pointermove=drag
                on:click=move |event| go_to_pointer(&event)
            >
                <div node_ref=area>{live(move || drawing(store, &plot.read()))}</div>
                <small>{live_text(move || leads(shown.narrator(), shown.viewer()))}</small>
                <small class="low">{live_text(move || leads(shown.narrator(), shown.viewer().opponent()))}</small>
                <small class="scale">{live_text(move || format!("±{}", plot.read().scale))}</small>
            </div>
            {live(progress)}
        </div>
        <div class="graph-notes">
            <p class="standing">{live_text(caption)}</p>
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

fn drawing(store: AnalysisStore, plot: &Plot) -> AnyView {
    let (width, scale, viewer) =
        (store.plies.get().max(1), i32::from(plot.scale), store.shown.viewer());
    let [own, other] = [viewer, viewer.opponent()].map(|side| format!("area {}", side.slug()));
    let paths: [(&str, &str); 9] = [
        ("axis", &format!("M0 0H{width}")),
        (&own, &plot.ahead),
        (&other, &plot.behind),
        ("cursor", &format!("M{} -{scale}V{scale}", store.ply.get())),
        ("estimate", &plot.estimated),
        ("proven", &plot.proven),
        ("mistakes", &plot.mistakes),
        ("decisive", &plot.decisive),
        ("decisive-core", &plot.decisive),
    ];
    let path = |(class, d): (&str, &str)| {
        view! { <path class=class.to_owned() d=d.to_owned() /> }.into_any()
    };
    view! {
        <svg viewBox=format!("0 -{scale} {width} {}", 2 * scale) preserveAspectRatio="none" aria-hidden="true">
            {paths.into_iter().map(path).collect_view()}
        </svg>
    }
    .into_any()
}
