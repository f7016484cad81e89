#include "tests/support/language.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/files/path.h"
#include "base/text/catalog.h"
#include "cli/options.h"
#include "io/store/preset_store.h"
#include "tests/support/test.h"

/* gettext needs a locale of that name to exist. A link to C.UTF-8 is quicker than generating one.
 */
void speak(const char *language)
{
    const Label locale = label_of("%s.UTF-8", language);
    if (!path_exists("/usr/lib/locale/C.utf8"))
        test_skip("this machine has no C.UTF-8 to link to");
    ck_assert_int_eq(
        symlink("/usr/lib/locale/C.utf8", label_of("%s/%s", test_folder(), locale.text).text), 0);
    setenv("LOCPATH", test_folder(), 1);
    setenv("LC_ALL", locale.text, 1);
    catalog_start();
}

static void add_vocabulary(Writer *words)
{
    writer_add(
        words,
        " shufflelab Enter Esc Tab Shift Ctrl Space Up Down PgDn PgUp csv svg png json ini ");
    for (int i = 1; command_at(i); i++)
        writer_add(words, "%s ", command_at(i)->name);
    for (int i = 0; option_at(i); i++)
        writer_add(words, "%s %s ", option_at(i)->name,
                   option_at(i)->value ? option_at(i)->value : "");
    for (const ShippedPreset *preset = shipped_presets; preset->name; preset++)
        writer_add(words, "%s ", preset->name);
    for (int i = 0; i < MOVE_COUNT; i++) {
        const Move *move = move_at(i);
        writer_add(words, "%s %s ", move->name, move->alias ? move->alias : "");
        for (const Param *param = move->params; param < move->params + move_param_count(move);
             param++) {
            writer_add(words, "%s ", param->name);
            for (int j = 0; j < MAX_PARAM_WORDS && param->words[j]; j++)
                writer_add(words, "%s ", param->words[j]);
        }
    }
}

static bool has_word(const char *words, const char *word)
{
    for (const char *at = strstr(words, word); at; at = strstr(at + 1, word))
        if (!is_letter(at[-1]) && !is_letter(at[strlen(word)]))
            return true;
    return false;
}

/* The C library translates its own messages, but not into a made-up language. */
static size_t system_message_length(const char *text)
{
    for (int number = 1; number < 128; number++)
        if (strncmp(text, strerror(number), strlen(strerror(number))) == 0)
            return strlen(strerror(number));
    return 0;
}

void assert_no_english(const char *text, const char *given)
{
    GROWING(allowed);
    add_vocabulary(&allowed);
    writer_add(&allowed, "%s %s", given, test_folder());
    for (const char *at = text; *at;) {
        size_t length = 0;
        while (is_letter(at[length]))
            length++;
        const Label word = label_of("%.*s", (int)length, at);
        const size_t message = length > 1 ? system_message_length(at) : 0;
        const bool cut_short =
            strncmp(at + length, "…", strlen("…")) == 0 || strncmp(at + length, "..", 2) == 0;
        ck_assert_msg(length < 2 || message || cut_short || has_word(allowed.text, word.text),
                      "'%s' is not translated in:\n%.3000s", word.text, text);
        at += MAX(MAX(length, message), 1);
    }
}
