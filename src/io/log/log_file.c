#include "io/log/log_file.h"

void *log_file_add_stage(LogFile *file, size_t size, RecordReader *next)
{
    Records *stage = arena_keep(&file->stages, memory_new(1, size));
    *stage = (Records){next, file, .source = file->records};
    file->records = stage;
    return stage;
}

void log_file_drop_stages(LogFile *file)
{
    for (; file->records; file->records = file->records->source)
        if (file->records->release)
            file->records->release(file->records);
    arena_release(&file->stages);
}
