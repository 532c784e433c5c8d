//! Opening a save in the edition of its adventure that it needs.

use std::path::Path;
use std::sync::Arc;

use dryfork_core::session::{Opened, SaveError};
use dryfork_core::{Game, Session, World};

use crate::site::{self, ADVENTURES, EDITIONS};
use crate::{Site, terminal};

/// Opens a save for a player of `world`. One of an earlier edition of a built-in adventure opens in
/// that edition.
pub(crate) fn open(world: &Arc<World>, bytes: &[u8], site: Site) -> Result<Opened, SaveError> {
    let origin = Session::origin_of(bytes)?;
    let is_built_in = || {
        let latest = pack_in(site, &format!("{ADVENTURES}{}.pack", world.id()));
        latest.is_some_and(|latest| latest.play_checksum() == world.play_checksum())
    };
    let own_edition = || edition(site, world.id(), origin.edition);
    if origin.edition != world.edition()
        && is_built_in()
        && let Some(own) = own_edition()
    {
        return Session::load(own, bytes);
    }

    let opened = Session::load(world.clone(), bytes);
    if origin.has_names || opened.as_ref().is_ok_and(|opened| opened.warning().is_none()) {
        return opened;
    }
    // This is someone's edit of a built-in adventure, and the original can supply the names.
    match own_edition().and_then(|own| Session::load(own, bytes).ok()).filter(is_whole) {
        Some(original) => Session::load(world.clone(), &original.session.save()),
        None => opened,
    }
}

/// For a command that prints, and does not draw.
pub(crate) fn with_warning_shown(opened: Opened, file: &Path) -> Session {
    if let Some(warning) = opened.warning() {
        terminal::warn(&format!("warning: {}: {warning}", file.display()));
    }
    opened.session
}

/// Whether its keys go back to a new game, which proves that it was made in this world.
fn is_whole(opened: &Opened) -> bool {
    let session = &opened.session;
    let new_game = Game::new(session.game().world().clone(), session.start());
    opened.warning().is_none() && session.after(0).game().snapshot() == new_game.snapshot()
}

fn edition(site: Site, id: &str, number: u16) -> Option<Arc<World>> {
    let paths = [format!("{EDITIONS}{id}-{number}.pack"), format!("{ADVENTURES}{id}.pack")];
    paths.iter().filter_map(|path| pack_in(site, path)).find(|world| world.edition() == number)
}

fn pack_in(site: Site, path: &str) -> Option<Arc<World>> {
    World::from_pack(path, site::file(site, path).ok()?).ok()
}

#[cfg(test)]
mod tests {
    use std::fs;

    use dryfork_core::session::Replay;
    use dryfork_core::{Script, Start};

    use super::*;

    const FIRST: &[u8] = include_bytes!("../../../editions/dry-fork-1.pack");
    const OLD_SAVE: &[u8] = include_bytes!("../../../tests/samples/saves-1/dry-fork/late.sav");

    /// Dry Fork with every item renumbered and a wall gone, and `more` in its scenario.toml.
    fn edited(more: &str) -> Arc<World> {
        let folder = tempfile::tempdir().unwrap();
        for part in ["", "maps"] {
            fs::create_dir_all(folder.path().join(part)).unwrap();
            for entry in fs::read_dir(format!("../../scenario/dry-fork/{part}")).unwrap().flatten()
            {
                let Ok(text) = fs::read_to_string(entry.path()) else { continue };
                let text = match entry.file_name().to_str().unwrap() {
                    "items.toml" => format!("[Apple]\nkind = \"quest\"\n{text}"),
                    "art.toml" => continue,
                    "scenario.toml" => format!("{more}\n{text}"),
                    "saltwell.toml" => text.replacen("|..w", "|...", 1),
                    _ => text,
                };
                fs::write(folder.path().join(part).join(entry.file_name()), text).unwrap();
            }
        }
        dryfork_scenario::Scenario::open(folder.path()).unwrap().world
    }

    fn carried(session: &Session) -> Vec<String> {
        let members = session.game().party_records();
        members.iter().flat_map(|member| &member.items).map(|item| item.name.into()).collect()
    }

    fn first_edition() -> Arc<World> {
        World::from_pack("first", FIRST).unwrap()
    }

    #[test]
    fn an_old_save_opens_whole_in_its_own_edition_and_a_new_one_in_the_latest() {
        let second = edited("edition = 2");
        let site: Site = Vec::leak(vec![
            ("assets-generated/scenarios/dry-fork.pack", &*second.files().to_pack().leak()),
            ("assets-generated/editions/dry-fork-1.pack", FIRST),
        ]);
        let old = Session::load(first_edition(), OLD_SAVE).unwrap().session;
        for save in [OLD_SAVE, &old.save()] {
            let opened = open(&second, save, site).unwrap();
            assert_eq!(opened.warning(), None);
            assert_eq!((opened.session.game(), opened.session.keys()), (old.game(), old.keys()));
            assert_eq!(opened.session.game().world().edition(), 1);
        }
        let new = Session::new(second.clone(), Start { seed: 1, create: false });
        assert_eq!(open(&second, &new.save(), site).unwrap().session.game().world().edition(), 2);
    }

    #[test]
    fn a_save_without_names_borrows_them_to_open_in_an_edit_of_its_adventure() {
        let site: Site = &[("assets-generated/scenarios/dry-fork.pack", FIRST)];
        let (old, world) = (Session::load(first_edition(), OLD_SAVE).unwrap().session, edited(""));
        let opened = open(&world, OLD_SAVE, site).unwrap().session;
        assert!(Arc::ptr_eq(opened.game().world(), &world));
        assert_eq!(carried(&opened), carried(&old));

        let script = Script::parse("walkthrough", world.notes().walkthrough.as_bytes()).unwrap();
        let whole = Replay::of(world, &script).unwrap().session;
        assert_eq!(opened.game(), whole.after(old.keys().len()).game());
    }
}
