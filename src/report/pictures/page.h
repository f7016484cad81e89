/* Laying a picture out as a page, from the top down. Each call adds to the picture's height. */
#pragma once

#include "report/pictures/picture.h"
#include "run/result.h"

enum { PAGE_MARGIN = 24, PAGE_WIDTH = 760, SMALL_PRINT = 12 };

/* With the title as its heading. */
Picture page_start(int width, const char *title);
void page_end(Picture *page);

/* These are wrapped to the page. */
void page_text(Picture *page, int left, Font font, const char *text);
void page_heading(Picture *page, const char *text);
void page_paragraph(Picture *page, const char *format, ...) PRINTF_LIKE(2);

/* "40 cards, 1,000 trials, seed 7", and then both verdicts. */
void page_describe(Picture *page, const Result *result);

/* A text's width in pixels. It errs on the wide side, since the viewer chooses the font. */
int page_text_width(const char *text, int size);
