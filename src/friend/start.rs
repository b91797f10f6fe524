//! Where a game with a friend is started, or found again.

use kalaha_play::{FriendGame, Name, Names};
use kalaha_present::{Page, words};
use kalaha_rules::{Setup, StonesPerPit};
use leptos::prelude::*;

use super::{list::FriendGames, paste::paste_field};
use crate::{
    platform::{focus, random, time},
    reactive::Derived,
    route,
    services::{History, SavedFriends, SavedGames, SavedTwoPlayers, lang, text},
    shared::RulesPicker,
    ui::{Choice, page_head, segmented, text_field},
};

/// `problem` says why the address led here and not to a game.
#[component]
pub fn FriendStart(problem: Option<&'static str>) -> impl IntoView {
    let (table, saved, history, text) =
        (SavedTwoPlayers::get(), SavedFriends::get(), History::get(), text());
    let (setup, starts) = (RwSignal::new(SavedGames::get().setup()), RwSignal::new(true));
    let friends_name = StoredValue::new(Name::default());
    let start = move |_| {
        let names = Names([table.untracked().own_name, friends_name.get_value()]);
        let (setup, starts) = (setup.get_untracked(), starts.get_untracked());
        let game = FriendGame::new(random::game_id().seed(), setup, starts, names, time::now());
        history.push(&route::friend_href(saved.start(&game), None));
        focus::scroll_to_top();
    };
    let rename = Box::new(move |typed: String| table.change(&|it| it.own_name = Name::new(&typed)));
    let name_friend = Box::new(move |typed: String| friends_name.set_value(Name::new(&typed)));
    let starters = [(text.friend.me(), true), (text.friend.my_friend(), false)]
        .map(|(label, it)| Choice::new(label, move || starts.get() == it, move || starts.set(it)));
    let stones = StonesPerPit::ALL.map(|stones| {
        let (label, pick) =
            (words::stones(lang(), stones.count()), move || setup.write().stones = stones);
        Choice::new(&label, move || setup.get().stones == stones, pick)
    });
    let rules = RulesPicker {
        chosen: Derived::new(move |_| setup.get().variant),
        on_choose: Callback::new(move |variant| setup.update(|it| *it = Setup { variant, ..*it })),
        has_start: true,
    };
    view! {
        <div class="friend-start">
            {page_head(Page::Friend.name(lang()).into_any(), text.friend.intro().into_any(), Vec::new())}
            {problem.map(|problem| view! { <p class="card problem" role="alert">{problem}</p> }.into_any())}
            <FriendGames />
            <section class="card options" aria-label=text.friend.new_game()>
                <div class="names">
                    {text_field(text.friend.own_name().into(), table.untracked().own_name.to_string(), Name::LONGEST, rename)}
                    {text_field(text.friend.friends_name().into(), String::new(), Name::LONGEST, name_friend)}
                </div>
                {segmented(text.opponent.starter(), starters.into())}
                {segmented(text.game.stones_per_pit(), stones.into())}
                {rules.behind_button()}
                <div class="actions">
                    <button class="button primary" data-new="" on:click=start>{text.friend.start()}</button>
                </div>
            </section>
            {paste_field()}
            <p class="fine">{text.friend.honesty()}</p>
        </div>
    }
}
