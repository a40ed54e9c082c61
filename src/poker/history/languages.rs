//! The languages besides English in which PokerStars writes its histories.
//!
//! A language is a table of phrases. It needs only those that name the game and the actions: any other line
//! in such a hand is passed over, and the replay finds out if a bet was missed.

use super::record::HistoryAction::{
    self, Ante, BigBlind, Call, Check, DeadBlind, Fold, Raise, SmallBlind,
};

#[derive(Debug)]
pub struct Language {
    /// The word for a seat, by which the language is recognised.
    seat_words: &'static [&'static str],
    /// Words in a hand's first line, each with its English. Latin letters are in lower case.
    heading_words: &'static [(&'static str, &'static str)],
    /// How the text after a player's name starts. The first match wins.
    actions: &'static [(&'static str, HistoryAction)],
    /// What stands before the total of a raise. Without it, the total is the last number.
    raise_to: Option<&'static str>,
}

const PORTUGUESE: Language = Language {
    seat_words: &["Lugar"],
    heading_words: &[("torneio", "tournament")],
    actions: &[
        ("coloca ante", Ante),
        ("paga o ante", Ante),
        ("paga o small blind", SmallBlind),
        ("paga o big blind", BigBlind),
        ("paga small & big", DeadBlind),
        ("desiste", Fold),
        ("passa", Check),
        ("iguala", Call),
        ("aumenta", Raise),
    ],
    raise_to: Some(" para "),
};

const SPANISH: Language = Language {
    seat_words: &["Asiento"],
    heading_words: &[("torneo", "tournament")],
    actions: &[
        ("pone el ante", Ante),
        ("pone ante", Ante),
        ("pone la apuesta inicial", Ante),
        ("pone la ciega pequeña", SmallBlind),
        ("pone la ciega grande", BigBlind),
        ("pone las ciegas", DeadBlind),
        ("se retira", Fold),
        ("pasa", Check),
        ("iguala", Call),
        ("sube", Raise),
    ],
    raise_to: Some(" a "),
};

const FRENCH: Language = Language {
    seat_words: &["Siège", "Place"],
    heading_words: &[("tournoi", "tournament")],
    actions: &[
        ("met l'ante", Ante),
        ("met la petite blind", SmallBlind),
        ("met la grosse blind", BigBlind),
        ("se couche", Fold),
        ("passe", Fold),
        ("parole", Check),
        ("suit", Call),
        ("relance", Raise),
    ],
    raise_to: Some(" à "),
};

const GERMAN: Language = Language {
    seat_words: &["Platz"],
    heading_words: &[("turnier", "tournament")],
    actions: &[
        ("setzt ante", Ante),
        ("setzt small blind", SmallBlind),
        ("setzt big blind", BigBlind),
        ("passt", Fold),
        ("checkt", Check),
        ("schiebt", Check),
        ("geht mit", Call),
        ("erhöht", Raise),
    ],
    raise_to: Some(" auf "),
};

const RUSSIAN: Language = Language {
    seat_words: &["Место"],
    heading_words: &[
        ("Холдем", "hold'em"),
        ("Безлимитный", "no limit"),
        ("Лимитный", "limit"),
        ("Пот-лимит", "pot limit"),
        ("Турнир", "tournament"),
    ],
    actions: &[
        ("ставит анте", Ante),
        ("ставит малый блайнд", SmallBlind),
        ("ставит большой блайнд", BigBlind),
        ("ставит малый и большой", DeadBlind),
        ("делает фолд", Fold),
        ("делает чек", Check),
        ("делает колл", Call),
        ("делает рейз", Raise),
    ],
    raise_to: None,
};

static LANGUAGES: [Language; 5] = [PORTUGUESE, SPANISH, FRENCH, GERMAN, RUSSIAN];

impl Language {
    pub fn with_seat_word(word: &str) -> Option<&'static Self> {
        LANGUAGES
            .iter()
            .find(|language| language.seat_words.contains(&word))
    }

    /// A heading in lower case, with the words of any of the languages put into English. The rest of a
    /// hand may be in English although its heading is not.
    pub fn translate_heading(mut heading: String) -> String {
        for language in &LANGUAGES {
            for (word, english) in language.heading_words {
                if heading.contains(word) {
                    heading = heading.replace(word, english);
                }
            }
        }
        heading
    }

    /// The action that the text after a player's name reports, if any.
    pub fn action_in(&self, text: &str) -> Option<HistoryAction> {
        let text = text.to_ascii_lowercase();
        let &(_, action) = self
            .actions
            .iter()
            .find(|(phrase, _)| text.starts_with(phrase))?;
        Some(action)
    }

    /// The part of a raise's text that starts with its total.
    pub fn total_of_raise<'a>(&self, text: &'a str) -> &'a str {
        let total = match self.raise_to {
            Some(word) => text.split_once(word).map(|(_, total)| total),
            None => text
                .rsplit(' ')
                .find(|word| word.contains(|character: char| character.is_ascii_digit())),
        };
        total.unwrap_or_default()
    }
}
