use kalaha_teach::{Habit, Topic};
use leptos::prelude::*;

use crate::{
    route,
    services::{lang, text},
    ui::{Glyph, link},
};

/// Leads to the lesson that teaches `habit`.
pub fn lesson_link(habit: Habit) -> AnyView {
    let lesson = Topic::teaching(habit);
    let label = text().story.lesson(lesson.title(lang()));
    link("quiet to-lesson", Some(Glyph::TIP), &label, route::lesson_href(lesson))
}
