#include "ui/widgets/line_edit.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>

#include "base/files/path.h"
#include "base/memory.h"

void line_edit_set(LineEdit *edit, const char *text, bool offered)
{
    text_copy(edit->text, sizeof edit->text, text);
    text_clean(edit->text);
    edit->cursor = strlen(edit->text);
    edit->offered = offered && *text;
}

static size_t after(const LineEdit *edit, size_t at)
{
    return (size_t)(utf8_after_grapheme(edit->text + at) - edit->text);
}

static size_t before(const LineEdit *edit, size_t at)
{
    size_t start = 0;
    while (after(edit, start) < at)
        start = after(edit, start);
    return start;
}

#define BETWEEN_WORDS " ,/"

static size_t word_before(const LineEdit *edit, size_t at)
{
    while (at > 0 && strchr(BETWEEN_WORDS, edit->text[at - 1]))
        at--;
    while (at > 0 && !strchr(BETWEEN_WORDS, edit->text[at - 1]))
        at--;
    return at;
}

static size_t word_after(const LineEdit *edit, size_t at)
{
    at += strspn(edit->text + at, BETWEEN_WORDS);
    return at + strcspn(edit->text + at, BETWEEN_WORDS);
}

static void erase(LineEdit *edit, size_t from, size_t to)
{
    memmove(edit->text + from, edit->text + to, strlen(edit->text + to) + 1);
    edit->cursor = from;
}

static void insert(LineEdit *edit, const char *text, size_t size, Error *refusal)
{
    if ((edit->offered ? 0 : strlen(edit->text)) + size >= sizeof edit->text) {
        error_set(refusal, _("that would be longer than the limit of %zu bytes"),
                  sizeof edit->text - 1);
        return;
    }
    if (edit->offered && size > 0)
        erase(edit, 0, strlen(edit->text));
    char *at = edit->text + edit->cursor;
    memmove(at + size, at, strlen(at) + 1);
    memcpy(at, text, size);
    edit->cursor += size;
}

static void paste(LineEdit *edit, const char *pasted, Error *refusal)
{
    char *lines = memory_text(pasted);
    const bool several = strpbrk(lines, "\r\n") != NULL;
    char *rest = NULL;
    GROWING(joined);
    for (char *line = strtok_r(lines, "\r\n", &rest); line; line = strtok_r(NULL, "\r\n", &rest)) {
        line = several ? text_trim(line) : line;
        const bool parted = joined.length == 0 || strchr(",(", joined.text[joined.length - 1]) ||
                            strchr(",)", *line);
        text_clean(line);
        writer_add(&joined, "%s%s", parted ? "" : ", ", line);
    }
    insert(edit, joined.text, joined.length, refusal);
    free(lines);
}

bool line_edit_handle(LineEdit *edit, Event event, Error *refusal)
{
    const uint32_t key = event.key;
    const size_t at = edit->cursor;
    const size_t end = strlen(edit->text);
    char bytes[UTF8_MAX];
    if (unicode_is_text(key))
        insert(edit, bytes, utf8_put(key, bytes), refusal);
    else if (key == PASTE)
        paste(edit, event.text, refusal);
    else if (key == PRESS_LEFT || key == CONTROL('b'))
        edit->cursor = before(edit, at);
    else if (key == PRESS_RIGHT || key == CONTROL('f'))
        edit->cursor = after(edit, at);
    else if (key == PRESS_WORD_LEFT || key == PRESS_WORD_RIGHT)
        edit->cursor = key == PRESS_WORD_LEFT ? word_before(edit, at) : word_after(edit, at);
    else if (key == PRESS_HOME || key == CONTROL('a'))
        edit->cursor = 0;
    else if (key == PRESS_END || key == CONTROL('e'))
        edit->cursor = end;
    else if (key == PRESS_BACKSPACE)
        erase(edit, before(edit, at), at);
    else if (key == PRESS_DELETE || key == CONTROL('d'))
        erase(edit, at, after(edit, at));
    else if (key == PRESS_WORD_DELETE)
        erase(edit, at, word_after(edit, at));
    else if (key == PRESS_WORD_BACKSPACE || key == CONTROL('w'))
        erase(edit, word_before(edit, at), at);
    else if (key == CONTROL('k'))
        erase(edit, at, end);
    else if (key == CONTROL('u'))
        erase(edit, 0, end);
    else
        return false;
    edit->offered = false;
    return true;
}

/* Shortens `common` to the whole characters that it shares with `name`. */
static void keep_shared_start(char *common, const char *name)
{
    size_t length = 0;
    while (common[length] && common[length] == name[length])
        length++;
    while (length > 0 && utf8_continues(common[length]))
        length--;
    common[length] = '\0';
}

void line_edit_complete_path(LineEdit *edit, Writer *others)
{
    Path typed;
    Path folder;
    Error unused;
    const char *begun = path_name(edit->text);
    const int folder_length = (int)(begun - edit->text);
    if (!path_format(&typed, &unused, "%.*s.", folder_length, edit->text) ||
        !path_expand(&folder, typed.text, &unused))
        return;
    struct dirent **files = NULL;
    const int count = scandir(folder.text, &files, NULL, alphasort);
    char common[NAME_MAX + 1] = "";
    int matches = 0;
    for (int i = 0; i < count; i++) {
        const char *name = files[i]->d_name;
        if (strncmp(name, begun, strlen(begun)) == 0 && (*name != '.' || *begun == '.')) {
            if (matches++ == 0)
                text_copy(common, sizeof common, name);
            keep_shared_start(common, name);
            writer_add(others, "%s  ", name);
        }
        free(files[i]);
    }
    free(files);
    if (matches == 1)
        *others = writer_start(others->text, others->size);
    const bool is_folder = matches == 1 &&
                           path_format(&typed, &unused, "%s/%s", folder.text, common) &&
                           path_is_folder(typed.text);
    if (matches > 0 && path_format(&typed, &unused, "%.*s%s%s", folder_length, edit->text, common,
                                   is_folder ? "/" : ""))
        line_edit_set(edit, typed.text, false);
    text_clean(others->text);
}

void line_edit_draw(const LineEdit *edit, Canvas *canvas, Rect rect, bool focused)
{
    if (rect.width < 1 || rect.height < 1)
        return;
    const char *start = edit->text;
    int column = focused ? span_width(start, edit->cursor) : 0;
    while (column > MAX(rect.width - 2, 0))
        column -= unicode_width(utf8_next(&start));
    const int used = canvas_text(canvas, rect.x, rect.y, rect.width, start, PEN_PLAIN);
    if (!focused)
        return;
    canvas->caret = (Caret){true, rect.x + column, rect.y};
    if (edit->offered)
        canvas_add_flags(canvas, (Rect){rect.x, rect.y, used, 1}, PEN_REVERSE);
}
