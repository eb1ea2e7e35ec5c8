// Presses the middle button for 50 ms of a board's time. Then it prints the pins in each cycle of one frame.
module frame_bench;
    reg clock = 0;
    reg [2:0] buttons = 0;
    wire [1:0] red, green, blue;
    wire hsync, vsync, de;
    wire [9:0] tmds_blue, tmds_green, tmds_red;

    freecellConsole console (
        .clock(clock), .reset(1'b0), .rx(1'b1), .tx(), .passed(), .failed(), .won(), .heartbeat(),
        .buttons(buttons), .red(red), .green(green), .blue(blue), .hsync(hsync), .vsync(vsync), .de(de),
        .tmds_blue(tmds_blue), .tmds_green(tmds_green), .tmds_red(tmds_red));

    always #1 clock = !clock;

    localparam FRAME = 420_000;
    integer cycle = 0;
    always @(posedge clock) begin
        cycle <= cycle + 1;
        buttons[1] <= cycle < 3 * FRAME;
        if (cycle >= 6 * FRAME && cycle < 7 * FRAME)
            $display("%d%d%d %b%b%b %h %h %h", red, green, blue, hsync, vsync, de, tmds_blue, tmds_green, tmds_red);
        if (cycle == 7 * FRAME) $finish;
    end
endmodule
