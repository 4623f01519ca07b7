//! Drives Chromium through its DevTools protocol, over a pair of pipes.

use std::{
    io::{BufRead, BufReader, Write},
    path::Path,
    process::{Child, ChildStdout, Command, Stdio},
};

use matchjit_corpus::output_of;
use serde_json::{Value, json};
use tempfile::TempDir;

pub struct Browser {
    child: Child,
    answers: BufReader<ChildStdout>,
    session: Option<Value>,
    calls: u64,
    _settings: TempDir,
}

impl Browser {
    pub fn open(page: &Path) -> Self {
        let settings = TempDir::new().unwrap();
        // Chromium reads the protocol from descriptor 3, and writes it to 4.
        let mut chromium = Command::new("sh");
        chromium.args(["-c", r#"exec chromium "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1"#, "sh"]);
        chromium.args([
            "--headless",
            "--disable-gpu",
            "--disable-quic",
            "--no-first-run",
            "--disable-sync",
        ]);
        chromium.args([
            "--disable-background-networking",
            "--disable-component-update",
            "--remote-debugging-pipe",
        ]);
        // Otherwise Chromium ignores all but 200 changes of the address in ten seconds.
        chromium.arg("--disable-ipc-flooding-protection");
        // Chromium's sandbox does not start for root.
        chromium.args(output_of(Command::new("id").arg("-u")).eq(b"0\n").then_some("--no-sandbox"));
        chromium.arg(format!("--user-data-dir={}", settings.path().display()));
        let mut child = chromium.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let answers = BufReader::new(child.stdout.take().unwrap());
        let mut browser = Self { child, answers, session: None, calls: 0, _settings: settings };
        let tab = browser.call("Target.createTarget", json!({"url": "about:blank"}));
        let attached = browser
            .call("Target.attachToTarget", json!({"targetId": tab["targetId"], "flatten": true}));
        browser.session = Some(attached["sessionId"].clone());
        browser.call("Emulation.setFocusEmulationEnabled", json!({"enabled": true}));
        browser.call("Page.enable", json!({}));
        browser.call("Page.navigate", json!({"url": format!("file://{}", page.display())}));
        browser.evaluate("document.readyState === 'complete' || new Promise((done) => addEventListener('load', () => done()))");
        browser
    }

    pub fn call(&mut self, method: &str, parameters: Value) -> Value {
        self.calls += 1;
        let mut message = json!({"id": self.calls, "method": method, "params": parameters});
        if let Some(session) = &self.session {
            message["sessionId"] = session.clone();
        }
        write!(self.child.stdin.as_ref().unwrap(), "{message}\0").unwrap();
        loop {
            let mut bytes = Vec::new();
            self.answers.read_until(0, &mut bytes).unwrap();
            assert_eq!(bytes.pop(), Some(0), "Chromium has ended");
            let mut answer: Value = serde_json::from_slice(&bytes).unwrap();
            if answer["id"] == self.calls {
                assert!(answer["error"].is_null(), "{method}: {answer}");
                return answer["result"].take();
            }
        }
    }

    pub fn evaluate(&mut self, script: &str) -> Value {
        let parameters = json!({"expression": script, "awaitPromise": true, "returnByValue": true});
        let mut answer = self.call("Runtime.evaluate", parameters);
        assert!(answer["exceptionDetails"].is_null(), "{script}: {answer}");
        answer["result"]["value"].take()
    }

    /// Does something that changes the address, and waits until the page has followed.
    fn navigating(&mut self, action: impl FnOnce(&mut Self)) {
        self.evaluate("void (window.followed = new Promise((done) => addEventListener('hashchange', () => done(), {once: true})))");
        action(self);
        self.evaluate("Promise.race([followed, new Promise((_, fail) => setTimeout(fail, 60000, 'the address has not changed'))])");
    }

    pub fn go(&mut self, view: &str) {
        self.navigating(|browser| {
            drop(browser.evaluate(&format!("location.hash = {}", json!(view))))
        });
    }

    pub fn press(&mut self, key: &str, code: u32) {
        for kind in ["keyDown", "keyUp"] {
            self.call(
                "Input.dispatchKeyEvent",
                json!({"type": kind, "key": key, "windowsVirtualKeyCode": code}),
            );
        }
    }

    /// Presses a key that changes the view.
    pub fn follow(&mut self, key: &str, code: u32) {
        self.navigating(|browser| browser.press(key, code));
    }

    pub fn text(&mut self, id: &str) -> String {
        self.evaluate(&format!("document.getElementById('{id}').innerText"))
            .as_str()
            .unwrap()
            .into()
    }
}

impl Drop for Browser {
    /// Chromium ends when its pipe is closed.
    fn drop(&mut self) {
        drop(self.child.stdin.take());
        let _ = self.child.wait();
    }
}
