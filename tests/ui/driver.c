#include "tests/ui/driver.h"

#include <poll.h>
#include <stdlib.h>
#include <unistd.h>

#include "tests/support/trials.h"
#include "ui/actions.h"
#include "ui/scheduler.h"
#include "ui/screen/screen.h"

const Look looks[LOOK_COUNT] = {{256, true}, {256, false}, {8, true},
                                {8, false},  {0, true},    {0, false}};

Arena arena;
Canvas shown;

Lab *open_lab(const char *sequence, int cards, uint64_t trials)
{
    Error error;
    const Settings settings = settings_for(sequence, cards, trials);
    const Launch launch = {.settings = &settings, .arena = &arena, .name = "", .notice = ""};
    ck_assert_int_eq(chdir(test_folder()), 0);
    Lab *lab = lab_create(&launch, &view_positions, looks[0], &error);
    ASSERT_OK(lab != NULL);
    lab->width = 80;
    lab->height = 24;
    lab->switches.full_speed = true;
    lab_schedule(lab);
    return lab;
}

void press(Lab *lab, Event event)
{
    actions_handle(lab, screen_locate(&shown, event));
    lab_schedule(lab);
}

void type(Lab *lab, const char *keys)
{
    while (*keys)
        press(lab, (Event){.key = utf8_next(&keys)});
}

void await_news(Lab *lab)
{
    poll(&(struct pollfd){.fd = tasks_descriptor(lab->tasks), .events = POLLIN}, 1, -1);
    lab_schedule(lab);
}

void settle(Lab *lab)
{
    lab_schedule(lab);
    while (!lab->result || lab->result->partial || tasks_state(lab->tasks, &task_advice).busy ||
           tasks_state(lab->tasks, &task_search).busy ||
           tasks_state(lab->tasks, &task_audit).busy || tasks_state(lab->tasks, &task_pin).busy ||
           tasks_state(lab->tasks, lab->view->task).busy)
        await_news(lab);
}

const char *look_at(Lab *lab)
{
    static char text[1 << 17];
    free(shown.cells);
    const Canvas canvas = shown = screen_draw(lab);
    char *out = text;
    for (int i = 0; i < canvas.width * canvas.height; i++) {
        if (canvas.cells[i].character)
            out += utf8_put(canvas.cells[i].character, out);
        for (int mark = 0; mark < MAX_MARKS && canvas.cells[i].marks[mark]; mark++)
            out += utf8_put(canvas.cells[i].marks[mark], out);
        if ((i + 1) % canvas.width == 0)
            *out++ = '\n';
    }
    *out = '\0';

    return text;
}

void paste(Lab *lab, const char *text)
{
    press(lab, (Event){.key = PASTE, .text = text});
}
