#include "io/log/log_file.h"

#include <stdlib.h>

void records_free(Records *records)
{
    if (!records)
        return;
    if (records->release)
        records->release(records);
    records_free(records->source);
    free(records);
}
