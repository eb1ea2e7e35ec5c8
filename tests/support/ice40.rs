//! Area and clock of the core on an iCE40 HX8K. `docs/performance.md` gives the method.

use freecell_hdl::emit;
use freecell_hdl::solver::freecell::Deal;
use serde_json::Value;

use super::command::Scratch;

/// With a register at every port, the paths through the ports count toward the clock.
const REGISTERED_PORTS: &str = "
module harness(input clock, input [3:0] source, input [3:0] dest, output reg win);
    reg [3:0] source_q;
    reg [3:0] dest_q;
    wire win_d;
    freecellPlayer core(clock, source_q, dest_q, win_d);
    always @(posedge clock) begin
        source_q <= source;
        dest_q <= dest;
        win <= win_d;
    end
endmodule
";

#[derive(Debug)]
pub struct Figures {
    pub luts: u64,
    pub flip_flops: u64,
    pub block_rams: u64,
    pub mhz: f64,
}

pub fn measure(deal: &Deal) -> Figures {
    let folder = Scratch::new();
    folder.write("core.v", emit::core(deal));
    folder.write("harness.v", REGISTERED_PORTS);
    let yosys = |script: &str| folder.tool(&format!("yosys -q -p '{script}'")).exits(0);
    let json = |name| serde_json::from_str::<Value>(&folder.read(name)).unwrap();

    yosys("read_verilog core.v; synth_ice40 -top freecellPlayer -json core.json");
    let netlist = json("core.json");
    let cells = netlist["modules"]["freecellPlayer"]["cells"]
        .as_object()
        .unwrap();
    let count = |kind: &str| {
        let kinds = cells.values().map(|cell| cell["type"].as_str().unwrap());
        kinds.filter(|name| name.starts_with(kind)).count() as u64
    };

    yosys("read_verilog core.v harness.v; synth_ice40 -top harness -json harness.json");
    let mut clocks = [1, 2, 3].map(|seed| {
        let options = "--hx8k --package ct256 --json harness.json --report report.json";
        folder
            .tool(&format!("nextpnr-ice40 {options} --seed {seed}"))
            .exits(0);
        let report = json("report.json");
        let clock = report["fmax"].as_object().unwrap().values().next().unwrap();
        clock["achieved"].as_f64().unwrap()
    });
    clocks.sort_by(f64::total_cmp);
    Figures {
        luts: count("SB_LUT4"),
        flip_flops: count("SB_DFF"),
        block_rams: count("SB_RAM"),
        mhz: clocks[1],
    }
}
