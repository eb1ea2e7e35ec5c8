// An iCE40 block RAM as it is just after configuration: for 3 us it reads zero.
// It also stops the simulation if it is written within 20 us.
`timescale 1ns / 1ps
module slow_ram #(parameter READ_MODE = 0, WRITE_MODE = 0,
    parameter [255:0] INIT_0 = 0, INIT_1 = 0, INIT_2 = 0, INIT_3 = 0, INIT_4 = 0, INIT_5 = 0,
        INIT_6 = 0, INIT_7 = 0, INIT_8 = 0, INIT_9 = 0, INIT_A = 0, INIT_B = 0, INIT_C = 0,
        INIT_D = 0, INIT_E = 0, INIT_F = 0)
    (output [15:0] RDATA, input RCLK, RCLKE, RE, WCLK, WCLKE, WE, input [10:0] RADDR, WADDR,
     input [15:0] MASK, WDATA);
    wire [15:0] word;
    reg is_awake = 0;
    initial #3000 is_awake = 1;
    assign RDATA = is_awake ? word : 0;
    always @(posedge WCLK) if (WCLKE && WE && $time < 20000) $fatal(1, "RAM is written too early");

    SB_RAM40_4K #(.READ_MODE(READ_MODE), .WRITE_MODE(WRITE_MODE), .INIT_0(INIT_0), .INIT_1(INIT_1),
        .INIT_2(INIT_2), .INIT_3(INIT_3), .INIT_4(INIT_4), .INIT_5(INIT_5), .INIT_6(INIT_6),
        .INIT_7(INIT_7), .INIT_8(INIT_8), .INIT_9(INIT_9), .INIT_A(INIT_A), .INIT_B(INIT_B),
        .INIT_C(INIT_C), .INIT_D(INIT_D), .INIT_E(INIT_E), .INIT_F(INIT_F))
        ram(.RDATA(word), .RCLK(RCLK), .RCLKE(RCLKE), .RE(RE), .RADDR(RADDR), .WCLK(WCLK),
            .WCLKE(WCLKE), .WE(WE), .WADDR(WADDR), .MASK(MASK), .WDATA(WDATA));
endmodule
