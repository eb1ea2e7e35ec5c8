    reg clock = 0;
    reg [3:0] source = 4'b1100, dest = 4'b1100;
    wire win;
    @INSTANCE@

    // A move stays on the ports through both edges, and `win` is read before the first and after
    // the second. The cycle is long, so that a design's own delays have time to pass.
    reg win_before;
    task clock_in(input [7:0] move);
        begin
            {source, dest} = move;
            #2500 win_before = win;
            clock = 1;
            #5000 clock = 0;
            #2500;
        end
    endtask
