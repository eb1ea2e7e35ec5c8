`timescale 1ns / 1ps

// Plays game.hex. Into trace.txt goes `win` at power-on, `win` before and after each cycle, and a
// full stop. Standard output is the design's own, so nothing that it prints can be mistaken for this.
module freecell_hdl_grader;
@CLOCKING@
    integer game, trace;
    reg [7:0] next_move;
    initial begin
        game = $fopen("game.hex", "r");
        trace = $fopen("trace.txt", "w");
        #QUARTER $fwrite(trace, "%b", win);
        $fflush(trace);
        while ($fscanf(game, "%h\n", next_move) == 1) begin
            clock_in(next_move);
            $fwrite(trace, "%b%b", win_before, win);
            $fflush(trace);
        end
        $fwrite(trace, ".");
        $fflush(trace);
        $finish;
    end
endmodule
