#include <inttypes.h>

#include "base/version.h"
#include "cli/output.h"
#include "shuffle/plan.h"

enum { WORD_BYTES = 8 };

/* Each card's number is written out once, so that printing a deck is only copying. */
typedef struct {
    char word[MAX_CARDS][WORD_BYTES];
    uint8_t length[MAX_CARDS];
    bool json;
    int take;
} DeckPrinter;

static void print_deck(const DeckPrinter *printer, const uint16_t *order, bool first)
{
    char line[(MAX_CARDS + 2) * WORD_BYTES];
    size_t length = 0;
    for (int i = 0; i < printer->take; i++) {
        memcpy(line + length, printer->word[order[i]], WORD_BYTES);
        length += printer->length[order[i]];
    }
    if (printer->json) {
        printf("%s\n    [%.*s]", first ? "" : ",", (int)length - 1, line);
    } else if (length > 0) {
        line[length - 1] = '\n';
        fwrite(line, 1, length, stdout);
    }
}

/* Returns how many were printed. */
static uint64_t print_decks(Request *request)
{
    const Settings *settings = &request->settings;
    DeckPrinter printer = {.json = request->export.kind == EXPORT_JSON,
                           .take = request->take ? request->take : settings->cards};
    for (int card = 0; card < settings->cards; card++) {
        Writer writer = WRITER(printer.word[card]);
        const Game *game = settings->game;
        writer_add(&writer, "%d%c", (game ? game->listed_as[card] : card) + 1,
                   printer.json ? ',' : ' ');
        printer.length[card] = (uint8_t)writer.length;
    }
    Plan plan;
    Batch batch = batch_of(settings->cards, shuffle_kernels(settings->kernels));
    plan_init(&plan, &settings->sequence, settings->cards);
    const Progress progress = console_begin_work(&request->console);
    uint64_t done = 0;
    while (done < request->count && !ferror(stdout) &&
           plan_run(&plan, &batch, settings->seed, done / BATCH_DECKS, progress.cancel)) {
        for (int deck = 0; deck < BATCH_DECKS && done < request->count; deck++) {
            uint16_t order[MAX_CARDS];
            batch_get(&batch, deck, order);
            print_deck(&printer, order, done++ == 0);
        }
        if (request->console.to_file) /* a bar would garble a terminal, or a pipe's own bar */
            progress_report(&progress, (double)done / (double)request->count);
    }
    batch_release(&batch);
    plan_release(&plan);
    return done;
}

/* The JSON is streamed, since there may be more decks than memory. A sequence has no characters to
 * escape. */
bool command_shuffle(Request *request)
{
    const Settings *settings = &request->settings;
    if (request->take > settings->cards)
        return FAIL(&request->error, _("--take: %d is more than the deck's %d cards"),
                    request->take, settings->cards);
    if (!output_check(request) || !output_save_preset(request, settings))
        return false;
    const bool json = request->export.kind == EXPORT_JSON;
    if (json)
        printf("{\n  \"format\": 1,\n  \"version\": \"%s\",\n  \"sequence\": \"%s\",\n"
               "  \"cards\": %d,\n  \"seed\": %" PRIu64 ",\n  \"decks\": [",
               SHUFFLELAB_VERSION, sequence_print(&settings->sequence).text, settings->cards,
               settings->seed);
    else if (!settings->seed_chosen)
        console_note(_("seed %" PRIu64), settings->seed);
    uint64_t done = print_decks(request);
    if (json)
        printf("\n  ],\n  \"partial\": %s\n}\n", done < request->count ? "true" : "false");
    return true;
}
