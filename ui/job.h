/* The laboratory's background thread. It runs the experiment, the mixing curve and searches, and
 * leaves what it finds to be collected. No call here waits for any of that work. */
#pragma once

#include "run/mixing.h"
#include "run/search.h"
#include "run/trace.h"

typedef struct {
    bool paused;
    bool paced;       /* slow enough at first to be watched */
    bool wants_curve; /* it is worked on only while someone is looking */
} JobMode;

/* What is new since it was last collected. The collector owns whatever is not NULL. */
typedef struct {
    Result *result;
    Trace *trace;
    Curve *curve;
    Search *search;
    double search_progress;
    bool failed, search_failed;
    Error error;
} News;

typedef struct Job Job;

Job *job_create(Error *error);
void job_free(Job *job);

/* Starts afresh, dropping any news of earlier settings. NULL only stops. */
void job_run(Job *job, const Settings *settings);
void job_set_mode(Job *job, JobMode mode);

/* A search comes before other work. One that is stopped still reports what it had found, and one
 * that is dropped does not. */
void job_search(Job *job, const Settings *settings, const Rules *rules);
void job_stop_search(Job *job);
void job_drop_search(Job *job);

/* Readable when there is news. */
int job_descriptor(const Job *job);

/* Returns false if there is none. */
bool job_collect(Job *job, News *news);
