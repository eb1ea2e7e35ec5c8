//! Cycles a second of native simulation, beside Icarus on the emitted file.
//!
//! Both play the same stream. Compiling is not counted.

#[path = "../tests/support/mod.rs"]
mod support;

use std::hint::black_box;
use std::time::Instant;

use freecell_hdl::emit::CORE_PATH;
use freecell_hdl::sim::{CheckedCore, Core};
use support::command::Scratch;
use support::games::{self, Game};
use support::tools::SOURCES;

const CYCLES: usize = 20_000;
const RUNS: usize = 11;

/// Does no more than `Core::clock` does: sets the ports and gives an edge.
const BARE_DRIVER: &str = r#"
module driver;
    parameter CYCLES = 0;
    reg [7:0] stream [0:CYCLES-1];
    reg clock;
    reg [3:0] source, dest;
    wire win;
    integer cycle;
    freecellPlayer core(clock, source, dest, win);
    initial begin
        $readmemh("stream.hex", stream);
        if (!$test$plusargs("idle"))
            for (cycle = 0; cycle < CYCLES; cycle = cycle + 1) begin
                {clock, source, dest} = {1'b0, stream[cycle]};
                #5 clock = 1;
                #5;
            end
    end
endmodule
"#;

/// The fastest run of each job: the one that the rest of the machine disturbed least. The jobs
/// take turns, so that a busy spell falls on all of them.
fn best_seconds<const JOBS: usize>(jobs: [&dyn Fn(); JOBS]) -> [f64; JOBS] {
    let mut best = [f64::INFINITY; JOBS];
    for _ in 0..RUNS {
        for (job, best) in jobs.iter().zip(&mut best) {
            let start = Instant::now();
            job();
            *best = best.min(start.elapsed().as_secs_f64());
        }
    }
    best
}

fn bare(game: &Game, folder: &Scratch) -> [f64; 2] {
    let lines = game.stream.iter().map(|code| format!("{:02x}\n", code.0));
    folder.write("stream.hex", lines.collect::<String>());
    folder.write("driver.v", BARE_DRIVER);
    let sources = format!("-Pdriver.CYCLES={} driver.v {CORE_PATH}", game.stream.len());
    folder.icarus(&sources, "+idle").exits(0);
    let native = || {
        let mut core = Core::new(&game.start);
        game.stream.iter().for_each(|&code| core.clock(code));
        black_box(core.win());
    };
    let [native, icarus, start_up] =
        best_seconds([&native, &|| vvp(folder, ""), &|| vvp(folder, "+idle")]);
    [native, icarus - start_up]
}

fn checked(game: &Game, folder: &Scratch) -> [f64; 2] {
    folder.icarus(SOURCES, "+quiet").exits(0);
    let native = || {
        let mut core = CheckedCore::new(&game.start);
        for &code in &game.stream {
            core.clock(code).unwrap();
        }
    };
    best_seconds([&native, &|| vvp(folder, "+quiet")])
}

fn vvp(folder: &Scratch, plusargs: &str) {
    folder.vvp(plusargs).exits(0);
}

fn count_placed(game: &Game) -> usize {
    let mut core = Core::new(&game.start);
    let placed = game.stream.iter().filter(|&&code| {
        core.clock(code);
        core.placed()
    });
    placed.count()
}

fn main() {
    // Random play can soon reach a position with no moves, and would then time only refusals.
    let (game, placed) = (1..)
        .map(|seed| games::random(seed, CYCLES))
        .map(|game| (count_placed(&game), game))
        .find_map(|(placed, game)| (3 * placed >= CYCLES).then_some((game, placed)))
        .expect("the seeds do not run out");
    let folder = Scratch::with_game(&game);
    println!("{} cycles, {placed} placed", game.stream.len());
    println!(
        "{:<24}{:>10}{:>10}{:>8}",
        "cycles a second", "native", "Icarus", "ratio"
    );
    for (name, seconds) in [
        ("clocking alone", bare(&game, &folder)),
        ("whole state checked", checked(&game, &folder)),
    ] {
        let [native, icarus] = seconds.map(|seconds| game.stream.len() as f64 / seconds);
        println!(
            "{name:<24}{native:>10.0}{icarus:>10.0}{:>8.1}",
            native / icarus
        );
    }
}
