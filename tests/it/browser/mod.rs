//! Journeys in Chromium. They are skipped where `chromedriver` is not installed.

mod author;
mod deductions;
mod editor;
mod explaining;
mod media;
mod player;
mod resending;
mod slow_link;
mod solver;
mod together;
mod workshop;

use std::net::TcpStream;
use std::process::{Command, Stdio};
use std::time::Duration;

use fantoccini::elements::Element;
use fantoccini::wd::WindowHandle;
use fantoccini::{Client, ClientBuilder, Locator};
use hyper_util::client::legacy::connect::HttpConnector;
use serde_json::{Value, json};
use tokio::runtime::Runtime;

use crate::harness::{Process, eventually, free_port, tool};

pub const ENTER: &str = "\u{E007}";
pub const BACKSPACE: &str = "\u{E003}";
pub const CONTROL: &str = "\u{E009}";
pub const RIGHT: &str = "\u{E014}";

pub struct Browser {
    runtime: Runtime,
    client: Client,
    _driver: Process,
}

impl Browser {
    pub fn open(language: &str, width: u32) -> Option<Self> {
        let port = free_port();
        let driver = Process(
            Command::new(tool("chromedriver")?)
                .arg(format!("--port={port}"))
                .stdout(Stdio::null())
                .spawn()
                .unwrap(),
        );
        eventually("chromedriver listens", || TcpStream::connect(("127.0.0.1", port)).is_ok());
        let mut arguments = vec![
            "--headless",
            "--disable-gpu",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-dev-shm-usage",
        ];
        // Chromium refuses to run as root with its sandbox on.
        if Command::new("id").arg("-u").output().is_ok_and(|output| output.stdout == b"0\n") {
            arguments.push("--no-sandbox");
        }
        let screen = json!({"deviceMetrics": {"width": width, "height": 900, "touch": false, "mobile": false}});
        let options = json!({"args": arguments, "prefs": {"intl.accept_languages": language}, "mobileEmulation": screen});
        let runtime = Runtime::new().unwrap();
        let mut builder = ClientBuilder::new(HttpConnector::new());
        builder.capabilities([("goog:chromeOptions".to_owned(), options)].into_iter().collect());
        let client =
            runtime.block_on(builder.connect(&format!("http://127.0.0.1:{port}"))).unwrap();
        Some(Self { runtime, client, _driver: driver })
    }

    pub fn visit(&self, url: &str) {
        self.runtime.block_on(self.client.goto(url)).unwrap();
    }

    pub fn reload(&self) {
        self.runtime.block_on(self.client.refresh()).unwrap();
    }

    /// Opens a tab and goes to it. Returns the one that it leaves.
    pub fn open_tab(&self, url: &str) -> WindowHandle {
        let former = self.runtime.block_on(self.client.window()).unwrap();
        self.switch_to(self.runtime.block_on(self.client.new_window(true)).unwrap().handle);
        self.visit(url);
        former
    }

    pub fn switch_to(&self, tab: WindowHandle) {
        self.runtime.block_on(self.client.switch_to_window(tab)).unwrap();
    }

    /// Answers the question that a script has just asked.
    pub fn answer(&self, agrees: bool) {
        if agrees {
            self.runtime.block_on(self.client.accept_alert()).unwrap();
        } else {
            self.runtime.block_on(self.client.dismiss_alert()).unwrap();
        }
    }

    #[track_caller]
    pub fn value(&self, selector: &str) -> String {
        self.runtime.block_on(self.find(selector).prop("value")).unwrap().unwrap()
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
        self.runtime
            .block_on(
                self.client
                    .wait()
                    .at_most(Duration::from_secs(5))
                    .for_element(Locator::Css(selector)),
            )
            .unwrap()
    }

    #[track_caller]
    pub fn click(&self, selector: &str) {
        self.runtime.block_on(self.find(selector).click()).unwrap();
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
        self.runtime.block_on(self.find(selector).send_keys(keys)).unwrap();
    }

    /// Types wherever the focus is.
    pub fn press(&self, keys: &str) {
        self.runtime
            .block_on(async { self.client.active_element().await?.send_keys(keys).await })
            .unwrap();
    }

    /// Selects `old` in the page's text box and types `new` over it.
    pub fn retype(&self, old: &str, new: &str) {
        self.find("#text");
        self.evaluate(&format!("(text.focus(), text.setSelectionRange(text.value.indexOf({0}), text.value.indexOf({0}) + {0}.length))", json!(old)));
        self.press(new);
    }

    pub fn evaluate(&self, expression: &str) -> Value {
        self.runtime
            .block_on(self.client.execute(&format!("return {expression}"), Vec::new()))
            .unwrap_or_default()
    }

    #[track_caller]
    pub fn wait(&self, condition: &str) {
        eventually(condition, || self.evaluate(condition) == true);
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
        self.runtime.block_on(self.client.clone().close()).ok();
    }
}
