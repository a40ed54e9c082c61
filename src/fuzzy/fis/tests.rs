use proptest::prelude::*;

use super::*;
use crate::testing::{mangled, seeded};

const TIPPER: &str = "\
[System]
Name='tips, 10% #1'
Type='mamdani'
NumInputs=2
NumOutputs=2
NumRules=3
AndMethod='prod'
OrMethod='probor'
DefuzzMethod='centroid'

[Input1]
Name='the waiter's serviço'
Range=[0 10]
NumMFs=2
MF1='poor: [0]':'gaussmf',[2 0]
MF2='good':'trapmf',[2 6 10 10]

[Input2]
Name='food'
Range=[-1 1]
NumMFs=1
MF1='tasty':'smf',[-1 1]

[Output1]
Name='tip'
Range=[0 30]
NumMFs=2
MF1='low':'trimf',[0 5 10]
MF2='high':'trimf',[20 25 30]

[Output2]
Name='return'
Range=[0 1]
NumMFs=1
MF1='yes':'trimf',[0 1 1]

[Rules]
1 -1, 1 0 (1) : 2
2 1, 2 1 (0.5) : 1
2 0, 0 -1 (1) : 1
";

#[test]
fn every_form_of_rule_is_read() {
    let system = read(TIPPER).unwrap().system;
    assert_eq!(system.name(), "tips, 10% #1");
    assert_eq!(
        [0, 1, 2].map(|rule| system.rule_in_words(rule)),
        [
            "if the waiter's serviço is poor: [0] or food is not tasty then tip is low",
            "if the waiter's serviço is good and food is tasty then tip is high and return is yes (weight 0.5)",
            "if the waiter's serviço is good then return is not yes",
        ]
    );
    let fired = system.infer(&[4.0, 0.0]).unwrap().fired;
    let poor = (-2.0_f64).exp();
    assert_eq!(
        fired.iter().map(|firing| (firing.rule, firing.strength)).collect::<Vec<_>>(),
        [(0, poor + 0.5 - poor * 0.5), (2, 0.5), (1, 0.125)]
    );
}

#[test]
fn a_file_reads_the_same_however_it_is_written() {
    let rewrites: [&[(&str, &str)]; 10] = [
        &[("\n", "\r\n")],
        &[("\n", "  \n\n\t")],
        &[("=", " = "), ("':'", "' : '"), (",[", " , [ "), (") : ", "):")],
        &[("0 5 10", "0,5, 10"), ("[0 30]", "[0;30]"), ("2 1, 2 1", "2,1,2,1"), ("1 -1, 1 0", "1\t-1,\t1\t0")],
        &[
            ("[System]", "[SYSTEM]"),
            ("[Input1]", "[ input 1 ]"),
            ("NumMFs", "nummfs"),
            ("MF1", "mf1"),
            ("trimf", "TriMF"),
            ("mamdani", "Mamdani"),
        ],
        &[("\n", " % it's a remark, 'quoted' [too]\n# another\n")],
        &[("'food'", "\"food\""), ("'tasty'", "‘tasty’"), ("'centroid'", "centroid")],
        &[("'trapmf'", "'trapmf]"), ("NumMFs=2", "NumMFs= 2"), ("10 10]", "10 10] % the paper's slip")],
        &[("2 1, 2 1 (0.5) : 1", "2.000 1.000 , 2.000 1.000 (5e-1) : 1")],
        &[("waiter's", "waiter''s")],
    ];
    for rewrite in rewrites {
        let text = rewrite.iter().fold(TIPPER.to_owned(), |text, (from, to)| text.replace(from, to));
        assert_ne!(text, TIPPER);
        assert_eq!(read(&text), read(TIPPER), "{rewrite:?}");
    }
}

#[test]
fn a_spare_parameter_is_ignored_with_a_warning() {
    let reading = read(&TIPPER.replace("[0 5 10]", "[0 5 10 7]")).unwrap();
    assert_eq!(reading.system, read(TIPPER).unwrap().system);
    assert_eq!(
        crate::text::joined(reading.warnings, "\n"),
        "line 28: trimf takes 3 numbers, not 4: the rest are ignored"
    );
}

#[test]
fn a_wrong_file_gets_its_line_the_cause_and_the_mend() {
    let slips = [
        ("[System]\n", ""),
        ("[Input2]", "[Input1]"),
        ("[Input2]", "[Inputs]"),
        ("NumInputs=2", "NumInputs=3"),
        ("NumInputs=2", "NumInputs=1"),
        ("NumInputs=2", "NumInputs=0"),
        ("NumInputs=2", "NumInputs=99999999999"),
        ("NumRules=3", "NumRules=4"),
        ("NumRules=3", "NumRules=1e18"),
        ("NumMFs=1\nMF1='tasty'", "NumMFs=2\nMF1='tasty'"),
        ("MF2='good'", "MF3='good'"),
        ("MF2='good'", "MF1='good'"),
        ("AndMethod", "AnMethod"),
        ("'prod'", "'times'"),
        ("'centroid'", "'wtaver'"),
        ("Type='mamdani'\n", ""),
        ("Range=[0 30]", "Range=[30 0]"),
        ("Range=[0 30]", "Range 0 30"),
        ("[0 5 10]", "[0 5]"),
        ("[0 5 10]", "[5 0 10]"),
        ("[0 5 10]", "[0 five 10]"),
        ("[0 5 10]", "[0 NaN 10]"),
        ("[2 0]", "[0 2]"),
        ("'smf'", "'wavy'"),
        ("2 1, 2 1", "3 1, 2 1"),
        ("2 1, 2 1", "2, 1 2 1"),
        ("2 1, 2 1", "0 0, 2 1"),
        ("(0.5)", "(2)"),
        ("(0.5) : 1", "(0.5) : 3"),
        ("(0.5) : 1", ""),
    ];
    let messages = slips.map(|(from, to)| read(&TIPPER.replacen(from, to, 1)).unwrap_err());
    insta::assert_snapshot!(crate::text::joined(messages, "\n"));
}

#[test]
fn a_section_past_the_limit_is_refused() {
    let refusal = read(&(TIPPER.to_owned() + &"1 1, 1 1 (1) : 1\n".repeat(MOST_RULES))).unwrap_err();
    assert_eq!(refusal.message, "[Rules] passes the limit of 10000 lines: shorten it");
}

fn originals() -> Vec<String> {
    let sugeno = TIPPER
        .replace("mamdani", "sugeno")
        .replace("centroid", "wtaver")
        .replace("trimf", "linear")
        .replace("0 -1 (", "0 1 (");
    let others = ["bisector", "mom"]
        .map(|method| TIPPER.replace("centroid", method).replace("trimf", "gbellmf").replace("[0 ", "[0.5 "));
    [TIPPER.to_owned(), sugeno].into_iter().chain(others).collect()
}

const SLIPS: &[&str] = &[
    "", "0", "1", "-", "9", "e", "1e15", "1e-300", "inf", " ", "\n", "'", "[", "]", ":", ",", "=", "(", "%", "é", "\0",
    "’",
];

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_text_is_refused_on_one_of_its_lines_or_gives_finite_answers(text in mangled(originals(), SLIPS), x in -2.0..12.0) {
        match read(&text) {
            Err(refusal) => {
                prop_assert!((1..=text.lines().count().max(1)).contains(&refusal.line));
                prop_assert!(!refusal.message.contains(char::is_control));
            }
            Ok(Reading { system, .. }) => {
                let inference = system.infer_with(|_| x);
                prop_assert!((0..system.outputs().len()).filter_map(|output| inference.crisp(output).value()).all(f64::is_finite));
            }
        }
    }
}
