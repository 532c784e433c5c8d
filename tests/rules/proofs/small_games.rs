//! Small games made from a seed, with no dice and no clock.

use crate::trials::player::Player;
use dryfork_compiler::Sources;

const FOUND: [&str; 3] = ["Key", "Shard", "Coil"];
const FLAGS: [&str; 2] = ["red", "blue"];
const MAPS: [&str; 2] = ["A", "B"];

/// Each map is a corridor of this many cells, with a row of cells beside it.
const LENGTH: usize = 5;

const ITEMS: &str = r#"
Key.kind = "quest"
Shard.kind = "quest"
Coil.kind = "quest"
Rope = { kind = "quest", price = 10 }
"#;

const QUESTS: &str = r#"
Errand.stages = [{ name = "begun", text = "Go." }, { name = "done", text = "So." }, { name = "failed", text = "No." }]
"#;

struct Maker {
    dice: Player,
    conversations: String,
    nodes: usize,
}

pub(super) fn small_game(seed: u64) -> Vec<(String, String)> {
    let mut maker = Maker { dice: Player::new(seed), conversations: String::new(), nodes: 0 };
    let winning_map = maker.dice.below(3) / 2;
    let maps = [0, 1].map(|map| maker.map(map, map == winning_map));
    let (coins, carried) =
        (10 * maker.dice.below(3), maker.pick(&["", "'Key'", "'Shard', 'Shard'"]));
    let index = "format = 2\nid = 'x'\ntitle = 'X'\nparty = 'Ada'\nmaps = ['a', 'b']\n\
        start = { map = 'A', at = [1, 1], paragraph = 'p' }\ncounters.trust = [-1, 2]\n";
    let whistle = format!("Whistle = {{ kind = 'quest', use = {} }}", maker.effect());
    let every_flag =
        "title: Flags\n---\n<<declare $red = false>>\n<<declare $blue = false>>\n===\n";
    let [a, b] = maps;
    let files = [
        ("scenario.toml", index.to_owned()),
        ("maps/a.toml", a),
        ("maps/b.toml", b),
        ("story.toml", "p.text = 'So.'\nq.text = 'No.'\n".to_owned()),
        (
            "people.toml",
            format!(
                "Ada = {{ money = {coins}, items = [{carried}] }}\nBo.money = 10\nDi.money = 0\n"
            ),
        ),
        ("items.toml", format!("{ITEMS}{whistle}\n")),
        ("shops.toml", "Stall.sells = ['Rope', { item = 'Key', price = 20 }]\n".to_owned()),
        ("quests.toml", QUESTS.to_owned()),
        ("talk.yarn", maker.conversations + every_flag),
    ];
    files.into_iter().map(|(name, text)| (name.to_owned(), text)).collect()
}

pub(super) fn sources(files: &[(String, String)]) -> Sources {
    files.iter().cloned().collect()
}

impl Maker {
    fn pick<'a>(&mut self, choices: &[&'a str]) -> &'a str {
        choices[self.dice.below(choices.len())]
    }

    fn map(&mut self, number: usize, has_win: bool) -> String {
        let mut entries: Vec<Option<String>> = vec![None; 2 * LENGTH];
        for (index, entry) in entries.iter_mut().enumerate().skip(1) {
            *entry = match (index < LENGTH, self.dice.below(10)) {
                (true, 0 | 1) => Some(self.barrier()),
                (false, 0..7) => Some(self.site(number)),
                _ => None,
            };
        }
        let exit = self.exit(number);
        entries[LENGTH + self.dice.below(LENGTH - 1)] =
            Some(exit).filter(|_| !has_win || self.dice.below(3) > 0);
        if has_win {
            let needs: String =
                (0..self.dice.below(3)).map(|_| self.requirement() + ", ").collect();
            entries[2 * LENGTH - 1] = Some(format!("tile = 'well'\ndo = [{needs}{{ win = 'p' }}]"));
        }
        let (mut cells, mut legend) = (String::new(), String::new());
        for ((index, entry), letter) in entries.iter().enumerate().zip("ABCDEFIJLM".chars()) {
            let plain = if index < LENGTH { '.' } else { '^' };
            cells.push(entry.as_ref().map_or(plain, |_| letter));
            legend.extend(entry.as_ref().map(|entry| format!("[legend.{letter}]\n{entry}\n")));
        }
        let (wall, (corridor, side)) = ("^".repeat(LENGTH + 2), cells.split_at(LENGTH));
        let grid = format!("{wall}\n^{corridor}^\n^{side}^\n{wall}");
        format!(
            "name = '{}'\nborder = 'mesa rock'\ngrid = '''\n{grid}\n'''\n{legend}",
            MAPS[number]
        )
    }

    fn exit(&mut self, from: usize) -> String {
        let to = format!("{{ map = '{}', at = [1, 1] }}", MAPS[1 - from]);
        match self.dice.below(5) {
            0 => format!("tile = 'fence'\ndo = [{}, {{ exit = {to} }}]", self.requirement()),
            1 => format!("tile = 'stairs'\nexit = {}", to.replace(" }", ", confirm = true }")),
            2 if from == 1 => "tile = 'stairs'\nexit = { back = true }".to_owned(),
            _ => format!("tile = 'stairs'\nexit = {to}"),
        }
    }

    /// Something across the corridor.
    fn barrier(&mut self) -> String {
        match self.dice.below(6) {
            0 => format!(
                "tile = 'steel gate'\nlock = {{ key = '{}', opens_to = 'doorway' }}",
                self.pick(&FOUND)
            ),
            1 => format!("tile = 'rubble'\ndo = [{}, {{ enter = true }}]", self.requirement()),
            2 => "tile = 'plank bridge'\ndo = { change = { to = 'deep water' } }".to_owned(),
            3 => format!("tile = 'sand'\nonce = true\ndo = {}", self.effect()),
            _ => format!(
                "tile = 'steel gate'\ndo = [{}, {{ change = {{ to = 'doorway' }} }}]",
                self.requirement()
            ),
        }
    }

    /// Something beside the corridor.
    fn site(&mut self, map: usize) -> String {
        match self.dice.below(14) {
            0..3 => format!("tile = 'sand'\nloot = {}", self.loot()),
            3 | 4 => format!("tile = 'console'\ndo = {}", self.effect()),
            5 => {
                let (test, pass, fail) = (self.test(2), self.effect(), self.effect());
                format!("tile = 'console'\ndo = {{ check = {test}, pass = {pass}, fail = {fail} }}")
            }
            6 | 7 => {
                format!(
                    "tile = 'counter'\nonce = true\ndo = [{}, {{ give = {} }}]",
                    self.requirement(),
                    self.loot()
                )
            }
            8 | 9 => {
                let (test, price) = (self.test(0), self.requirement());
                let [one, other] =
                    [self.effect(), self.pick(&["{ lose = 'q' }", "{ clear = 'red' }"]).into()];
                let answers = format!(
                    "{{ text = 'a', do = [{price}, {one}] }}, {{ text = 'b', if = {test}, do = {other} }}"
                );
                let cancel = if self.dice.below(4) == 0 {
                    format!(", cancel = {}", self.effect())
                } else {
                    String::new()
                };
                format!("tile = 'townsperson'\ndo = {{ ask = '?', answers = [{answers}]{cancel} }}")
            }
            10 => "tile = 'plank floor'\nshop = 'Stall'".to_owned(),
            11 => self
                .pick(&[
                    "tile = 'townsperson'\nrecruit = { person = 'Bo', stands_on = 'sand' }",
                    "tile = 'townsperson'\ndo.recruit = 'Di'",
                ])
                .into(),
            12 => self.exit(map),
            _ => format!("tile = 'townsperson'\ntalk = '{}'", self.conversation()),
        }
    }

    fn conversation(&mut self) -> String {
        self.nodes += 1;
        let (title, item, flag) =
            (format!("Talk{}", self.nodes), self.pick(&FOUND), self.pick(&FLAGS));
        let gift = self.pick(&["<<give \"Key\">>", "<<give coins=10>>", "<<set $trust += 1>>"]);
        self.conversations += &format!(
            "title: {title}\n---\nCy: Well?\n-> A gift <<once>>\n    {gift}\n    <<jump {title}>>\n\
             -> A trade <<if has(\"{item}\") and not ${flag}>>\n    <<take \"{item}\" 1>>\n    <<set ${flag} to true>>\n===\n"
        );
        title
    }

    fn loot(&mut self) -> String {
        match self.dice.below(7) {
            0 | 1 => format!("{{ coins = {} }}", 10 + 10 * self.dice.below(2)),
            2 => "{ items = { item = 'Shard', count = 2 } }".to_owned(),
            3 => "{ items = 'Whistle' }".to_owned(),
            _ => format!("{{ items = '{}' }}", self.pick(&FOUND)),
        }
    }

    fn effect(&mut self) -> String {
        match self.dice.below(7) {
            0..3 => format!("{{ set = '{}' }}", self.pick(&FLAGS)),
            3 => format!("{{ clear = '{}' }}", self.pick(&FLAGS)),
            4 | 5 => format!(
                "{{ counter = 'trust', {} }}",
                self.pick(&["add = 1", "add = -1", "to = 2"])
            ),
            _ => format!(
                "{{ quest = 'Errand', stage = '{}' }}",
                self.pick(&["begun", "done", "failed"])
            ),
        }
    }

    fn requirement(&mut self) -> String {
        match self.dice.below(10) {
            0 => format!("{{ take = '{}' }}", self.pick(&["Key", "Coil", "Rope"])),
            1 => format!(
                "{{ take = '{}', count = {} }}",
                self.pick(&FOUND[..2]),
                1 + self.dice.below(2)
            ),
            2 | 3 => "{ pay = 10 }".to_owned(),
            // Nothing asks for somebody's absence, as a dismissal would then be a way to win.
            4 => format!("{{ need = {{ person = '{}' }} }}", self.pick(&["Bo", "Di"])),
            _ => format!("{{ need = {} }}", self.test(2)),
        }
    }

    fn test(&mut self, depth: usize) -> String {
        match self.dice.below(if depth == 0 { 8 } else { 13 }) {
            0 | 1 => format!("{{ flag = '{}' }}", self.pick(&FLAGS)),
            2 | 3 => format!("{{ item = '{}' }}", self.pick(&["Key", "Shard", "Rope"])),
            4 => self.pick(&["{ coins = 10 }", "{ item = 'Shard', count = 2 }"]).into(),
            5 => format!(
                "{{ counter = 'trust', {} }}",
                self.pick(&["at_least = 1", "at_most = 0", "is = 0"])
            ),
            6 => format!("{{ map = '{}' }}", self.pick(&MAPS)),
            7 => {
                format!("{{ quest = 'Errand', stage = '{}' }}", self.pick(&["new", "open", "done"]))
            }
            8..11 => format!("{{ not = {} }}", self.test(depth - 1)),
            kind => {
                let kind = if kind == 11 { "all" } else { "any" };
                format!("{{ {kind} = [{}, {}] }}", self.test(depth - 1), self.test(depth - 1))
            }
        }
    }
}
