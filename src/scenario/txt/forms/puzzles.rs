//! A riddle, a fight and a shop are each several plain parts. Here is how each is written, and how it is
//! recognised again. The text holds no sign of ours for that, so one written by hand opens too.

use indexmap::{IndexMap, IndexSet};

use super::model::{
    ArrivalForm, ConditionForm, Destination, EffectForm, FightForm, RiddleForm, RuleForm, ShopForm,
    TextTest, WareForm,
};
use super::parts::Part;
use super::settle::item_label;
use crate::scenario::game::is_filler;
use crate::scenario::model::{Comparison, Operator};
use crate::scenario::txt::safe;
use crate::source::{Language, capitalised, folded};

/// What a riddle's variable holds until the player answers.
const UNANSWERED: &str = "…";
/// It keeps the line of the right answer in the text while the author has given none.
const NO_ANSWER: &str = "???";
const MOST_ANSWERS: usize = 12;

/// A puzzle, and the positions of the parts that it is made of.
pub type Found<Form> = Option<(Form, Vec<usize>)>;

/// Each event that fires by itself, with its position.
fn automatic_events(parts: &[Part]) -> impl Iterator<Item = (usize, &RuleForm)> {
    parts.iter().enumerate().filter_map(|(position, part)| match part {
        Part::Event(rule) if rule.label.is_empty() => Some((position, rule)),
        _ => None,
    })
}

fn actions(parts: &[Part]) -> impl Iterator<Item = (usize, &RuleForm)> {
    parts.iter().enumerate().filter_map(|(position, part)| match part {
        Part::Action(rule) if !rule.once => Some((position, rule)),
        _ => None,
    })
}

fn event(conditions: Vec<ConditionForm>, text: &str, to: &Option<Destination>) -> RuleForm {
    RuleForm { conditions, text: text.to_owned(), to: to.clone(), ..RuleForm::default() }
}

fn compare(variable: &str, sign: Comparison, number: i64) -> ConditionForm {
    ConditionForm::Compare { variable: variable.to_owned(), sign, number }
}

/// The event that adds to a variable at the first visit, unless it would add nothing.
fn gift(variable: &str, number: i64) -> Option<Part> {
    let effects =
        vec![EffectForm::Number { variable: variable.to_owned(), operator: Operator::Add, number }];
    (number > 0).then(|| Part::Event(RuleForm { effects, once: true, ..RuleForm::default() }))
}

/// How much the first visit adds to a variable. The event that adds it joins `positions`.
fn find_gift(parts: &[Part], variable: &str, positions: &mut Vec<usize>) -> i64 {
    for (position, rule) in automatic_events(parts) {
        let unmarked = Part::Event(RuleForm { mark: String::new(), ..rule.clone() });
        if let [EffectForm::Number { number, .. }] = rule.effects[..]
            && gift(variable, number) == Some(unmarked)
        {
            positions.push(position);
            return number;
        }
    }
    0
}

impl RiddleForm {
    pub(super) fn parts(&self, language: Language) -> Vec<Part> {
        let test = |test: TextTest, word: &str| ConditionForm::Text {
            variable: self.variable.clone(),
            test,
            word: word.to_owned(),
        };
        let reset = EffectForm::Text {
            variable: self.variable.clone(),
            value: UNANSWERED.to_owned(),
            description: String::new(),
        };
        let arrival =
            ArrivalForm { effect: reset.clone(), text: String::new(), description: String::new() };
        let question = format!("{}\n{}", self.question.trim(), language.say("blank-how-to-answer"));
        let asking = event(vec![test(TextTest::Is, UNANSWERED)], question.trim_start(), &None);
        let mut parts = vec![Part::Arrival(arrival), Part::Event(asking)];
        for words in self.spellings() {
            // A number must be the whole answer, or 142 would pass for 42.
            let is_a_number = matches!(&words[..], [word] if word.parse::<u64>().is_ok());
            let kind = if is_a_number { TextTest::Is } else { TextTest::Contains };
            let conditions = words.iter().map(|word| test(kind, word)).collect();
            let mut right = event(conditions, &self.right, &self.to);
            // If the player stays in the room, the line for a wrong answer must not run too.
            right.effects.extend(self.to.is_none().then(|| reset.clone()));
            parts.push(Part::Event(right));
        }
        parts.push(Part::Event(event(vec![test(TextTest::IsNot, UNANSWERED)], &self.wrong, &None)));
        parts
    }

    /// The words of each answer, with and without their accents and their capitals, which the bot tells apart.
    fn spellings(&self) -> IndexSet<Vec<String>> {
        let mut spellings = IndexSet::new();
        for answer in self.answers.to_lowercase().split([',', ';', '\n']).take(MOST_ANSWERS) {
            let mut words: Vec<&str> = answer.split(|c: char| !c.is_alphanumeric()).collect();
            words.retain(|word| !word.is_empty());
            if !words.iter().all(|word| is_filler(&folded(word))) {
                words.retain(|word| !is_filler(&folded(word)));
            }
            let without_accents = |word: &&str| match folded(word) {
                plain if plain.chars().all(char::is_alphanumeric) && !plain.is_empty() => plain,
                _ => (*word).to_owned(),
            };
            let as_typed: Vec<String> = words.iter().map(|word| (*word).to_owned()).collect();
            for lower in [as_typed, words.iter().map(without_accents).collect()] {
                let Some((first, rest)) = lower.split_first() else { continue };
                let as_a_sentence = [&[capitalised(first)], rest].concat();
                let as_a_name = lower.iter().map(|word| capitalised(word)).collect();
                spellings.extend([lower, as_a_sentence, as_a_name]);
            }
        }
        if spellings.is_empty() {
            spellings.insert(vec![NO_ANSWER.to_owned()]);
        }
        spellings
    }

    pub(super) fn find(parts: &[Part]) -> Found<Self> {
        let (first, variable, unanswered) =
            parts.iter().enumerate().rev().find_map(|(position, part)| match part {
                Part::Arrival(ArrivalForm {
                    effect: EffectForm::Text { variable, value, .. },
                    text,
                    ..
                }) if text.is_empty() => Some((position, variable, value)),
                _ => None,
            })?;
        let mut riddle = Self { variable: variable.clone(), ..Self::default() };
        let (mut positions, mut answers, mut has_wrong) = (vec![first], IndexMap::new(), false);
        for (position, rule) in automatic_events(parts) {
            let Some(tests) = text_tests(rule, variable) else { continue };
            let is_a_word = |&(test, word): &(TextTest, &str)| {
                test == TextTest::Contains || (test == TextTest::Is && word.parse::<u64>().is_ok())
            };
            let stays = rule.to.is_none() && rule.effects.is_empty();
            if tests == [(TextTest::Is, unanswered.as_str())] && stays {
                riddle.question = without_how_to_answer(&rule.text).to_owned();
            } else if tests == [(TextTest::IsNot, unanswered.as_str())] && stays {
                (riddle.wrong, has_wrong) = (rule.text.clone(), true);
            } else if tests.iter().all(is_a_word)
                && (answers.is_empty() || (&rule.text, &rule.to) == (&riddle.right, &riddle.to))
            {
                (riddle.right, riddle.to) = (rule.text.clone(), rule.to.clone());
                let answer = tests.iter().map(|(_, word)| *word).collect::<Vec<&str>>().join(" ");
                answers.entry(folded(&answer)).or_insert(answer);
            } else {
                return None;
            }
            positions.push(position);
        }
        let is_whole = has_wrong && !answers.is_empty();
        riddle.answers = Vec::from_iter(answers.into_values()).join(", ").replace(NO_ANSWER, "");
        is_whole.then_some((riddle, positions))
    }
}

/// The tests of an event that does nothing but react to this text variable.
fn text_tests<'r>(rule: &'r RuleForm, wanted: &str) -> Option<Vec<(TextTest, &'r str)>> {
    let resets = |effect: &EffectForm| matches!(effect, EffectForm::Text { variable, .. } if variable == wanted);
    if rule.once || rule.conditions.is_empty() || !rule.effects.iter().all(resets) {
        return None;
    }
    let test_of = |condition: &'r ConditionForm| match condition {
        ConditionForm::Text { variable, test, word } if variable == wanted => {
            Some((*test, word.as_str()))
        }
        _ => None,
    };
    rule.conditions.iter().map(test_of).collect()
}

fn without_how_to_answer(text: &str) -> &str {
    let in_language = |language: Language| text.strip_suffix(&language.say("blank-how-to-answer"));
    in_language(Language::Fr).or(in_language(Language::En)).unwrap_or(text).trim_end()
}

impl FightForm {
    /// A blow leads back into the room, whose events then play the rest of the round.
    pub(super) fn parts(&self, room: usize) -> Vec<Part> {
        let roll = |variable: &str, operator: Operator, high: i64| EffectForm::Roll {
            variable: variable.to_owned(),
            operator,
            low: 1,
            high,
        };
        let is_down = compare(&self.wounds, Comparison::AtLeast, self.strength.max(1));
        let is_hit = compare(&self.wounds, Comparison::Greater, 0);
        let counterblow = RuleForm {
            effects: vec![roll(&self.hit_points, Operator::Subtract, self.enemy_die)],
            ..event(vec![is_hit], &self.counterblow, &None)
        };
        let has_lost = compare(&self.hit_points, Comparison::AtMost, 0);
        let blow = RuleForm {
            label: self.label.clone(),
            command: self.command.clone(),
            effects: vec![roll(&self.wounds, Operator::Add, self.player_die)],
            ..event(Vec::new(), &self.blow, &Some(Destination::Room(room)))
        };
        let mut parts = Vec::from_iter(gift(&self.hit_points, self.gift));
        parts.extend([
            Part::Event(event(vec![is_down], &self.won, &self.won_to)),
            Part::Event(counterblow),
            Part::Event(event(vec![has_lost], &self.lost, &self.lost_to)),
            Part::Action(blow),
        ]);
        parts
    }

    pub(super) fn find(parts: &[Part], room: usize) -> Found<Self> {
        let events: Vec<(usize, &RuleForm)> = automatic_events(parts).collect();
        for &[(first, won), (second, counterblow), (third, lost)] in events.array_windows() {
            let (
                [ConditionForm::Compare { variable: wounds, number: strength, .. }],
                [EffectForm::Roll { variable: hit_points, high: enemy_die, .. }],
            ) = (&won.conditions[..], &counterblow.effects[..])
            else {
                continue;
            };
            for (fourth, blow) in actions(parts) {
                let [EffectForm::Roll { high: player_die, .. }] = blow.effects[..] else {
                    continue;
                };
                let mut fight = Self {
                    label: blow.label.clone(),
                    command: blow.command.clone(),
                    strength: *strength,
                    wounds: wounds.clone(),
                    player_die,
                    enemy_die: *enemy_die,
                    hit_points: hit_points.clone(),
                    gift: 0,
                    blow: blow.text.clone(),
                    counterblow: counterblow.text.clone(),
                    won: won.text.clone(),
                    won_to: won.to.clone(),
                    lost: lost.text.clone(),
                    lost_to: lost.to.clone(),
                };
                let mut positions = vec![first, second, third, fourth];
                if fight.parts(room).iter().eq(positions.iter().map(|&position| &parts[position])) {
                    fight.gift = find_gift(parts, hit_points, &mut positions);
                    return Some((fight, positions));
                }
            }
        }
        None
    }
}

impl ShopForm {
    pub(super) fn parts(&self, language: Language) -> Vec<Part> {
        let sale = |ware: &WareForm| {
            let mut rule = self.sale(ware);
            if rule.label.is_empty() {
                rule.label = ware.usual_label(language);
            }
            Part::Action(rule)
        };
        gift(&self.money, self.gift).into_iter().chain(self.wares.iter().map(sale)).collect()
    }

    fn sale(&self, ware: &WareForm) -> RuleForm {
        let (item, variable) = (ware.name.clone(), self.money.clone());
        RuleForm {
            label: ware.label.clone(),
            command: format!("{} {item}", self.verb),
            conditions: vec![
                ConditionForm::Lacks { item: item.clone() },
                compare(&variable, Comparison::AtLeast, ware.price),
            ],
            effects: vec![
                EffectForm::Number { variable, operator: Operator::Subtract, number: ware.price },
                EffectForm::Give { item, description: ware.description.clone() },
            ],
            text: ware.bought.clone(),
            refused: ware.refused.clone(),
            ..RuleForm::default()
        }
    }

    pub(super) fn find(parts: &[Part]) -> Found<Self> {
        let (mut shop, mut positions) = (Self::default(), Vec::new());
        for (position, rule) in actions(parts) {
            let [
                EffectForm::Number { variable, number, .. },
                EffectForm::Give { item, description },
            ] = &rule.effects[..]
            else {
                continue;
            };
            if shop.wares.is_empty() {
                shop.money.clone_from(variable);
                shop.verb = rule.command.split(' ').next().unwrap_or_default().to_owned();
            }
            let mut ware = WareForm {
                name: item.clone(),
                price: *number,
                description: description.clone(),
                label: rule.label.clone(),
                bought: rule.text.clone(),
                refused: rule.refused.clone(),
            };
            if shop.sale(&ware) == *rule {
                if [Language::Fr, Language::En]
                    .map(|one| ware.usual_label(one))
                    .contains(&ware.label)
                {
                    ware.label.clear();
                }
                shop.wares.push(ware);
                positions.push(position);
            }
        }
        if shop.wares.is_empty() {
            return None;
        }
        shop.gift = find_gift(parts, &shop.money, &mut positions);
        Some((shop, positions))
    }
}

impl WareForm {
    fn usual_label(&self, language: Language) -> String {
        let label = item_label("blank-buy-label", &self.name, language);
        safe::label(&format!("{label} · {}", self.price))
    }
}
