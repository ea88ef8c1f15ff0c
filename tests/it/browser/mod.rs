//! Journeys in Chromium. They are skipped where `chromedriver` is not installed.

mod author;
mod chromium;
mod deductions;
mod editor;
mod explaining;
mod forms;
mod kept_work;
mod latency;
mod media;
mod player;
mod resending;
mod scanning;
mod slow_link;
mod solver;
mod stuck;
mod teaching;
mod together;
mod workshop;
mod yaml;

use std::cell::RefCell;
use std::collections::BTreeSet;

use fantoccini::elements::Element;
use fantoccini::error::CmdError;
use fantoccini::wd::WindowHandle;
use fantoccini::{Client, Locator};
use serde_json::{Value, json};
use url::Url;

use crate::harness::holds_in_time;
use chromium::Chromium;

pub const ENTER: &str = "\u{E007}";
pub const BACKSPACE: &str = "\u{E003}";
pub const CONTROL: &str = "\u{E009}";
pub const TAB: &str = "\u{E004}";
pub const RIGHT: &str = "\u{E014}";

/// One person's browser, as they first open it.
pub struct Browser {
    /// It is taken out only to be given back.
    chromium: Option<Chromium>,
    language: String,
    width: u32,
    visited_origins: RefCell<BTreeSet<String>>,
}

impl Browser {
    pub fn open(language: &str, width: u32) -> Option<Self> {
        let chromium = Some(Chromium::borrow()?);
        let browser = Self {
            chromium,
            language: language.to_owned(),
            width,
            visited_origins: RefCell::default(),
        };
        browser.set_up_tab();
        Some(browser)
    }

    fn chromium(&self) -> &Chromium {
        self.chromium.as_ref().unwrap()
    }

    fn client(&self) -> &Client {
        &self.chromium().client
    }

    fn run<T>(&self, command: impl Future<Output = T>) -> T {
        self.chromium().runtime.block_on(command)
    }

    fn set_up_tab(&self) {
        let screen =
            json!({"width": self.width, "height": 900, "deviceScaleFactor": 1, "mobile": false});
        self.chromium().devtools("Emulation.setDeviceMetricsOverride", screen);
        // In a tab without the focus, keys would go to the end of a box rather than to its caret.
        self.chromium().devtools("Emulation.setFocusEmulationEnabled", json!({"enabled": true}));
        let language = json!({"userAgent": "Chromium", "acceptLanguage": self.language});
        self.chromium().devtools("Emulation.setUserAgentOverride", language);
    }

    pub fn visit(&self, url: &str) {
        self.visited_origins
            .borrow_mut()
            .insert(Url::parse(url).unwrap().origin().ascii_serialization());
        self.run(self.client().goto(url)).unwrap();
    }

    pub fn reload(&self) {
        self.run(self.client().refresh()).unwrap();
    }

    pub fn go_back(&self) {
        self.run(self.client().back()).unwrap();
    }

    /// Opens a tab and goes to it. Returns the one that it leaves.
    pub fn open_tab(&self, url: &str) -> WindowHandle {
        let former = self.run(self.client().window()).unwrap();
        self.chromium().go_to_new_tab();
        self.set_up_tab();
        self.visit(url);
        former
    }

    pub fn switch_to(&self, tab: WindowHandle) {
        self.run(self.client().switch_to_window(tab)).unwrap();
    }

    /// Answers the question that a script has just asked.
    pub fn answer(&self, agrees: bool) {
        if agrees {
            self.run(self.client().accept_alert()).unwrap();
        } else {
            self.run(self.client().dismiss_alert()).unwrap();
        }
    }

    #[track_caller]
    pub fn value(&self, selector: &str) -> String {
        self.run(self.find(selector).prop("value")).unwrap().unwrap()
    }

    #[track_caller]
    pub fn has_text(&self, text: &str) {
        self.wait(&format!("text.value === {}", json!(text)));
    }

    /// Waits for the element, and for the scripts of its page.
    #[track_caller]
    fn find(&self, selector: &str) -> Element {
        self.wait(&format!(
            "document.readyState === 'complete' && document.querySelector({}) !== null",
            json!(selector)
        ));
        self.run(self.client().wait().for_element(Locator::Css(selector))).unwrap()
    }

    #[track_caller]
    pub fn click(&self, selector: &str) {
        self.run(self.find(selector).click()).unwrap();
    }

    /// Clicks, and waits for the page that this leads to.
    #[track_caller]
    pub fn follow(&self, selector: &str) {
        self.find(selector);
        self.evaluate("window.isOld = true");
        self.click(selector);
        self.wait("!window.isOld && document.readyState === 'complete'");
    }

    #[track_caller]
    pub fn type_in(&self, selector: &str, keys: &str) {
        self.run(self.find(selector).send_keys(keys)).unwrap();
    }

    /// Types wherever the focus is.
    pub fn press(&self, keys: &str) {
        self.run(async { self.client().active_element().await?.send_keys(keys).await }).unwrap();
    }

    /// The workshop opens on a room's form, and remembers this choice.
    pub fn show_text(&self) {
        self.find("#text");
        self.evaluate("document.querySelector('#as-text[aria-pressed=false]')?.click()");
    }

    /// Picks the entry of a list that has these words.
    #[track_caller]
    pub fn pick(&self, selector: &str, words: &str) {
        self.run(self.find(selector).select_by_label(words)).unwrap();
    }

    /// Types over all that a box holds, and leaves it.
    #[track_caller]
    pub fn fill(&self, selector: &str, words: &str) {
        self.type_in(selector, &format!("{CONTROL}a"));
        self.press(&format!("{words}{TAB}"));
    }

    /// Types the answer to the question that a script has just asked.
    pub fn reply(&self, words: &str) {
        self.run(self.client().send_alert_text(words)).unwrap();
        self.answer(true);
    }

    pub fn question(&self) -> String {
        let mut asked = None;
        holds_in_time(|| {
            asked = self.run(self.client().get_alert_text()).ok();
            asked.is_some()
        });
        asked.unwrap()
    }

    /// Selects `old` in the page's text box and types `new` over it.
    pub fn retype(&self, old: &str, new: &str) {
        self.show_text();
        self.evaluate(&format!("(text.focus(), text.setSelectionRange(text.value.indexOf({0}), text.value.indexOf({0}) + {0}.length))", json!(old)));
        self.press(new);
    }

    /// It fails the test if the script throws.
    #[track_caller]
    pub fn evaluate(&self, expression: &str) -> Value {
        self.try_to_evaluate(expression).unwrap()
    }

    fn try_to_evaluate(&self, expression: &str) -> Result<Value, CmdError> {
        self.run(self.client().execute(&format!("return {expression}"), Vec::new()))
    }

    /// A condition may throw while its page is loading. If it never holds, its last outcome is shown.
    #[track_caller]
    pub fn wait(&self, condition: &str) {
        let mut outcome = Ok(Value::Null);
        let held = holds_in_time(|| {
            outcome = self.try_to_evaluate(condition);
            matches!(outcome, Ok(Value::Bool(true)))
        });
        assert!(held, "never happened: {condition}, which gave {outcome:?}");
    }

    #[track_caller]
    pub fn sees(&self, words: &str) {
        self.wait(&format!("document.body.innerText.includes({})", json!(words)));
    }

    /// Clicks a field's "Copy" button, then pastes somewhere to see what the clipboard holds.
    pub fn copy(&self, id: &str) -> String {
        self.click(&format!("[data-copy={id}]"));
        self.wait("announcer.textContent !== ''");
        self.evaluate("document.body.append(Object.assign(document.createElement('textarea'), {id: 'pasted'}))");
        self.type_in("#pasted", &format!("{CONTROL}v"));
        let pasted = self.evaluate("pasted.value");
        self.evaluate("pasted.remove()");
        pasted.as_str().unwrap().to_owned()
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        // After a failure it may be in any state, so it is not lent again.
        if let Some(chromium) = self.chromium.take()
            && !std::thread::panicking()
        {
            chromium.give_back(self.visited_origins.take());
        }
    }
}

#[test]
fn a_script_that_throws_fails_its_test() {
    let Some(browser) = Browser::open("en", 360) else { return };
    let failure = browser.try_to_evaluate("missing.value").unwrap_err();
    assert!(failure.to_string().contains("missing is not defined"), "{failure}");
}
