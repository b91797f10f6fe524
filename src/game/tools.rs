//! The game's tools in the header, *Full screen* under the controls, and the dialogs that they open.

use leptos::prelude::*;

use super::{
    house_dialog::HouseDialog,
    more::MoreDialog,
    new_game::NewGame,
    picker::{GamePicker, PickerButton},
};
use crate::{
    board,
    platform::fullscreen::Fullscreen,
    services::text,
    shared::in_header,
    ui::{Button, Glyph},
};

#[component]
pub fn Tools(fullscreen: Fullscreen, new_game: NewGame, house: RwSignal<bool>) -> impl IntoView {
    let [picker, more] = [(); 2].map(|()| RwSignal::new(false));
    let more_button =
        Button::icon_only("button round", Glyph::MORE, text().game.more(), move || more.set(true));
    view! {
        {in_header(view! { <PickerButton open=picker /> {more_button.with_tooltip().view()} }.into_any())}
        <div class="tools">{board::enlarge_button(fullscreen)}</div>
        <GamePicker open=picker house new_game />
        <MoreDialog open=more house />
        <HouseDialog open=house new_game />
    }
}
