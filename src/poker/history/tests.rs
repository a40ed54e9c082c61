use proptest::prelude::*;

use super::error::MAX_HAND_BYTES;
use super::played::{HeroTurn, Irregularity};
use super::{SkipReason, *};
use crate::poker::{Bet, Chips, Game, Line};
use crate::testing::seeded;

fn read(text: &str) -> Vec<HandResult> {
    let mut hands = Vec::new();
    if let Some(format) = DocumentFormat::of(text) {
        format.read(text, Some("me"), &mut |hand| hands.push(hand));
        return hands;
    }

    let mut reader = Reader::default();
    for line in text.lines() {
        reader.push_line(line, &mut |hand| hands.push(hand));
    }
    reader.finish(&mut |hand| hands.push(hand));
    hands
}

/// One hand as each site would write it. The hero has 40 big blinds, and 3-bets the button to 9
/// from the small blind.
const DIALECTS: [&str; 7] = [
    "Poker Hand #RC7: Hold'em No Limit ($0.5/$1) - 2026/01/02 03:04:05
Table 'x' 6-max Seat #2 is the button
Seat 2: a: (1) ($100 in chips)
Seat 4: Hero ($40 in chips)
Seat 5: Hero 2 ($1,000 in chips)
Seat 6: z ($5 in chips)
Hero: posts small blind $0.5
Hero 2: posts big blind $1
*** HOLE CARDS ***
Dealt to a: (1) \n\
Dealt to Hero [Kh Td]
a: (1): raises $2 to $3
Hero: raises $6 to $9
Hero 2: folds
a: (1): calls $6
*** FLOP *** [2c 3c 4c]",
    "***** 888poker Hand History for Game 7 *****
500/1 000 Blinds No Limit Holdem - ***
Seat 1 is the button
Seat 1: a ( 100 000 )
Seat 2: me ( 40 000 )
Seat 9: b ( 9 000 )
me posts small blind [500]
b posts big blind [1 000]
** Dealing down cards **
Dealt to me [ Kh, Td ]
a raises [3 000]
me raises [8 500]
b folds
a folds
** Summary **",
    "***** Hand History for Game 7 *****
€10 EUR NL Texas Hold'em - Monday
Seat 1: a ( €10 EUR )
Seat 2: me ( €4 EUR )
Seat 3: b ( €8,50 EUR )
Seat 4: c ( €1 EUR )
c is sitting outme posts small blind [€0,05 EUR].
b posts big blind [€0,10 EUR].
Dealt to me [  Kh Td ]
a raises [€0,30 EUR]
b: raises are fun
me raises [€0,85 EUR]
b is all-In  [€8,40 EUR]
a folds
me folds",
    "Winamax Poker - CashGame - HandId: #7-1-2 - Holdem no limit (1€/2€) - 2026/01/02
Seat 1: a (200€)
Seat 2: me (80€)
Seat 3: b (50€)
*** ANTE/BLINDS ***
me posts small blind 1€
b posts big blind 2€
Dealt to me [Kh Td]
*** PRE-FLOP ***
a raises 4€ to 6€
me raises 12€ to 18€
b folds
a folds
me collected 14€ from pot",
    "Game ID: 7 0.05/0.10 Table (Hold'em)
Seat 1: a (10).
Seat 2: me (4).
Seat 3: b (9).
Player me has small blind (0.05)
Player b has big blind (0.10)
Player a received a card.
Player me received card: [Kh]
Player me received card: [10d]
Player a raises (0.30)
Player me raises (0.85)
Player b folds
Player a folds
------ Summary ------",
    "Ignition Hand #7 TBL#1 HOLDEM No Limit - 2026-01-02
Seat 1: Dealer ($100 in chips)
Seat 2: Small Blind [ME] ($40 in chips)
Seat 3: Big Blind ($70 in chips)
Dealer : Set dealer [1]
Small Blind  [ME] : Small Blind $0.50
Big Blind : Big blind $1
*** HOLE CARDS ***
Dealer : Card dealt to a spot [2c 2d]
Small Blind  [ME] : Card dealt to a spot [Kh Td]
Dealer : Raises $3 to $3
Small Blind  [ME] : Raises $8.50 to $9
Big Blind : Folds
Dealer : Folds
*** SUMMARY ***",
    r#"{"ohh": {"game_number": "7", "game_type": "Holdem", "bet_limit": {"bet_type": "NL"}, "hero_player_id": 1,
"players": [{"id": 0, "seat": 1, "name": "}\"", "starting_stack": 100}, {"id": 1, "seat": 2, "starting_stack": 40},
{"id": 2, "seat": 3, "starting_stack": 70}], "rounds": [{"street": "Preflop", "actions": [
{"player_id": 1, "action": "Post SB", "amount": 0.5}, {"player_id": 2, "action": "Post BB", "amount": 1},
{"player_id": 1, "action": "Dealt Cards", "cards": ["Kh", "Td"]}, {"player_id": 0, "action": "Raise", "amount": 3},
{"player_id": 1, "action": "Raise", "amount": 8.5}, {"player_id": 2, "action": "Fold"}, {"player_id": 0, "action": "Fold"}]}]}}"#,
];

/// The same hand from PokerStars in other languages.
const TRANSLATIONS: [&str; 4] = [
    "Mano n.º 7000007 de Zoom de PokerStars:  Hold'em No Limit (50/100) - 02-01-2026 03:04:05 CET
Asiento 1: a (10000 en fichas)
Asiento 2: me (4000 en fichas)
Asiento 3: b (7000 en fichas)
me: pone la ciega pequeña 50
b: pone la ciega grande 100
*** CARTAS DE MANO ***
Repartidas a me [Kh Td]
a: sube 200 a 300
me: sube 600 a 900
b: se retira
a: se retira
me se lleva 700 del bote",
    "Раздача PokerStars №7000007:  Холдем Безлимитный (50/100) - 02.01.2026 03:04:05 EET
Место 1: a (10000 фишек)
Место 2: me (4000 фишек)
Место 3: b (7000 фишек)
me: ставит малый блайнд 50
b: ставит большой блайнд 100
*** ЗАКРЫТЫЕ КАРТЫ ***
Карты me [Kh Td]
a: делает рейз 200 300
me: делает рейз 600 900
b: делает фолд
a: делает фолд
*** ИТОГ ***",
    "Main PokerStars n°7000007 :  Hold'em No Limit (50/100) - 02/01/2026 03:04:05 CET
Siège 1: a (10000 en jetons)
Siège 2: me (4000 en jetons)
Siège 3: b (7000 en jetons)
me: met la petite blind. 50
b: met la grosse blind. 100
*** CARTES FERMÉES ***
Distribuées à me [Kh Td]
a: relance. 200 à 300
me: relance. 600 à 900
b: se couche.
a: se couche.
*** RÉSUMÉ ***",
    "PokerStars Hand Nr. 7000007: Hold'em No Limit (50/100) - 02.01.2026 03:04:05 MEZ
Platz 1: a (10000 in Chips)
Platz 2: me (4000 in Chips)
Platz 3: b (7000 in Chips)
me: setzt Small Blind 50
b: setzt Big Blind 100
*** HOLE CARDS ***
me erhält [Kh Td]
a: erhöht um 200 auf 300
me: erhöht um 600 auf 900
b: passt
a: passt
*** ZUSAMMENFASSUNG ***",
];

/// The same hand in the formats that are read whole.
const DOCUMENTS: [&str; 3] = [
    r#"<session><general><gametype>Holdem NL €1/€2</gametype><nickname>me</nickname></general>
<game gamecode="7"><general><players><player seat="1" name="a &amp; co" chips="€200"/>
<player seat="3" name="me" chips="€80"/><player seat="5" name="b" chips="€1,000"/></players></general>
<round no="0"><action no="2" player="b" type="2" sum="€2"/><action no="1" player="me" type="1" sum="€1"/></round>
<round no="1"><action no="3" player="a &amp; co" type="23" sum="€6"/><action no="6" player="a &amp; co" type="0"/>
<cards player="me">HK D10</cards><action no="4" player="me" type="23" sum="€18"/>
<action no="5" player="b" type="0"/></round></game></session>"#,
    r#"entry,at,order
"""a @ 1"" folds",,9
"""b @ 3"" folds",,8
"""me @ 2"" raises to 18",,7
"""a @ 1"" raises to 6",,6
"""b @ 3"" posts a big blind of 2",,5
"""me @ 2"" posts a small blind of 1",,4
"Your hand is K♥, 10♦",,3
"Player stacks: #1 ""a @ 1"" (200) | #2 ""me @ 2"" (80) | #9 ""b @ 3"" (50)",,2
"-- starting hand #1 (id: x7) (No Limit Texas Hold'em) --",,1"#,
    r#"[1]
variant = "NT"
antes = [0, 0, 0]
blinds_or_straddles = [0.5, 1, 0]
min_bet = 1
starting_stacks = [40, inf, 100]
players = ["me", "b", "a"]
actions = ["d dh p1 KhTd", "d dh p2 2c2d", "d dh p3 ????", "p3 cbr 3", "p1 cbr 9 # a 3-bet", "p2 f", "p3 cc", "d db 3c4c5c"]"#,
];

#[test]
fn every_site_tells_the_same_hand() {
    for text in DIALECTS.into_iter().chain(TRANSLATIONS).chain(DOCUMENTS) {
        let [Ok(hand)] = &read(text)[..] else {
            panic!("{:?} from {text}", read(text))
        };
        let HeroTurn { betting, bet, .. } = hand.hero_turns[0];
        assert_eq!(
            (
                hand.hero.name(),
                hand.hero.players().get(),
                hand.stack,
                hand.irregularity
            ),
            ("sb", 3, 40.0, None),
            "{text}"
        );
        assert_eq!(
            (hand.cards.to_vec(), betting.pot(), bet),
            (
                crate::cards::cards("Kh Td"),
                Chips::from_big_blinds(4.5),
                Bet::RaiseTo(Chips::from_big_blinds(9.0))
            )
        );
    }
}

#[test]
fn a_hand_that_cannot_be_used_is_named_and_the_next_is_still_read() {
    let long = "x".repeat(MAX_LINE_BYTES + 1);
    let chatter = "Big is connected\n".repeat(MAX_HAND_BYTES / 16) + "Lojack: folds";
    let faults = [
        ("Hold'em No Limit", "Omaha Pot Limit", "another game"),
        ("Dealt to Hero [Ah Qd]\n", "", "no cards of ours"),
        ("[Ah Qd]", "[Ah Ah]", "cannot be read as two cards"),
        ("Seat ", "Θέση ", "a language that upcard does not know"),
        (
            "Hijack: folds",
            "Hijack: dances",
            "line 14 is not understood",
        ),
        (
            "Lojack: folds\nHijack: folds",
            "Hijack: folds\nLojack: folds",
            "HJ acts out of turn",
        ),
        (
            "Hero: calls $3\n*** FLOP",
            "Hero: calls $2\n*** FLOP",
            "that CO puts in does not add up",
        ),
        (
            "$3 to $4.25",
            "$300 to $301.25",
            "that BTN puts in does not add up",
        ),
        ("Hero: calls $3\n*** FLOP", "*** FLOP", "cut off"),
        ("Big: posts big blind $0.50\n", "", "no big blind"),
        ("($61.35", "($0", "make no sense"),
        ("Hijack: folds", &long, "line 14 is longer than 64 KiB"),
        ("Lojack: folds", &chatter, "it is longer than 256 KiB"),
    ];
    for (valid, faulty, reason) in faults {
        let [Err(skipped), Ok(next)] = &read(&(sample(1).replace(valid, faulty) + &sample(2)))[..]
        else {
            panic!("{reason}")
        };
        assert!(
            skipped.id.number == "1"
                && next.id.number == "2"
                && skipped.reason.to_string().contains(reason),
            "{reason}: {}",
            skipped.reason
        );
    }
}

#[test]
fn a_hand_may_begin_in_the_middle_of_one_that_was_cut_off() {
    let first = sample(1);
    let text = first[..first.find("folds\nHero").unwrap()].to_owned() + &sample(2);
    assert!(matches!(
        &read(&text)[..],
        [
            Err(SkippedHand {
                reason: SkipReason::CutOff,
                ..
            }),
            Ok(_)
        ]
    ));
}

#[test]
fn a_hand_without_its_first_line_is_reported() {
    let headless = sample(2).replace("PokerStars Hand #2", "Mano 2");
    let hands = read(&[headless.clone(), sample(3)].concat());
    assert!(
        matches!(
            &hands[..],
            [
                Err(SkippedHand {
                    reason: SkipReason::NoHeading,
                    ..
                }),
                Ok(_)
            ]
        ),
        "{hands:?}"
    );
    let hands = read(&[sample(1), headless, sample(3)].concat());
    assert!(
        matches!(
            &hands[..],
            [
                Ok(_),
                Err(SkippedHand {
                    reason: SkipReason::NoHeading,
                    ..
                }),
                Ok(_)
            ]
        ),
        "{hands:?}"
    );
}

#[test]
fn a_fixed_limit_game_is_known_by_its_stakes_where_no_word_says_so() {
    let fixed_limit = DIALECTS[4].replace("0.05/0.10", "0.10/0.20");
    assert!(matches!(
        &read(&fixed_limit)[..],
        [Err(SkippedHand {
            reason: SkipReason::OtherGame,
            ..
        })]
    ));
}

#[test]
fn money_that_the_site_adds_to_the_pot_is_marked() {
    let added = r#"{"action": "Added To Pot", "amount": 10}, {"player_id": 1, "action": "Post SB""#;
    let hands = [
        sample(1).replace("Small: posts", "Cash Drop to Pot : total $5\nSmall: posts"),
        sample(1).replace("Small: posts", "STP added: $5\nSmall: posts"),
        DIALECTS[6].replace(r#"{"player_id": 1, "action": "Post SB""#, added),
    ];
    for text in hands {
        assert_eq!(
            read(&text).remove(0).map(|hand| hand.irregularity),
            Ok(Some(Irregularity::MoneyAdded)),
            "{text}"
        );
    }
}

#[test]
fn odd_blinds_are_read_and_marked() {
    let posting = |post: &str| sample(1).replace("*** HOLE", &format!("{post}\n*** HOLE"));
    let irregularity = |text: String| read(&text).remove(0).map(|hand| hand.irregularity);
    assert_eq!(
        irregularity(posting("Hijack: posts small & big blinds $0.75")),
        Ok(Some(Irregularity::ExtraBlind))
    );
    assert_eq!(
        irregularity(sample(1).replace("Small: posts small blind $0.25\n", "")),
        Ok(Some(Irregularity::NoSmallBlind))
    );
    let straddled = posting("Lojack: straddle $1")
        .replace("Lojack: folds\n", "")
        .replace("Big: folds\n", "Big: folds\nLojack: folds\n");
    assert_eq!(irregularity(straddled), Ok(Some(Irregularity::Straddle)));

    let short = sample(1)
        .replace("($33.40", "($0.20")
        .replace("blind $0.50", "blind $0.20")
        .replace("Big: folds\n", "");
    assert_eq!(
        read(&short)
            .remove(0)
            .map(|hand| (hand.big_blind, hand.irregularity)),
        Ok((0.5, None))
    );
}

/// The game and the line of the hero's first turn.
fn first_turn(text: &str) -> Result<(Game, Line), Ungradable> {
    let (spot, _) = read(text).remove(0).unwrap().decision(0, None)?;
    Ok((spot.game(), spot.line()))
}

#[test]
fn a_real_turn_keeps_its_own_stacks_and_sizes() {
    let (game, line) = first_turn(DIALECTS[0]).unwrap();
    assert_eq!(game.stacks.to_string(), "100,40,1000");
    assert_eq!(line.to_string(), "btn:r3");
}

#[test]
fn every_forced_bet_is_in_the_pot_that_is_graded() {
    let posting = |post: &str| sample(1).replace("*** HOLE", &format!("{post}\n*** HOLE"));
    let straddled = posting("Lojack: straddle $1")
        .replace("Lojack: folds\n", "")
        .replace("Big: folds\n", "Big: folds\nLojack: folds\n")
        .replace("$0.75 to $1.25", "$1.25 to $2.25")
        .replace("calls $3\n*** FLOP", "calls $2\n*** FLOP");
    let hands = [
        (sample(1).replace("blind $0.25", "blind $0.20"), 1.4),
        (
            sample(1).replace("Small: posts small blind $0.25\n", ""),
            1.0,
        ),
        (posting("Button: posts small & big blinds $0.75"), 3.0),
        (posting("Cash Drop to Pot : total $5"), 11.5),
        (posting("Button: posts the ante $1"), 3.5),
        (straddled, 3.5),
    ];
    for (text, pot) in hands {
        let (_, line) = first_turn(&text).unwrap();
        assert_eq!(line.betting.pot(), Chips::from_big_blinds(pot), "{text}");
    }
}

#[test]
fn a_hand_that_cannot_be_valued_says_why() {
    let capped = sample(1).replace("$0.50 USD", "$0.50 - $10 Cap - USD");
    assert_eq!(
        first_turn(&capped),
        Err(Ungradable::Irregular(Irregularity::Cap))
    );
}

#[test]
fn a_big_blind_that_the_ante_puts_all_in_is_still_the_big_blind() {
    let text = sample(1)
        .replace("($33.40", "($0.05")
        .replace("Big: posts big blind $0.50", "Big: posts the ante $0.05")
        .replace("Big: folds\n", "");
    let hand = read(&text).remove(0).unwrap();
    assert_eq!((hand.big_blind, hand.position_name), (0.5, "co"));
}

/// Some text with a few stretches replaced.
fn mangled(text: &str, edits: Vec<(prop::sample::Index, usize, String)>) -> String {
    let mut text: Vec<char> = text.chars().collect();
    for (index, removed, inserted) in edits {
        let start = index.index(text.len());
        text.splice(start..text.len().min(start + removed), inserted.chars());
    }
    String::from_iter(text)
}

fn edits() -> impl Strategy<Value = Vec<(prop::sample::Index, usize, String)>> {
    let inserted = r"[0-9]{0,22}|[ -z\n€é\u{1b}]{0,4}";
    proptest::collection::vec((any::<prop::sample::Index>(), 0..12_usize, inserted), 1..5)
}

/// Sets up every decision of some hands, as an import does.
fn set_up_decisions(hands: &[HandResult]) {
    for hand in hands.iter().flatten() {
        for turn in 0..hand.hero_turns.len() {
            if let Ok((spot, _)) = hand.decision(turn, None) {
                assert_eq!(spot.line().betting.actor, Some(spot.seat()));
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_mangled_history_never_panics_and_never_spoils_the_next_hand(
        text in prop::sample::select([&DIALECTS[..6], &TRANSLATIONS].concat()),
        edits in edits(),
    ) {
        let hands = read(&format!("{}\n{}", mangled(text, edits), sample(2)));
        set_up_decisions(&hands);
        prop_assert!(matches!(hands.last(), Some(Ok(hand)) if hand.id.number == "2"));
    }

    #[test]
    fn a_mangled_document_never_panics(text in prop::sample::select(&DOCUMENTS[..]), edits in edits()) {
        set_up_decisions(&read(&mangled(text, edits)));
    }

    #[test]
    fn mangled_json_never_panics_and_never_spoils_the_next_hand(
        index in 0..DIALECTS[6].len(),
        inserted in r#"[-0-9e.{}"\\\[\]]{0,9}"#,
    ) {
        let (before, after) = DIALECTS[6].split_at(index);
        let hands = read(&[before, &inserted, after, "\n", DIALECTS[6]].concat());
        prop_assert!(matches!(hands.last(), Some(Ok(_))));
    }
}
