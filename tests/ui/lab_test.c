/* Editing, files and views, in the laboratory without a terminal. */
#include <poll.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "io/store/preset_store.h"
#include "run/search/search.h"
#include "tests/support/trials.h"
#include "tests/ui/driver.h"
#include "ui/actions.h"
#include "ui/scheduler.h"
#include "ui/screen/screen.h"
#include "ui/screen/tabs.h"

static const char *const edits[][2] = {
    {"acut\n", "riffle x3, cut, mash"},
    {"adeal\n\n8\trandom\t2\n", "riffle x3, pile(8, pickup=random) x2, mash"},
    {"+=-j+", "riffle x4, mash x2"},
    {"j-", "riffle x3, mash"},
    {"J", "mash, riffle x3"},
    {"jKK+", "mash x2, riffle x3"},
    {"d", "mash"},
    {"Dabox\n", "box"},
    {"+d+uu", "riffle x4, mash"},
    {"+duu\x12", "riffle x4, mash"},
    {"++u-\x12", "riffle x3, mash"},
    {":, (cut, faro) x2\njj+K", "riffle x3, (cut, faro) x3, mash"},
    {":\x15(cut) x2\n\n\x15monge, box\n", "monge, box"},
    {":\x17\x1b", "riffle x3, mash"},
    {"＋", "riffle x4, mash"},
};

TEST_EACH(keys_edit_the_sequence, COUNT_OF(edits))
{
    Lab *lab = open_lab("riffle x3, mash", 40, 100);
    type(lab, edits[_i][0]);
    settle(lab);
    const SequenceText text = sequence_print(&lab->result->settings.sequence);
    ck_assert_ptr_null(lab->dialog);
    ck_assert_str_eq(text.text, edits[_i][1]);
    lab_free(lab);
}

TEST(a_deck_too_small_for_the_sequence_is_refused)
{
    Lab *lab = open_lab("pile(8)", 40, 100);
    type(lab, "n6\n");
    ASSERT_CONTAINS(look_at(lab), "piles cannot be 8 with 6 cards");
    ck_assert_int_eq(lab->work.settings.cards, 40);
    lab_free(lab);
}

TEST_EACH(a_long_path_leaves_the_cause_of_an_error_on_the_screen, 2)
{
    Lab *lab = open_lab("cut", 40, 100);
    lab->width = _i ? 40 : 80;
    lab->height = _i ? 12 : 24;
    GROWING(path);
    while (path.length < 1900)
        writer_add(&path, "a folder/");
    type(lab, "l");
    paste(lab, path.text);
    type(lab, "deck.txt\n");
    ASSERT_CONTAINS(look_at(lab), "directory");
    type(lab, "\x1b");
    Error error;
    error_set(&error, "%sdeck.txt: the disk is full", path.text);
    lab_warn(lab, &error);
    ASSERT_CONTAINS(look_at(lab), "full");
    lab_free(lab);
}

TEST(words_that_do_not_fit_end_in_an_ellipsis)
{
    Lab *lab = open_lab("cut", 40, 100);
    lab->width = 30;
    type(lab, "acut");
    ASSERT_CONTAINS(look_at(lab), "… │\n└");
    ASSERT_CONTAINS(strstr(look_at(lab), "Enter add"), "…");
    lab_free(lab);
}

TEST(presets_are_saved_renamed_and_deleted_and_nothing_is_replaced_unasked)
{
    Settings saved;
    Error error;
    settings_init(&saved);
    Lab *lab = open_lab("cut", 40, 100);
    type(lab, "sone\n+s\n");
    ASSERT_CONTAINS(look_at(lab), "'one' exists. Replace it?");
    type(lab, "n\x1bor二\n\x1b");
    ASSERT_OK(preset_load("二", &saved, &arena, &error));
    ck_assert_int_eq(sequence_moves(&saved.sequence), 1);
    ASSERT_OK(preset_load(PRESET_LAST, &saved, &arena, &error));
    ck_assert_int_eq(sequence_moves(&saved.sequence), 2);
    type(lab, "ody\x1b");
    ASSERT_REFUSED(preset_load("二", &saved, &arena, &error), "no preset");
    lab_free(lab);
}

TEST(looking_around_leaves_unsaved_work_alone)
{
    Error error;
    Settings kept = settings_for("monge", 40, 1);
    ASSERT_OK(sitting_keep(1, &kept, &error));
    Lab *lab = open_lab("cut", 40, 100);
    for (const char *key = "ru,\noj\nu\x12"; *key; key++) {
        press(lab, (Event){.key = (uint32_t)*key});
        lab_keep_work(lab);
    }
    ASSERT_OK(preset_load(PRESET_LAST, &kept, &arena, &error));
    ck_assert(sequence_uses(&kept.sequence, &move_monge));
    lab_free(lab);
}

TEST(a_waiting_export_is_neither_changed_nor_dropped_unasked)
{
    Lab *lab = open_lab("cut", 40, MAX_TRIALS);
    while (!lab->result) {
        poll(&(struct pollfd){.fd = tasks_descriptor(lab->tasks), .events = POLLIN}, 1, -1);
        lab_schedule(lab);
    }
    type(lab, "ea.csv\nyeb.svg\nnec.csv\ny");
    ASSERT_CONTAINS(look_at(lab), "a.csv is still waiting");
    ck_assert(path_exists("b.svg") && lab->export.kind == EXPORT_CSV);
    type(lab, "\x1bqnD");
    ck_assert(!lab->quit);
    ASSERT_CONTAINS(look_at(lab), "a.csv will not be written");
    lab_free(lab);
}

TEST(an_export_of_no_known_kind_or_into_a_pipe_is_refused)
{
    Lab *lab = open_lab("cut", 40, 10);
    settle(lab);
    type(lab, "ex.gif\n");
    ASSERT_CONTAINS(look_at(lab), "x.gif: cannot tell what to write");
    ck_assert(!path_exists("x.gif") && mkfifo("pipe.csv", 0600) == 0);
    type(lab, "\x15pipe.csv\n");
    ASSERT_CONTAINS(look_at(lab), "pipe.csv: is not a plain file");
    lab_free(lab);
}

TEST(a_search_can_be_stopped_before_it_starts)
{
    Lab *lab = open_lab("cut", 1000, 10);
    type(lab, "rb\x1b");
    settle(lab);
    ck_assert(((const Search *)tasks_state(lab->tasks, &task_search).output)->partial);
    lab_free(lab);
}

TEST(a_paced_and_paused_run_ends_with_the_counts_of_a_plain_one)
{
    Lab *lab = open_lab("riffle", 40, 3000);
    type(lab, "f+  emine.csv\ny");
    settle(lab);
    Result *plain = run_sequence("riffle x2", 40, 3000);
    ck_assert_mem_eq(lab->result->tally.cells, plain->tally.cells, sizeof(uint64_t) * 40 * 40);
    ck_assert(path_exists("mine.csv"));
    result_free(plain);
    lab_free(lab);
}

TEST(the_inspector_follows_the_arrows_and_the_mouse)
{
    Lab *lab = open_lab("riffle x3", 40, 1000);
    settle(lab);
    type(lab, "ijj");
    press(lab, (Event){.key = PRESS_RIGHT});
    ASSERT_CONTAINS(
        look_at(lab),
        label_of("card 3 at position 2: %s times",
                 number_grouped((uint64_t)tally_position(&lab->result->tally, 2, 1)).text)
            .text);
    press(lab, (Event){.key = MOUSE_CLICK, .x = 12, .y = 6});
    ASSERT_CONTAINS(look_at(lab), "card 9 at position 10");
    lab_free(lab);
}

TEST(stacked_marks_are_drawn_whole_and_erased_together)
{
    Lab *lab = open_lab("cut", 40, 10);
    type(lab, "sVie\u0323\u0302t น้ำ e\u0323\u0302");
    press(lab, (Event){.key = PRESS_BACKSPACE});
    ASSERT_CONTAINS(look_at(lab), "Vie\u0323\u0302t น้ำ   ");
    lab_free(lab);
}

TEST(a_view_scrolls_no_further_than_its_end)
{
    Lab *lab = open_lab("riffle x30", 40, 10);
    type(lab, "5");
    settle(lab);
    for (int i = 0; i < 20; i++) {
        press(lab, (Event){.key = PRESS_PAGE_DOWN});
        look_at(lab);
    }
    ASSERT_CONTAINS(look_at(lab), "30 riffle");
    press(lab, (Event){.key = PRESS_PAGE_UP});
    ck_assert_ptr_null(strstr(look_at(lab), "30 riffle"));
    lab_free(lab);
}

TEST(the_last_row_of_the_largest_deck_has_its_number)
{
    Lab *lab = open_lab("cut", MAX_CARDS, 10);
    settle(lab);
    ASSERT_CONTAINS(look_at(lab), "\n 1k");
    lab_free(lab);
}

static const int deck_sizes[] = {2, 13, 52, 60, 99, 1000};

/* The sanitizers do most of the checking here. */
TEST_EACH(every_view_draws_at_every_size, COUNT_OF(deck_sizes))
{
    static const int widths[] = {1, 2, 3, 4, 5, 6, 7, 9, 14, 23, 40, 59, 60, 79, 80, 140, 250};
    static const int heights[] = {1, 2, 3, 4, 5, 6, 7, 8, 11, 12, 24, 45, 80};
    const int stride = deck_sizes[_i] > 100 ? 7 : 1;
    /* A large deck gets moves with an exact distance, which spares it the slow estimate. */
    Lab *lab =
        open_lab(deck_sizes[_i] > 13 ? "cut, riffle x2" : "riffle x2, cut", deck_sizes[_i], 300);
    settle(lab);
    type(lab, "pi");
    for (int view = 0; tab_at(view); view++) {
        lab_show(lab, tab_at(view));
        settle(lab);
        int silent = 0;
        for (int i = 0; i < COUNT_OF(widths) * COUNT_OF(heights); i += stride) {
            lab->width = widths[i % COUNT_OF(widths)];
            lab->height = heights[i / COUNT_OF(widths)];
            lab->look = looks[i % COUNT_OF(looks)];
            *lab->message.message = '\0';
            const char *screen = look_at(lab);
            silent +=
                lab->width >= 40 && !strstr(screen, "MIXED") && !strstr(screen, "CANNOT TELL");
        }
        ck_assert_msg(silent == 0, "view %d lost the verdict at %d sizes", view, silent);
    }
    lab_free(lab);
}

static Event random_event(Rng *rng, const Lab *lab)
{
    /* No '/' or '~', so that nothing is written outside the test's folder. */
    static const uint32_t keys[] =
        U"aaa+++-dDKJjku:,nlsoepPcNimrf?b1234567yx0() .=é青\t\n\n\n\n\x1b\x1b\x1b\x1b\x12\x15\x17";
    const int choice = rng_below(rng, COUNT_OF(keys) + MOUSE_WHEEL_DOWN - PRESS_UP + 1);
    const uint32_t key =
        choice < COUNT_OF(keys) ? keys[choice] : (uint32_t)(PRESS_UP + choice - COUNT_OF(keys));
    return (Event){key, rng_below(rng, lab->width), rng_below(rng, lab->height),
                   .text = "cut\nbox"};
}

TEST_EACH(random_keys_and_resizes_leave_work_that_can_be_kept, 4)
{
    Rng rng;
    rng_seed(&rng, NULL, 5, (uint64_t)_i);
    Lab *lab = open_lab("riffle x3", 40, 2000);
    lab->look = looks[_i];
    if (_i % 2)
        settings_use_list(&lab->work.settings, even_deck(&arena, 10, 4));
    type(lab, "+");
    for (int i = 0; i < 3000; i++) {
        if (rng_below(&rng, 20) == 0) {
            lab->width = 1 + rng_below(&rng, rng_below(&rng, 2) ? 160 : 12);
            lab->height = 1 + rng_below(&rng, rng_below(&rng, 2) ? 50 : 8);
        }
        press(lab, random_event(&rng, lab));
        if (!lab->result)
            poll(&(struct pollfd){.fd = tasks_descriptor(lab->tasks), .events = POLLIN}, 1, 5);
        lab_schedule(lab);
        look_at(lab);
    }
    Settings kept = lab->work.settings;
    Error error;
    ASSERT_OK(sitting_keep(1, &kept, &error) && preset_load(PRESET_LAST, &kept, &arena, &error));
    const SequenceText texts[] = {sequence_print(&kept.sequence),
                                  sequence_print(&lab->work.settings.sequence)};
    ck_assert_str_eq(texts[0].text, texts[1].text);
    lab_free(lab);
    arena_release(&arena);
}
