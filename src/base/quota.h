/* The processor time that Linux's control groups allow, as a container sets it. */
#pragma once

/* In whole cores, rounded up; MAX_THREADS without a quota. /proc and /sys lie under `root`. */
int quota_cores(const char *root);
