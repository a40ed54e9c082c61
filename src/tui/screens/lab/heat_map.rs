//! All 100 strategies at a glance.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{MARGIN, State};
use crate::blackjack::threshold::{Game, Measure, Model, Nmax, Shares, Study, Tally};
use crate::setting::Choice;
use crate::text::{abbreviated, capitalised, percent};
use crate::tui::app::App;
use crate::tui::theme;
use crate::tui::widgets::{lines, prose, take_rows};

const LABEL: usize = 8;

pub fn draw(app: &App, mut area: Rect, buffer: &mut Buffer) {
    let state = &app.screens.lab;
    let model = state.chosen.model;
    let shares: Vec<Shares> = match app.answers.study(model) {
        Some(study) if state.is_exact => Game::sweep(model).map(|game| study.cell(game).shares).collect(),
        _ if state.is_exact => Vec::new(),
        _ => state.tallies().iter().map(Tally::shares).collect(),
    };
    let cells: Vec<(Game, Shares)> = Game::sweep(model).zip(shares).collect();
    let best = state.measure.best(cells.iter().copied()).map(|(game, _)| game);

    let heading = take_rows(&mut area, 1);
    lines([Line::styled(method(state), theme::MUTED).right_aligned()], heading, buffer);
    lines(
        [Line::from(Span::styled(format!("{}, % of rounds", capitalised(state.measure.word())), theme::STRONG))],
        heading,
        buffer,
    );
    let height = (area.height.saturating_sub(10) / 10).clamp(1, 3);
    lines(
        map(state, &cells, best, (usize::from(area.width) - LABEL) / 10, height),
        take_rows(&mut area, 1 + 10 * height),
        buffer,
    );

    let mut notes =
        vec![cells.get(state.chosen.place()).map(|(game, shares)| summary(*game, shares)).unwrap_or_default()];
    if let [Some(paper), Some(corrected)] = [Model::Paper, Model::Corrected].map(|model| app.answers.study(model)) {
        let challenge = (if model == Model::Paper { paper } else { corrected }).cell(Game::five_card_challenge(model));
        let (holds, wins) = (percent(challenge.holds_nmax, 2), percent(challenge.wins_with_nmax, 3));
        notes.push(Line::raw(format!("Five-card challenge (21, 5): holds five in {holds}, and wins so in {wins}.")));
        notes.extend([Line::default(), Line::styled(why_the_models_differ(paper, corrected), theme::MUTED)]);
    }
    prose(notes, area, buffer);
}

fn method(state: &State) -> String {
    match state.tallies().first() {
        _ if state.is_exact => "* best · exact".into(),
        None => "Starting…".into(),
        Some(tally) => {
            let done = if state.margin() <= MARGIN { " ✓" } else { "" };
            format!(
                "* best · {} rounds each · ±{:.2} points{done}",
                abbreviated(tally.rounds().into()),
                100.0 * state.margin()
            )
        }
    }
}

fn map(state: &State, cells: &[(Game, Shares)], best: Option<Game>, width: usize, height: u16) -> Vec<Line<'static>> {
    let merit = |shares: &Shares| state.measure.of(shares) * if state.measure == Measure::Loss { -1.0 } else { 1.0 };
    let (lowest, highest) = cells
        .iter()
        .map(|(_, shares)| merit(shares))
        .fold((f64::MAX, f64::MIN), |(low, high), merit| (low.min(merit), high.max(merit)));
    let marked = |is_chosen: bool| if is_chosen { theme::ACCENT } else { theme::MUTED };
    let nmax = Nmax::all()
        .map(|nmax| Span::styled(format!("{:^width$}", format!("{nmax:>3}")), marked(nmax == state.chosen.nmax)));
    let mut rows = vec![[Span::styled(format!("{:>LABEL$}", "Nmax "), theme::MUTED)].into_iter().chain(nmax).collect()];

    for (row, part) in cells.chunks(10).flat_map(|row| (0..height).map(move |part| (row, part))) {
        let shown = |text: String| if part == (height - 1) / 2 { text } else { String::new() };
        let cell = |(game, shares): &(Game, Shares)| {
            // Squared, to spend the colours on the good strategies, which are close together.
            let heat = ((merit(shares) - lowest) / (highest - lowest)).powi(2) * theme::HEAT.len() as f64;
            let style = theme::tile(theme::HEAT[(heat as usize).min(theme::HEAT.len() - 1)]);
            let text = shown(format!(
                "{:5.1}{}",
                100.0 * state.measure.of(shares),
                if Some(*game) == best { '*' } else { ' ' }
            ));
            Span::styled(
                format!("{text:^width$}"),
                if *game == state.chosen { style.patch(theme::SELECTED) } else { style },
            )
        };
        let pmax = row[0].0.pmax;
        let label =
            Span::styled(format!("{:LABEL$}", shown(format!("Pmax {pmax}"))), marked(pmax == state.chosen.pmax));
        rows.push([label].into_iter().chain(row.iter().map(cell)).collect());
    }
    rows
}

fn summary(game: Game, shares: &Shares) -> Line<'static> {
    let figures = crate::text::joined(
        Measure::all().map(|measure| format!("{measure} {}", percent(measure.of(shares), 2))),
        "  ",
    );
    Line::from(vec![
        Span::styled(format!("▸ Pmax {}, Nmax {}: ", game.pmax, game.nmax), theme::ACCENT),
        Span::raw(figures),
    ])
}

fn why_the_models_differ(paper: &Study, corrected: &Study) -> String {
    let [paper, corrected] = [paper, corrected].map(|study| -100.0 * study.cell(Game::default()).shares.net());
    format!(
        "The paper's best rule loses {paper:.1} points more than it wins, because its dealer counts every ace as 11 while drawing \
         and so often stops on what is really 12 to 16. Under real ace rules the dealer draws on to 17, and the gap is {corrected:.1}."
    )
}
