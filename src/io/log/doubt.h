/* A doubt: the question that a reader asks when a log can be read in more than one way. Each answer
 * stands for some options. A command prints those, and the laboratory offers the answers. */
#pragma once

#include "io/log/options.h"
#include "io/log/record.h"

enum { MAX_ANSWERS = 12 };

/* The names under which a log may keep its decks: JSON keys, columns or labels. */
typedef struct {
    int count;
    bool has_more; /* than there is room for */
    Label names[MAX_ANSWERS];
} LogFields;

typedef struct {
    const char *words;  /* translated */
    LogOptions options; /* those that it sets */
} LogAnswer;

/* It has either one or two answers, or fields to choose from, or else nothing was asked. */
typedef struct {
    Label line; /* the start of one that shows the doubt, or empty */
    Error question;
    LogAnswer answers[2];
    LogFields fields;
} LogDoubt;

/* Adds a name, unless it is there already. */
void fields_add(LogFields *fields, const char *name, size_t length);

/* Records a doubt that an option can answer in only one way. It cleans `line` in place. */
void doubt_offer(LogDoubt *doubt, char *line, Label question, LogAnswer answer);

/* Both record a doubt, put it and its options into the error, and return false. */
bool doubt_ask(LogDoubt *doubt, const Record *line, Label question, LogAnswer yes, LogAnswer no,
               Error *error);
bool doubt_ask_field(LogDoubt *doubt, const LogFields *fields, Error *error);

/* The number of answers, which is 0 if nothing was asked. */
int doubt_answers(const LogDoubt *doubt);
const char *doubt_words(const LogDoubt *doubt, int answer);

/* Sets the options that an answer stands for. A field's name stays the doubt's. */
void doubt_settle(const LogDoubt *doubt, int answer, LogOptions *options);
