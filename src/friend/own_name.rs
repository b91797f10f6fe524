use kalaha_play::Name;
use leptos::prelude::*;

use crate::{
    services::{SavedTwoPlayers, text},
    ui::text_field,
};

/// What the player is called in new games with friends.
pub fn own_name_field() -> AnyView {
    let table = SavedTwoPlayers::get();
    let rename = Box::new(move |typed: String| table.change(&|it| it.own_name = Name::new(&typed)));
    text_field(
        text().friend.own_name().into(),
        table.untracked().own_name.to_string(),
        Name::LONGEST,
        rename,
    )
}
