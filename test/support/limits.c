// Preloaded where the tests may not make namespaces, to refuse what the kernel would refuse there.
// It works below Node and SQLite, so both meet the same errors. See preload.js.
#define _GNU_SOURCE
#include <dirent.h>
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <limits.h>
#include <linux/capability.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/inotify.h>
#include <sys/sendfile.h>
#include <unistd.h>

#define REAL(name) ((typeof(&name))dlsym(RTLD_NEXT, #name))

static int fail(int code) {
  errno = code;
  return -1;
}

// A disk of DISK_SIZE bytes at SMALL_DISK.

static __thread long long used;

static long long in_pages(long long bytes) { return (bytes + 4095) / 4096 * 4096; }

static int add_size(const char *path, const struct stat *file, int kind, struct FTW *walk) {
  if (kind == FTW_F) used += in_pages(file->st_size);
  return 0;
}

/** A negative offset stands for the file's end. */
static int overflows(int fd, off64_t offset, size_t count) {
  const char *disk = getenv("SMALL_DISK");
  struct stat file;
  if (!disk || fstat(fd, &file) || !S_ISREG(file.st_mode)) return 0;
  char link[32], path[PATH_MAX] = "";
  snprintf(link, sizeof link, "/proc/self/fd/%d", fd);
  if (readlink(link, path, sizeof path - 1) < 0 || strncmp(path, disk, strlen(disk))) return 0;
  long long end = (offset < 0 ? file.st_size : offset) + count;
  long long growth = in_pages(end) - in_pages(file.st_size);
  if (growth <= 0) return 0;
  used = 0;
  nftw(disk, add_size, 8, FTW_PHYS);
  return used + growth > atoll(getenv("DISK_SIZE"));
}

ssize_t write(int fd, const void *bytes, size_t count) {
  return overflows(fd, -1, count) ? fail(ENOSPC) : REAL(write)(fd, bytes, count);
}

ssize_t pwrite64(int fd, const void *bytes, size_t count, off64_t at) {
  return overflows(fd, at, count) ? fail(ENOSPC) : REAL(pwrite64)(fd, bytes, count, at);
}

ssize_t pwrite(int fd, const void *bytes, size_t count, off_t at) {
  return pwrite64(fd, bytes, count, at);
}

ssize_t sendfile64(int to, int from, off64_t *at, size_t count) {
  return overflows(to, -1, count) ? fail(ENOSPC) : REAL(sendfile64)(to, from, at, count);
}

ssize_t sendfile(int to, int from, off64_t *at, size_t count) {
  return sendfile64(to, from, at, count);
}

// Whatever lies under STAND_INS stands in for the system's file of that path.

static const char *stand_in(const char *path) {
  static __thread char other[PATH_MAX];
  const char *root = getenv("STAND_INS");
  if (!root || (strncmp(path, "/etc/", 5) && strncmp(path, "/proc/self/", 11))) return path;
  snprintf(other, sizeof other, "%s%s", root, path);
  return access(other, F_OK) ? path : other;
}

int open64(const char *path, int flags, ...) {
  va_list list;
  va_start(list, flags);
  int mode = va_arg(list, int);
  va_end(list);
  return REAL(open64)(stand_in(path), flags, mode);
}

int scandir64(const char *path, struct dirent64 ***found, int (*keep)(const struct dirent64 *),
              int (*compare)(const struct dirent64 **, const struct dirent64 **)) {
  return REAL(scandir64)(stand_in(path), found, keep, compare);
}

// HUNG_MOUNT gives no answer for as long as the stand-in for the mount table is there.

static void wait_for_mount(const char *path, long flags) {
  const char *mount = getenv("HUNG_MOUNT"), *table = "/proc/self/mounts";
  char real[PATH_MAX];
  if (!mount) return;
  if (!(flags & AT_SYMLINK_NOFOLLOW) && realpath(path, real)) path = real;
  while (!strncmp(path, mount, strlen(mount)) && stand_in(table) != table) usleep(50000);
}

/** libuv looks at files with a bare system call. It copies them with one too, and falls back on sendfile. */
long syscall(long number, ...) {
  if (number == SYS_copy_file_range) return fail(ENOSYS);
  long given[6];
  va_list list;
  va_start(list, number);
  for (int index = 0; index < 6; index++) given[index] = va_arg(list, long);
  va_end(list);
  if (number == SYS_statx && given[1]) {
    wait_for_mount((const char *)given[1], given[2]);
    given[1] = (long)stand_in((const char *)given[1]);
  }
  return REAL(syscall)(number, given[0], given[1], given[2], given[3], given[4], given[5]);
}

// The limits of /proc/sys/user, as files in USER_LIMITS.

static long limit(const char *name) {
  const char *folder = getenv("USER_LIMITS");
  long most = LONG_MAX;
  if (!folder) return most;
  char path[PATH_MAX];
  snprintf(path, sizeof path, "%s/%s", folder, name);
  FILE *file = fopen(path, "r");
  if (!file) return most;
  if (fscanf(file, "%ld", &most) != 1) most = 0;
  fclose(file);
  return most;
}

static int watches;

int inotify_init1(int flags) {
  return limit("max_inotify_instances") < 1 ? fail(EMFILE) : REAL(inotify_init1)(flags);
}

int inotify_add_watch(int fd, const char *path, uint32_t mask) {
  if (watches >= limit("max_inotify_watches")) return fail(ENOSPC);
  int watch = REAL(inotify_add_watch)(fd, path, mask);
  if (watch >= 0) watches++;
  return watch;
}

// With NO_PRIVILEGE, root is bound by a file's mode. Any process may give up its capabilities.

__attribute__((constructor)) static void drop_privilege(void) {
  struct __user_cap_header_struct header = {_LINUX_CAPABILITY_VERSION_3, 0};
  struct __user_cap_data_struct none[2] = {0};
  if (getenv("NO_PRIVILEGE") && syscall(SYS_capset, &header, none)) abort();
}
