#pragma once

#include "core/base/error.h"

#include <QList>

#include <sys/ptrace.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace lw::test {

/// Whether the system call at which the child has stopped may change what is in a folder.
inline bool isAboutToChangeFolder(pid_t child) {
    static const QList<quint64> changes{
        SYS_renameat2, SYS_unlinkat, SYS_mkdirat, SYS_linkat,
#ifdef SYS_rename
        SYS_rename,    SYS_renameat, SYS_unlink,  SYS_rmdir,  SYS_mkdir, SYS_link,
#endif
    };
    __ptrace_syscall_info call{};
    ptrace(PTRACE_GET_SYSCALL_INFO, child, sizeof call, &call);
    return call.op == PTRACE_SYSCALL_INFO_ENTRY && changes.contains(call.entry.nr);
}

/// Does the work in another process, and kills that after so many changes to folders. False if the work ended first.
inline bool killsAfter(int changes, const std::function<void()>& work) {
    const pid_t child = fork();
    if (child == 0) {
        _exit(ptrace(PTRACE_TRACEME, 0, 0, 0) == 0 && raise(SIGSTOP) == 0 && attempt(work).succeeded() ? 0 : 1);
    }
    int status = 0;
    while (waitpid(child, &status, 0) == child && WIFSTOPPED(status)) {
        ptrace(PTRACE_SETOPTIONS, child, 0, PTRACE_O_TRACESYSGOOD | PTRACE_O_EXITKILL);
        if (isAboutToChangeFolder(child) && changes-- == 0) {
            kill(child, SIGKILL);
        }
        ptrace(PTRACE_SYSCALL, child, 0, 0);
    }
    return WIFSIGNALED(status);
}

} // namespace lw::test
