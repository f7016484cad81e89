/* A dialog with a list of entries to pick from. Typing narrows the list. */
#pragma once

#include "ui/lab.h"

typedef struct {
    Label name, summary, note;  /* its three columns */
    const char *alias, *detail; /* optional; the detail is shown while the entry is selected */
    int value;                  /* what `pick` is given */
} MenuEntry;

typedef struct {
    const char *title, *keys, *no_match; /* marked with N_() */
    void (*pick)(Lab *lab, int value);
} MenuKind;

/* Copies the entries. */
void menu_open(Lab *lab, const MenuKind *kind, const MenuEntry *entries, int count);
