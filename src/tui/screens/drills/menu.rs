//! The menu of drills, with a description of the selected one.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::cheat_sheet;
use super::state::DrillsScreen;
use crate::blackjack::rules::Shuffle;
use crate::blackjack::{OtherSeats, Setup};
use crate::setting::{Choice, Step};
use crate::text::{counted, seconds};
use crate::training::blackjack::{CountDisplay, Skill, Standard};
use crate::training::coach::{DrillPlanner, FULL_TABLE_OTHERS, PlayerRecord, Stage, Topic};
use crate::training::{BlackjackChange, Hints, Session};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::input::{Binding, KeyPresses, LEFT_RIGHT, Shortcut, UP_DOWN};
use crate::tui::notice::Notice;
use crate::tui::pane::{Request, Screen};
use crate::tui::style::theme;
use crate::tui::widgets::{draw_lines, draw_wrapped, stages, take_last_rows, take_rows};

const ENTRY_COUNT: usize = 14;

/// The width of the column of titles.
const TITLE_WIDTH: usize = 18;

/// In a tall window a row has several lines. Its text goes on the first of the last two.
const MAX_TEXT_HEIGHT: u16 = 2;

/// A row of the menu.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Entry {
    Drill(Topic),
    /// Counting among other players, on the Table screen.
    FullTable,
    /// A test of all the counting skills together, on the Table screen.
    Checkout,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Select(Step),
    /// Changes the selected drill's option: its hands or its speed.
    ChangeOption(Step),
    Start,
}

impl Entry {
    fn title(self) -> String {
        match self {
            Self::Drill(topic) => topic.title(),
            Self::FullTable => "Full table".into(),
            Self::Checkout => "Checkout".into(),
        }
    }

    const fn description(self) -> &'static str {
        match self {
            Self::Drill(topic) => topic_description(topic),
            Self::FullTable => {
                "Everything at once: the table with other players, the count hidden, and your \
                 plays and bets graded by your count."
            }
            Self::Checkout => {
                "Two shoes or more at casino pace, until raised bets and index plays have come \
                 up, with the count hidden and no help. A report follows on your plays, bets, \
                 insurance and count, and on what the slips cost."
            }
        }
    }

    /// The stage of the blackjack learning path that the entry trains.
    fn stage(self) -> Option<Stage> {
        match self {
            Self::Drill(topic) => topic.stage(),
            Self::FullTable | Self::Checkout => Some(Stage::FullTable),
        }
    }

    /// Whether the entry has an option for the Left and Right keys to change.
    fn has_option(self) -> bool {
        match self {
            Self::Drill(Topic::Chart(_)) => true,
            Self::Drill(Topic::Counting(skill)) => skill.cards_at_once().is_some(),
            _ => false,
        }
    }

    /// The note after the title: the cards that are due, the best time, or the option's value.
    fn status(self, cx: &Context) -> Option<String> {
        let Self::Drill(topic) = self else {
            return None;
        };
        match topic {
            Topic::Today => describe_cards_due(cx, cx.practice.player_record()?),
            Topic::Chart(hands) => Some(format!("‹ {hands} ›")),
            Topic::Counting(Skill::Countdown) => {
                let best_time = cx.practice.player_record()?.best_countdown?;
                Some(format!("best {}", seconds(best_time)))
            }
            Topic::Counting(skill) if skill.cards_at_once().is_some() => {
                let speed = cx.session().settings.count_speed.cards_per_second();
                Some(format!("‹ {speed} a second ›"))
            }
            _ => None,
        }
    }
}

fn entries(screen: &DrillsScreen) -> [Entry; ENTRY_COUNT] {
    let counting = |skill| Entry::Drill(Topic::Counting(skill));
    [
        Entry::Drill(Topic::Today),
        Entry::Drill(Topic::Chart(screen.chart_hands)),
        Entry::Drill(Topic::Preflop),
        counting(Skill::Running),
        counting(Skill::Countdown),
        counting(Skill::Pairs),
        counting(Skill::Glance),
        counting(Skill::Tray),
        counting(Skill::TrueCount),
        Entry::Drill(Topic::Indices),
        Entry::Drill(Topic::IndicesByTray),
        counting(Skill::Bet),
        Entry::FullTable,
        Entry::Checkout,
    ]
}

fn selected_entry(screen: &DrillsScreen) -> Entry {
    entries(screen)[screen.menu_row]
}

pub fn bindings(screen: &DrillsScreen) -> Vec<Binding<Command>> {
    vec![
        Binding::new(KeyCode::Enter, Command::Start, "start", "Start the drill")
            .or(Shortcut::Continue, Command::Start),
        Binding::pair(UP_DOWN, Command::Select, "choose", "Choose a drill"),
        Binding::pair(
            LEFT_RIGHT,
            Command::ChangeOption,
            "change",
            "Change its hands or its speed",
        )
        .enabled_if(selected_entry(screen).has_option()),
    ]
}

pub fn perform(screen: &mut DrillsScreen, command: Command, cx: &Context) -> Vec<Request> {
    let entry = selected_entry(screen);
    match command {
        Command::Select(step) => {
            screen.menu_row = step.cycle(0..ENTRY_COUNT, &screen.menu_row).unwrap_or(0);
            Vec::new()
        }
        Command::ChangeOption(step) => {
            if let Entry::Drill(Topic::Chart(hands)) = entry {
                screen.chart_hands = hands.cycled(step);
                return Vec::new();
            }
            vec![Request::settings(cx, |settings| {
                settings.count_speed = settings.count_speed.stepped(step);
            })]
        }
        Command::Start => match entry {
            Entry::Drill(topic) => Request::drill(topic),
            Entry::FullTable => sit_at_full_table(cx),
            Entry::Checkout => begin_checkout(cx),
        },
    }
}

fn sit_at_full_table(cx: &Context) -> Vec<Request> {
    let count_unaided = Request::settings(cx, |settings| {
        settings.standard = Standard::Counting;
        settings.hints = Hints::AfterMove;
        settings.counting.display = CountDisplay::Hidden;
    });

    let setup = cx.session().blackjack.table.setup();
    let other_seats = setup
        .other_seats
        .max(OtherSeats::clamped(FULL_TABLE_OTHERS));
    let fill_seats = Request::change(BlackjackChange::Setup(Setup {
        other_seats,
        ..setup
    }));

    let notice = Notice::info("Others sit down, and the count is hidden. Press o to change that.");
    vec![
        count_unaided,
        fill_seats,
        Request::Show(Screen::Table),
        Request::Notify(notice),
    ]
}

/// Begins a checkout, returns to the one in progress, or says why none can begin.
fn begin_checkout(cx: &Context) -> Vec<Request> {
    let session = cx.session();
    let notify = |text| Request::Notify(Notice::error(text));

    if session.blackjack.checkout.is_some() {
        return vec![Request::Show(Screen::Table)];
    }
    if session.blackjack.chosen_rules().shuffle == Shuffle::Continuous {
        let reason = "A shuffling machine leaves nothing to count. Press o to choose a cut card.";
        return vec![notify(reason)];
    }
    if !session.blackjack.table.is_between_rounds() {
        return vec![notify("Finish the round at the table first.")];
    }

    let mut requests = vec![
        Request::change(BlackjackChange::BeginCheckout),
        Request::Show(Screen::Table),
    ];
    if let Some(warning) = practice_only_warning(session) {
        requests.push(notify(warning));
    }
    requests
}

/// Warns that a checkout cannot be passed, if the player's options leave one of its parts with
/// nothing to test.
fn practice_only_warning(session: &Session) -> Option<&'static str> {
    let counting = &session.settings.counting;
    if !counting.ever_raises(session.blackjack.table.setup().limits) {
        Some("Your ramp never raises its bet here, so this checkout is only practice.")
    } else if !counting.has_indices() {
        Some("You use no indices, so this checkout is only practice.")
    } else {
        None
    }
}

/// Says how many cards are due on the first day that has any, or `None` if none is scheduled.
fn describe_cards_due(cx: &Context, record: &PlayerRecord) -> Option<String> {
    let days_until_due: Vec<u32> = record
        .schedule(&cx.current_games(), cx.now.date)
        .map(|(_, days)| days)
        .collect();
    let soonest = *days_until_due.iter().min()?;
    let count = days_until_due
        .iter()
        .filter(|&&days| days == soonest)
        .count();

    Some(match soonest {
        0 => format!("{count} due"),
        1 => format!("{count} due tomorrow"),
        _ => format!("{count} due in {}", counted(soonest, "day")),
    })
}

const fn topic_description(topic: Topic) -> &'static str {
    match topic {
        Topic::Today
        | Topic::Leak(_)
        | Topic::Lesson(_)
        | Topic::Mistakes(_)
        | Topic::TestOut(_) => {
            "Ten minutes chosen for you: what is due, your costliest leak, and the next lesson. \
             Press u for it on any screen."
        }
        Topic::Chart(_) => {
            "The chart for your rules, one key a card. The hands that you stand to lose most on \
             come first."
        }
        Topic::Indices => {
            "The plays that change with the count, each asked just above or just below its index."
        }
        Topic::IndicesByTray => {
            "The index plays as a table asks them: you have the running count and the tray, and \
             work out the rest."
        }
        Topic::Preflop | Topic::Spot(_) => {
            "Poker spots for the table, seats and stack in your options, the costliest to forget \
             first."
        }
        Topic::Counting(Skill::Running | Skill::Table) => {
            "Twenty cards go by. Start at 0, add each card's value, and give the total."
        }
        Topic::Counting(Skill::Countdown) => {
            "Turn a whole deck as fast as you can count it, from 0. Four cards stay back, so the \
             total is not known."
        }
        Topic::Counting(Skill::Pairs) => {
            "Cards go by in twos. A plus and a minus cancel, so count only what is left."
        }
        Topic::Counting(Skill::Glance) => {
            "Seven hands show at once, for a moment. Cancel what you can, and give the total."
        }
        Topic::Counting(Skill::Tray) => {
            "Judge from the discards how many decks are left in the shoe."
        }
        Topic::Counting(Skill::TrueCount) => "Divide the running count by the decks left.",
        Topic::Counting(Skill::Bet) => {
            "From the running count and the decks left, to the bet on your ramp."
        }
    }
}

pub fn draw(
    screen: &DrillsScreen,
    cx: &Context,
    list_area: Rect,
    details_area: Rect,
    canvas: &mut Canvas,
) {
    draw_list(screen, cx, list_area, canvas);
    draw_details(selected_entry(screen), cx, details_area, canvas);
}

/// Draws the entries, spread evenly over the height of `area`.
fn draw_list(screen: &DrillsScreen, cx: &Context, mut area: Rect, canvas: &mut Canvas) {
    let row_height = area.height / ENTRY_COUNT as u16;

    for (index, entry) in entries(screen).into_iter().enumerate() {
        let mut row_area = take_rows(&mut area, row_height);
        let presses = KeyPresses::to_row(screen.menu_row, index, KeyCode::Enter);
        canvas.targets.add(row_area, presses);

        let (cursor, style) = if index == screen.menu_row {
            ('▸', theme::felt::ACCENT)
        } else {
            (' ', theme::PLAIN)
        };
        let line = Line::from(vec![
            Span::styled(format!("{cursor} {:TITLE_WIDTH$}", entry.title()), style),
            Span::styled(entry.status(cx).unwrap_or_default(), theme::felt::MUTED),
        ]);
        let text_area = take_last_rows(&mut row_area, row_height.min(MAX_TEXT_HEIGHT));
        draw_lines([line], text_area, canvas);
    }
}

/// Describes an entry, with the player's learning path at the bottom.
fn draw_details(entry: Entry, cx: &Context, mut area: Rect, canvas: &mut Canvas) {
    if let Some(path) = cx.learning_path() {
        // The learning path covers only blackjack.
        if entry != Entry::Drill(Topic::Preflop) {
            let path_area = take_last_rows(&mut area, stages::HEIGHT);
            draw_lines(stages::path_lines(&path, entry.stage()), path_area, canvas);
        }
    } else {
        let note = Line::styled("Reading your history…", theme::MUTED);
        draw_lines([note], take_last_rows(&mut area, 1), canvas);
    }

    let mut lines = vec![
        Line::styled(entry.title(), theme::STRONG),
        Line::raw(entry.description()),
        Line::default(),
    ];
    if let Entry::Drill(Topic::Counting(skill)) = entry {
        lines.extend(cheat_sheet::lines(skill, cx.session()));
    } else if entry == Entry::Drill(Topic::Today)
        && let Some(planner) = cx.drill_planner()
    {
        lines.extend(todays_agenda(&planner));
    }
    draw_wrapped(lines, area, canvas);
}

/// Names the leak and the lesson that today's practice covers.
fn todays_agenda(planner: &DrillPlanner<'_>) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    if let Some(leak) = planner.costliest_leak() {
        let text = format!("Leak: {}", leak.lesson.word());
        lines.push(Line::styled(text, theme::ACCENT));
    }
    if let Some(lesson) = planner.next_lessons().first() {
        let text = format!("Next lesson: {}", lesson.word());
        lines.push(Line::styled(text, theme::ACCENT));
    }
    lines
}
