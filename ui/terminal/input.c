#include "ui/terminal/input.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/select.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/text/text.h"

#define ESCAPE_SECONDS 0.1
#define STALL_SECONDS 3.0

static const char paste_start[] = "\033[200~", paste_end[] = "\033[201~";

static Event key_event(uint32_t key)
{
    if (key == '\b' || key == 0x7f)
        return (Event){.key = PRESS_BACKSPACE};
    return (Event){.key = key == '\r' ? PRESS_ENTER : key};
}

/* Alt arrives as an Esc in front of the key. A letter with no meaning here is no event. */
static Event alt_event(uint32_t key)
{
    static const uint32_t meanings[][2] = {
        {'b', PRESS_WORD_LEFT},   {PRESS_LEFT, PRESS_WORD_LEFT},
        {'f', PRESS_WORD_RIGHT},  {PRESS_RIGHT, PRESS_WORD_RIGHT},
        {'d', PRESS_WORD_DELETE}, {PRESS_BACKSPACE, PRESS_WORD_BACKSPACE}};
    for (int i = 0; i < COUNT_OF(meanings); i++)
        if (key == meanings[i][0])
            return (Event){.key = meanings[i][1]};
    return (Event){.key = key >= PRESS_UP ? key : 0};
}

/* Releases, drags, other buttons and a sideways wheel are no events. */
static Event mouse_event(long button, long column, long line)
{
    enum { MODIFIERS = 4 | 8 | 16, LEFT_BUTTON = 0, WHEEL_UP = 64, WHEEL_DOWN = 65 };
    button &= ~MODIFIERS;
    const uint32_t key = button == LEFT_BUTTON  ? MOUSE_CLICK
                         : button == WHEEL_UP   ? MOUSE_WHEEL_UP
                         : button == WHEEL_DOWN ? MOUSE_WHEEL_DOWN
                                                : 0;
    return (Event){.key = key, .x = (int)(column & 0xffff) - 1, .y = (int)(line & 0xffff) - 1};
}

/* Every modifier but Shift counts as Alt. A key with no meaning here is no event. */
static Event sequence_event(const char *sequence, size_t length)
{
    static const char letters[] = "ABCDHFZM";
    static const uint32_t lettered[] = {PRESS_UP,   PRESS_DOWN, PRESS_RIGHT,    PRESS_LEFT,
                                        PRESS_HOME, PRESS_END,  PRESS_BACK_TAB, PRESS_ENTER};
    static const uint32_t numbered[] = {
        0,          PRESS_HOME, 0, PRESS_DELETE, PRESS_END, PRESS_PAGE_UP, PRESS_PAGE_DOWN,
        PRESS_HOME, PRESS_END};
    const unsigned char *bytes = (const unsigned char *)sequence;
    const char last = sequence[length - 1];
    long numbers[3] = {0};
    char *rest = (char *)sequence + 1 + (sequence[2] == '<');
    for (int i = 0; i < COUNT_OF(numbers) && (i == 0 || *rest == ';'); i++)
        numbers[i] = strtol(rest + 1, &rest, 10);

    if (sequence[1] == '[' && sequence[2] == 'M') /* the old report, in bytes */
        return mouse_event(bytes[3] - ' ', bytes[4] - ' ', bytes[5] - ' ');
    if (sequence[2] == '<')
        return last == 'M' ? mouse_event(numbers[0], numbers[1], numbers[2]) : (Event){0};
    if (last == '~')
        return key_event((size_t)numbers[0] < COUNT_OF(numbered) ? numbered[numbers[0]] : 0);
    const char *letter = sequence[2] == '[' ? NULL : strchr(letters, last);
    const uint32_t key = letter ? lettered[letter - letters] : 0;
    return numbers[1] > 2 ? alt_event(key) : key_event(key);
}

/* As ECMA-48 has it, but for the old mouse report, Linux's function keys and rxvt's '$'. */
static bool sequence_is_whole(const char *sequence, size_t length)
{
    if (length > 2 && sequence[1] == '[' && (sequence[2] == 'M' || sequence[2] == '['))
        return length == (sequence[2] == 'M' ? 6 : 4);
    return length > 2 && (sequence[length - 1] >= '@' || sequence[length - 1] == '$');
}

static bool is_lone_escape(const Input *input)
{
    return !input->pasting && input->length == 1 && *input->begun == PRESS_ESCAPE &&
           !input->escape_given;
}

/* A letter of any script, or Backspace. Before another key, an Esc is most likely typed quickly. */
static bool goes_with_alt(char byte)
{
    return is_letter(byte) || (unsigned char)byte >= 0x7f || byte == '\b';
}

static bool continues(const Input *input, char byte)
{
    if (*input->begun != PRESS_ESCAPE)
        return utf8_continues(byte);
    if (input->length == 1)
        return byte == '[' || byte == 'O';
    return (input->length > 2 && input->begun[2] == 'M') || (byte >= ' ' && byte < 0x7f);
}

/* Ends what was begun: a lone Esc is the key, and a paste is as much as has come. */
static Event give_up(Input *input)
{
    if (input->second_escape) {
        input->second_escape = false;
        return key_event(PRESS_ESCAPE);
    }
    /* The Esc stays begun, so that the rest of a very slow key is not read as letters. */
    input->escape_given = is_lone_escape(input);
    if (input->escape_given)
        return key_event(PRESS_ESCAPE);
    input->length = 0;
    if (!input->pasting)
        return (Event){0};
    input->pasting = false;
    input->paste[MIN(input->pasted, MAX_PASTE_BYTES)] = '\0';
    return (Event){.key = PASTE, .text = input->pasted <= MAX_PASTE_BYTES ? input->paste : NULL};
}

static Event take_pasted(Input *input, char byte)
{
    const size_t mark = strlen(paste_end);
    if (input->pasted < MAX_PASTE_BYTES)
        input->paste[input->pasted] = (char)(byte ? byte : '?');
    input->pasted++;
    input->length = byte == paste_end[input->length] ? input->length + 1 : byte == *paste_end;
    if (input->length < mark)
        return (Event){0};
    input->pasted -= mark;
    return give_up(input);
}

static Event take_begun(Input *input)
{
    const char *text = input->begun;
    const size_t length = input->length;
    if (*text != PRESS_ESCAPE) {
        const uint32_t character = utf8_next(&text);
        if (character == UNICODE_INVALID && length < UTF8_MAX)
            return (Event){0};
        input->length = 0;
        return key_event(character == UNICODE_INVALID ? 0 : character);
    }
    if (!sequence_is_whole(text, length))
        return (Event){0};
    input->length = input->pasted = 0;
    input->pasting = strcmp(text, paste_start) == 0;
    const Event event = sequence_event(text, length);
    const bool with_alt = input->second_escape && event.key < MOUSE_CLICK;
    input->second_escape = false;
    return with_alt ? alt_event(event.key) : event;
}

/* For a byte that does not continue what is begun. */
static Event take_break(Input *input, char byte)
{
    const bool after_escape = is_lone_escape(input);
    if (after_escape && !input->second_escape && (byte == PRESS_ESCAPE || goes_with_alt(byte))) {
        input->length = input->second_escape = byte == PRESS_ESCAPE;
        return alt_event(key_event((unsigned char)byte).key);
    }
    input->next--; /* it begins something new, and is taken again */
    if (after_escape && input->second_escape)
        return give_up(input);
    const Event event = give_up(input);
    input->length = 0;
    input->escape_given = false;
    return event;
}

/* Returns the event that the next byte completes, or key 0. */
static Event take_byte(Input *input)
{
    const char byte = input->bytes[input->next++];
    if (input->pasting)
        return take_pasted(input, byte);
    if (input->length > 0 && !continues(input, byte))
        return take_break(input, byte);
    input->escape_given = false;
    input->length = MIN(input->length + 1, sizeof input->begun - 1); /* the last byte decides */
    input->begun[input->length - 1] = byte;
    input->begun[input->length] = '\0';
    return take_begun(input);
}

static bool refill(Input *input)
{
    fd_set ready;
    FD_ZERO(&ready);
    FD_SET(input->descriptor, &ready);
    if (select(input->descriptor + 1, &ready, NULL, NULL, &(struct timeval){0}) <= 0)
        return false;
    const ssize_t got = read(input->descriptor, input->bytes, sizeof input->bytes);
    input->gone = got == 0 || (got < 0 && errno != EINTR && errno != EAGAIN);
    input->next = 0;
    input->end = (size_t)MAX(got, 0);
    input->last_heard = clock_now();
    return got > 0;
}

bool input_read(Input *input, Event *event)
{
    *event = (Event){0};
    if (input->next == input->end && !refill(input) && input_timeout(input) == 0)
        *event = give_up(input);
    while (event->key == 0 && input->next < input->end)
        *event = take_byte(input);
    return event->key != 0;
}

int input_timeout(const Input *input)
{
    if (input->next < input->end)
        return 0;
    if (!input->pasting && input->length == 0)
        return -1;
    const double patience = is_lone_escape(input) ? ESCAPE_SECONDS : STALL_SECONDS;
    return (int)ceil(1000 * fmax(input->last_heard + patience - clock_now(), 0));
}
