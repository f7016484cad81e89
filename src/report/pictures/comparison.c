/* Results one under another, each with its map, its verdicts and its answers. */
#include "report/pictures/page.h"
#include "report/pictures/panels.h"
#include "report/pictures/pictures.h"
#include "report/words/format.h"
#include "report/words/verdict_words.h"
#include "stats/bias/question_test.h"

enum { MAP_SIZE = 240, GAP = 16 };

static void add_words(Picture *page, const char *name, const Result *result)
{
    GROWING(line);
    writer_add(&line, "%s: %s", name, describe_subject(result).text);
    page_heading(page, line.text);
    if (result_seconds(result) > 0)
        page_paragraph(page, _("%s by hand"), format_seconds(result_seconds(result)).text);
    page_describe(page, result);
    for (int i = 0; i < question_test_count(&result->tally); i++) {
        const QuestionTest answer = question_test_at(&result->tally, i);
        page_paragraph(page, _("%s: <b>%s<faint>, fair %s"), answer.question->text,
                       format_percent(answer.held / answer.trials).text,
                       format_percent(answer.question->fair).text);
    }
    writer_clear(&line);
    describe_reason(&line, result, result->settings.goal);
    page_paragraph(page, "%s", line.text);
}

Picture picture_of_comparison(const Comparison *comparison, ScaleId scale, bool bare)
{
    Picture page = page_start(PAGE_WIDTH, _("Shuffles compared"));
    for (int i = 0; i < comparison->count; i++) {
        const Result *result = comparison->results[i];
        const Rect map = {PAGE_WIDTH - PAGE_MARGIN - MAP_SIZE, page.height + GAP, MAP_SIZE,
                          MAP_SIZE};
        if (result_covers(result, COVERS_PLACES)) {
            const Matrix matrix = matrix_of(&result->tally, MATRIX_POSITIONS);
            panel_map(&page, map, &matrix, scale);
        }
        if (!bare)
            panel_key_chart(&page, rect_inset(map, 8, 8), result, scale);
        page.width -= MAP_SIZE + GAP; /* the words keep to the left of it */
        add_words(&page, comparison->names[i], result);
        page.width = PAGE_WIDTH;
        page.height = MAX(page.height, map.y + map.height);
    }
    page.height += 8;
    page_paragraph(
        &page,
        _("<faint>Each map has cards down and positions across; a fair one is all one colour."));
    page_end(&page);
    return page;
}
