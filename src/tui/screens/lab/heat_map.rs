//! All 100 strategies at a glance.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::state::{LabScreen, MARGIN};
use crate::blackjack::threshold::{Measure, Model, Nmax, Shares, Study, Tally, Thresholds};
use crate::setting::Choice;
use crate::text::{abbreviated, capitalised, percent};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::jobs::ComputeStudy;
use crate::tui::style::theme;
use crate::tui::widgets::{draw_lines, draw_prose, take_rows};

const LABEL: usize = 8;

pub fn draw(screen: &LabScreen, cx: &Context, mut area: Rect, canvas: &mut Canvas) {
    let model = screen.chosen.model;
    let shares: Vec<Shares> = match cx.results.get(&ComputeStudy(model)) {
        Some(study) if screen.is_exact => Thresholds::sweep(model)
            .map(|thresholds| study.cell(thresholds).shares)
            .collect(),
        _ if screen.is_exact => Vec::new(),
        _ => screen.tallies().iter().map(Tally::shares).collect(),
    };
    let cells: Vec<(Thresholds, Shares)> = Thresholds::sweep(model).zip(shares).collect();
    let best = screen
        .measure
        .best(cells.iter().copied())
        .map(|(thresholds, _)| thresholds);

    let heading = take_rows(&mut area, 1);
    draw_lines(
        [Line::styled(method(screen), theme::MUTED).right_aligned()],
        heading,
        canvas,
    );
    draw_lines(
        [Line::from(Span::styled(
            format!("{}, % of rounds", capitalised(screen.measure.word())),
            theme::STRONG,
        ))],
        heading,
        canvas,
    );
    let height = (area.height.saturating_sub(10) / 10).clamp(1, 3);
    draw_lines(
        map(
            screen,
            &cells,
            best,
            (usize::from(area.width) - LABEL) / 10,
            height,
        ),
        take_rows(&mut area, 1 + 10 * height),
        canvas,
    );

    let mut notes = vec![
        cells
            .get(screen.chosen.place())
            .map(|(thresholds, shares)| summary(*thresholds, shares))
            .unwrap_or_default(),
    ];
    if let [Some(paper), Some(corrected)] =
        [Model::Paper, Model::Corrected].map(|model| cx.results.get(&ComputeStudy(model)))
    {
        let challenge = (if model == Model::Paper {
            paper
        } else {
            corrected
        })
        .cell(Thresholds::five_card_challenge(model));
        let (holds, wins) = (
            percent(challenge.holds_nmax, 2),
            percent(challenge.wins_with_nmax, 3),
        );
        notes.push(Line::raw(format!(
            "Five-card challenge (21, 5): holds five in {holds}, and wins so in {wins}."
        )));
        notes.extend([
            Line::default(),
            Line::styled(why_the_models_differ(paper, corrected), theme::MUTED),
        ]);
    }
    draw_prose(notes, area, canvas);
}

fn method(screen: &LabScreen) -> String {
    match screen.tallies().first() {
        _ if screen.is_exact => "* best · exact".into(),
        None => "Starting…".into(),
        Some(tally) => {
            let done = if screen.margin() <= MARGIN {
                " ✓"
            } else {
                ""
            };
            format!(
                "* best · {} rounds each · ±{:.2} points{done}",
                abbreviated(tally.rounds().into()),
                100.0 * screen.margin()
            )
        }
    }
}

fn map(
    screen: &LabScreen,
    cells: &[(Thresholds, Shares)],
    best: Option<Thresholds>,
    width: usize,
    height: u16,
) -> Vec<Line<'static>> {
    let merit = |shares: &Shares| {
        screen.measure.of(shares)
            * if screen.measure == Measure::Loss {
                -1.0
            } else {
                1.0
            }
    };
    let (lowest, highest) = cells
        .iter()
        .map(|(_, shares)| merit(shares))
        .fold((f64::MAX, f64::MIN), |(low, high), merit| {
            (low.min(merit), high.max(merit))
        });
    let marked = |is_chosen: bool| {
        if is_chosen {
            theme::ACCENT
        } else {
            theme::MUTED
        }
    };
    let nmax = Nmax::all().map(|nmax| {
        Span::styled(
            format!("{:^width$}", format!("{nmax:>3}")),
            marked(nmax == screen.chosen.nmax),
        )
    });
    let mut rows = vec![
        [Span::styled(format!("{:>LABEL$}", "Nmax "), theme::MUTED)]
            .into_iter()
            .chain(nmax)
            .collect(),
    ];

    for (row, part) in cells
        .chunks(10)
        .flat_map(|row| (0..height).map(move |part| (row, part)))
    {
        let shown = |text: String| {
            if part == (height - 1) / 2 {
                text
            } else {
                String::new()
            }
        };
        let cell = |(thresholds, shares): &(Thresholds, Shares)| {
            // Squared, to spend the colours on the good strategies, which are close together.
            let heat =
                ((merit(shares) - lowest) / (highest - lowest)).powi(2) * theme::HEAT.len() as f64;
            let style = theme::tile(theme::HEAT[(heat as usize).min(theme::HEAT.len() - 1)]);
            let text = shown(format!(
                "{:5.1}{}",
                100.0 * screen.measure.of(shares),
                if Some(*thresholds) == best { '*' } else { ' ' }
            ));
            Span::styled(
                format!("{text:^width$}"),
                if *thresholds == screen.chosen {
                    style.patch(theme::SELECTED)
                } else {
                    style
                },
            )
        };
        let pmax = row[0].0.pmax;
        let label = Span::styled(
            format!("{:LABEL$}", shown(format!("Pmax {pmax}"))),
            marked(pmax == screen.chosen.pmax),
        );
        rows.push([label].into_iter().chain(row.iter().map(cell)).collect());
    }
    rows
}

fn summary(thresholds: Thresholds, shares: &Shares) -> Line<'static> {
    let figures = crate::text::joined(
        Measure::all().map(|measure| format!("{measure} {}", percent(measure.of(shares), 2))),
        "  ",
    );
    Line::from(vec![
        Span::styled(
            format!("▸ Pmax {}, Nmax {}: ", thresholds.pmax, thresholds.nmax),
            theme::ACCENT,
        ),
        Span::raw(figures),
    ])
}

fn why_the_models_differ(paper: &Study, corrected: &Study) -> String {
    let [paper, corrected] =
        [paper, corrected].map(|study| -100.0 * study.cell(Thresholds::default()).shares.net());
    format!(
        "The paper's best rule loses {paper:.1} points more than it wins, because its dealer counts every ace as 11 while drawing \
         and so often stops on what is really 12 to 16. Under real ace rules the dealer draws on to 17, and the gap is {corrected:.1}."
    )
}
