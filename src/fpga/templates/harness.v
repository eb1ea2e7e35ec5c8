// With a register at every port, the paths through the ports count toward the clock.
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
