/* One deck as a gradient of colours, after each move, so that a move can be understood. */
#include "run/trace.h"
#include "ui/lab.h"
#include "ui/widgets.h"

static Glyph card_glyph(Look look, int card, int cards)
{
    static const int16_t gradient[] = {54,  55,  56,  62,  26,  32,  38,  37,  43,  42, 78,
                                       114, 150, 186, 185, 221, 220, 214, 208, 202, 160};
    if (look.colours <= 8)
        return scale_glyph(SCALE_FREQUENCY, (card * 2 + 1) * SCALE_LEVELS / (2 * cards), look);
    const int16_t paper = gradient[(card * 2 + 1) * COUNT_OF(gradient) / (2 * cards)];
    const bool dark = card * 4 < cards || card * 20 >= cards * 19;
    return (Glyph){' ', {dark ? 231 : 16, paper, 0}};
}

/* A deck that is wider than the row runs on over several lines; this draws one of them. */
static void draw_cards(Canvas *canvas, Rect row, const uint16_t *deck, int cards, int line)
{
    const int each = MAX(row.width / cards, 1);
    const int across = MIN(cards, row.width);
    const bool numbered = each > text_width(label_of("%d", cards).text);
    for (int place = line * across; place < MIN((line + 1) * across, cards); place++) {
        Glyph cell = card_glyph(canvas->look, deck[place], cards);
        if (numbered) /* shades would bury the numbers */
            cell.character = ' ';
        const int x = row.x + place % across * each;
        canvas_fill(canvas, (Rect){x, row.y, each, 1}, cell.character, cell.pen);
        const Label number = label_of("%d", deck[place] + 1);
        if (numbered)
            canvas_text(canvas, x + (each - text_width(number.text)) / 2, row.y, each, number.text,
                        cell.pen);
    }
}

static Label caption_of(const Trace *trace, int move)
{
    if (move == 0)
        return label_of(FAINT "at the start");
    return label_of(FAINT "%d " PLAIN "%s", move, trace->move[move - 1]->name);
}

static void draw(const Lab *lab, const void *state, Canvas *canvas, Rect frame)
{
    const Trace *trace = tasks_state(lab->tasks, &task_trace).answer;
    const Rect inside = rect_inset(frame, 1, 1);
    const bool whole = trace && trace->moves == sequence_moves(&lab->work.settings.sequence);
    draw_frame_words(canvas, frame, frame.y, "one deck, top card at the left",
                     trace && !whole ? label_of(FAINT "first %d", trace->moves).text : NULL);
    if (!trace || inside.width < 1)
        return;
    const int deck_lines = DIVIDE_UP(trace->cards, inside.width);
    const bool roomy = (trace->moves + 1) * (deck_lines + 2) <= inside.height + 1;
    const int each = 1 + deck_lines + roomy;
    const int height = (trace->moves + 1) * each - roomy;
    const int scroll = draw_scroll_mark(canvas, frame, *(const Scroll *)state, height);
    for (int y = 0; y < MIN(inside.height, height); y++) {
        const int move = (y + scroll) / each;
        const int line = (y + scroll) % each;
        const Rect row = {inside.x, inside.y + y, inside.width, 1};
        if (line == 0)
            canvas_text(canvas, row.x, row.y, row.width, caption_of(trace, move).text, PEN_PLAIN);
        else
            draw_cards(canvas, row, trace->deck[move], trace->cards, line - 1);
    }
}

const View view_trace = {
    .name = "Deck",
    .help = "One deck as colours, move by move.",
    .needs = COVERS_MOVES,
    .task = &task_trace,
    .state_size = sizeof(Scroll),
    .draw = draw,
    .handle = scroll_view,
};
