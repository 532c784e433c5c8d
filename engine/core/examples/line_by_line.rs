//! A whole host: it shows the text frame, reads a line of keys such as `UP UP L LEFT`, and repeats.

use std::{env, error::Error, fs, io};

use dryfork_core::{Session, Start, World};

fn main() -> Result<(), Box<dyn Error>> {
    let path = env::args().nth(1).ok_or("give the path of a scenario pack")?;
    let world = World::from_pack(&path, &fs::read(&path)?)?;
    let start = Start { seed: world.notes().seed, create: false };
    let mut session = Session::new(world, start);

    let mut lines = io::stdin().lines();
    loop {
        println!("{}\n{}", session.text_frame(), session.game().key_line());
        let Some(line) = lines.next() else { return Ok(()) };
        for token in line?.split_whitespace() {
            match token.parse() {
                Ok(key) => _ = session.press(key),
                Err(unknown) => eprintln!("{unknown}"),
            }
        }
    }
}
