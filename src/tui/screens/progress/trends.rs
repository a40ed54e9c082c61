//! Accuracy, speed and value lost over time, where the bankroll went, and the stage reached.

use super::state::ProgressScreen;
use crate::blackjack::Money;
use crate::setting::Choice;
use crate::text::{ago, capitalised, counted, percent};
use crate::training::GameKind;
use crate::training::blackjack::Breakdown;
use crate::training::coach::{Item, PlayerRecord, Totals};
use crate::training::course::PokerLesson;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::style::theme;
use crate::tui::widgets::{self, bars, draw_lines, stages, take_last_rows, take_rows};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::symbols::Marker;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Axis, Chart, Dataset, GraphType, Widget};

struct Measure {
    name: String,
    of: fn(&Totals) -> Option<f64>,
    written: fn(f64) -> String,
    style: Style,
    is_share: bool,
}

pub fn draw(
    screen: &ProgressScreen,
    cx: &Context,
    record: &PlayerRecord,
    mut area: Rect,
    canvas: &mut Canvas,
) {
    let height = if screen.game == GameKind::Blackjack {
        stages::HEIGHT
    } else {
        8
    };
    let [left, right] = Layout::horizontal([Constraint::Fill(1); 2])
        .spacing(4)
        .areas(take_last_rows(&mut area, height));
    if screen.game == GameKind::Blackjack {
        draw_lines(
            bankroll(
                cx.session()
                    .blackjack
                    .ledger
                    .breakdown(cx.session().blackjack.table.winnings()),
                left.width,
            ),
            left,
            canvas,
        );
        draw_lines(
            cx.path().iter().flat_map(|path| stages::path(path, None)),
            right,
            canvas,
        );
    } else {
        draw_lines(
            losses_by_spot(record, left.union(right).width),
            left.union(right),
            canvas,
        );
    }
    take_last_rows(&mut area, 1);

    let trend = record.trend(screen.game, screen.source);
    let Some([first, _]) = trend.span else {
        return widgets::draw_note(
            &format!("No {} decisions yet ({}).", screen.game, screen.source),
            area,
            canvas,
        );
    };
    let (overall, points) = (trend.overall(), trend.points());
    let scope = format!(
        "{}: {}, {} with hints · began {}",
        capitalised(screen.source.word()),
        counted(overall.decisions, "decision"),
        percent(f64::from(overall.aided) / f64::from(overall.decisions), 0),
        ago(first, cx.now.date)
    );
    draw_lines(
        [Line::styled(scope, theme::MUTED)],
        take_rows(&mut area, 2),
        canvas,
    );
    let note = match points.len() {
        1 => "The curves begin after a few more decisions.".into(),
        _ => format!(
            "Oldest on the left; each point is {} decisions.",
            trend.run_length()
        ),
    };
    draw_lines(
        [Line::styled(note, theme::MUTED)],
        take_last_rows(&mut area, 1),
        canvas,
    );

    let lost = format!("{} lost per 100", capitalised(screen.game.unit()));
    let measures = [
        Measure {
            name: "Right".into(),
            of: Totals::accuracy,
            written: |share| percent(share, 0),
            is_share: true,
            style: theme::GOOD,
        },
        Measure {
            name: "Answer time".into(),
            of: Totals::seconds_each,
            written: |time| format!("{time:.1} s"),
            is_share: false,
            style: theme::COOL,
        },
        Measure {
            name: lost,
            of: Totals::lost_per_hundred,
            written: |lost| format!("{lost:.1}"),
            is_share: false,
            style: theme::BAD,
        },
    ];
    let places = if area.height >= 24 {
        Layout::vertical([Constraint::Fill(1); 3]).spacing(1)
    } else {
        Layout::horizontal([Constraint::Fill(1); 3]).spacing(2)
    };
    for (measure, place) in measures.into_iter().zip(places.areas::<3>(area)) {
        plot(&measure, &overall, &points, place, canvas);
    }
}

fn plot(
    measure: &Measure,
    overall: &Totals,
    points: &[Totals],
    mut area: Rect,
    canvas: &mut Canvas,
) {
    let figure = (measure.of)(overall).map_or("·".into(), measure.written);
    let heading = vec![
        Span::styled(format!("{} ", measure.name), theme::STRONG),
        Span::styled(figure, measure.style.bold()),
    ];
    draw_lines([heading.into()], take_rows(&mut area, 1), canvas);

    let data: Vec<(f64, f64)> = (0..)
        .zip(points)
        .filter_map(|(x, totals)| Some((f64::from(x), (measure.of)(totals)?)))
        .collect();
    let highest = data.iter().map(|&(_, y)| y).fold(1.0, f64::max);
    // A good player's accuracy moves in its top tenth.
    let lowest = if measure.is_share {
        (10.0 * data.iter().map(|&(_, y)| y).fold(0.9, f64::min)).floor() / 10.0
    } else {
        0.0
    };
    let heights = Axis::default()
        .bounds([lowest, highest])
        .labels([lowest, highest].map(|y| format!("{:>6}", (measure.written)(y))));
    let runs = Axis::default().bounds([0.0, (points.len() as f64 - 1.0).max(1.0)]);
    let curve = Dataset::default()
        .data(&data)
        .marker(Marker::Braille)
        .graph_type(GraphType::Line)
        .style(measure.style);
    Chart::new(vec![curve])
        .x_axis(runs)
        .y_axis(heights.style(theme::MUTED))
        .render(area, &mut canvas.buffer);
}

fn bankroll(
    Breakdown {
        expected,
        mistakes,
        luck,
        net,
    }: Breakdown,
    width: u16,
) -> Vec<Line<'static>> {
    let largest = [expected, mistakes, luck, net]
        .iter()
        .map(|part| part.as_chips().abs())
        .fold(1.0, f64::max);
    let row = |name: &str, amount: Money| {
        let bar = bars::horizontal(amount.as_chips().abs() / largest, usize::from(width) - 30);
        let figure = Span::styled(
            format!("{:>+11.2} {bar}", amount.as_chips()),
            if amount < Money::ZERO {
                theme::BAD
            } else {
                theme::GOOD
            },
        );
        Line::from(vec![Span::raw(format!("{name:18}")), figure])
    };
    vec![
        Line::styled("Where your chips went", theme::STRONG),
        row("Expected", expected),
        row("Your mistakes", mistakes),
        row("Luck", luck),
        Line::styled("─".repeat(29), theme::MUTED),
        row("In all", net).style(theme::STRONG),
    ]
}

fn losses_by_spot(record: &PlayerRecord, width: u16) -> Vec<Line<'static>> {
    let sums = |lesson: PokerLesson| {
        let is_counted = |item: &Item| {
            matches!(item, Item::Preflop(spot, ..) if PokerLesson::of(*spot) == lesson)
                && !record.history_of(item).is_real
        };
        let items = record.items().filter(|(item, _)| is_counted(item));
        items.fold((0, 0, 0.0), |(seen, wrong, lost), (_, standing)| {
            (
                seen + standing.seen,
                wrong + standing.wrong,
                lost + standing.lost,
            )
        })
    };
    let in_all: f64 = PokerLesson::all().map(|lesson| sums(lesson).2).sum();
    let row = |lesson: PokerLesson| {
        let (seen, wrong, lost) = sums(lesson);
        let figures = format!(
            "{:18}{:>14}{lost:>10.2} ",
            capitalised(lesson.word()),
            format!("{wrong} of {seen}")
        );
        let bar = bars::horizontal(
            lost / in_all.max(f64::MIN_POSITIVE),
            usize::from(width) - figures.len(),
        );
        Line::from(vec![Span::raw(figures), Span::styled(bar, theme::BAD)])
    };
    let header = Line::styled(
        format!("{:18}{:>14}{:>10}", "Where value went", "wrong", "bb lost"),
        theme::STRONG,
    );
    [header]
        .into_iter()
        .chain(PokerLesson::all().map(row))
        .collect()
}
