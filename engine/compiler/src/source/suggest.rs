//! Guessing which name a misspelt one stands for.

/// Names longer than this are not compared, as the time for that grows with the square.
const MAX_COMPARED: usize = 80;

/// The most names whose distance from one slip is worked out.
const MAX_MEASURED: usize = 200;

/// The most names that advice lists.
const MAX_LISTED: usize = 14;

/// How often each letter is in a name.
pub(super) type Letters = [u8; 64];

/// The name that `wrong` is most likely a slip for.
pub(super) fn nearest<'a>(wrong: &str, names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    nearest_counted(wrong, names.map(|name| (name, letters(name))))
}

/// The same, for names whose letters have been counted already.
pub(super) fn nearest_counted<'a>(
    wrong: &str,
    names: impl Iterator<Item = (&'a str, Letters)>,
) -> Option<&'a str> {
    let wrong = Some(wrong).filter(|wrong| wrong.len() <= MAX_COMPARED)?.to_lowercase();
    let allowed = (wrong.chars().count() / 3).max(1);
    let close_in_length = names.filter(|(name, _)| name.len().abs_diff(wrong.len()) <= allowed * 2);
    // Letters are far quicker to count than distances are to find, and rule most names out.
    let own = letters(&wrong);
    let least = close_in_length.map(|(name, letters)| (least_distance(&own, &letters), name));
    let mut candidates: Vec<_> = least.filter(|&(least, _)| least <= allowed).collect();
    let first = candidates.len().min(MAX_MEASURED);
    if first < candidates.len() {
        candidates.select_nth_unstable(first);
    }
    candidates.truncate(first);
    candidates.sort_unstable();
    let mut best = None;
    for (least, name) in candidates {
        if best.is_some_and(|best| best < (least, name)) {
            break;
        }
        let found = (strsim::osa_distance(&wrong, &name.to_lowercase()), name);
        best = best.into_iter().chain([found]).min();
    }
    best.filter(|&(distance, _)| distance <= allowed).map(|(_, name)| name)
}

/// Some letters share a count, which can only make two names look closer.
pub(super) fn letters(name: &str) -> Letters {
    let mut counts = [0_u8; 64];
    for place in name.to_lowercase().chars().map(|letter| letter as usize % 64) {
        counts[place] = counts[place].wrapping_add(1);
    }
    counts
}

/// An edit changes no more than two counts, each by one.
fn least_distance(one: &Letters, other: &Letters) -> usize {
    let differences = one.iter().zip(other).map(|(one, other)| usize::from(one.abs_diff(*other)));
    differences.sum::<usize>().div_ceil(2)
}

/// What to tell an author who wrote `wrong` in place of one of `names`.
pub(crate) fn suggest<'a>(wrong: &str, names: impl Iterator<Item = &'a str> + Clone) -> String {
    advise(nearest(wrong, names.clone()), wrong, names)
}

/// The name that some advice guesses at, if it does.
pub(crate) fn guess_in(advice: &str) -> Option<&str> {
    advice.strip_prefix("did you mean `")?.strip_suffix("`?")
}

/// The same as [`suggest`], once the `nearest` name is known.
pub(super) fn advise<'a>(
    nearest: Option<&'a str>,
    wrong: &str,
    names: impl Iterator<Item = &'a str> + Clone,
) -> String {
    let part = wrong.to_lowercase();
    let longer =
        || names.clone().find(|name| part.len() > 2 && name.to_lowercase().contains(&part));
    if let Some(name) = nearest.or_else(longer) {
        return format!("did you mean `{name}`?");
    }
    let listed: Vec<_> = names.clone().take(MAX_LISTED).map(|name| format!("`{name}`")).collect();
    match names.count() {
        0 => "none has been defined".to_owned(),
        1..=MAX_LISTED => format!("use one of {}", listed.join(", ")),
        count => format!("use one of {}, or {} others", listed.join(", "), count - MAX_LISTED),
    }
}
