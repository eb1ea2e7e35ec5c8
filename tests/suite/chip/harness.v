// The solver with a register at every port. A UP5K has too few pins for `budget`, so that is
// shifted in.
module harness(input clock, input budget_bit, input [16:0] inputs, output reg [13:0] outputs);
    reg [31:0] budget;
    reg reset, load, start, move_ready;
    reg [5:0] card;
    reg [3:0] place;
    reg [2:0] cells;
    wire ready, searching, found, gave_up, move_valid, last;
    wire [3:0] source, dest;
    freecellSolver solver(clock, reset, ready, load, card, place, start, cells, budget,
        searching, found, gave_up, move_valid, move_ready, source, dest, last);
    always @(posedge clock) begin
        budget <= {budget[30:0], budget_bit};
        {reset, load, start, move_ready, card, place, cells} <= inputs;
        outputs <= {ready, searching, found, gave_up, move_valid, last, source, dest};
    end
endmodule
