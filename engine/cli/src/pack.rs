//! `dryfork pack`.

use std::path::PathBuf;

use clap::Args;
use dryfork_scenario::Walkthrough;

use crate::files::Inputs;
use crate::{Failure, Site, site, terminal};

#[derive(Args)]
pub(crate) struct Pack {
    /// The scenario
    path: PathBuf,
    /// The file to write, such as my-game.pack or my-game.html
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Write a web page with the game inside it, which plays with no server and no network
    #[arg(long)]
    html: bool,
}

pub(crate) fn pack(Pack { path, out, html }: &Pack, site: Site) -> Result<(), Failure> {
    let scenario = crate::open_path(path, Walkthrough::Optional)?;
    let world = &scenario.world;
    Inputs::new(scenario.paths.clone()).protect_from("--out", out)?;
    let is_page_name = out.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("html"));
    if is_page_name && !html {
        let advice = "names a web page. Add --html, or end the name in .pack";
        return Err(Failure::arguments(format!("--out {} {advice}", out.display())));
    }
    let bytes =
        if *html { site::as_one_page(world, site)?.into() } else { world.files().to_pack() };
    dryfork_disk::write(out, &bytes)?;
    let obstacles = scenario.compiled.obstacles();
    for obstacle in &obstacles {
        terminal::warn(&(obstacle.render(&scenario.root) + "\n"));
    }
    if !obstacles.is_empty() {
        terminal::warn(&format!("warning: {} cannot be won.", world.title()));
    }
    let (title, size) = (world.title(), bytes.len().div_ceil(1000));
    terminal::print_beside(out, &format!("packed {title} into {} ({size} KB)", out.display()))
}
