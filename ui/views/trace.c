/* The Deck view: one deck as a band of colours after each move. */
#include "report/bands.h"
#include "ui/lab.h"
#include "ui/widgets/draw.h"

static Glyph card_glyph(Look look, int card, int cards)
{
    if (look.colours <= 8)
        return scale_glyph(SCALE_FREQUENCY, shade_in_legend((card + 0.5) / cards), look);
    const Colour paper = band_colour_of_card(card, cards);
    const bool dark = card * 4 < cards || card * 20 >= cards * 19;
    return (Glyph){' ', {dark ? 231 : 16, paper, 0}};
}

/* -1 is no group. */
static Glyph group_glyph(Look look, int group)
{
    if (group < 0)
        return look.colours > 8 ? (Glyph){' ', {250, band_colour_of_group(group), 0}}
                                : (Glyph){'.', PEN_FAINT};
    if (look.colours == 0)
        return (Glyph){(uint32_t)('A' + group % 26), PEN_PLAIN};
    const int paper =
        look.colours > 8 ? band_colour_of_group(group) : INK_WHITE - group % INK_WHITE;
    return (Glyph){' ', {INK_BLACK, paper, 0}};
}

/* The game whose groups colour the cards, or NULL. */
static const Game *colouring(const Lab *lab)
{
    const Game *game = settings_shape(&lab->work.settings).game;
    return game && game->groups > 0 && lab_rows(lab) != MATRIX_POSITIONS ? game : NULL;
}

/* A deck that is wider than the row is parted into equal lines; this draws one of them. */
static void draw_cards(const Lab *lab, Canvas *canvas, Rect row, const uint16_t *deck, int line)
{
    const int cards = lab->work.settings.cards;
    const Game *game = colouring(lab);
    const int across = DIVIDE_UP(cards, DIVIDE_UP(cards, row.width));
    const int each = row.width / across;
    const bool numbered = !game && each > text_width(label_of("%d", cards).text);
    for (int place = line * across; place < MIN((line + 1) * across, cards); place++) {
        Glyph cell = game ? group_glyph(canvas->look, game_group_of(game, deck[place]))
                          : card_glyph(canvas->look, deck[place], cards);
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

static void draw_key(Canvas *canvas, Rect frame, const Game *game)
{
    const int y = frame.y + frame.height - 1;
    for (int group = game->groups - 1, x = frame.x + 2; group >= 0; group--) {
        const Label name = label_of(" %s ", text_shorten(game->group[group].name, 14).text);
        if (x + 1 + text_width(name.text) > frame.x + frame.width - 12)
            break;
        const Glyph cell = group_glyph(canvas->look, group);
        canvas_put(canvas, x, y, cell.character, cell.pen);
        x += 1 + canvas_text(canvas, x + 1, y, frame.width, name.text, PEN_PLAIN);
    }
}

static void draw(const Lab *lab, Canvas *canvas, Rect frame)
{
    const Trace *trace = tasks_state(lab->tasks, &task_trace).output;
    const Rect inside = rect_inset(frame, 1, 1);
    const bool whole = trace && trace->moves == sequence_moves(&lab->work.settings.sequence);
    draw_frame_words(canvas, frame, frame.y, _("one deck, top card at the left"),
                     trace && !whole ? label_of(_("<faint>first %d</faint>"), trace->moves).text
                                     : NULL);
    if (!trace || inside.width < 1)
        return;
    const int deck_lines = DIVIDE_UP(trace->cards, inside.width);
    const bool roomy = (trace->moves + 1) * (deck_lines + 2) <= inside.height + 1;
    const int each = 1 + deck_lines + roomy;
    const int height = (trace->moves + 1) * each - roomy;
    const int scroll = draw_scroll_mark(canvas, frame, lab->view_state.scroll, height);
    for (int y = 0; y < MIN(inside.height, height); y++) {
        const int move = (y + scroll) / each;
        const int line = (y + scroll) % each;
        const Rect row = {inside.x, inside.y + y, inside.width, 1};
        if (line == 0)
            canvas_text(canvas, row.x, row.y, row.width, band_caption(trace, move).text, PEN_PLAIN);
        else
            draw_cards(lab, canvas, row, trace->deck[move], line - 1);
    }
    if (colouring(lab))
        draw_key(canvas, frame, colouring(lab));
}

const View view_trace = {
    .name = N_("Deck"),
    .help = N_("One deck as colours, move by move; by group, if there are any."),
    .needs = COVERS_MOVES,
    .task = &task_trace,
    .topic = &topic_bands,
    .draw = draw,
    .handle = scroll_view,
};
