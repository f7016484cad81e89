/* A dialog with a list of entries to pick from. Typing narrows the list. */
#pragma once

#include "ui/lab.h"

typedef struct {
    Label name, summary, note; /* its three columns */
    const char *detail;        /* optional; shown while the entry is selected */
    int value;                 /* what `pick` is given */
} MenuEntry;

typedef struct {
    const char *title, *keys, *no_match; /* marked with N_() */
    void (*pick)(Lab *lab, int value);
    /* Optional: whether the entry has another name that begins with what was typed. */
    bool (*is_called)(int value, const char *start);
} MenuKind;

/* Copies the entries. */
void menu_open(Lab *lab, const MenuKind *kind, const MenuEntry *entries, int count);
