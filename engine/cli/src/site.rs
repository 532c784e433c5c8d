//! The web site that is built into the program, and where its parts are.

use dryfork_core::World;
use dryfork_editor::{Files, single_page};

use crate::Failure;

/// The files of the web site, each with its path from the site's root.
pub type Site = &'static [(&'static str, &'static [u8])];

/// Where the pages fetch their scenario. The site's own is the built-in one.
pub(crate) const PACK: &str = "assets-generated/scenarios/dry-fork.pack";

/// The folder of the built-in adventures, and that of their earlier editions.
pub(crate) const ADVENTURES: &str = "assets-generated/scenarios/";
pub(crate) const EDITIONS: &str = "assets-generated/editions/";

pub(crate) const TEXT: &str = "text/plain; charset=utf-8";

pub(crate) fn file(site: Site, path: &str) -> Result<&'static [u8], Failure> {
    let missing = || format!("this program was built without {path}. Run `cargo xtask build`");
    let found = site.iter().find(|&&(name, _)| name == path);
    found.map(|&(_, bytes)| bytes).ok_or_else(|| Failure::other(missing()))
}

pub(crate) fn page_without_cover(site: Site) -> Result<String, Failure> {
    single_page::without_cover(&String::from_utf8_lossy(file(site, "index.html")?))
        .map_err(Failure::other)
}

/// The main page as one file, with a game inside it.
pub(crate) fn as_one_page(world: &World, site: Site) -> Result<String, Failure> {
    // The built-in game's title offers the other adventures.
    let is_built_in =
        World::from_pack(PACK, file(site, PACK)?).is_ok_and(|it| it.id() == world.id());
    let is_adventure =
        |path: &&str| (path.starts_with(ADVENTURES) || path.starts_with(EDITIONS)) && *path != PACK;
    let adventures =
        site.iter().map(|&(path, _)| path).filter(|path| is_built_in && is_adventure(path));
    let mut parts = Files::default();
    for path in single_page::parts().chain(adventures) {
        parts.insert(path, file(site, path)?).map_err(Failure::other)?;
    }
    parts.insert(single_page::PACK, world.files().to_pack()).map_err(Failure::other)?;
    single_page::of(world.title(), &parts).map_err(Failure::other)
}
