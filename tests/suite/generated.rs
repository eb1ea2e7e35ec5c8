//! The committed generated files. `UPDATE_EXPECT=1 cargo test --test suite generated::` writes them again.

use crate::support::command::Scratch;

#[test]
fn the_committed_files_are_up_to_date() {
    let checkout = shlex::try_quote(env!("CARGO_MANIFEST_DIR")).unwrap();
    for command in ["generate", "klondike generate"] {
        let run = |flag| Scratch::new().run(&format!("{command} --out {checkout} {flag}"));
        if std::env::var_os("UPDATE_EXPECT").is_some() {
            run("--force").exits(0);
        }
        run("--check").exits(0);
    }
}
