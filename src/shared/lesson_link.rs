use kalaha_present::exercise::lesson_title;
use kalaha_teach::{Habit, Lesson};
use leptos::prelude::*;

use crate::{
    route,
    services::{lang, text},
    ui::{Glyph, link},
};

/// Leads to the lesson that teaches `habit`.
pub fn lesson_link(habit: Habit) -> AnyView {
    let lesson = Lesson::teaching(habit);
    let label = text().story.lesson(lesson_title(lang(), lesson));
    link("quiet to-lesson", Some(Glyph::TIP), &label, route::lesson_href(lesson))
}
