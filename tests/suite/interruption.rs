//! A signal ends a command's programs, and removes its scratch folders.
#![cfg(target_os = "linux")]

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::Duration;

use crate::support::command::Scratch;
use freecell_hdl::interruption::{Tracked, clean_up};

const PROGRAM: &str = env!("CARGO_BIN_EXE_freecell-hdl");
/// Stands for any tool. Like `vvp`, it ends well on Ctrl-C; its child hears nothing.
const TOOL: &str = "#!/bin/sh
trap 'exit 0' INT
(trap '' INT HUP; exec sleep 600) >/dev/null 2>&1 &
echo $$ $! >\"$TMPDIR/pids\"
wait";

/// Starts a command, and gives the ids of its tool and of that tool's child once they run.
fn start(folder: &Scratch, line: &str) -> (Child, String) {
    folder.write("tool", TOOL);
    folder.write("design.v", "");
    fs::set_permissions(folder.path("tool"), Permissions::from_mode(0o755)).unwrap();
    fs::create_dir(folder.path("tmp")).unwrap();
    let tools = ["IVERILOG", "YOSYS", "NEXTPNR_ICE40", "ICEPACK"];
    let mut child = Command::new("sh")
        .args(["-c", line, PROGRAM])
        .envs(tools.map(|name| (name, folder.path("tool"))))
        .env("TMPDIR", folder.path("tmp"))
        .current_dir(folder.path(""))
        .process_group(0)
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    // A confined tool can write only in the temporary folder that it is lent.
    loop {
        let lent = fs::read_dir(folder.path("tmp")).unwrap().flatten();
        let mut pids = lent.flat_map(|it| fs::read_to_string(it.path().join("pids")));
        if let Some(pids) = pids.find(|it| it.ends_with('\n')) {
            return (child, pids);
        }
        assert_eq!(child.try_wait().unwrap(), None, "{line}");
        thread::sleep(Duration::from_millis(10));
    }
}

fn is_running(id: &str) -> bool {
    fs::read_to_string(format!("/proc/{id}/stat")).is_ok_and(|stat| !stat.contains(") Z "))
}

#[test]
fn a_signal_leaves_no_process_and_no_scratch_folder() {
    for (command, signal) in [
        ("grade design.v", 15),
        ("prove", 2),
        ("simulate --simulator icarus", 15),
        ("fpga report", 1),
        ("fpga build --board icestick", 15),
    ] {
        let folder = Scratch::new();
        let line = format!("exec env --default-signal=HUP \"$0\" {command}");
        let (child, tools) = start(&folder, &line);
        folder.tool(&format!("sh -c 'kill -{signal} {}'", child.id()));
        let ended = child.wait_with_output().unwrap();
        assert_eq!(ended.status.signal(), Some(signal), "{command}");
        assert!(!tools.split_whitespace().any(is_running), "{command}");
        assert_eq!(fs::read_dir(folder.path("tmp")).unwrap().count(), 0);
    }
}

#[test]
fn a_tool_that_ends_well_on_ctrl_c_gives_no_verdict() {
    let folder = Scratch::new();
    let (child, tools) = start(&folder, "exec \"$0\" prove");
    let orphan = tools.split_whitespace().last().unwrap();
    folder.tool(&format!("sh -c 'kill -2 -{}; kill {orphan}'", child.id()));
    let ended = child.wait_with_output().unwrap();
    assert_eq!((ended.status.signal(), ended.stdout), (Some(2), vec![]));
}

#[test]
fn nohup_still_keeps_a_command_from_hearing_the_terminal_close() {
    let folder = Scratch::new();
    let (mut child, _) = start(&folder, "exec nohup \"$0\" prove");
    let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
    folder.tool(&format!("sh -c 'kill {}'", child.id()));
    assert_eq!(child.wait().unwrap().signal(), Some(15));
    let ignored = status.lines().find(|it| it.starts_with("SigIgn")).unwrap();
    assert!(ignored.ends_with(['1', '3', '5', '7']), "{ignored}");
}

#[test]
fn cleaning_up_removes_what_is_tracked_and_nothing_else() {
    let folder = Scratch::new();
    let make_folder = |name| fs::create_dir(folder.path(name)).map(|()| folder.path(name));
    let make_file = |name| fs::write(folder.path(name), "").map(|()| folder.path(name));
    let _tracked = [
        Tracked::path(|| make_folder("new")),
        Tracked::path(|| make_file("new/partial")),
        Tracked::path(|| make_folder("shared")),
    ];
    let kept = Tracked::path(|| make_file("shared/finished")).unwrap();
    let kept = kept.into_inner();
    let left = clean_up(|| Vec::from_iter(folder.contents().into_keys()));
    assert_eq!(left, [folder.path("shared"), kept]);
}
