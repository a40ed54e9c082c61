//! A lesson's page: the rule, its reason, and the part of the chart or the figures that it is about.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use super::{counting, figures};
use crate::blackjack::Value;
use crate::blackjack::chart::{Chart, Row};
use crate::blackjack::counting::Index;
use crate::blackjack::lessons::ChartSection;
use crate::poker::solver::Strategy;
use crate::poker::{Action, DecisionPoint, Spot};
use crate::setting::Choice;
use crate::text::{capitalised, clipped, joined, padded, percent, signed_percent};
use crate::training::Help;
use crate::training::blackjack::Skill;
use crate::training::coach::{DrillPlanner, ReadingPage};
use crate::training::course::{CountLesson, Lesson, PokerLesson, Teaching};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::dialogs::help::game_rules;
use crate::tui::style::theme;
use crate::tui::widgets::range::{self, Grid};
use crate::tui::widgets::{self, chart, draw_lines, draw_prose, ready};

/// The width of the picture beside the words.
const PICTURE: u16 = 34;

/// What a page holds besides its rule and its reason.
#[derive(Default)]
struct Extras {
    picture: Vec<Line<'static>>,
    notes: Vec<Line<'static>>,
}

pub fn draw(reading: ReadingPage, cx: &Context, area: Rect, canvas: &mut Canvas) {
    let area = area.centered(Constraint::Max(100), Constraint::Max(26));
    let lesson = match reading {
        ReadingPage::HowToPlay(game) => {
            return game_rules::draw(
                game,
                widgets::panel(&format!("How to play {game}"), area, canvas),
                canvas,
            );
        }
        ReadingPage::Lesson(lesson) => lesson,
    };
    let area = widgets::panel(&format!("Lesson · {lesson}"), area, canvas);
    let Some((teaching, extras)) = cx
        .planner()
        .and_then(|planner| page(lesson, &planner, cx, area, canvas))
    else {
        return;
    };
    let width = if extras.picture.is_empty() {
        0
    } else {
        PICTURE
    };
    let [left, right] = Layout::horizontal([Constraint::Fill(1), Constraint::Length(width)])
        .spacing(2)
        .areas(area);
    let words = [
        Line::styled(teaching.rule, theme::ACCENT),
        Line::default(),
        Line::raw(teaching.reason),
        Line::default(),
    ];
    draw_prose([&words[..], &extras.notes].concat(), left, canvas);
    draw_lines(extras.picture, right, canvas);
}

fn page(
    lesson: Lesson,
    planner: &DrillPlanner<'_>,
    cx: &Context,
    area: Rect,
    canvas: &mut Canvas,
) -> Option<(Teaching, Extras)> {
    let (rules, chart) = (&planner.syllabus.rules, planner.syllabus.chart);
    Some(match lesson {
        Lesson::Hands(idea) => {
            let teaching = Teaching::of_idea(
                idea,
                chart,
                ready(cx.results.get(&figures::dealer(cx)), area, canvas)?,
            );
            canvas.help.push(Help::Chart);
            (
                teaching,
                Extras {
                    picture: part_of_chart(idea, chart),
                    notes: Vec::from_iter(worth(idea, cx)),
                },
            )
        }
        Lesson::Insurance => {
            canvas.help.push(Help::Insurance);
            (Teaching::of_insurance(rules), Extras::default())
        }
        Lesson::Counting(lesson) => {
            let figures = ready(cx.results.get(&figures::studying(cx)), area, canvas)?;
            canvas.help.extend(
                [Help::Ramp]
                    .into_iter()
                    .chain((lesson == CountLesson::Indices).then_some(Help::Chart)),
            );
            let picture = count_picture(lesson, &figures.edges, planner, cx);
            let misfit = (lesson == CountLesson::Betting && !figures.suit_the_ramp()).then(|| {
                Line::styled(
                    "Your ramp does not rise where the edge turns. The Lab's planner proposes one that does.",
                    theme::BAD,
                )
            });
            (
                Teaching::of_counting(lesson, rules, &planner.settings.counting, figures),
                Extras {
                    picture,
                    notes: Vec::from_iter(misfit),
                },
            )
        }
        Lesson::Poker(lesson)
            if planner.syllabus.solution.is_some()
                && planner.syllabus.spots_of(lesson).is_empty() =>
        {
            widgets::draw_note(
                "Such spots hardly ever arise in your game, so they have no lesson.",
                area,
                canvas,
            );
            return None;
        }
        Lesson::Poker(lesson) => poker(lesson, planner, canvas)?,
    })
}

fn worth(idea: ChartSection, cx: &Context) -> Option<Line<'static>> {
    let worth = figures::worth(cx)?;
    let then = worth
        .with(idea)
        .map(|value| format!(", and with this {}", signed_percent(value, 2)));
    let text = format!(
        "Your game is worth {} of your bet a round{}.",
        signed_percent(worth.now, 2),
        then.unwrap_or_default()
    );
    Some(Line::styled(text, theme::GOOD))
}

/// The rows that an idea has cells in. The cells of other ideas are dots.
fn part_of_chart(idea: ChartSection, chart: &Chart) -> Vec<Line<'static>> {
    let cells = idea.cells(chart);
    let entry = |row: Row, up| {
        let play = chart
            .cell(row, up)
            .filter(|_| cells.contains(&(row, up)))
            .map(|cell| {
                cell.one_short
                    .filter(|_| idea == ChartSection::Charlie)
                    .unwrap_or(cell.play())
            });
        play.map_or(Span::styled(" ·", theme::MUTED), |play| {
            Span::styled(format!(" {}", play.letter()), theme::blackjack_action(play))
        })
    };
    let is_shown = |row: &Row| {
        cells.iter().any(|(own, _)| own == row)
            && (chart.rules.max_hands.get() > 1 || !matches!(row, Row::Pair(_)))
    };
    let row = |row: Row| {
        [Span::raw(format!("{row:>10} "))]
            .into_iter()
            .chain(Value::UP_CARDS.map(|up| entry(row, up)))
            .collect()
    };
    let header = Line::styled(
        format!("{:>10}  {}", "dealer", joined(Value::UP_CARDS, " ")),
        theme::MUTED,
    );
    let key: Vec<Span<'_>> = chart::key().collect();
    let key = key
        .chunks(6)
        .map(|spans| Line::from(spans.to_vec()).right_aligned());
    [header]
        .into_iter()
        .chain(Row::all().filter(is_shown).map(row))
        .chain([Line::default()])
        .chain(key)
        .collect()
}

fn count_picture(
    lesson: CountLesson,
    edges: &[(i32, f64)],
    planner: &DrillPlanner<'_>,
    cx: &Context,
) -> Vec<Line<'static>> {
    let settings = &planner.settings.counting;
    let heading = |text: &str| Line::styled(text.to_owned(), theme::MUTED);
    match lesson {
        CountLesson::Values | CountLesson::Pairs => counting::crib(Skill::Running, cx.session()),
        CountLesson::Tray => {
            let decks = planner.syllabus.rules.decks.get();
            let row = |quarters: u8| {
                let share = f64::from(quarters) / 4.0;
                Line::raw(format!(
                    "│{}│ {} left",
                    widgets::bars::horizontal(share, 16),
                    f64::from(decks) * (1.0 - share)
                ))
            };
            [heading("The tray, and the decks left")]
                .into_iter()
                .chain((0..4).map(row))
                .collect()
        }
        CountLesson::TrueCount | CountLesson::Betting => {
            let row = |&(count, edge): &(i32, f64)| {
                let bet = (lesson == CountLesson::Betting)
                    .then(|| settings.bet_at(count, planner.limits).to_string());
                let text = format!(
                    "{count:>+5}{:>10}{:>10}",
                    signed_percent(edge, 2),
                    bet.unwrap_or_default()
                );
                Line::styled(text, if edge > 0.0 { theme::GOOD } else { theme::BAD })
            };
            let bets = if lesson == CountLesson::Betting {
                "your bet"
            } else {
                ""
            };
            let note = [Line::default(), heading("For a typical half-dealt shoe.")];
            [heading(&format!("Count      edge{bets:>10}"))]
                .into_iter()
                .chain(edges.iter().map(row))
                .chain(note)
                .collect()
        }
        CountLesson::Indices => {
            let row = |index: &Index| {
                Line::raw(format!(
                    "{:14}{} from {:+}",
                    index.subject,
                    index.at_or_above.word(),
                    index.count
                ))
            };
            [heading("Yours, the most valuable first")]
                .into_iter()
                .chain(planner.syllabus.indices.iter().map(row))
                .collect()
        }
    }
}

fn poker(
    lesson: PokerLesson,
    planner: &DrillPlanner<'_>,
    canvas: &mut Canvas,
) -> Option<(Teaching, Extras)> {
    const SPOTS: usize = 5;
    let spots = planner.syllabus.spots_of(lesson);
    let commonest = *spots.first()?;
    canvas.help.push(Help::Range(commonest.spot.sequence()));
    let name = |spot: Spot| {
        if spot.is_first_in() {
            capitalised(spot.seat().full_name())
        } else {
            spot.to_string()
        }
    };
    let word = |action| DecisionPoint::new(commonest.spot).word_for(action);
    let taken = Action::all()
        .rev()
        .filter(|&action| commonest.share(action) > 0.0);
    let key = joined(
        taken.map(|action| format!("{} {}", range::appearance(Some(action)).0, word(action))),
        "  ",
    );
    let mut picture = vec![Line::styled(
        clipped(&name(commonest.spot), PICTURE.into()),
        theme::STRONG,
    )];
    picture.extend(Grid::of_solver(Some(commonest)).small(None));
    let blank = (commonest.reach() < 0.99).then_some("Blank hands do not get here.");
    let notes = ["The upper right half is suited."].into_iter().chain(blank);
    picture.extend([Line::default(), Line::raw(key + "  ~ mixed")]);
    picture.extend(notes.map(|note| Line::styled(note, theme::MUTED)));
    let row = |strategy: &&Strategy| {
        let [call, raise] = [Action::Call, Action::Raise]
            .map(|action| percent(strategy.share(action) / strategy.reach(), 0));

        Line::raw(format!(
            "{}{call:>6}{raise:>6}",
            padded(&name(strategy.spot), 26)
        ))
    };
    let header = Line::styled(
        format!("{:26}  call raise", "Of the hands that get here"),
        theme::MUTED,
    );
    let notes = [header]
        .into_iter()
        .chain(spots.iter().take(SPOTS).map(row))
        .collect();
    Some((
        Teaching::of_poker(lesson, commonest),
        Extras { picture, notes },
    ))
}
