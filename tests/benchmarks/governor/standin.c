// Stands in for a compiler. Usage: standin SECONDS BYTES PIPE -o OUTPUT
// It names itself in the pipe, grows to that memory in the first third of that time, and holds it.
#define _GNU_SOURCE
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

static void sleepUntil(struct timespec start, double seconds)
{
    const long long nanoseconds = start.tv_nsec + (long long)(seconds * 1e9);
    const struct timespec end = {start.tv_sec + nanoseconds / 1000000000, nanoseconds % 1000000000};
    clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &end, NULL);
}

int main(int count, char** words)
{
    struct timespec start;
    clock_gettime(CLOCK_MONOTONIC, &start);
    if (count != 6)
        return 2;
    const double seconds = atof(words[1]);
    const long bytes = atol(words[2]);
    const int steps = seconds > 0.1 ? 16 : 4;
    dprintf(open(words[3], O_WRONLY), "%d\n", (int)getpid());
    for (int step = 1; step <= steps; ++step) {
        sleepUntil(start, seconds / 3 * step / steps);
        (void)mmap(NULL, bytes / steps, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_POPULATE, -1, 0);
    }
    sleepUntil(start, seconds);
    return creat(words[5], 0644) < 0;
}
