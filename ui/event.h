/* An event is a key, a click or a paste, in a form that does not depend on the terminal. */
#pragma once

#include "base/text/unicode.h"
#include "report/screen/heatmap.h"

typedef struct Lab Lab;

/* What a click can fall on, besides the cells of a heatmap. */
enum { SPOT_NOTHING, SPOT_VIEW = SPOT_CELL + 1, SPOT_TAB, SPOT_STEP, SPOT_ROW };

#define CONTROL(letter) ((letter)&0x1f)

/* A key is a Unicode character or one of these. */
enum {
    PRESS_TAB = '\t',
    PRESS_ENTER = '\n',
    PRESS_ESCAPE = 0x1b,
    PRESS_UP = UNICODE_INVALID + 1,
    PRESS_DOWN,
    PRESS_LEFT,
    PRESS_RIGHT,
    PRESS_PAGE_UP,
    PRESS_PAGE_DOWN,
    PRESS_HOME,
    PRESS_END,
    PRESS_BACKSPACE,
    PRESS_DELETE,
    PRESS_BACK_TAB,
    PRESS_WORD_LEFT,      /* Alt-b, or Left with Alt or Ctrl */
    PRESS_WORD_RIGHT,     /* Alt-f, or Right with Alt or Ctrl */
    PRESS_WORD_BACKSPACE, /* Alt-Backspace */
    PRESS_WORD_DELETE,    /* Alt-d */
    PASTE,
    MOUSE_CLICK,
    MOUSE_WHEEL_UP,
    MOUSE_WHEEL_DOWN,
};

typedef struct {
    uint32_t key;
    int x, y;         /* of the mouse */
    const char *text; /* of a paste, as it came; NULL if it was past the limit */
    Spot spot;        /* under the mouse */
    int most_scroll;  /* how far the screen on show can scroll */
} Event;

static inline bool event_clicks(Event event, int kind)
{
    return event.key == MOUSE_CLICK && event.spot.kind == kind;
}

/* How far a key moves through a list with this many rows on a page; 0 if it does not. */
static inline int event_rows_moved(uint32_t key, int page)
{
    if (key == PRESS_UP || key == MOUSE_WHEEL_UP || key == CONTROL('p'))
        return -1;
    if (key == PRESS_DOWN || key == MOUSE_WHEEL_DOWN || key == CONTROL('n'))
        return 1;
    if (key == PRESS_PAGE_UP || key == PRESS_PAGE_DOWN)
        return key == PRESS_PAGE_UP ? -page : page;
    return 0;
}

/* A key where no text is typed: j and k are arrows, and full-width letters are plain ones. */
static inline uint32_t event_with_vi_arrows(uint32_t key)
{
    key = unicode_fold(key);
    return key == 'j' ? PRESS_DOWN : key == 'k' ? PRESS_UP : key;
}
