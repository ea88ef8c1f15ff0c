//! What a new part holds before its author has typed anything. Each already works as it is.

use serde::Serialize;

use super::model::{
    ConditionForm, Destination, EndingForm, ExitForm, FightForm, ItemForm, RiddleForm, RuleForm,
    ShopForm, WareForm,
};
use crate::scenario::model::Ending;
use crate::source::Language;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Blanks {
    exit: ExitForm,
    padlock: ExitForm,
    item: ItemForm,
    action: RuleForm,
    event: RuleForm,
    riddle: RiddleForm,
    fight: FightForm,
    shop: ShopForm,
    victory: EndingForm,
    defeat: EndingForm,
}

impl Blanks {
    pub fn new(language: Language) -> Self {
        let say = |name: &str| language.say(&format!("blank-{name}"));
        let exit = ExitForm::open(Destination::Previous);
        let ware = WareForm {
            name: say("ware"),
            price: 5,
            bought: say("ware.bought"),
            refused: say("ware.refused"),
            ..WareForm::default()
        };
        Self {
            padlock: ExitForm {
                conditions: vec![ConditionForm::Code { code: 1234 }],
                stays_open: true,
                refused: say("padlock.refused"),
                allowed: say("padlock.allowed"),
                ..exit.clone()
            },
            exit,
            item: ItemForm {
                name: say("item"),
                place: say("place"),
                seen: say("item.seen"),
                taken: say("item.taken"),
                ..ItemForm::default()
            },
            action: RuleForm {
                label: say("action"),
                text: say("action.text"),
                refused: say("action.refused"),
                ..RuleForm::default()
            },
            event: RuleForm { text: say("event"), ..RuleForm::default() },
            riddle: RiddleForm {
                question: say("riddle.question"),
                answers: say("riddle.answers"),
                right: say("riddle.right"),
                to: None,
                wrong: say("riddle.wrong"),
                variable: say("riddle"),
            },
            fight: FightForm {
                label: say("fight"),
                strength: 10,
                wounds: say("fight.wounds"),
                player_die: 6,
                enemy_die: 4,
                hit_points: say("fight.hit-points"),
                gift: 12,
                blow: say("fight.blow"),
                counterblow: say("fight.counterblow"),
                won: say("fight.won"),
                lost: say("fight.lost"),
                ..FightForm::default()
            },
            shop: ShopForm { money: say("money"), gift: 10, verb: say("buy"), wares: vec![ware] },
            victory: EndingForm { ending: Ending::Victory, text: say("victory") },
            defeat: EndingForm { ending: Ending::Defeat, text: say("defeat") },
        }
    }
}
