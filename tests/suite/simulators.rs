//! Each circuit that we ship, in the interpreter, compiled, and in both dialects of Icarus.

#[path = "../../benches/simulation/designs.rs"]
mod designs;
#[path = "../../benches/simulation/workloads.rs"]
mod workloads;

use crate::support::command::Scratch;
use crate::support::on_every_core;
use freecell_hdl::netlist::Simulator;
use workloads::{LOADING, WORKLOADS, Workload};

const DIALECTS: [&str; 2] = ["-g2005", "-g2012"];

/// Gives the output after each edge, and shows `check` the simulator then.
fn outputs(
    work: &Workload,
    simulator: &mut Simulator,
    mut check: impl FnMut(&Simulator),
) -> Vec<u64> {
    let ports = Vec::from_iter(work.ports.iter().map(|port| simulator.input(port).unwrap()));
    let output = simulator.wire(work.output).unwrap();
    let cycle = |values: &[u32]| {
        (ports.iter().zip(values)).for_each(|(&port, &value)| simulator.set(port, value.into()));
        simulator.clock();
        check(simulator);
        simulator.get(output)
    };
    work.inputs.chunks(ports.len()).map(cycle).collect()
}

/// The interpreter is compared with rust-hdl, so this ties the compiled code to it too.
#[test]
fn each_circuit_has_the_interpreter_s_state_in_every_cycle() {
    on_every_core(&WORKLOADS, |(name, make)| {
        let work = make(10_000);
        let [mut compiled, mut interpreted] = [(); 2].map(|()| Simulator::new(&work.netlist));
        compiled.compile().unwrap();
        let ports = Vec::from_iter(work.ports.iter().map(|port| compiled.input(port).unwrap()));
        let mut inputs = work.inputs.iter();
        outputs(&work, &mut interpreted, |interpreted| {
            (ports.iter().zip(&mut inputs))
                .for_each(|(&port, &value)| compiled.set(port, value.into()));
            compiled.clock();
            assert!(compiled.is_in_state_of(interpreted), "{name}");
            assert_eq!(
                compiled.peek::<u64>(work.output),
                interpreted.peek(work.output)
            );
        });
        assert!(!interpreted.is_compiled());
    });
}

/// The inputs have their first values in their declarations, as LiteX gives a reset its. By
/// SystemVerilog's rules that makes no event.
fn assert_verilog_is_native(name: &str, work: &Workload, folder: &Scratch) {
    let native = outputs(work, &mut Simulator::new(&work.netlist), |_| {});
    let each = |text: &dyn Fn(usize, &str) -> String| {
        String::from_iter(
            work.ports
                .iter()
                .enumerate()
                .map(|(at, port)| text(at, port)),
        )
    };
    let bench = format!(
        "module bench;
            reg clock = 0;
            reg [31:0] inputs [0:{last}];
            {declarations}
            integer at;
            top dut(.clock(clock){connections});
            initial begin
                $readmemh(\"inputs.hex\", inputs);
                for (at = 0; at <= {last}; at = at + {count}) begin
                    #1 {assignments}
                    #1 clock = 1;
                    #1 clock = 0;
                    $display(\"%0d\", dut.{output});
                end
            end
        endmodule
        `unconnected_drive pull0
        ",
        last = work.inputs.len() - 1,
        count = work.ports.len(),
        output = work.output,
        declarations = each(&|at, port| format!("reg [31:0] {port} = {};", work.inputs[at])),
        connections = each(&|_, port| format!(", .{port}({port})")),
        assignments = each(&|at, port| format!("{port} = inputs[at + {at}];")),
    );
    folder.write("bench.v", bench);
    folder.write(
        "inputs.hex",
        String::from_iter(work.inputs.iter().map(|it| format!("{it:x}\n"))),
    );
    for dialect in DIALECTS {
        folder
            .tool(&format!("iverilog {dialect} -o sim.vvp bench.v design.v"))
            .exits(0);
        let printed = folder.vvp("").exits(0).stdout;
        assert_eq!(printed.lines().count(), native.len());
        for (cycle, (line, value)) in printed.lines().zip(&native).enumerate().skip(LOADING) {
            assert_eq!(line, value.to_string(), "{name}, {dialect}, cycle {cycle}");
        }
    }
    let changes = native.iter().any(|value| *value != native[0]);
    assert!(changes, "{name} does nothing");
}

#[test]
#[ignore = "needs iverilog"]
fn each_circuit_starts_and_runs_in_both_dialects() {
    on_every_core(&WORKLOADS, |(name, make)| {
        let (work, folder) = (make(3000), Scratch::new());
        folder.write("design.v", work.netlist.verilog().to_string());
        assert_verilog_is_native(name, &work, &folder);
    });
}

/// With every enable and reset turned into gates, no power-on `x` may outlive the reset.
#[test]
#[ignore = "needs iverilog and yosys"]
fn the_peripherals_and_the_cores_with_a_reset_play_as_nand_gates() {
    let names = [
        "Wishbone",
        "AXI4-Lite",
        "With reset and status",
        "Draw 3, reset and status",
    ];
    let circuits = names.map(|name| WORKLOADS.iter().find(|it| it.0 == name).unwrap());
    on_every_core(&circuits, |(name, make)| {
        let (work, folder) = (make(900), Scratch::new());
        folder.write("source.v", work.netlist.verilog().to_string());
        let script =
            "synth -flatten -top top; dffunmap; abc -g NAND; opt_clean; write_verilog design.v";
        folder
            .tool(&format!("yosys -q -p '{script}' source.v"))
            .exits(0);
        assert_verilog_is_native(name, &work, &folder);
    });
}

#[test]
#[ignore = "needs iverilog"]
fn each_generated_testbench_passes_in_both_dialects() {
    let solver = "tb_freecell_solver.v hdl-out/freecellSolver.v";
    for (command, sources) in [
        ("generate", "tb_freecell.v"),
        ("generate --reset --status", "tb_freecell.v"),
        ("generate 2 --solver", solver),
        ("klondike generate", "tb_klondike.v"),
        ("klondike generate -D 3 --reset --status", "tb_klondike.v"),
    ] {
        let folder = Scratch::new();
        folder.run(command).exits(0);
        let game = if command.starts_with("klondike") {
            "klondike"
        } else {
            "freecell"
        };
        for dialect in DIALECTS {
            let sources = format!("testbenches/{sources} hdl-out/{game}Player.v");
            folder
                .tool(&format!("iverilog {dialect} -o sim.vvp {sources}"))
                .exits(0);
            folder.vvp("+quiet").exits(0).prints("PASS");
        }
    }
}

/// The Verilog that is only for simulators must be hidden from Quartus, which defines no `SYNTHESIS`.
#[test]
#[ignore = "needs yosys"]
fn a_tool_that_defines_no_macro_sees_no_x() {
    let (work, folder) = (WORKLOADS[0].1(0), Scratch::new());
    let verilog = work.netlist.verilog().to_string();
    for (text, has_x) in [(verilog.replace("translate_", ""), true), (verilog, false)] {
        folder.write("design.v", text);
        let read = folder.tool("yosys -p 'read_verilog -nosynthesis -dump_vlog1 design.v'");
        assert_eq!(read.exits(0).stdout.contains("'b xxxxxx"), has_x);
    }
}

#[test]
fn with_no_compiler_a_command_gives_the_same_answer_and_says_once_why_it_is_slow() {
    let (folder, command) = (Scratch::new(), "solve 9 --mode chip --format stream");
    let compiled = folder.run(command).exits(0);
    let interpreted = folder.run_with_variables(command, &[("RUSTC", "no-such-compiler")]);
    assert_eq!(
        (compiled.code, &compiled.stdout),
        (interpreted.code, &interpreted.stdout)
    );
    let said = |stderr: &str| {
        stderr
            .matches("is slow, because it is not compiled")
            .count()
    };
    assert_eq!((said(&compiled.stderr), said(&interpreted.stderr)), (0, 1));
}
