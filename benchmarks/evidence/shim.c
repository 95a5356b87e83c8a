/* Preloaded in front of libc. It counts the calls that change a file, SQLite's as well as Python's, and at the
 * chosen one returns an error or has the process killed. It can also copy all that is written to any file. */
#define _GNU_SOURCE
#undef _FORTIFY_SOURCE
#undef _FILE_OFFSET_BITS
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#define REAL(name) ((__typeof__(&name))dlsym(RTLD_NEXT, #name))

static int calls, chosen, error, persists, delay;

/* An error of 0 means SIGKILL, that many microseconds after the call begins. */
void shim_arm(int call, int with_error, int from_then_on, int microseconds) {
    calls = 0, chosen = call, error = with_error, persists = from_then_on, delay = microseconds;
}

int shim_disarm(void) {
    chosen = 0;
    return calls;
}

static void kill_soon(void) {
    struct sigevent event = {.sigev_notify = SIGEV_SIGNAL, .sigev_signo = SIGKILL};
    struct itimerspec when = {.it_value = {0, delay * 1000L}};
    timer_t timer;
    if (!delay || timer_create(CLOCK_MONOTONIC, &event, &timer) || timer_settime(timer, 0, &when, NULL))
        raise(SIGKILL);
}

static int fails(void) {
    calls++;
    if (!chosen || calls < chosen || (calls > chosen && !persists)) return 0;
    if (!error) {
        kill_soon();
        return 0;
    }
    errno = error;
    return 1;
}

static int write_fails(int fd, const void *bytes, size_t size) {
    struct stat found;
    if (fstat(fd, &found) || !S_ISREG(found.st_mode)) return 0;
    const char *tap = getenv("MYFOLKS_EVIDENCE_TAP");
    if (tap) {
        int copy = REAL(open)(tap, O_WRONLY | O_APPEND | O_CREAT, 0600);
        if (REAL(write)(copy, bytes, size) != (ssize_t)size) abort();
        close(copy);
    }
    return fails();
}

#define WRITE(name, parameters, arguments) \
    ssize_t name parameters { return write_fails(fd, bytes, size) ? -1 : REAL(name) arguments; }
#define CALL(name, parameters, arguments) \
    int name parameters { return fails() ? -1 : REAL(name) arguments; }
#define OPEN(name) \
    int name(const char *path, int flags, ...) { \
        va_list rest; \
        va_start(rest, flags); \
        int mode = flags & O_CREAT || (flags & O_TMPFILE) == O_TMPFILE ? va_arg(rest, int) : 0; \
        va_end(rest); \
        return flags & O_CREAT && fails() ? -1 : REAL(name)(path, flags, mode); \
    }

WRITE(write, (int fd, const void *bytes, size_t size), (fd, bytes, size))
WRITE(pwrite, (int fd, const void *bytes, size_t size, off_t at), (fd, bytes, size, at))
CALL(fsync, (int fd), (fd))
CALL(fdatasync, (int fd), (fd))
CALL(ftruncate, (int fd, off_t size), (fd, size))
CALL(unlink, (const char *path), (path))
CALL(rename, (const char *from, const char *to), (from, to))
CALL(link, (const char *from, const char *to), (from, to))
CALL(linkat, (int at, const char *from, int to_at, const char *to, int flags), (at, from, to_at, to, flags))
CALL(mkdir, (const char *path, mode_t mode), (path, mode))
OPEN(open)
#ifdef __GLIBC__
WRITE(pwrite64, (int fd, const void *bytes, size_t size, off64_t at), (fd, bytes, size, at))
CALL(ftruncate64, (int fd, off64_t size), (fd, size))
OPEN(open64)
#endif
