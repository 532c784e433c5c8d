//! The text frame: the whole game in 24 rows of 80 columns. `spec/frame.md` has the layout.

use super::{Choice, Line, MemberRecord};
use crate::text::{self, cut, fit, fitted, wrap};
use crate::{Action, DraftStep, Game, Key, Member, Mode, SheetStep, ShopStep, UseStep};
use std::ops::Range;

const WIDTH: usize = 80;
const HEIGHT: usize = 24;

/// The width of the map, and of whatever else has the party beside it.
const LEFT: usize = 39;
const RIGHT: usize = LEFT + 1;
const PANEL: Range<usize> = 1..12;
const HINT: Range<usize> = 9..12;
const LOG: Range<usize> = 12..23;

/// A menu too long for the panel takes rows from the top of the log, but leaves the newest line.
const TALLEST_MENU: usize = LOG.end - PANEL.start - 1;

const QUESTION_ROWS: usize = 8;

/// Drawn as a space but never wrapped at, so that a key stays beside its label.
const GLUE: &str = "\0";

struct Grid([String; HEIGHT]);

impl Grid {
    /// Writes what fits of `text`, in place of all from `column` to the right edge.
    fn put(&mut self, row: usize, column: usize, text: &str) {
        let (row, text) = (&mut self.0[row], cut(text, WIDTH - column));
        fit(row, column);
        if text.bytes().fold(true, |is_plain, byte| is_plain & matches!(byte, b' '..=b'~')) {
            row.push_str(text);
        } else {
            row.extend(text.chars().map(|letter| if letter.is_control() { ' ' } else { letter }));
        }
    }
}

/// The rows of a menu, as they are gathered.
struct MenuRows {
    width: usize,
    rows: Vec<String>,
}

impl MenuRows {
    fn new(width: usize) -> Self {
        Self { width, rows: Vec::new() }
    }

    /// Wraps `text` over at most `most` rows.
    fn flow(&mut self, text: &str, most: usize) {
        self.rows.extend(wrap(text, self.width).into_iter().take(most).map(String::from));
    }

    /// Lists entries down the page, in as few columns as keep them inside the panel, with `spare`
    /// rows left under them. Where that would cut an entry short, the list grows longer instead.
    fn list(&mut self, entries: &[String], spare: usize) {
        const GAP: usize = 1;
        let widest = entries.iter().map(|entry| text::columns(entry)).max().unwrap_or(0);
        let columns_for = |height: usize| {
            entries.len().div_ceil(height.saturating_sub(self.rows.len() + spare).max(1))
        };
        let whole = (self.width + GAP) / (widest + GAP);
        let columns = columns_for(PANEL.len()).min(whole).max(columns_for(TALLEST_MENU)).max(1);
        let (height, pitch) = (entries.len().div_ceil(columns), (self.width + GAP) / columns);
        let room = pitch.saturating_sub(GAP);
        for row in 0..height {
            let across = entries[row..].iter().step_by(height);
            self.rows.push(across.map(|entry| fitted(cut(entry, room), pitch)).collect());
        }
    }

    fn choices(&mut self, choices: &[Choice]) {
        let entry = |Choice { key, label, .. }: &Choice| format!("{key}) {label}");
        self.list(&choices.iter().map(entry).collect::<Vec<_>>(), 0);
    }

    fn heading(&mut self, sheet: &MemberRecord) {
        let MemberRecord { name, rank, level, hp, max_hp, ac, xp, money, skill_points, .. } = sheet;
        let condition = ["", " unconscious", " dead"][usize::from(sheet.cond)];
        let figures = format!(
            "Level{GLUE}{level}  HP{GLUE}{hp}/{max_hp}{condition}  AC{GLUE}{ac}  XP{GLUE}{xp}"
        );
        self.flow(&format!("{name:.24}, {rank:.24}  {figures}  Coins{GLUE}{money}"), 2);
        let attributes = sheet.attributes.iter();
        let attributes: String =
            attributes.map(|each| format!("{}{GLUE}{}  ", each.name, each.value)).collect();
        self.flow(&format!("{attributes}Points{GLUE}{skill_points}"), 2);
    }

    fn belongings(&mut self, sheet: &MemberRecord, spare: usize) {
        let skills = sheet.skills.iter().map(|skill| format!("{} {}", skill.name, skill.level));
        let skills: Vec<_> = skills.map(|skill| skill.replace(' ', GLUE)).collect();
        self.flow(&format!("Skills: {}", or_none(&skills.join(", "))), 6);
        if !sheet.perks.is_empty() {
            self.flow(&format!("Perks: {}", sheet.perks.join(", ")), 2);
        }
        if sheet.items.is_empty() {
            self.rows.push("Items: none".into());
        }
        let items = sheet.items.iter().map(|item| {
            let comma = if item.state.is_empty() { "" } else { ", " };
            let mark = if item.equipped { " (on)" } else { "" };
            format!("{}) {}{mark}{comma}{}", item.key, item.name, item.state)
        });
        self.list(&items.collect::<Vec<_>>(), spare);
    }
}

fn or_none(list: &str) -> &str {
    if list.is_empty() { "none" } else { list }
}

impl Game {
    /// The frame as one string, with `log` as the latest messages.
    pub(crate) fn text_frame<'a>(&self, log: impl DoubleEndedIterator<Item = &'a Line>) -> String {
        self.text_frame_with(log, &self.choices())
    }

    /// The same for a host that has asked for the game's choices already.
    #[doc(hidden)]
    pub fn text_frame_with<'a>(
        &self,
        log: impl DoubleEndedIterator<Item = &'a Line>,
        choices: &[Choice],
    ) -> String {
        let mut grid = Grid(std::array::from_fn(|_| String::with_capacity(WIDTH)));
        grid.put(0, 0, &self.status_line());
        let mut log_rows = LOG;
        if let Some(MenuRows { width, rows }) = self.menu(choices) {
            for (row, text) in (PANEL.start..).zip(rows.iter().take(TALLEST_MENU)) {
                grid.put(row, 0, text);
                log_rows.start = log_rows.start.max(row + 1);
            }
            if width == LEFT {
                self.draw_party(&mut grid);
            }
        } else {
            self.draw_map(&mut grid);
            self.draw_party(&mut grid);
            let keys = in_a_line(choices);
            for (row, text) in HINT.zip(wrap(&keys, WIDTH - RIGHT)) {
                grid.put(row, RIGHT, text);
            }
        }
        let paragraphs = log.rev().flat_map(|line| line.frame_text().rsplit('\n'));
        let newest_first = paragraphs.flat_map(|text| wrap(text, WIDTH).into_iter().rev());
        for (row, text) in log_rows.rev().zip(newest_first) {
            grid.put(row, 0, text);
        }
        grid.put(HEIGHT - 1, 0, &self.prompt());

        for row in &mut grid.0 {
            fit(row, WIDTH);
        }
        grid.0.join("\n")
    }

    /// The main keys in at most 80 columns, to go under the text frame.
    pub fn key_line(&self) -> String {
        let choices = self.choices();
        let is_letter = |choice: &&Choice| choice.key.name().len() == 1;
        let is_list = choices
            .first()
            .is_some_and(|first| matches!(first.key.0, b'0'..=b'9' | b'a'..=b'z' | b'#'));
        let mut line = String::from(match self.mode() {
            Mode::Map | Mode::Look | Mode::Talk => "? help  arrows",
            Mode::Create(draft) if draft.step == DraftStep::Name => "Type a name",
            mode if mode.is_typing() => "Type the answer",
            _ if is_list => "? help  Choose from the list",
            _ => "? help",
        });
        let is_shown =
            |choice: &&Choice| choice.key.direction().is_none() && !(is_list && is_letter(choice));
        for choice @ Choice { key, label, .. } in choices.iter().filter(is_shown) {
            let is_its_own_label = !is_letter(&choice) && ![Key::ESC, Key::ENTER].contains(key);
            let entry =
                if is_its_own_label { format!("  {key}") } else { format!("  {key} {label}") };
            if line.len() + entry.len() <= WIDTH {
                line += &entry;
            }
        }
        line
    }

    fn status_line(&self) -> String {
        let (clock, place, steps) = (self.clock(), self.place(), self.steps());
        let (day, hour, minute) = (clock.day(), clock.hour(), clock.minute());
        let (x, y, mode) = (place.x, place.y, self.mode().name());
        let left = self.time_left().map(|left| format!("  {left}")).unwrap_or_default();
        let facts =
            format!("  Day {day}  {hour:02}:{minute:02}{left}  ({x},{y})  Steps {steps}  {mode}");
        let room = WIDTH.saturating_sub(facts.len());
        [cut(&self.area().name, room), &facts].concat()
    }

    /// What is drawn in place of the map, if anything is.
    fn menu(&self, choices: &[Choice]) -> Option<MenuRows> {
        let is_wide = match self.mode() {
            Mode::Create(_)
            | Mode::Sheet { .. }
            | Mode::Ask(_)
            | Mode::Quests
            | Mode::Items
            | Mode::Perks(_)
            | Mode::Difficulty
            | Mode::Trainer { .. }
            | Mode::Use(UseStep::What(_))
            | Mode::Shop { step: ShopStep::Buy | ShopStep::SellFrom(_), .. } => true,
            Mode::Combat(_) if self.world().is_tactical() => true,
            Mode::Combat(_) | Mode::Shop { .. } | Mode::Use(_) | Mode::PickSheet => false,
            _ => return None,
        };
        let mut menu = MenuRows::new(if is_wide { WIDTH } else { LEFT });
        for paragraph in self.question_with_speaker().unwrap_or_default().starred().split('\n') {
            menu.flow(paragraph, QUESTION_ROWS.saturating_sub(menu.rows.len()));
        }
        let sheet = self.open_sheet();
        if let Some(sheet) = &sheet {
            menu.heading(sheet);
        }
        match (self.mode(), sheet) {
            (Mode::Combat(_), _) if is_wide => self.list_standoff(choices, &mut menu),
            (Mode::Combat(_), _) => self.list_fight(choices, &mut menu),
            (Mode::Quests, _) => self.list_quests(choices, &mut menu),
            (&Mode::Sheet { who, step: SheetStep::Train }, _) => {
                self.list_skills(&self.party()[who], &mut menu);
            }
            (Mode::Create(draft), _) if draft.step == DraftStep::Skills => {
                self.list_skills(&draft.member, &mut menu);
            }
            (Mode::Sheet { step: SheetStep::Open | SheetStep::Dismiss, .. }, Some(sheet)) => {
                let keys = in_a_line(choices);
                let spare = wrap(&keys, WIDTH).len();
                menu.belongings(&sheet, spare);
                menu.rows.resize(menu.rows.len().max(PANEL.len() - spare), String::new());
                menu.flow(&keys, spare);
            }
            _ => menu.choices(choices),
        }
        Some(menu)
    }

    fn list_fight(&self, choices: &[Choice], menu: &mut MenuRows) {
        for group in self.combat().into_iter().flat_map(|combat| combat.groups) {
            let line = group
                .key
                .map(|key| format!("{key}) {} band {}", cut(&group.label, 29), group.band));
            menu.rows.extend(line);
        }
        menu.flow(&self.prompt(), 2);
        menu.choices(choices);
    }

    fn list_standoff(&self, choices: &[Choice], menu: &mut MenuRows) {
        let Some(combat) = self.combat() else { return };
        // A monster's traits have a row of their own while the orders still fit below.
        let is_roomy = 2 * combat.foes.len() + combat.allies.len() <= 14;
        for foe in &combat.foes {
            let Some(intent) = &foe.intent else { continue };
            let outcome =
                intent.outcome.as_ref().map(|outcome| format!(" [{outcome}]")).unwrap_or_default();
            let row = format!(
                "{}) {} {:3} HP  {}{outcome}",
                foe.key,
                fitted(&foe.label, 17),
                foe.hp[0],
                intent.text
            );
            match is_roomy {
                true => menu.rows.extend([row, format!("   {}", foe.detail)]),
                false => menu.rows.push(format!("{row}; {}", foe.detail)),
            }
        }
        for (ally, member) in combat.allies.iter().zip(self.party().members()) {
            let rounds = member
                .gun(self.world())
                .map(|(_, held)| format!(", gun {}", held.state(self.world())))
                .unwrap_or_default();
            let order = ally.order.as_ref().map(|order| format!(" [{order}]")).unwrap_or_default();
            let health = format!("{}/{}", member.hp, member.max_hp);
            menu.rows.push(format!(
                "{}  {} {health:>7} HP  {}{rounds}{order}",
                ally.slot.0,
                fitted(&member.name, 13),
                ally.detail
            ));
        }
        menu.choices(choices);
        if menu.rows.len() + 2 < TALLEST_MENU && combat.round == 1 {
            menu.flow(&combat.advice[0], 2);
        }
    }

    /// Each has its text while there are few enough.
    fn list_quests(&self, choices: &[Choice], menu: &mut MenuRows) {
        let quests = self.quests();
        let rows_each = (TALLEST_MENU - 1) / quests.len().max(1);
        let key_of = |quest| {
            let choice = choices.iter().find(|choice| choice.action == Action::Follow(quest));
            choice.map(|choice| format!("{}) ", choice.key))
        };
        let mut entries: Vec<_> = key_of(0).map(|key| key + "The main story").into_iter().collect();
        for quest in &quests {
            let key = key_of(quest.number).unwrap_or_default();
            let state = if quest.is_followed { "followed" } else { quest.progress.name() };
            let text =
                if rows_each > 0 { format!(": {}", quest.text.line()) } else { String::new() };
            entries.push(format!("{key}{} ({state}){text}", quest.name));
        }
        if rows_each == 0 {
            return menu.list(&entries, 0);
        }
        for entry in entries {
            menu.flow(&entry, rows_each);
        }
    }

    /// Shorter than the labels of the same choices, as there can be 35 of them.
    fn list_skills(&self, member: &Member, menu: &mut MenuRows) {
        let open = self.world().skills().filter(|skill| self.obstacle(member, skill).is_none());
        let entries = open.map(|skill| {
            let (key, mark) = (skill.id.key(), if skill.is_used { "" } else { "*" });
            format!("{key}) {}{mark} {} ({})", skill.name, member.skill(skill.id) + 1, skill.cost)
        });
        let entries: Vec<_> = entries.collect();
        menu.rows.push(match entries.len() {
            0 => "No skill can be raised now.".into(),
            _ => "Skill, its next level (and cost). One marked * has no use in this story.".into(),
        });
        menu.list(&entries, 0);
    }

    fn draw_map(&self, grid: &mut Grid) {
        let [across, down] = [LEFT, PANEL.len()].map(|side| side as i16 / 2);
        let [x, y] = self.play.state.ahead([0, 0]);
        for (row, at_y) in PANEL.zip(y - down..) {
            let mut glyphs = self.glyphs::<LEFT>(x - across, at_y);
            if at_y == y {
                glyphs[LEFT / 2] = '@';
            }
            // Every glyph is ASCII, and bytes are much quicker to add than letters.
            grid.0[row] += str::from_utf8(&glyphs.map(|glyph| glyph as u8)).unwrap_or_default();
        }
    }

    fn draw_party(&self, grid: &mut Grid) {
        grid.put(PANEL.start, RIGHT, "# Name          HP      AC Gun");
        for (slot, member) in self.party().iter() {
            let row = format!("{} {}", slot.0, self.party_row(member));
            grid.put(PANEL.start + usize::from(slot.0), RIGHT, &row);
        }
    }

    fn party_row(&self, member: &Member) -> String {
        let gun = match member.gun(self.world()) {
            Some((_, held)) if held.is_jammed() => "JAM".into(),
            Some((_, held)) => held.load().to_string(),
            None => "-".into(),
        };
        let hp = format!("{}/{}", member.hp, member.max_hp);
        let condition = [" ", "U", "D"][member.condition as usize];
        let armour_class = member.armour_class(self.world());
        format!("{} {hp:7}{condition}{armour_class:<2} {gun}", fitted(&member.name, 13))
    }
}

fn in_a_line(choices: &[Choice]) -> String {
    let entry = |Choice { key, label, .. }: &Choice| match key.direction() {
        None if label.eq_ignore_ascii_case(key.name()) => Some(key.name().into()),
        None => Some(format!("{key} {label}").replace(' ', GLUE)),
        Some(_) => (*key == Key::UP).then(|| "Arrows".into()),
    };
    choices.iter().filter_map(entry).collect::<Vec<_>>().join("  ")
}
