/* Starting worker threads. */
#pragma once

#include <pthread.h>
#include <stdbool.h>

/* Starts a thread that takes no signals, so that they all reach the main one. */
bool thread_start(pthread_t *thread, void *(*work)(void *), void *argument);
