// The header keeps the numbers that users rely on, and may be included twice. This is C99 and C++.
#include "freecell_regs.h"
#include "freecell_regs.h"

#include <assert.h>

#define IS(name, value) assert(FREECELL_##name == (value))
#define FIELD(name, shift, mask) IS(name##_SHIFT, shift); IS(name##_MASK, mask)

static void check_numbers(void) {
    IS(ID, 0x00);
    IS(STATUS, 0x04);
    IS(MOVE, 0x08);
    IS(UNDO, 0x0c);
    IS(DEAL, 0x10);
    IS(COUNT, 0x14);
    IS(CLEAR, 0x18);
    IS(PLACE, 0x1c);
    IS(EXPOSED(12 + 3), 0x7c);
    IS(BENEATH(63), 0x1fc);
    IS(ID_VALUE, 0x46430001);
    IS(REASON_SOURCE_IS_HOME, 1);
    IS(REASON_WRONG_RANK, 6);
    IS(REASON_NOTHING_TO_UNDO, 7);
    FIELD(STATUS_WIN, 0, 0x1);
    FIELD(STATUS_ACCEPTED, 1, 0x2);
    FIELD(STATUS_BUSY, 2, 0x4);
    FIELD(STATUS_REASON, 4, 0x70);
    FIELD(STATUS_CARD, 8, 0x3f00);
    FIELD(MOVE_SOURCE, 4, 0xf0);
    FIELD(MOVE_DEST, 0, 0xf);
    FIELD(PLACE_CARD, 8, 0x3f00);
    FIELD(PLACE_PLACE, 0, 0xf);
    IS(COLUMN(7), 7);
    IS(CELL(3), 11);
    IS(HOME, 12);
    IS(FOUNDATION(FREECELL_CLUBS), 15);
    IS(CARD(FREECELL_HEARTS, 1), 0x01);
    IS(CARD(FREECELL_DIAMONDS, 10), 0x1a);
    IS(CARD(FREECELL_SPADES, 13), 0x2d);
    IS(REASON_NONE, 0);
    IS(REASON_WRONG_SUIT, 5);
}

// Plain memory stands in for the peripheral. The LiteX example runs the functions on the real one.
static void check_bad_arguments(void) {
    static uint32_t game[128];
    uint8_t cards[FREECELL_CARDS];
    assert(!freecell_deal(game, 0) && !freecell_deal(game, 0x80000000u));
    assert(freecell_move(game, 16, 0) == FREECELL_REASON_NO_SUCH_PLACE);
    assert(freecell_move(game, 1, 16) == FREECELL_REASON_NO_SUCH_PLACE);
    assert(game[FREECELL_DEAL / 4] == 0 && game[FREECELL_MOVE / 4] == 0);
    assert(freecell_deal(game, 0x7fffffffu) && game[FREECELL_DEAL / 4] == 0x7fffffffu);

    game[FREECELL_STATUS / 4] = 0x2d70;
    assert(freecell_undo(game) == FREECELL_REASON_NOTHING_TO_UNDO);

    // This card lies beneath itself.
    game[FREECELL_EXPOSED(7) / 4] = game[FREECELL_EXPOSED(8) / 4] = game[FREECELL_BENEATH(1) / 4] = 1;
    assert(freecell_read_column(game, 7, cards) == FREECELL_CARDS);
    assert(freecell_read_column(game, 6, cards) == 0);
    assert(freecell_read_column(game, FREECELL_CELL(0), cards) == 0);
}

int main(void) {
    check_numbers();
    check_bad_arguments();
}
