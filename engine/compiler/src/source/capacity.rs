//! What to tell an author who has run out of room.

/// Words from the name of a limit that the 1988 formats set, and the usual way round it.
const WAYS_ROUND: [(&str, &str); 7] = [
    ("on a map", "Split the map in two, and join the halves with exits"),
    ("in a fight", "Put the rest in a second fight, under `then`"),
    ("to a person", "Give it to somebody else"),
    ("of the party", "Take somebody out"),
    ("maps", "Draw two small places on one map, with an exit from one to the other"),
    ("skills", "Let one skill serve two purposes"),
    ("items", "Let one key open several locks, or use a flag in place of a quest item"),
];

/// What is wrong with more than `limit` of some `things`, and what to do.
pub(super) fn exceeded(limit: usize, things: &str) -> (String, String) {
    match WAYS_ROUND.iter().find(|(words, _)| things.ends_with(words)) {
        Some((_, way)) => (
            format!("the 1988 formats have room for only {limit} {things}"),
            format!("this is one too many. {way}"),
        ),
        None => (format!("the limit is {limit} {things}"), "this is one too many".to_owned()),
    }
}
