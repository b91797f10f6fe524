/// Fills in a sentence's placeholders by name, in any order, as `format!` does. A name alone takes
/// the variable of that name. A placeholder that is missing or unknown does not compile:
///
/// ```compile_fail,E0560
/// let text = kalaha_text::Lang::En.text().board;
/// kalaha_text::fill!(text.pit_of(pit = 3, owner = "Bo’s"));
/// ```
#[macro_export]
macro_rules! fill {
    (@value $name:ident) => { &$name };
    (@value $name:ident $value:expr) => { &$value };
    (@topic [$($topic:tt)+] . $key:ident ($($name:ident $(= $value:expr)?),+ $(,)?)) => {
        $($topic)+.$key($crate::arguments::$key { $($name: $crate::fill!(@value $name $($value)?)),+ })
    };
    // The topic is any expression, so its tokens are gathered one by one until the call is left.
    (@topic [$($topic:tt)*] $next:tt $($rest:tt)+) => {
        $crate::fill!(@topic [$($topic)* $next] $($rest)+)
    };
    ($($call:tt)+) => { $crate::fill!(@topic [] $($call)+) };
}
