// Types the bytes of typed.hex at `chip`, a line at each prompt, and prints what comes back.
// The clock is 12 MHz, and the typist is 2% fast.
`timescale 1ns / 1ps
module terminal;
    localparam real BIT = 1e9 / 115200;
    reg clock = 0, rx = 1;
    wire tx, passed, failed;
    chip chip(.clock(clock), .rx(rx), .tx(tx), .passed(passed), .failed(failed));
    always #41.667 clock = !clock;

    reg [7:0] heard = 0, previous = 0;
    integer prompts = 0, i;
    initial begin
        #1000 if (tx !== 1) $fatal(1, "tx is not idle");
        forever begin
            @(negedge tx) previous = heard;
            #(BIT / 2);
            for (i = 0; i < 8; i = i + 1) #BIT heard[i] = tx;
            #BIT if (tx !== 1) $fatal(1, "no stop bit");
            $write("%c", heard);
            if ({previous, heard} == "> ") prompts = prompts + 1;
        end
    end

    reg [7:0] typed [0:`LENGTH - 1];
    reg [9:0] frame;
    integer lines = 0, at, j;
    initial begin
        $readmemh("typed.hex", typed);
        for (at = 0; at < `LENGTH; at = at + 1) begin
            wait (prompts > lines) frame = {1'b1, typed[at], 1'b0};
            for (j = 0; j < 10; j = j + 1) begin
                rx = frame[j];
                #(BIT / 1.02);
            end
            if (typed[at] == 13) lines = lines + 1;
        end
        wait (prompts > lines) $display("[passed %b, failed %b]", passed, failed);
        $finish;
    end

    // Silence this long means that the chip has stopped.
    realtime last_change = 0;
    always @(tx) last_change = $realtime;
    always #1e6 if ($realtime - last_change > 5e6) $fatal(1, "the chip is silent");
endmodule
