//! `fpga upload`, with a stand-in for openFPGALoader.

use super::*;

#[test]
fn an_upload_says_first_what_it_will_write() {
    let folder = with_programs(&[("openFPGALoader", "echo \"loader $1 $2 $3\"")]);
    let run = |line| run_with_programs(&folder, line);
    run("fpga upload").exits(2).says("run `fpga build`");
    for (board, bitstream) in [("ulx3s", "freecell.bit"), ("icestick", "freecell.bin")] {
        let description = folder.run(&format!("fpga boards {board}")).stdout;
        folder.write(&format!("build/{board}/board.toml"), description);
        folder.write(&format!("build/{board}/{bitstream}"), "bits");
    }
    run("fpga upload").exits(2).says("choose one with --board");
    run("fpga upload --board ulx3s --out build/icestick")
        .exits(2)
        .says("built for icestick");
    let description = folder.read("build/icestick/board.toml");
    folder.write("rewired.toml", description.replace("\"8\"", "\"7\""));
    run("fpga upload --board rewired.toml")
        .exits(2)
        .says("another chip, clock or pins");
    for (line, first, then) in [
        (
            "fpga upload --board ulx3s",
            "This loads the FPGA alone",
            "\nloader -b ulx3s /",
        ),
        (
            "fpga upload --board ulx3s --flash",
            "This writes the board's flash",
            "\nloader -b ulx3s -f",
        ),
        (
            "fpga upload --out build/icestick",
            "This writes the board's flash",
            "\nloader -b ice40_generic /",
        ),
    ] {
        assert!(run(line).exits(0).says(then).stderr.starts_with(first));
    }
    folder.write("bin/openFPGALoader", "#!/bin/sh\necho no cable; exit 1");
    run("fpga upload --board ulx3s")
        .exits(2)
        .says("no cable")
        .says("plugged in");
}

/// A build folder for the ULX3S, and an openFPGALoader that prints `output` and exits 0.
pub fn upload(description: &str, output: &str) -> Run {
    let folder = with_programs(&[("openFPGALoader", &format!("printf '{output}'"))]);
    folder.write("build/ulx3s/board.toml", description);
    folder.write("build/ulx3s/freecell.bit", "bits");
    run_with_programs(&folder, "fpga upload --board ulx3s")
}

#[test]
fn an_upload_fails_on_what_the_loader_prints() {
    let ulx3s = description_of("ulx3s");
    for (output, message) in [
        (
            r"Reset and Wait for CDONE:\nFail\n",
            "Reset and Wait for CDONE: Fail",
        ),
        (
            r"\rWriting: [= ] 1%%\rWriting: [==] 9%%\nFail\n",
            "Writing: [==] 9% Fail",
        ),
        (r"DONE\nCRC check : FAIL\nRead: 0x0\n", "CRC check : FAIL"),
        (
            r"Error: block protection is set\nDone\n",
            "Error: block protection is set",
        ),
        (r"write en: Error\r\n", "write en: Error"),
        (r"flash overflow\n", "flash overflow"),
        (r"Writing: [=] 9%%\n\nFail\n", "Writing: [=] 9% Fail"),
        (r"Wait for CDONE FAIL\n", "Wait for CDONE FAIL"),
        (r"Erase SRAM timeout\n", "Erase SRAM timeout"),
        (r"timeout:  3 1000\nwait: Error\n", "timeout:  3 1000"),
        (
            r"ir: 1 isc_done 0 isc_ena 0 init 1 done 0\n",
            "ir: 1 isc_done 0 isc_ena 0 init 1 done 0",
        ),
        (r"Read ID failed\nDone\n", "Read ID failed"),
        (
            r"Unknown Top/Bottom register\n",
            "Unknown Top/Bottom register",
        ),
        (r"Refresh: DONE\nFlash is blank\n", "Flash is blank"),
    ] {
        let run = upload(&ulx3s, output).exits(2);
        assert_eq!(
            run.says(&format!("openFPGALoader failed:\n{message}\n"))
                .stdout,
            ""
        );
    }
    let good = r"status: 00000001\n\tCRC Error\nErase SRAM \033[32mDONE\377\nCRC check: Success\n";
    upload(&ulx3s, good)
        .exits(0)
        .prints("Loaded")
        .says("\\u{1b}[32mDONE");
}

#[test]
fn an_upload_passes_over_harmless_lines_that_sound_like_failures() {
    for output in [
        r"cmsisDAP: failed to find compatible CMSIS-DAP v2 device\n",
        r"cmsisDAP v2: try USB bulk init but failed\nFound 1 compatible device:\n",
        r"cmsisDAP: failed to alloc DMA memory for device\n",
        r"Error: more than one CMSIS-DAP v2 device. Please provide VID/PID\n",
        r"displayReadReg\n\tID Verify Failed\n\tTimeout\n",
        r"ir: 1 isc_done 1 isc_ena 0 init 1 done 1\n",
        r"Done\nrelease interface failed -4\ndetach error -5\n",
    ] {
        upload(&description_of("ulx3s"), output)
            .exits(0)
            .prints("Loaded");
    }
    // The first is what it prints for a Gowin chip.
    let folder = with_programs(&[("openFPGALoader", r#"echo "Parse $3: "; echo "$3""#)]);
    for name in ["trial-and-error", "failed", "a timeout: 1", "FAIL"] {
        folder.write(&format!("{name}/board.toml"), description_of("tangnano9k"));
        folder.write(&format!("{name}/freecell.fs"), "bits");
        run_with_programs(&folder, &format!("fpga upload --out '{name}'"))
            .exits(0)
            .says(name);
    }
}

#[test]
fn only_the_flash_that_is_sold_locked_is_unlocked() {
    let folder = with_programs(&[("openFPGALoader", "echo \"$@\"")]);
    for (board, flag, arguments) in [
        ("colorlight-i5", "--flash", "-f --unprotect-flash /"),
        ("colorlight-i5", "", "/"),
        ("ulx3s", "--flash", "-f /"),
    ] {
        folder.write("o/board.toml", description_of(board));
        folder.write("o/freecell.bit", "bits");
        let run = run_with_programs(&folder, &format!("fpga upload --out o {flag}"));
        run.exits(0).says(&format!("-b {board} {arguments}"));
    }
}
