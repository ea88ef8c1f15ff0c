//! The French and the English that players type. Every word here is in lower case and has no accent.

use crate::source::plain_words;

/// What one of the bot's own commands is meant to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Go,
    GoBack,
    Take,
    Drop,
    Inspect,
    Reply,
    Inventory,
}

/// "Open" is there twice, since it is said of a door and of a chest. "Put" is not there at all: an item
/// that is dropped is lost for good.
const INTENTS: [(Intent, &str); 7] = [
    (Intent::GoBack, "reculer retour revenir retourner back return"),
    (
        Intent::Go,
        "avancer aller entrer rentrer marcher partir passer diriger rendre retourner revenir suivre emprunter \
         monter descendre sortir traverser rejoindre ouvrir deverrouiller go walk enter move head run climb follow visit \
         return open unlock",
    ),
    (
        Intent::Take,
        "prendre ramasser recuperer attraper cueillir emporter take get grab pick collect",
    ),
    (Intent::Drop, "jeter lacher throw drop discard"),
    (
        Intent::Inspect,
        "examiner regarder observer voir inspecter fouiller chercher lire ouvrir inspect look examine see \
         search read check open",
    ),
    (Intent::Reply, "repondre reponse dire reply answer say"),
    (Intent::Inventory, "inventaire sac poches inventory bag pockets"),
];

/// A scenario's own verb answers to the others of its line.
const SYNONYMS: [&str; 8] = [
    "donner offrir tendre lancer give offer",
    "utiliser employer servir use",
    "parler discuter interroger talk speak ask",
    "attaquer frapper combattre battre attack hit strike fight",
    "acheter buy purchase",
    "poser mettre placer deposer put place",
    "pousser appuyer presser push press",
    "casser briser break smash",
];

/// The forms that no ending leads back to their infinitive.
const IRREGULAR: [&str; 19] = [
    "aller va vas vais allez allons",
    "prendre prenez prenons",
    "revenir reviens revient",
    "sortir sors",
    "partir pars",
    "dormir dors",
    "servir sers",
    "rejoindre rejoins rejoignez",
    "boire buvez buvons",
    "voir voyez voyons",
    "lire lisez lisons",
    "dire dites disons",
    "faire faites faisons",
    "ecrire ecrivez ecrivons",
    "eteindre eteins eteignez",
    "mettre mets met",
    "battre bats bat",
    "jeter jette jettes",
    "appuyer appuie appuies",
];
const ENDINGS: [&str; 17] = [
    "", "e", "s", "t", "er", "ez", "es", "ir", "is", "it", "re", "ed", "ons", "ent", "ing",
    "issez", "issons",
];

/// Articles, prepositions, pronouns and politeness.
const FILLERS: &str = "le la les l un une des du de d au aux a en vers dans sur sous avec pour par chez jusqu mon ma \
    mes ton ta tes son sa ses ce cet cette ces c est je j me m se s moi toi lui on nous vous y veux voudrais \
    autour ici the an to at in into on onto with of up my his her this that it is i want would like please \
    around here some";

/// An exit's word may be a password, but not one of these.
const DIRECTIONS: &str = "nord sud est ouest north south east west n s e o w haut bas gauche droite monter descendre \
    up down left right retour sortir sortie entrer suite continuer back exit out in next continue";

fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|known| known == word)
}

pub fn is_a_direction(word: &str) -> bool {
    is_among(word, DIRECTIONS)
}

/// Whether a line asks what to do, rather than does something.
pub fn asks_for_help(words: &[String]) -> bool {
    const WORDS: &str = "aide aidez indice secours help hint stuck";
    const PAIRS: [[&str; 2]; 8] = [
        ["sais", "pas"],
        ["que", "faire"],
        ["quoi", "faire"],
        ["dois", "faire"],
        ["peux", "faire"],
        ["je", "faire"],
        ["t", "know"],
        ["i", "do"],
    ];
    words.iter().any(|word| is_among(word, WORDS))
        || words.windows(2).any(|pair| PAIRS.iter().any(|known| pair == known))
}

pub fn is_filler(word: &str) -> bool {
    is_among(word, FILLERS)
}

/// Without the fillers. If there is nothing else, the last is the name, as in "à l'est".
pub fn key_words(words: &[String]) -> Vec<String> {
    let kept: Vec<String> = words.iter().filter(|word| !is_filler(word)).cloned().collect();
    if kept.is_empty() { words.last().into_iter().cloned().collect() } else { kept }
}

pub fn key_words_of(name: &str) -> Vec<String> {
    key_words(&plain_words(name))
}

/// Whether they are one noun, in the singular or the plural, or in either spelling of "clé".
pub fn is_same_noun(one: &str, other: &str) -> bool {
    let is_plural_of =
        |plural: &str, singular: &str| plural.strip_suffix(['s', 'x']) == Some(singular);
    let [one, other] =
        [one, other].map(|word| if matches!(word, "clef" | "clefs") { "cle" } else { word });
    one == other || is_plural_of(one, other) || is_plural_of(other, one)
}

/// Whether they are forms of one verb.
pub fn is_same_verb(one: &str, other: &str) -> bool {
    let (one, other) = (infinitive_if_irregular(one), infinitive_if_irregular(other));
    one == other || stems(one).any(|stem| stems(other).any(|known| known == stem))
}

fn infinitive_if_irregular(word: &str) -> &str {
    let forms = IRREGULAR.into_iter().find(|forms| is_among(word, forms));
    forms.and_then(|forms| forms.split(' ').next()).unwrap_or(word)
}

/// "Lire" and "lis" share no more than two letters, which is too few for any longer word.
fn stems(word: &str) -> impl Iterator<Item = &str> {
    let shortest = if word.len() <= 4 { 2 } else { 3 };
    ENDINGS
        .into_iter()
        .filter_map(|ending| word.strip_suffix(ending))
        .filter(move |stem| stem.len() >= shortest)
}

/// Whether a word may be said of any locked exit, whatever the scenario calls it.
pub fn is_a_door(word: &str) -> bool {
    is_among(word, "porte portail grille trappe serrure door gate hatch lock")
}

pub fn are_synonyms(typed: &str, verb: &str) -> bool {
    // Opening a chest is a way of looking at it, but someone who looks at a door has not opened it.
    if intents_of(typed) == [Intent::Inspect] && intents_of(verb).contains(&Intent::Go) {
        return false;
    }
    let lines = SYNONYMS.into_iter().chain(INTENTS.into_iter().map(|(_, verbs)| verbs));
    let has = |line: &str, word: &str| line.split(' ').any(|known| is_same_verb(word, known));
    lines.filter(|line| has(line, verb)).any(|line| has(line, typed))
}

/// What a word may mean as a verb.
pub fn intents_of(word: &str) -> Vec<Intent> {
    let fitting = INTENTS
        .into_iter()
        .filter(|(_, verbs)| verbs.split(' ').any(|verb| is_same_verb(word, verb)));
    fitting.map(|(intent, _)| intent).collect()
}
