// Preloaded into the command, this makes every file system act up in the way that FAULT names.
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

static int is(const char *fault) { return strcmp(getenv("FAULT"), fault) == 0; }

static int fail(int error) {
    errno = error;
    return -1;
}

int flock(int file, int how) {
    if (is("no-locks")) return fail(ENOLCK);
    if (syscall(SYS_flock, file, how) == 0) return 0;
    return is("mandatory-locks") ? fail(EACCES) : -1;
}

int fdatasync(int file) {
    static int calls;
    if (is("no-sync")) return fail(EINVAL);
    if (is("no-sync-then-full")) return fail(calls++ ? ENOSPC : EINVAL);
    if (is("failing-disk")) return fail(EIO);
    return syscall(SYS_fdatasync, file);
}

int fsync(int file) { return is("no-sync") ? fail(EINVAL) : syscall(SYS_fsync, file); }

int open64(const char *path, int flags, ...) {
    if (is("read-only") && (flags & O_ACCMODE) != O_RDONLY) return fail(EROFS);
    return syscall(SYS_openat, AT_FDCWD, path, flags, 0666);
}

// Only the lock's holder opens a ledger for writing, so a reader is stopped by any lock at all.
ssize_t read(int file, void *bytes, size_t length) {
    if (is("mandatory-locks") && (fcntl(file, F_GETFL) & O_ACCMODE) == O_RDONLY) {
        if (flock(file, LOCK_SH | LOCK_NB) != 0) return fail(EACCES);
        flock(file, LOCK_UN);
    }
    return syscall(SYS_read, file, bytes, length);
}
