//
// freecellConsole plays FreeCell over a serial line (8N1), on the datapath and rules of
// freecellPlayer. Type `help` at it. This file needs no other.
//
// CLOCK_HZ    The frequency of `clock`: up to 200 MHz, and from 32 to 4,095 times BAUD.
// reset       High starts again from the self-test. It need not be synchronous. Tie it low if you
//             have none: registers and RAM start from their initial values.
// rx, tx      The serial line, high when idle. rx need not be synchronous.
// passed      High once the self-test has passed, about 14,000 cycles after power-on.
// failed      High if it has failed.
// won         High while every card is home.
// heartbeat   Changes every 2^23 cycles.
//
// Every output comes from a register. Nothing is read from RAM or written to it for 4,096 cycles,
// since an iCE40's block RAM reads zero just after configuration.

`default_nettype none
// rust-hdl writes unsized literals, and all the modules are in this one file. Verilator takes the
// bus for a loop, since one block drives both of its directions.
/* verilator lint_save */
/* verilator lint_off WIDTH */
/* verilator lint_off DECLFILENAME */
/* verilator lint_off UNOPTFLAT */

module freecellConsole #(parameter CLOCK_HZ = 12_000_000, parameter BAUD = 115_200)
    (input wire clock, input wire reset, input wire rx, output wire tx,
     output wire passed, output wire failed, output wire won, output wire heartbeat);
    localparam [11:0] BIT_TIME = (CLOCK_HZ + BAUD / 2) / BAUD;

    freecellConsole$circuit circuit(.clock(clock), .reset(reset), .bit_time(BIT_TIME), .rx(rx),
        .tx(tx), .passed(passed), .failed(failed), .won(won), .heartbeat(heartbeat));
endmodule

@MODULES@
/* verilator lint_restore */
`default_nettype wire
