use proptest::prelude::*;

use super::*;
use crate::blackjack::chart::Row;
use crate::blackjack::{PRESETS, Rules};
use crate::testing::{any_rules, assert_near, rules, seeded};
use crate::text::{joined, signed_percent};

/// The rules of thumb in order, after checking that they cover the chart, reach its EV and are of
/// a readable length.
fn checked_lessons(rules: &Rules) -> Vec<RuleOfThumb> {
    let ranker = LessonRanker::new(rules, rules.full_shoe()).unwrap();
    let all = ranker.ranked_rules().unwrap();
    let taught_cells: Vec<_> = all
        .iter()
        .filter(|rule| rule.section != ChartSection::Charlie)
        .flat_map(|rule| &rule.cells)
        .collect();
    assert_eq!(taught_cells.len(), 10 * Row::all().count());
    assert_near(all[all.len() - 1].ev, ranker.chart.ev, 1e-12);
    assert_near(all[5.min(all.len() - 1)].ev, ranker.chart.ev, 0.005);
    for rule in &all {
        // A Charlie's rule has a sentence for each number of cards.
        let longest = if rule.section == ChartSection::Charlie {
            480
        } else {
            240
        };
        assert!((10..=longest).contains(&rule.text.len()), "{}", rule.text);
    }
    all
}

#[test]
fn the_presets_read_as_rules_of_thumb() {
    let line = |rule: &RuleOfThumb| {
        format!(
            "{} {}: {}",
            signed_percent(rule.ev, 2),
            rule.section,
            rule.text
        )
    };
    let game = |name, rules| {
        format!(
            "{name}\n{}",
            joined(checked_lessons(rules).iter().map(line), "\n")
        )
    };
    insta::assert_snapshot!(joined(
        PRESETS
            .iter()
            .map(|preset| game(preset.name, &preset.rules)),
        "\n\n"
    ));
}

#[test]
fn knowing_nothing_is_playing_like_the_dealer() {
    use crate::blackjack::exact::DealerTable;
    let rules = rules("decks: 8");
    let value = LessonRanker::new(&rules, rules.full_shoe())
        .unwrap()
        .ev_knowing(&[])
        .unwrap();
    // The two play alike, so they differ only when both bust, and by the bonus on a blackjack.
    let odds = DealerTable::new(&rules, rules.full_shoe()).unwrap().overall;
    assert_near(
        value,
        0.5 * odds.blackjack_chance() * (1.0 - odds.blackjack_chance())
            - odds.bust_chance().powi(2),
        5e-4,
    );
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn six_rules_come_close_and_all_are_the_chart(rules in any_rules()) {
        prop_assert!(checked_lessons(&rules).len() <= 20);
    }
}
