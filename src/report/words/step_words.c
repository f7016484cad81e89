#include "report/words/step_words.h"

Label describe_step_count(const Step *step)
{
    const int count = step->count;
    const Move *move = step->move;
    if (!move || move->divide)
        return label_of(P_("Do this once", "Do this %d times", count), count);
    if (move == &move_riffle)
        return label_of(P_("Riffle once", "Riffle %d times", count), count);
    if (move == &move_mash)
        return label_of(P_("Mash once", "Mash %d times", count), count);
    if (move == &move_cut)
        return label_of(P_("Cut once", "Cut %d times", count), count);
    if (move == &move_pile)
        return label_of(P_("Deal once", "Deal %d times", count), count);
    return label_of(P_("Do the %s once", "Do the %s %d times", count), _(move->name), count);
}

void describe_step_start(Writer *writer, const Step *step, int cards)
{
    static const char *const deals[] = {
        N_("Deal into %d piles, and stack them with the first on top."),
        N_("Deal into %d piles, and stack them with the last on top."),
        N_("Deal into %d piles, and stack them in a random order.")};
    const Move *move = step->move;
    if (!move)
        return;
    const Args args = step_args(step, cards);
    if (move == &move_quarters)
        writer_add(writer,
                   _("Cut the deck into four equal packets, in a row.\nPut the first on the third, "
                     "and the second on the fourth.\nWith each of these two packets:"));
    else if (move == &move_halves)
        writer_add(writer, _("Cut the deck into two equal packets.\nWith each of them:"));
    else if (move == &move_riffle)
        writer_add(writer, _("Split the cards in two, and let the halves fall together."));
    else if (move == &move_mash)
        writer_add(writer, _("Split the cards in two, and push the halves into each other."));
    else if (move == &move_pile)
        writer_add(writer, _(deals[PARAM_WORD_AT(args.values[1])]), args.values[0]);
    else if (move == &move_cut && args.values[0] < 0)
        writer_add(writer, args.values[0] == PARAM_WORD_AT(0)
                               ? _("Cut anywhere, and not always near the middle.")
                               : _("Cut near the middle."));
    else if (move == &move_cut)
        writer_add(writer,
                   P_("Move the top card to the bottom.", "Move the top %d cards to the bottom.",
                      args.values[0]),
                   args.values[0]);
    else
        writer_add(writer, "%s", text_as_sentence(_(move->summary)).text);
    const bool spelled_out = move == &move_mash || move == &move_pile || move == &move_cut;
    for (int i = 0; !spelled_out && i < move_param_count(move); i++)
        writer_add(writer, "\n" FAINT "%s: %s", _(move->params[i].help),
                   param_print(&move->params[i], step->values[i]).text);
}
