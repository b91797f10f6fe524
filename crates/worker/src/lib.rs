//! The Web Worker's message loop. `kalaha_protocol` describes the messages.

use kalaha_engine::{Deepener, Engine, MoveOptions};
use kalaha_protocol::{MISCALCULATES, READY, ROUND_BUDGET, Reply, Request, Response};
use kalaha_rules::Position;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

const KNOWN_SEARCHES: [(&str, u64); 2] =
    [("7,2,0,12,1,4/10/0,5,11,2,3,6/9 s", 2_000), ("2,0,3,1,2,1/15/1,3,0,2,2,1/15 n", 50_000)];
/// The pit, the margin and the nodes of each search. They change whenever the search does.
const KNOWN_ANSWERS: [(u8, i8, u64); 2] = [(4, 6, 1750), (6, 2, 290)];

/// Builds the engine, says that it is ready, and answers messages from then on.
pub fn serve() {
    let mut engine = Engine::new();
    if cfg!(feature = "simd") && !gives_known_answer(&mut engine) {
        return post(MISCALCULATES);
    }
    let mut deepener = None;
    let on_message = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
        let message = event.data().as_string().unwrap_or_default();
        let response = respond(&mut engine, &mut deepener, &message);
        post(&response.unwrap_or_else(|cause| format!("error: {cause}")));
    });
    scope().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    post(READY);
}

/// Some browsers have had SIMD that loads, and then computes wrongly. A short search depends on
/// every sum of the network.
fn gives_known_answer(engine: &mut Engine) -> bool {
    let search = |(position, budget): (&str, u64)| {
        let choice =
            engine.choose(position.parse::<Position>().ok()?, MoveOptions::master(budget))?;
        Some((choice.pit.number(), choice.margin, choice.positions))
    };
    KNOWN_SEARCHES.map(search) == KNOWN_ANSWERS.map(Some)
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn post(message: &str) {
    // Posting fails only for a value that cannot be cloned, and a string always can.
    let _ = scope().post_message(&message.into());
}

fn respond(
    engine: &mut Engine,
    deepener: &mut Option<Deepener>,
    message: &str,
) -> Result<String, &'static str> {
    let request = serde_json::from_str(message).map_err(|_| "the message is not a query")?;
    let response = match request {
        Request::Deepen { position, .. } => {
            if deepener.as_ref().is_none_or(|it| it.position() != position) {
                // The old tables are freed before the new ones are built.
                *deepener = None;
                *deepener = Deepener::new(position);
            }
            let analysis = deepener.as_mut().map(|it| it.deepen(ROUND_BUDGET));
            analysis.map(|analysis| Response { request, reply: Reply::Analysis(analysis) })
        }
        Request::Move { .. } | Request::Analyse { .. } => engine.respond(request),
    };
    let response = response.ok_or("the game is over")?;
    serde_json::to_string(&response).map_err(|_| "the answer cannot be written")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_known_answer_is_the_native_engines() {
        assert!(gives_known_answer(&mut Engine::new()));
    }

    #[test]
    fn a_bad_message_gets_its_cause_and_the_next_is_answered() {
        let mut engine = Engine::new();
        let analyse = |position| format!(r#"{{"analyse":{{"position":"{position}"}}}}"#);
        for bad in ["", "{}", &analyse("1,2,3")] {
            assert_eq!(respond(&mut engine, &mut None, bad), Err("the message is not a query"));
        }
        let over = analyse("0,0,0,0,0,0/24/0,0,0,0,0,0/24 -");
        assert_eq!(respond(&mut engine, &mut None, &over), Err("the game is over"));

        let answer =
            respond(&mut engine, &mut None, &analyse("1,0,2,0,0,1/20/0,3,0,0,1,0/20 n")).unwrap();
        assert!(serde_json::from_str::<Response>(&answer).unwrap().makes_sense());
    }
}
