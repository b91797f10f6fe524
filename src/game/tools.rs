//! The one row under the controls.

use leptos::prelude::*;

use super::{
    house_dialog::HouseDialog,
    level_picker::{LevelPicker, PickerButton},
    more::MoreDialog,
    new_game::NewGame,
    stats_dialog::StatsDialog,
};
use crate::{
    board,
    platform::fullscreen::Fullscreen,
    services::text,
    ui::{Button, Glyph},
};

#[component]
pub fn Tools(fullscreen: Fullscreen, new_game: NewGame, house: RwSignal<bool>) -> impl IntoView {
    let (text, [picker, stats, more]) = (text(), [(); 3].map(|()| RwSignal::new(false)));
    let enlarge = move || {
        fullscreen.enter();
        // This button is about to be hidden.
        board::take_focus();
    };
    view! {
        <div class="tools">
            <PickerButton open=picker />
            {Button::new("quiet", text.game.fullscreen(), enlarge).icon(Glyph::EXPAND).view()}
            {Button::new("quiet", text.stats.title(), move || stats.set(true)).icon(Glyph::CHART).view()}
            {Button::new("quiet", text.game.more(), move || more.set(true)).icon(Glyph::MORE).view()}
        </div>
        <LevelPicker open=picker house new_game />
        <HouseDialog open=house new_game />
        <StatsDialog open=stats />
        <MoreDialog open=more house />
    }
}
