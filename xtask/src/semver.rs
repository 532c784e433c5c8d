//! The `semver` stage: code written against the released libraries must still compile.
//!
//! cargo-semver-checks takes longer to build than these tests take to run, so this reads the same
//! rustdoc JSON. A library is described as a set of promises, and each released one must be kept.

use crate::shell::{self, Run, cargo};
use anyhow::{Context, Result, ensure};
use public_api::PublicItem;
use public_api::tokens::Token;
use rustdoc_types::{Attribute, Crate, Id, Item, ItemEnum, StructKind, VariantKind};
use std::collections::BTreeSet;

/// Each has a file of promises for each library.
const RELEASES: [&str; 1] = ["tests/samples/release-0.1.0"];

const LIBRARIES: [&str; 2] = ["dryfork-formats", "dryfork-core"];

pub(crate) fn check() -> Result<()> {
    let mut broken = 0;
    for library in LIBRARIES {
        let (kept, file) = (promises(library)?, format!("{library}.api"));
        // A release copies this among its samples.
        let lines: String = kept.iter().flat_map(|promise| [promise, "\n"]).collect();
        shell::write(shell::target_dir().join("xtask").join(&file), lines.as_bytes())?;

        for release in RELEASES {
            let released = String::from_utf8(shell::read(format!("{release}/{file}"))?)?;
            for promise in released.lines().filter(|&promise| !kept.contains(promise)) {
                eprintln!("{library} no longer has: {promise}");
                broken += 1;
            }
            eprintln!("{release}/{file}: {} promises checked", released.lines().count());
        }
    }
    ensure!(broken == 0, "{broken} of the released libraries' promises are broken");
    Ok(())
}

/// Each a line of text: a cargo feature, a public item's signature, or something in [`shape`].
fn promises(library: &str) -> Result<BTreeSet<String>> {
    let crate_name = library.replace('-', "_");
    cargo()
        .args(["rustdoc", "--locked", "--quiet", "--lib", "--all-features", "--package", library])
        .args(["--", "-Zunstable-options", "--output-format=json", "--cap-lints=allow"])
        // Named, so that it changes the build of nothing else.
        .env("RUSTC_BOOTSTRAP", &crate_name)
        .run()?;
    let path = shell::target_dir().join(format!("doc/{crate_name}.json"));
    let docs: Crate = serde_json::from_slice(&shell::read(&path)?).with_context(|| {
        format!("cannot read {}: use Rust 1.95, or update `public-api`", path.display())
    })?;

    let mut promises = BTreeSet::new();
    for item in
        public_api::Builder::from_rustdoc_json(path).omit_blanket_impls(true).build()?.items()
    {
        let signature = signature(item);
        // No program on stable Rust can name this trait.
        if signature.contains("Freeze for ") {
            continue;
        }
        let facts = docs.index.get(&item.id()).map(|item| shape(item, &docs)).unwrap_or_default();
        promises.extend(facts.iter().map(|fact| format!("{signature}, {fact}")));
        // A function may become `const`, and not the other way.
        promises.insert(signature.replace("pub const fn ", "pub fn "));
        promises.insert(signature);
    }

    let metadata = cargo().args(["metadata", "--no-deps", "--format-version=1"]).text()?;
    let metadata: serde_json::Value = serde_json::from_str(&metadata)?;
    let package =
        metadata["packages"].as_array().into_iter().flatten().find(|one| one["name"] == library);
    let features = package
        .and_then(|package| package["features"].as_object())
        .context("cargo lists no features")?;
    promises.extend(features.keys().map(|name| format!("the cargo feature `{name}`")));
    Ok(promises)
}

/// Only the item's own path keeps its modules, as the types that it names may move between theirs.
fn signature(item: &PublicItem) -> String {
    let mut tokens = item.tokens().peekable();
    let (mut text, mut is_own_path) = (String::new(), true);
    while let Some(token) = tokens.next() {
        match token {
            Token::Identifier(_)
                if !is_own_path && tokens.next_if(|next| next.text() == "::").is_some() =>
            {
                continue;
            }
            Token::Keyword(word) if word == "impl" => is_own_path = false,
            Token::Symbol(symbol) if symbol != "::" => is_own_path = false,
            _ => {}
        }
        text += token.text();
    }
    text
}

/// What a `match`, a literal, a cast or an `impl` relies on. Adding to an item can break these.
fn shape(item: &Item, docs: &Crate) -> Vec<String> {
    let items = |ids: &[Id]| ids.iter().filter_map(|id| docs.index.get(id)).collect::<Vec<_>>();
    let exactly = |what: &str, items: Vec<&Item>| {
        let names: BTreeSet<_> = items.iter().filter_map(|item| item.name.as_deref()).collect();
        format!("with exactly the {what} {names:?}")
    };
    let is_closed = !item.attrs.contains(&Attribute::NonExhaustive);
    let mut facts = Vec::new();
    match &item.inner {
        ItemEnum::Enum(declared) => {
            let variants = items(&declared.variants);
            let is_plain = |item: &&Item| matches!(&item.inner, ItemEnum::Variant(one) if one.kind == VariantKind::Plain);
            if variants.iter().all(is_plain) {
                let names = variants.iter().filter_map(|variant| variant.name.as_deref());
                facts.extend(
                    names.enumerate().map(|(index, name)| format!("with {name} in place {index}")),
                );
            }
            if is_closed && !declared.has_stripped_variants {
                facts.push(exactly("variants", variants));
            }
        }
        ItemEnum::Struct(declared) if is_closed => match &declared.kind {
            StructKind::Plain { fields, has_stripped_fields: false } => {
                facts.push(exactly("fields", items(fields)))
            }
            StructKind::Unit => facts.push("with no fields".to_owned()),
            _ => {}
        },
        ItemEnum::Variant(declared) if is_closed => match &declared.kind {
            VariantKind::Struct { fields, .. } => facts.push(exactly("fields", items(fields))),
            VariantKind::Plain => facts.push("with no fields".to_owned()),
            VariantKind::Tuple(_) => {}
        },
        ItemEnum::Trait(declared) => {
            let mut required = items(&declared.items);
            required.retain(|item| match &item.inner {
                ItemEnum::Function(function) => !function.has_body,
                ItemEnum::AssocConst { value, .. } => value.is_none(),
                _ => true,
            });
            facts.push(exactly("required items", required));
            facts.extend(declared.is_dyn_compatible.then(|| "usable with `dyn`".to_owned()));
        }
        _ => {}
    }
    facts
}
